use crate::rig::*;
use ferrolux_effects::{Files, check};
use serde_json::{Value, json};

#[track_caller]
fn assert_refused(fields: Value, start: &str, mention: &str) {
    let error =
        refusal(&with(json!({"type": "sky_pattern"}), fields).to_string()).expect("it loaded");
    assert!(error.starts_with(start) && error.contains(mention), "{error}");
}

#[test]
fn an_error_gives_the_path_and_what_is_accepted() {
    let param = |value: Value| json!({"params": {"opacity": value}});
    let texture = |value: Value| json!({"pattern": {"texture": value}});
    let surface = |value: Value| json!({"type": "surface_pattern", "surface": value});
    for (fields, start, mention) in [
        (
            json!({"type": "bloom"}),
            "type: Ferrolux does not support",
            "light, light_beam, sky_pattern, surface_pattern, collection",
        ),
        (json!({"anchor": "mars"}), "anchor: ", "dome, sun, moon, stars"),
        (json!({"type": "light_beam", "anchor": "sun"}), "anchor: ", "sky_pattern"),
        (json!({"duration": "long"}), "duration: ", "a number"),
        (json!({"loop": 1}), "loop: ", "true or false"),
        (json!({"sound": "Bad Id"}), "sound: ", "a-z"),
        (json!({"sound_pos": [1, 2]}), "sound_pos: ", "3 numbers"),
        (json!({"easing": {"curve": [[0, 0], [0.5, 1]]}}), "easing.curve: ", "from 0 to 1"),
        (
            json!({"easing": {"cubicBezier": [0, 0, 2, 1]}}),
            "easing.cubicBezier[2]: ",
            "from 0 to 1",
        ),
        (
            json!({"positions": [{"entity": "@p", "point": "nose"}]}),
            "positions[0].point: ",
            "feet, center, eyes",
        ),
        (json!({"params": {"sky_mode": "dome"}}), "params.sky_mode: ", "patch, fill"),
        (param(json!(true)), "params.opacity: ", "keyframes"),
        (param(json!(1e300)), "params.opacity: ", "32-bit"),
        (
            param(json!({"keyframes": [{"time": 0, "value": 0}, {"time": 1}]})),
            "params.opacity.keyframes[1].value: missing",
            "a number",
        ),
        (param(json!({"bind": "mood"})), "params.opacity.bind: ", "proximity"),
        (param(json!({"bind": "distance"})), "params.opacity.pos: missing", "3 numbers"),
        (param(json!({"bind": "scoreboard"})), "params.opacity.objective: missing", "string"),
        (param(json!({"expr": "1 % 2"})), "params.opacity.expr: ", "at character 3"),
        (param(json!({"expr": "1e3"})), "params.opacity.expr: ", "at character 2"),
        (param(json!({"expr": "T"})), "params.opacity.expr: unknown variable", "time_of_day"),
        (param(json!({"expr": "min(1)"})), "params.opacity.expr: unknown function", "min(_,_)"),
        (json!({"pattern": {"center_x": 1}}), "pattern.center_x: unknown key", "center"),
        (
            json!({"pattern": {"figure": "star"}}),
            "pattern.figure: ",
            "circle, ellipse, rect, polygon",
        ),
        (json!({"pattern": {"figure": "polygon", "sides": 2}}), "pattern.sides: ", "3 or more"),
        (json!({"pattern": {"repeat": [1, 65]}}), "pattern.repeat[1]: ", "from 1 to 64"),
        (
            texture(json!({"id": "a:b"})),
            "pattern.texture.source: missing",
            "block, item, atlas, standalone",
        ),
        (
            texture(json!({"id": "a:b", "source": "atlas"})),
            "pattern.texture.atlas: missing",
            "an id",
        ),
        (
            texture(json!({"id": "block/a", "atlas": "particles"})),
            "pattern.texture.atlas: ",
            "source",
        ),
        (
            texture(json!({"id": "block/a", "channel": "hue"})),
            "pattern.texture.channel: ",
            "luminance",
        ),
        (
            texture(json!({"id": "block/a", "sheet": [17, 1]})),
            "pattern.texture.sheet[0]: ",
            "1 to 16",
        ),
        (texture(json!({"id": "a:textures/../../options.txt"})), "pattern.texture.id: ", "\"..\""),
        (texture(json!({"id": "..:textures/a"})), "pattern.texture.id: ", "\"..\""),
        (texture(json!({"id": "a:/etc/textures/a"})), "pattern.texture.id: ", "empty"),
        (surface(json!({"faces": ["inside"]})), "surface.faces[0]: ", "vertical"),
        (surface(json!({"min": 2, "max": 1})), "surface.min: ", "at most max"),
        (json!({"inputs": {"opacity": {"field": "noise"}}}), "inputs.opacity: ", "not supported"),
        (
            json!({"type": "collection", "effects": [{"delay": 1}]}),
            "effects[0].effect: missing",
            "an id",
        ),
    ] {
        assert_refused(fields, start, mention);
    }
}

