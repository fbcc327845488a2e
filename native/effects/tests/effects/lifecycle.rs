use crate::rig::*;
use ferrolux_effects::{Id, Origin, Sound};
use proptest::prelude::*;
use serde_json::{Value, json};

fn clock(fields: Value) -> Value {
    with(probe(json!({"expr": "t"})), fields)
}

#[test]
fn a_plain_effect_fades_in_and_ends_abruptly() {
    let mut rig = Rig::playing(clock(json!({"duration": 40, "fade_ticks": 10})));
    assert_near(&rig.opacities(&[2.5, 10.0, 39.9, 40.0]), &[0.25, 1.0, 1.0, 0.0]);
    assert!(!rig.stage.take_outbox().needs.unwrap_or_default().frames);
}

#[test]
fn a_stop_fades_out_and_a_second_one_removes() {
    let mut rig = Rig::playing(clock(json!({"loop": true})));
    rig.stop(500.0, "t:a");
    assert_near(&rig.opacities(&[502.0, 509.0]), &[0.8, 0.1]);
    assert!(rig.running(510.0).is_empty());

    rig.play(600.0, "t:a");
    rig.stop(650.0, "t:a");
    rig.stop(651.0, "t:a");
    assert!(rig.running(651.0).is_empty());
}

#[test]
fn time_wraps_only_in_a_loop() {
    assert_near(&Rig::playing(clock(json!({"loop": true}))).over(&[99.5, 230.0]), &[99.5, 30.0]);
    assert_near(&Rig::playing(clock(json!({"persistent": true}))).over(&[230.0]), &[230.0]);
}

#[test]
fn a_duration_of_minus_one_lasts_and_loops_at_the_last_keyframe() {
    assert_near(&Rig::playing(clock(json!({"duration": -1}))).over(&[1e5]), &[1e5]);
    assert_near(
        &Rig::playing(clock(json!({"duration": -1, "loop": true}))).over(&[500.0]),
        &[500.0],
    );
    let keys = json!({"keyframes": [{"time": 0, "value": 0}, {"time": 120, "value": 15}]});
    assert_near(
        &Rig::playing(with(probe(keys), json!({"duration": -1, "loop": true})))
            .over(&[60.0, 128.0]),
        &[7.5, 1.0],
    );
}

#[test]
fn a_play_can_set_the_duration() {
    let mut rig = Rig::new(json!({"t:a": probe(json!({"start": 0, "end": 1}))}));
    for duration in [10, 0, -1] {
        rig.send(0.0, json!({"play": {"effect": "t:a", "duration": duration}}));
    }
    assert_near(&rig.probes(5.0), &[0.5, 0.05, 0.05]);
    assert_near(&rig.probes(1000.0), &[1.0]);
}

#[test]
fn an_instance_number_replaces_and_stops_one_instance() {
    let mut rig = Rig::playing(clock(json!({})));
    for now in [1.0, 2.0] {
        rig.send(now, json!({"play": {"effect": "t:a", "instance": 7}}));
    }
    assert_eq!(rig.probes(5.0), [5.0, 3.0]);
    rig.send(5.0, json!({"stop": {"instance": 7}}));
    assert_eq!(rig.probes(6.0), [6.0]);
}

#[test]
fn set_starts_an_instance_and_edits_resting_at_zero_end_it() {
    let mut rig =
        Rig::new(json!({"t:a": clock(json!({})), "t:lasting": clock(json!({"persistent": true}))}));
    for effect in ["t:a", "t:lasting"] {
        rig.send(0.0, json!({"set": {"effect": effect, "params": {PROBE: 3, "opacity": 1}}}));
    }
    assert_eq!(rig.probes(1.0), [3.0, 3.0]);
    for effect in ["t:a", "t:lasting"] {
        rig.send(1.0, json!({"set": {"effect": effect, "params": {PROBE: 0, "opacity": 0}}}));
    }
    assert_eq!(rig.running(2.0), ["t:lasting"]);
}

