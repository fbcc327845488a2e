use crate::rig::*;
use glam::DVec3;
use proptest::prelude::*;
use serde_json::{Value, json};

fn persistent(param: Value) -> Rig {
    Rig::playing(with(probe(param), json!({"persistent": true, "fade_ticks": 0})))
}

fn eased(easing: Value) -> Rig {
    persistent(json!({"start": 0, "end": 1, "easing": easing}))
}

#[test]
fn built_in_easings_follow_their_formulas() {
    for (name, quarter, three_quarters) in [
        ("linear", 0.25, 0.75),
        ("smoothstep", 0.15625, 0.84375),
        ("ease_in_quad", 0.0625, 0.5625),
        ("Ease-Out-Quad", 0.4375, 0.9375),
        ("ease_in_out_quad", 0.125, 0.875),
        ("ease_in_cubic", 0.015625, 0.421875),
        ("ease_out_cubic", 0.578125, 0.984375),
        ("ease_in_out_cubic", 0.0625, 0.9375),
        ("ease_in_expo", 0.005524, 0.176777),
        ("EASE_OUT_EXPO", 0.823223, 0.994476),
    ] {
        assert_near(&eased(json!(name)).over(&[25.0, 75.0]), &[quarter, three_quarters]);
        assert_eq!(eased(json!(name)).over(&[0.0, 100.0, 150.0]), [0.0, 1.0, 1.0], "{name}");
    }
}

#[test]
fn a_bezier_matches_css_ease() {
    assert_near(
        &eased(json!({"cubicBezier": [0.25, 0.1, 0.25, 1]})).over(&[25.0, 50.0, 100.0]),
        &[0.40851, 0.80240, 1.0],
    );
}

#[test]
fn the_last_tick_and_all_after_it_follow_the_curve() {
    let there_and_back = json!({"curve": [[0, 0], [0.5, 1], [1, 0.2]]});
    assert_near(
        &eased(there_and_back.clone()).over(&[25.0, 99.0, 100.0, 300.0]),
        &[0.5, 0.216, 0.2, 0.2],
    );
    let keys = json!({"keyframes": [{"time": 0, "value": 0, "easing": there_and_back}, {"time": 10, "value": 5}]});
    assert_near(&persistent(keys).over(&[5.0, 10.0, 11.0]), &[5.0, 1.0, 1.0]);
}

#[test]
fn a_named_curve_is_found_whenever_it_arrives() {
    let mut rig = eased(json!("t:late"));
    assert_near(&rig.over(&[25.0, 26.0]), &[0.25, 0.26]);
    assert_eq!(rig.warnings(), ["there is no easing or curve named t:late, so linear is used"]);

    let effect = with(probe(json!({"start": 0, "end": 1})), json!({"easing": "t:late"}));
    rig.send(30.0, json!({"files": {"effects": texts(&json!({"t:a": effect})), "more": true}}));
    rig.send(
        30.0,
        json!({"files": {"curves": texts(&json!({"t:late": {"points": [[0, 0], [1, 8]]}}))}}),
    );
    assert_near(&rig.over(&[50.0]), &[4.0]);
}

#[test]
fn a_ramp_takes_its_own_easing_then_the_plays_then_the_files() {
    let value = |own: Value, play: Value| {
        let ramp = with(json!({"start": 0, "end": 1}), own);
        let mut rig =
            Rig::new(json!({"t:a": with(probe(ramp), json!({"easing": "ease_in_quad"}))}));
        rig.send(0.0, json!({"play": {"effect": "t:a", "easing": play}}));
        rig.probes(50.0)[0]
    };
    assert_eq!(value(json!({}), Value::Null), 0.25);
    assert_eq!(value(json!({}), json!("ease_out_quad")), 0.75);
    assert_eq!(value(json!({"easing": "ease_in_cubic"}), json!("ease_out_quad")), 0.125);
}

#[test]
fn keyframes_are_sorted_and_the_earlier_key_eases() {
    let keys = json!({"keyframes": [
        {"time": 30, "value": 0, "easing": "ease_in_cubic"},
        {"time": 10, "value": 2, "easing": "ease_in_quad"},
        {"time": 20, "value": 6}]});
    assert_near(&persistent(keys).over(&[0.0, 15.0, 25.0, 99.0]), &[2.0, 3.0, 3.0, 0.0]);
    assert_eq!(persistent(json!({"keyframes": []})).probes(5.0), [0.0]);
    assert_eq!(persistent(json!({"keyframes": [{"time": 9, "value": 4}]})).probes(5.0), [4.0]);
}