#[test]
fn bad_masks_are_refused() {
    let circle = json!({"shape": "circle", "center": [0, 0]});
    let join = |a: Value, b: Value| json!({"op": "union", "a": a, "b": b});
    for (mask, start, mention) in [
        (json!({"shape": "block"}), "mask.shape: Ferrolux does not support", "sphere"),
        (json!({"shape": "block_list"}), "mask.shape: Ferrolux does not support", "depth"),
        (
            json!({"a": {"shape": "vfxweaver:blobs_glsl"}}),
            "mask.a.shape: Ferrolux does not support",
            "circle",
        ),
        (json!({"shape": "circle"}), "mask.center: missing", "[u, v]"),
        (json!({"shape": "sphere", "space": "dome"}), "mask.space: ", "world"),
        (
            json!({"shape": "circle", "space": "dome", "center": {"bind": "player"}}),
            "mask.center: ",
            "[yaw, pitch]",
        ),
        (with(circle.clone(), json!({"fill": "stroke"})), "mask.stroke_width: missing", "number"),
        (with(circle.clone(), json!({"volume": "aura"})), "mask.volume: ", "sphere"),
        (
            with(circle.clone(), json!({"radius": {"from": "n"}})),
            "mask.radius.from: unknown graph node",
            "none",
        ),
        (json!({"op": "xor", "a": circle, "b": circle}), "mask.op: ", "difference"),
        (join(circle.clone(), join(circle.clone(), circle.clone())), "mask.b: ", "leaf"),
        (json!({"a": with(circle.clone(), json!({"invert": true}))}), "mask.a.invert: ", "root"),
        (
            (0..8).fold(circle.clone(), |a, _| join(a, circle.clone())),
            "mask.b: too many mask leaves",
            "8",
        ),
    ] {
        assert_refused(json!({"mask": mask}), start, mention);
    }
}

#[test]
fn bad_graphs_are_refused() {
    let mix = |id: &str, a: Value| json!({"id": id, "kind": "mix", "inputs": {"a": a, "b": 0}});
    let chain: Vec<_> = (0..33)
        .map(|n| {
            mix(
                &n.to_string(),
                if n == 0 { json!(0) } else { json!({"from": (n - 1).to_string()}) },
            )
        })
        .collect();
    let to_opacity = json!({"from": "a", "to": "opacity"});
    for (graph, start, mention) in [
        (json!({"version": 2, "nodes": [mix("a", json!(0))]}), "graph.version: ", "expected 1"),
        (json!({"nodes": []}), "graph.nodes: ", "at least one"),
        (
            json!({"nodes": [mix("a", json!(0)), mix("a", json!(0))]}),
            "graph.nodes[1].id: ",
            "twice",
        ),
        (
            json!({"nodes": [{"id": "a", "kind": "math", "op": "log"}]}),
            "graph.nodes[0].op: ",
            "multiply",
        ),
        (
            json!({"nodes": [{"id": "a", "kind": "mix"}]}),
            "graph.nodes[0].inputs.a: missing",
            "edge",
        ),
        (
            json!({"nodes": [{"id": "a", "kind": "time", "inputs": {"rate": 1}}]}),
            "graph.nodes[0].inputs.rate: ",
            "speed, offset",
        ),
        (
            json!({"nodes": [mix("a", json!({"from": "z"}))]}),
            "graph.nodes[0].inputs.a: unknown node",
            "accepted: a",
        ),
        (
            json!({"nodes": [mix("a", json!({"from": "b"})), mix("b", json!({"from": "a"}))]}),
            "graph.nodes[1].inputs.a: ",
            "cycle",
        ),
        (
            json!({"nodes": [mix("a", json!(0))], "edges": [to_opacity, to_opacity]}),
            "graph.edges: ",
            "two sources",
        ),
        (json!({"nodes": chain}), "graph.nodes[32]: ", "32"),
    ] {
        assert_refused(json!({"graph": graph}), start, mention);
    }
    let uses = json!([{"id": "n", "kind": "subgraph", "subgraph": "m"}]);
    let recursive = json!({"graph": {"nodes": uses}, "subgraphs": [{"id": "m", "nodes": uses, "outputs": {"o": "n"}}]});
    assert_refused(recursive, "graph.nodes[0]: in the macro \"m\"", "uses itself");
}

