use crate::rig::*;
use serde_json::{Value, json};

fn collection(children: Value) -> Value {
    json!({"type": "collection", "effects": children})
}

fn nested() -> Rig {
    let mut rig = Rig::new(json!({
        "t:leaf": with(probe(json!({"expr": "t"})), json!({"persistent": true, "fade_ticks": 0})),
        "t:inner": collection(json!([{"effect": "t:leaf"}, {"effect": "t:leaf", "delay": 20}])),
        "t:outer": collection(json!([{"effect": "t:inner", "delay": 10.5}, {"effect": "t:leaf", "delay": 50}]))}));
    rig.send(0.0, json!({"play": {"effect": "t:outer", "instance": 4}}));
    rig
}

#[test]
fn children_start_at_their_own_time_whatever_the_frame_rate() {
    let mut rig = nested();
    assert_eq!(rig.probes(10.0), [0.0; 0]);
    assert_eq!(rig.probes(60.0), [49.5, 29.5, 10.0]);
}

#[test]
fn a_stop_cancels_every_queued_descendant() {
    for target in [json!({"effect": "t:outer"}), json!({"instance": 4})] {
        for (stopped_at, started) in [(0.0, 0), (5.0, 0), (15.0, 1)] {
            let mut rig = nested();
            rig.send(stopped_at, json!({"stop": target}));
            assert_eq!(rig.running(100.0).len(), started);
        }
    }
    let mut rig = nested();
    rig.stop(5.0, "t:inner");
    assert_eq!(rig.probes(100.0), [50.0]);
}

#[test]
fn an_entry_replaces_the_childs_params_duration_and_easing() {
    let mut rig = Rig::new(json!({
        "t:leaf": with(probe(json!({"start": 0, "end": 1})), json!({"easing": "ease_in_quad"})),
        "t:all": collection(json!([
            {"effect": "t:leaf"},
            {"effect": "t:leaf", "duration": 20, "easing": "linear"},
            {"effect": "t:missing"},
            {"effect": "t:leaf", "duration": -1, "params": {PROBE: {"expr": "t"}}}]))}));
    rig.send(0.0, json!({"play": {"effect": "t:all", "params": {PROBE: 99}}}));
    assert_near(&rig.probes(10.0), &[0.01, 0.5, 10.0]);
    assert_eq!(rig.probes(200.0), [200.0]);
    assert_eq!(rig.warnings(), ["t:all: there is no effect t:missing, so it is left out"]);
}

#[test]
fn a_collection_that_holds_itself_ends_at_the_nesting_limit() {
    let mut rig = Rig::new(
        json!({"t:leaf": probe(json!(0)), "t:self": collection(json!([{"effect": "t:self"}, {"effect": "t:leaf"}]))}),
    );
    rig.play(0.0, "t:self");
    assert_eq!(rig.running(1.0).len(), 4);
}

#[test]
fn a_server_learns_how_long_a_collection_lasts() {
    let collection = |children| json!({"type": "collection", "effects": children});
    let files = json!({"effects": texts(&json!({
        "t:beam": {"type": "light_beam", "duration": 7},
        "t:cycle": collection(json!([{"effect": "t:cycle"}, {"effect": "t:cycle"}])),
        "t:held": collection(json!([{"effect": "t:beam", "duration": -1}])),
        "t:inner": collection(json!([{"effect": "t:beam", "delay": 1.5}, {"effect": "t:beam", "duration": 8}])),
        "t:outer": collection(json!([{"effect": "t:inner", "delay": 10}])),
    }))});
    let report = ferrolux_effects::check(&serde_json::from_value(files).unwrap());
    let lifetimes: Vec<_> = report.effects.values().map(|summary| summary.lifetime).collect();
    assert_eq!(lifetimes, [Some(7.0), None, None, Some(8.5), Some(18.5)]);
}