#[test]
fn patterns_are_drawn_by_order_then_by_start() {
    let mut rig = Rig::new(json!({"t:a": probe(json!(0))}));
    for (mark, order) in [(1, 5), (2, 0), (3, -1), (4, 0)] {
        rig.send(0.0, json!({"play": {"effect": "t:a", "params": {PROBE: mark, "order": order}}}));
    }
    assert_eq!(rig.probes(1.0), [3.0, 2.0, 4.0, 1.0]);
}

#[test]
fn a_sound_plays_once() {
    let placed = json!({"loop": true, "sound": "block.bell.use", "sound_pos": [1.9, 2, -3.9], "params": {"volume": {"bind": "hunger"}}});
    let mut rig = Rig::playing(clock(placed));
    rig.draws(0.5);
    let id = Id::parse("minecraft:block.bell.use").unwrap();
    assert_eq!(
        rig.stage.take_outbox().sounds,
        [Sound { id, volume: 0.5, pitch: 1.0, position: Some([1, 2, -3]) }]
    );
    rig.draws(150.0);
    assert_eq!(rig.stage.take_outbox().sounds, []);
}

#[test]
fn a_reload_changes_running_effects_without_restarting_them() {
    let mut rig = Rig::new(json!({"t:a": clock(json!({})), "t:gone": clock(json!({}))}));
    rig.play(0.0, "t:a");
    rig.play(0.0, "t:gone");
    rig.send(
        10.0,
        json!({"files": {"effects": texts(&json!({"t:a": probe(json!({"expr": "-t"}))}))}}),
    );
    assert_eq!(rig.probes(20.0), [-20.0]);
}

#[test]
fn the_servers_file_wins_until_the_player_leaves() {
    let mut rig = Rig::playing(probe(json!(1)));
    let local = json!({"files": {"effects": texts(&json!({"t:a": probe(json!(2))}))}});
    rig.stage.receive(Origin::ResourcePacks, 0.0, local.to_string().as_bytes());
    assert_eq!(rig.probes(1.0), [1.0]);
    rig.send(1.0, json!({"leave": {}}));
    rig.play(1.0, "t:a");
    assert_eq!(rig.probes(2.0), [2.0]);
}

proptest! {
    #![proptest_config(crate::fuzz::seeded(300))]

    #[test]
    fn a_player_who_comes_back_sees_what_one_who_stayed_sees(steps in prop::collection::vec((0..4usize, 0..4usize, 1..40u8), 1..12)) {
        let effects = json!({
            "t:short": clock(json!({"duration": 30, "sound": "a"})),
            "t:loop": clock(json!({"loop": true, "sound": "a"})),
            "t:inner": {"type": "collection", "effects": [{"effect": "t:short", "delay": 20}, {"effect": "t:loop", "delay": 5.5}]},
            "t:outer": {"type": "collection", "sound": "a", "effects": [{"effect": "t:inner", "delay": 25}]}});
        let (mut stayed, mut came_back) = (Rig::new(effects.clone()), Rig::new(effects));
        let end: f64 = steps.iter().map(|step| f64::from(step.2)).sum();
        let (mut now, mut journal) = (0.0, Vec::new());
        for (action, effect, wait) in steps {
            let effect = ["t:short", "t:loop", "t:inner", "t:outer"][effect];
            let message = match action {
                0 => json!({"stop": {"effect": effect}}),
                1 => json!({"set": {"effect": effect, "params": {"opacity": 0.5}}}),
                _ => json!({"play": {"effect": effect}}),
            };
            stayed.send(now, message.clone());
            journal.push(json!({"age": end - now, "message": message}));
            now += f64::from(wait);
            stayed.draws(now - 0.25);
        }
        came_back.send(3.0, json!({"replay": journal}));
        came_back.draws(3.0);
        prop_assert_eq!(came_back.stage.take_outbox().sounds, []);
        for later in [0.0, 7.0, 60.0] {
            prop_assert_eq!(came_back.probes(3.0 + later), stayed.probes(end + later));
            prop_assert_eq!(came_back.opacities(&[3.0 + later]), stayed.opacities(&[end + later]));
        }
    }
}