#[test]
fn files_load_as_people_save_them_or_say_why_not() {
    assert_eq!(
        refusal(
            "\u{feff}{\r\n\"type\": \" Sky-Pattern \", \"comment\": [1],\r\n\"params\": {\"sky_mode\": \"FILL\"}}\r\n"
        ),
        None
    );
    assert!(refusal("{\"type\": \"light_beam\",\n}").unwrap().contains("trailing comma at line 2"));
    assert!(refusal("\u{fffd}\u{fffd}{\0").unwrap().contains("UTF-8"));
}

#[test]
fn the_letter_case_of_keys_does_not_count() {
    let file = r#"{"type": "sky_pattern", "duration": 9, "loop": true, "pattern": {"radius": 0.2},
        "params": {"sky_mode": "fill", "opacity": {"start": 0.5, "end": 1}}, "inputs": {"color_r": 0},
        "mask": {"shape": "circle", "center": [0, 0], "radius": {"from": "n"}},
        "graph": {"nodes": [
            {"id": "n", "kind": "math", "op": "floor", "inputs": {"a": {"from": "s"}}},
            {"id": "s", "kind": "switch", "inputs": {"index": 1, "case_1": {"from": "b"}}},
            {"id": "b", "kind": "bind", "inputs": {"bind": "speed", "scale": 9}}]}}"#;
    let [plain, shouted] = [file.into(), file.to_uppercase().replace("TRUE", "true")].map(|text| {
        Rig::playing(serde_json::from_str(&text).unwrap()).draws(50.0).remove(0).uniforms
    });
    assert_eq!(plain, shouted);
}

#[test]
fn nor_does_that_of_a_param_in_a_command() {
    let (mut rig, name) = (Rig::new(json!({"t:a": probe(json!(1))})), PROBE.to_uppercase());
    rig.send(0.0, json!({"play": {"effect": "t:a", "params": {&name: 2}}}));
    assert_eq!(rig.probes(1.0), [2.0]);
    rig.send(1.0, json!({"set": {"effect": "t:a", "params": {&name: 3}}}));
    assert_eq!(rig.probes(2.0), [3.0]);
}

#[test]
fn a_strangers_text_cannot_format_chat_or_forge_a_log_line() {
    let error =
        refusal(&json!({"type": format!("§k\n[ERROR]\u{202e}{}", "x".repeat(5000))}).to_string())
            .unwrap();
    assert!(error.is_ascii() && !error.contains('\n') && error.len() < 300, "{error}");
}

#[test]
fn a_bad_file_is_refused_alone() {
    let effects = [("t:bad", "{"), ("t:good", r#"{"type": "light_beam", "duration": 7}"#)];
    let report = check(&Files {
        effects: effects.map(|(id, text)| (id.into(), text.into())).into(),
        ..Files::default()
    });
    assert_eq!(report.failures.iter().map(|failure| &failure.id).collect::<Vec<_>>(), ["t:bad"]);
    assert_eq!(
        report.effects.values().map(|summary| summary.lifetime).collect::<Vec<_>>(),
        [Some(7.0)]
    );
}