#[test]
fn expressions_compute() {
    for (text, expected) in [
        ("1 + 2 * 3 - 8 / 4 / 2", 6.0),
        ("10 - 3 - 2", 5.0),
        ("-(1 + .5) * - +2.", 3.0),
        ("t + x * y - z", 7.0),
        ("sin(pi / 6) + cos(0) + tan(pi / 4) + log(e)", 3.5),
        ("atan(1) * 4 - atan(1, -1)", std::f32::consts::FRAC_PI_4),
        ("abs(-2) + sign(-3) + sign(0) + floor(-1.5) + ceil(1.2) + round(2.5)", 4.0),
        ("fract(-0.25) + sqrt(16) + exp(0) + pow(2, 3)", 13.75),
        ("mod(-1, 3) + mod(5, 0) + min(1, 2) + max(1, 2) + step(2, 2) + step(3, 2)", 6.0),
        ("clamp(7, 0, 5) + lerp(0, 10, 0.25) + mix(2, 4, 2) + smoothstep(0, 4, 1)", 13.65625),
        ("health + hunger + speed", 5.25),
        ("min(1 / 0, 9)", 9.0),
        // From an implementation in Python of Gustavson's paper.
        ("noise(0.1, 0.2, 0.3)", 0.63589),
        ("noise(-7.3, 12.9, 300.4)", -0.12052),
    ] {
        let mut rig = persistent(json!({"expr": text}));
        rig.camera = DVec3::new(2.0, 3.0, 4.0);
        assert_near(&rig.probes(5.0), &[expected]);
    }
}

#[test]
fn random_changes_with_each_call_and_frame_but_not_while_paused() {
    let values = persistent(json!({"expr": "random()"})).over(&[1.0, 2.0, 2.0]);
    assert!(
        values[0] != values[1]
            && values[1] == values[2]
            && values.iter().all(|value| (0.0..1.0).contains(value))
    );
    assert_ne!(persistent(json!({"expr": "random() - random()"})).probes(1.0), [0.0]);
}

#[test]
fn bindings_read_the_camera_and_the_player() {
    let ahead = [0, 0, 4];
    let behind = [0, 0, -4];
    for (binding, expected) in [
        (json!({"bind": "screen_x", "pos": [-4, 0, 4]}), 0.5 + 0.5 * 9.0 / 16.0),
        (json!({"bind": "screen_y", "pos": [0, 2, 4]}), 0.75),
        (json!({"bind": "screen_y", "pos": behind}), -1.0),
        (json!({"bind": "distance", "pos": [3, 0, 4], "scale": 2}), 10.0),
        (json!({"bind": "distance", "pos": [3, 0, 4], "scale": 0}), 5.0),
        (json!({"bind": "proximity", "pos": ahead}), 0.75),
        (json!({"bind": "proximity", "pos": behind}), 0.0),
        (json!({"bind": "proximity", "pos": behind, "invert": true, "range": 8}), 0.5),
        (json!({"bind": "look", "yaw": 30}), 2.0 / 3.0),
        (json!({"bind": "look_at", "pos": [0, 4, 4], "invert": true}), 0.5),
        (json!({"bind": "look_z"}), 1.0),
        (json!({"bind": "health", "invert": true}), 0.25),
        (json!({"bind": "speed"}), 0.8),
        (json!({"bind": "block", "pos": [0, 0, 0], "derive": "distance"}), 0.75f32.sqrt()),
        (json!({"bind": "scoreboard", "objective": "mana", "invert": true}), 0.0),
        (json!({"value": 8, "multiply": {"bind": "hunger"}}), 4.0),
        (json!({"expr": "8", "multiply": {"bind": "hunger"}}), 8.0),
    ] {
        assert_near(&persistent(binding).probes(1.0), &[expected]);
    }
}

#[test]
fn turning_is_smoothed_and_crosses_north() {
    let mut rig = persistent(json!({"bind": "camera_yaw_delta"}));
    rig.yaw = 175.0;
    assert_eq!(rig.probes(1.0), [0.0]);
    rig.yaw = -175.0;
    assert_near(&rig.probes(1.125), &[10.0 * (1.0 - (-1f32).exp())]);
}

#[test]
fn scores_come_from_the_server() {
    let mut rig = persistent(
        json!({"bind": "scoreboard", "objective": "mana", "holder": "boss", "range": 200}),
    );
    let known = |holder: Value, value: i32| json!({"of": {"objective": "mana", "holder": holder}, "value": value});
    rig.send(0.0, json!({"scores": [known(Value::Null, 10), known(json!("boss"), 50)]}));
    assert_eq!(rig.probes(1.0), [0.25]);
}

