//! What a server could send to hang or exhaust a client.

use crate::rig::*;
use ferrolux_effects::{Files, check, limits};
use serde_json::json;

#[test]
fn size_and_depth_are_limited() {
    let expression = |text: String| refusal(&probe(json!({"expr": text})).to_string());
    assert!(refusal(&" ".repeat(limits::FILE_BYTES + 1)).unwrap().contains("128 KiB"));
    assert!(refusal(&"[".repeat(100_000)).unwrap().contains("recursion limit"));
    assert!(expression("(".repeat(4000)).unwrap().contains("nested parentheses"));
    assert!(expression("1+".repeat(3000) + "1").unwrap().contains("4096"));
    assert_eq!(expression("-".repeat(4000) + "1"), None);
}

#[test]
fn macros_cannot_multiply_without_end() {
    let uses = |level: usize| {
        (0..100).map(|n| json!({"id": n.to_string(), "kind": "subgraph", "subgraph": format!("m{level}")})).collect::<Vec<_>>()
    };
    let mut macros: Vec<_> = (0..7).map(|level| json!({"id": format!("m{level}"), "nodes": uses(level + 1), "outputs": {"o": "0"}})).collect();
    macros.push(json!({"id": "m7", "nodes": [{"id": "0", "kind": "time"}], "outputs": {"o": "0"}}));
    let file = json!({"type": "light_beam", "subgraphs": macros, "graph": {"nodes": uses(0)}});
    assert!(refusal(&file.to_string()).unwrap().contains("once macros are expanded"));
}

#[test]
fn the_number_and_total_size_of_files_are_limited() {
    let loaded = |count: usize, padding: usize| {
        let text = format!(r#"{{"type": "light_beam"}}{}"#, " ".repeat(padding));
        check(&Files {
            effects: (0..count).map(|n| (format!("t:{n}"), text.clone())).collect(),
            ..Files::default()
        })
        .effects
        .len()
    };
    assert_eq!(loaded(limits::FILES + 5, 0), limits::FILES);
    assert_eq!(loaded(200, 100_000), 167);
}

#[test]
fn the_oldest_instances_make_room_and_a_frame_fills_the_screen_only_so_often() {
    let mut rig = Rig::new(json!({"t:old": probe(json!(0)), "t:new": probe(json!(0))}));
    rig.play(0.0, "t:old");
    (0..limits::INSTANCES).for_each(|_| rig.play(0.0, "t:new"));
    assert_eq!(rig.running(1.0), vec!["t:new"; limits::INSTANCES]);
    assert_eq!(rig.draws(1.0).len(), 64);
    assert!(rig.warnings()[0].contains("too much of the screen"));
}

#[test]
fn a_frame_computes_only_so_much() {
    let slow = json!({"expr": "1+".repeat(2000) + "1"});
    let mut rig = Rig::new(
        json!({"t:a": {"type": "light_beam", "positions": [[9999, 0, 0]], "params": {"red": slow}}}),
    );
    (0..1000).for_each(|_| rig.play(0.0, "t:a"));
    assert!((100..130).contains(&rig.draws(1.0).len()));
    assert!(rig.warnings()[0].contains("too long"));
}

#[test]
fn a_huge_region_is_cut_short() {
    let mut rig =
        Rig::playing(json!({"type": "light_beam", "region": [-2e9, -2e9, -2e9, 2e9, 2e9, 2e9]}));
    assert_eq!(rig.draws(1.0).iter().map(|draw| draw.instances).sum::<u32>(), 3 * 4096);
    assert!(rig.warnings()[0].contains("first 4096"));
}

#[test]
fn wide_and_deep_collections_are_cut_short() {
    let children: Vec<_> =
        (0..256).map(|n| json!({"effect": if n % 2 == 0 { "t:all" } else { "t:a" }})).collect();
    let mut rig = Rig::new(
        json!({"t:a": probe(json!(0)), "t:all": {"type": "collection", "effects": children}}),
    );
    (0..100).for_each(|_| rig.play(0.0, "t:all"));
    assert_eq!(rig.running(1.0).len(), limits::QUEUED_CHILDREN);
}

#[test]
fn a_flood_of_edits_is_dropped_but_a_stop_gets_through() {
    let mut rig = Rig::new(json!({"t:a": probe(json!(0))}));
    (0..2000).for_each(|_| rig.play(0.0, "t:a"));
    let params: serde_json::Map<_, _> = (0..256).map(|n| (n.to_string(), json!(1))).collect();
    (0..500).for_each(|_| rig.send(0.0, json!({"set": {"effect": "t:a", "params": params}})));
    assert!(rig.warnings().iter().any(|warning| warning.contains("dropped")));
    rig.send(0.0, json!({"stop_all": {}}));
    assert!(rig.running(0.5).is_empty());
}

#[test]
fn warnings_cannot_fill_the_log() {
    let mut rig = Rig::new(json!({}));
    (0..1000).for_each(|n| rig.play(0.0, &format!("t:{n}")));
    assert_eq!(rig.warnings().len(), limits::WARNINGS);
}
