//! Mutates good files and messages, then loads, plays and draws whatever comes of it. Set
//! `PROPTEST_CASES` for a longer run.

use crate::rig::*;
use ferrolux_effects::Origin;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Between them they use every part of the format but textures, which need a game.
fn samples() -> Vec<Value> {
    serde_json::from_str(include_str!("samples.json")).unwrap()
}

fn messages() -> Value {
    json!([
        {"play": {"effect": "t:a", "instance": 1, "duration": 50, "easing": "t:c", "params": {"opacity": 1}}},
        {"play": {"effect": "t:a", "position": [1, 2, 3], "positions": [[0, 0, 5]], "entities": ["00000000-0000-0000-0000-000000000001"]}},
        {"set": {"effect": "t:a", "params": {"tile_scale": 2}}},
        {"set_expression": {"effect": "t:a", "param": "radius", "expression": "t / 9"}},
        {"keyframe": {"effect": "t:a", "param": "frame", "time": -5, "value": 2, "easing": "smoothstep"}},
        {"keyframe": {"effect": "t:a", "param": "opacity", "time": 5, "value": 2}},
        {"move": {"instance": 1, "position": [0, 0, 9]}},
        {"scores": [{"of": {"objective": "mana"}, "value": 3}]},
        {"replay": [{"age": 2, "message": {"play": {"effect": "t:a"}}}, {"age": 1, "message": {"stop": {"instance": 1}}}]}])
}

fn pointers(value: &Value, path: &str, found: &mut Vec<String>) {
    found.push(path.into());
    match value {
        Value::Object(entries) => {
            entries.iter().for_each(|(key, inner)| pointers(inner, &format!("{path}/{key}"), found))
        }
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(index, inner)| pointers(inner, &format!("{path}/{index}"), found)),
        _ => {}
    }
}

/// Each change puts an awkward value, or another part of the document, in some place.
fn mutate(mut document: Value, changes: &[(Index, Index, bool)]) -> Value {
    let awkward = json!([
        0,
        -0.0,
        -1,
        0.5,
        3,
        1e-40,
        3e38,
        -3e38,
        2147483648u32,
        1e308,
        "",
        "$x",
        "@é",
        "n",
        "0/0",
        null,
        true,
        [],
        {}
    ]);
    for (place, source, from_document) in changes {
        let mut places = Vec::new();
        pointers(&document, "", &mut places);
        let new = if *from_document {
            document.pointer(source.get::<String>(&places)).unwrap()
        } else {
            source.get(awkward.as_array().unwrap())
        };
        let new = new.clone();
        *document.pointer_mut(place.get::<String>(&places)).unwrap() = new;
    }
    document
}

fn exercise(file: &str, messages: &Value) -> usize {
    let mut rig = Rig::new(json!({}));
    rig.entities = vec![villager(1, [0.0, 0.0, 4.0])];
    let effects = json!({"t:a": file, "t:beam": r#"{"type": "light_beam"}"#});
    rig.send(0.0, json!({"files": {"effects": effects, "curves": {"t:c": file}}}));
    messages.as_array().into_iter().flatten().for_each(|message| rig.send(1.0, message.clone()));
    let draws: Vec<_> = [1.0, 7.5, 1e7].into_iter().flat_map(|now| rig.draws(now)).collect();
    for draw in &draws {
        assert!(draw.screens >= 0.0 && draw.vertices <= 64 && draw.instances <= 1024);
    }
    let lights = rig.lights(1e7);
    for (_, light) in &lights {
        let pose = light.pose;
        assert!(pose.position.is_finite() && pose.end.is_finite() && pose.direction.is_finite());
        assert!((0.001..=256.0).contains(&pose.reach) && pose.brightness > 0.0);
    }
    assert!(
        rig.warnings().iter().all(|warning| !warning.contains(['\n', '§']) && warning.len() < 8000)
    );
    draws.len() + lights.len()
}

#[test]
fn the_samples_load_and_draw() {
    for sample in samples() {
        assert_eq!(refusal(&sample.to_string()), None);
        assert!(exercise(&sample.to_string(), &messages()) > 0);
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn mutated_files_never_panic(sample: Index, changes in prop::collection::vec(any::<(Index, Index, bool)>(), 1..4)) {
        exercise(&mutate(sample.get(&samples()).clone(), &changes).to_string(), &messages());
    }

    #[test]
    fn mutated_messages_never_panic(sample: Index, changes in prop::collection::vec(any::<(Index, Index, bool)>(), 1..4)) {
        exercise(&sample.get(&samples()).to_string(), &mutate(messages(), &changes));
    }

    #[test]
    fn damaged_bytes_never_panic(sample: Index, damage in prop::collection::vec(any::<(Index, u8)>(), 1..4)) {
        let mut bytes = sample.get(&samples()).to_string().into_bytes();
        damage.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        exercise(&String::from_utf8_lossy(&bytes), &messages());
        Rig::new(json!({})).stage.receive(Origin::Server, 0.0, &bytes);
    }

    #[test]
    fn any_expression_or_selector_is_safe(
        expression in "(t|pi|min|atan|noise|random|[0-9.]|[-+*/(), ]|é|\u{2003}){0,14}",
        selector in "(@[a-sé]?)?\\[?((type|name|tag|distance|limit|sort)=!?[a-z0-9.\"é-]{0,5},?){0,3}\\]?",
    ) {
        exercise(&probe(json!({"expr": expression})).to_string(), &messages());
        exercise(&probe(json!({"bind": "entity", "selector": selector})).to_string(), &messages());
    }
}