#[test]
fn selectors_pick_entities_on_the_client() {
    for (selector, distance) in [
        ("@e[type=villager,limit=1]", 5.0),
        ("@e[type=minecraft:villager, sort=nearest]", 2.0),
        ("@e[sort=furthest]", 9.0),
        ("@e[distance=6..]", 9.0),
        ("@e[name=!\"Villager 1\",tag=!boss]", 2.0),
        ("00000000-0000-0000-0000-000000000003", 9.0),
        ("@e[type=!villager]", 0.0),
        ("@e[scores={a=1}]", 0.0),
        ("@p", 0.0),
    ] {
        let mut rig = persistent(json!({"bind": "entity", "selector": selector, "point": "feet"}));
        rig.entities = vec![
            villager(1, [5.0, 0.0, 0.0]),
            villager(2, [2.0, 0.0, 0.0]),
            villager(3, [9.0, 0.0, 0.0]),
        ];
        assert!(rig.stage.take_outbox().needs.unwrap().entities);
        assert_eq!(rig.probes(1.0), [distance], "{selector}");
    }
}

#[test]
fn an_edit_beats_a_wire_which_beats_an_override_which_beats_the_file() {
    let halved = probe(json!({"value": 2, "multiply": {"bind": "hunger"}}));
    let graph = json!({"graph": {"nodes": [{"id": "n", "kind": "constant", "inputs": {"value": 7}}]}, "inputs": {PROBE: {"from": "n"}}});
    let mut rig = Rig::new(json!({"t:a": halved, "t:wired": with(halved.clone(), graph)}));
    rig.play(0.0, "t:a");
    for effect in ["t:a", "t:wired"] {
        rig.send(0.0, json!({"play": {"effect": effect, "params": {PROBE: 6}}}));
    }
    assert_eq!(rig.probes(1.0), [1.0, 3.0, 7.0]);
    rig.send(1.0, json!({"set": {"effect": "t:wired", "params": {PROBE: 9}}}));
    rig.send(
        1.0,
        json!({"set_expression": {"effect": "t:a", "param": PROBE, "expression": "t * 2"}}),
    );
    assert_eq!(rig.probes(2.0), [4.0, 4.0, 9.0]);
}

#[test]
fn live_keyframes_glide_from_the_present_value_or_join_the_timeline() {
    let key = |time: f32, value: f32| json!({"keyframe": {"effect": "t:a", "param": PROBE, "time": time, "value": value}});
    let mut looping =
        Rig::playing(with(probe(json!({"start": 0, "end": 100})), json!({"loop": true})));
    looping.send(90.0, key(-20.0, 10.0));
    assert_near(&looping.over(&[90.0, 105.0, 200.0]), &[90.0, 30.0, 10.0]);

    let mut keyed =
        persistent(json!({"keyframes": [{"time": 0, "value": 1}, {"time": 10, "value": 3}]}));
    keyed.send(1.0, key(20.0, 13.0));
    assert_near(&keyed.over(&[5.0, 15.0]), &[2.0, 8.0]);
}

/// Text, and its value worked out alongside.
fn arithmetic() -> impl Strategy<Value = (String, f32)> {
    (1..20u8).prop_map(|number| (number.to_string(), f32::from(number))).prop_recursive(
        4,
        24,
        3,
        |inner| {
            (inner.clone(), inner.clone(), inner, 0..4).prop_map(
                |((a, x), (b, y), (c, z), form)| match form {
                    0 => (format!("({a} - {b} * {c})"), x - y * z),
                    1 => (format!("({a}-{b}+-{c})"), x - y - z),
                    2 => (format!("max({a}, {b} - {c})"), x.max(y - z)),
                    _ => (format!("({a} / 4 * {b} + {c})"), x / 4.0 * y + z),
                },
            )
        },
    )
}

proptest! {
    #![proptest_config(crate::fuzz::seeded(200))]

    #[test]
    fn any_arithmetic_has_its_usual_value((text, value) in arithmetic()) {
        prop_assert_eq!(persistent(json!({"expr": text})).probes(1.0), [value.clamp(-1e9, 1e9)]);
    }

    #[test]
    fn a_bezier_passes_through_its_own_points(x1 in 0.05..0.95f32, y1 in -1.0..2.0f32, x2 in 0.05..0.95f32, y2 in -1.0..2.0f32, s in 0.0..1.0f32) {
        let at = |a: f32, b: f32| 3.0 * (1.0 - s).powi(2) * s * a + 3.0 * (1.0 - s) * s * s * b + s.powi(3);
        assert_near(&eased(json!({"cubicBezier": [x1, y1, x2, y2]})).probes(f64::from(at(x1, x2)) * 100.0), &[at(y1, y2)]);
    }
}
