use crate::rig::*;
use serde_json::{Value, json};

fn wired(graph: Value) -> Value {
    with(probe(json!(0)), json!({"graph": graph, "inputs": {PROBE: {"from": "n"}}}))
}

fn node(node: Value) -> Rig {
    Rig::playing(wired(json!({"version": 1, "nodes": [with(node, json!({"id": "n"}))]})))
}

#[test]
fn each_kind_of_node_computes() {
    let op = |kind: &str, op: &str, a: f32, b: f32| json!({"kind": kind, "op": op, "inputs": {"a": a, "b": b}});
    let points = json!([{"time": 0, "value": 0, "easing": {"curve": [[0, 0], [1, 0.5]]}}, {"time": 20, "value": 8}]);
    for (written, expected) in [
        (json!({"kind": "time", "inputs": {"speed": 2, "offset": 1}}), 21.0),
        (json!({"kind": "curve", "inputs": {"points": points}}), 2.0),
        (json!({"kind": "curve", "inputs": {"points": points, "time": 30}}), 8.0),
        (op("math", "subtract", 5.0, 2.0), 3.0),
        (op("math", "divide", 5.0, 0.0), 0.0),
        (op("math", "mod", -1.0, 4.0), 3.0),
        (op("math", "pow", 2.0, 5.0), 32.0),
        (json!({"kind": "math", "op": "floor", "inputs": {"a": -0.5}}), -1.0),
        (json!({"kind": "mix", "inputs": {"a": 2, "b": 6}}), 4.0),
        (json!({"kind": "clamp", "inputs": {"value": 5, "min": 3, "max": 2}}), 3.0),
        (
            json!({"kind": "remap", "inputs": {"value": 3, "in_max": 2, "out_min": 10, "out_max": 20}}),
            25.0,
        ),
        (json!({"kind": "remap", "inputs": {"value": 3, "in_max": 0, "out_min": 10}}), 10.0),
        (json!({"kind": "bind", "inputs": {"bind": "health", "scale": 4}}), 3.0),
        (
            json!({"kind": "bind", "bind": "entity", "selector": "nobody", "inputs": {"fallback": 6}}),
            6.0,
        ),
        (json!({"kind": "expr", "inputs": {"expr": "t * t"}}), 100.0),
        (op("compare", "le", 2.0, 2.0), 1.0),
        (op("compare", "gt", 2.0, 2.0), 0.0),
        (op("boolean", "xor", 2.0, 0.0), 1.0),
        (json!({"kind": "boolean", "op": "not", "inputs": {"a": 0}}), 1.0),
        (json!({"kind": "if", "inputs": {"condition": 0, "then": 1, "else": 2}}), 2.0),
        (json!({"kind": "switch", "inputs": {"index": 1.6, "case_1": 5, "case_2": 6}}), 6.0),
        (json!({"kind": "switch", "inputs": {"index": 7, "case_1": 5, "default": 4}}), 4.0),
    ] {
        assert_near(&node(written).probes(10.0), &[expected]);
    }
}

#[test]
fn noise_sums_its_octaves() {
    let summed = node(json!({"kind": "noise", "inputs": {"y": 2, "scale": 0.13, "octaves": 2, "gain": 0.25, "lacunarity": 3}})).probes(10.0);
    let by_hand = node(json!({"kind": "expr", "expr": "(noise(1.3, 0.26, 0) + 0.25 * noise(3.9, 0.78, 0)) / 1.25"})).probes(10.0);
    assert_near(&summed, &by_hand);
}

#[test]
fn a_random_node_holds_for_an_instance_and_an_index() {
    let mut rig = Rig::playing(wired(json!({"nodes": [
        {"id": "n", "kind": "random", "inputs": {"min": 5, "max": 6, "index": {"from": "t"}}},
        {"id": "t", "kind": "time"}]})));
    let values = rig.over(&[1.0, 1.9, 2.0]);
    assert!(
        values[0] == values[1]
            && values[1] != values[2]
            && values.iter().all(|value| (5.0..6.0).contains(value))
    );
    rig.play(0.0, "t:a");
    let both = rig.probes(2.0);
    assert_ne!(both[0], both[1]);
}

#[test]
fn macros_nest_take_arguments_and_offer_outputs() {
    let macros = json!([
        {"id": "twice", "inputs": {"x": 1}, "outputs": {"out": "second", "half_way": "first"}, "nodes": [
            {"id": "second", "kind": "subgraph", "subgraph": "scale", "inputs": {"x": {"from": "first"}, "by": 10}},
            {"id": "first", "kind": "subgraph", "subgraph": "scale", "inputs": {"x": "$x"}}]},
        {"id": "scale", "inputs": {"x": 0, "by": 3}, "outputs": {"out": "product"}, "nodes": [
            {"id": "product", "kind": "math", "op": "multiply", "inputs": {"a": "$x", "b": "$by"}}]}]);
    let value = |edge: Value| {
        let graph = json!({
            "nodes": [{"id": "use", "kind": "subgraph", "subgraph": "twice"}, {"id": "t", "kind": "time"}],
            "edges": [{"from": "t", "to": "use", "input": "x"}, with(edge, json!({"from": "use", "to": PROBE}))]});
        Rig::playing(with(probe(json!(0)), json!({"subgraphs": macros, "graph": graph})))
            .probes(2.0)
    };
    assert_eq!(value(json!({})), [60.0]);
    assert_eq!(value(json!({"output": "half_way"})), [6.0]);
}

#[test]
fn a_number_in_inputs_replaces_the_param() {
    assert_eq!(
        Rig::playing(with(probe(json!(1)), json!({"inputs": {PROBE: 2}}))).probes(1.0),
        [2.0]
    );
}
