use crate::rig::*;
use ferrolux_lights::{Description, Shape};
use ferrolux_packs::{Bearer, Candidate, Files, Mount, Rules, Subject};
use glam::{DVec3, Vec3};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::json;

/// Faces east.
const BEARER: Bearer = Bearer { id: 1, feet: DVec3::ZERO, gaze: Vec3::X, width: 1.0, height: 2.0 };

const SAMPLE: &str = r##"{"entity": ["*[on_fire=true]", "#a:b", "pig"], "light": {"shape": "spot",
    "color": "#ff8000", "brightness": 2, "range": 9, "cone_degrees": [10, 20], "direction": [1, 0, 1],
    "offset": [1, 2, 3], "flicker": {"amount": 0.5, "rate": 4}, "max_render_distance": 50,
    "circle": {"radius": 1, "period_ticks": 8}, "shadows": {"mode": "screen", "samples": 4}}}"##;

fn light_of(rules: &Rules, subject: Subject, [id, tags, state]: [&str; 3]) -> Option<Description> {
    let rule = rules.find(subject, &Candidate { id, tags, state })?;
    Some(BEARER.light(Mount::Body, rule, rules, 0.0)?.1)
}

/// The light of a pig under the one file, or why that is refused.
fn pig_under(text: &str) -> Result<Option<Description>, String> {
    let files = Files { texts: [("t:a".into(), text.into())].into(), ..Files::default() };
    let (rules, mut report) = Rules::load(&files);
    let light = light_of(&rules, Subject::Entity, ["minecraft:pig", "", ""]);
    report.refusals.pop().map_or(Ok(light), Err)
}

#[test]
fn a_light_is_placed_in_its_bearers_frame() {
    let light = pig_under(SAMPLE).unwrap().unwrap();
    // The middle of the box; 1 to the right (south), 2 up and 3 ahead; and the circle's start.
    assert_eq!(light.pose.position, DVec3::new(3.0 + 1.0, 1.0 + 2.0, 1.0));
    assert!(light.pose.direction.abs_diff_eq(Vec3::new(1.0, 0.0, 1.0).normalize(), 1e-6));
    assert_eq!(light.pose.color, Vec3::new(1.0, 128.0 / 255.0, 0.0));
    assert_eq!(light.shape, Shape::Spot { inner: 10f32.to_radians(), outer: 20f32.to_radians() });
    assert_eq!((light.shadow.unwrap().detail, light.flicker.changes_per_second), (4, 4.0));
    let beam = pig_under(r#"{"entity": "pig", "light": {"shape": "beam", "end": [0, 0, 5]}}"#);
    assert_eq!(beam.unwrap().unwrap().pose.end, DVec3::new(5.0, 1.0, 0.0));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let saved = format!("\u{feff}{}", SAMPLE.to_uppercase().replace('\n', "\r\n"));
    assert_eq!(pig_under(&saved), pig_under(SAMPLE));
}

#[test]
fn the_most_specific_file_wins() {
    let file = |block: &str, radius: u32| json!({"block": block, "light": {"radius": radius}});
    let (rules, report) = load(json!({
        "ferrolux:dynamic/a": file("candle[lit=true,candles=1]", 1),
        "ferrolux:blocks/off": file("stone", 2),
        "t:a": file("candle[ lit = true, candles=3|4 ]", 3),
        "t:b": file("candle[candles=2|3]", 4),
        "t:c": file("#candles[lit=true,waterlogged=false]", 5),
        "t:d": {"block": "candle[waterlogged=true]", "light": {"brightness": 0}},
    }));
    assert_eq!((report.loaded, report.wants_blocks, report.wants_entities), (5, true, false));
    let radius =
        |id, tags, state| Some(light_of(&rules, Subject::Block, [id, tags, state])?.pose.reach);
    let candle = |state| radius("minecraft:candle", "t:other minecraft:candles", state);
    assert_eq!(candle("Block{minecraft:candle}[candles=3,lit=true,waterlogged=false]"), Some(3.0));
    assert_eq!(candle("[candles=2,lit=true,waterlogged=false]"), Some(4.0));
    assert_eq!(candle("[candles=1,lit=true,waterlogged=false]"), Some(5.0));
    assert_eq!(candle("[candles=1,lit=false,waterlogged=false]"), None);
    assert_eq!(candle("[candles=2,lit=false,waterlogged=true]"), None);
    assert_eq!(radius("minecraft:candle", "", "[candles=1,lit=true]"), Some(1.0));
    assert_eq!(radius("minecraft:stone", "", "Block{minecraft:stone}"), None);
}

#[test]
fn an_error_gives_the_file_the_key_and_what_is_accepted() {
    let light = |light| json!({"item": "torch", "light": light});
    for (file, error) in [
        (json!({"light": {}}), "expected exactly one of the keys block, item and entity"),
        (json!({"items": []}), "items: unknown key \"items\"; accepted: block, item, entity"),
        (json!({"item": "torch"}), "light: missing; expected an object"),
        (json!({"block": ["fire", "fire[lit]"]}), "block[1]: expected an id or a #tag, with any"),
        (json!({"entity": "pig[baby=true]"}), "entity: expected an id, a #tag or *, with [on_fire"),
        (light(json!({"radius": 0})), "light.radius: expected a number from 0.001 to 256, found 0"),
        (light(json!({"color": "#+12345"})), "light.color: expected a colour like \"#ff8800\""),
        (
            light(json!({"range": 3})),
            "light.range: belongs to another shape; this one takes radius",
        ),
        (light(json!({"pos": 3})), "light.pos: unknown key \"pos\"; accepted: shape, color"),
        (light(json!({"shape": "spot", "cone_degrees": [9, 3]})), "light.cone_degrees: expected"),
        (light(json!({"shape": "spot", "direction": [0, 0, 0]})), "light.direction: expected"),
        (light(json!({"shadows": {"mode": "rt"}})), "light.shadows.mode: expected one of world,"),
        (json!({"item": vec!["a"; 2049]}), "item: too many items; the limit is 2048"),
    ] {
        let refusal = pig_under(&file.to_string()).unwrap_err();
        let start = format!("assets/t/ferrolux/lights/a.json is not loaded: {error}");
        assert!(refusal.starts_with(&start), "{refusal}");
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_damaged_file_is_refused_in_one_line_or_gives_a_sound_light(
        damage in prop::collection::vec((any::<Index>(), "[-0-9e.#*|=,:\\[\\]\" é§\n]{0,3}|e38|e-44"), 1..3),
    ) {
        let mut text: Vec<_> = SAMPLE.chars().map(String::from).collect();
        damage.into_iter().for_each(|(place, more)| *place.get_mut(&mut text) += &more);
        match pig_under(&text.concat()) {
            Ok(Some(Description { pose, .. })) => prop_assert!(
                pose.position.is_finite() && pose.direction.is_normalized() && pose.reach > 0.0
            ),
            Ok(None) => {}
            Err(refusal) => prop_assert!(!refusal.contains(['\n', '§'])),
        }
    }
}
