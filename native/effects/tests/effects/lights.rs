use crate::rig::*;
use ferrolux_lights::{Description, Shape};
use glam::{DVec3, Vec3};
use serde_json::json;

fn only(rig: &mut Rig, now: f64) -> Description {
    let lights = rig.lights(now);
    assert_eq!(lights.len(), 1);
    lights[0].1
}

#[test]
fn params_of_any_form_replace_the_files_numbers_within_their_ranges() {
    let mut rig = Rig::playing(json!({
        "type": "light", "duration": 100, "fade_ticks": 20, "positions": [[1, 2, 3]],
        "light": {"shape": "spot", "color": "#ff00ff", "brightness": 8, "cone_degrees": [20, 30]},
        "params": {
            "range": {"keyframes": [{"time": 0, "value": 4}, {"time": 20, "value": 8}]},
            "color_r": {"start": 0, "end": 1}, "color_g": 7, "cone_outer": {"expr": "t"},
            "volumetric": {"expr": "2 * t"},
        },
        "graph": {"nodes": [{"id": "n", "kind": "time", "inputs": {"speed": 0.05}}]},
        "inputs": {"shadow_strength": {"from": "n"}},
    }));
    let Description { pose, shape, shadow, volumetric, .. } = only(&mut rig, 10.0);
    assert_eq!(volumetric, 16.0);
    assert_eq!((pose.position, pose.direction), (DVec3::new(1.5, 2.5, 3.5), Vec3::NEG_Y));
    assert_near(&[pose.brightness, pose.reach, shadow.unwrap().strength], &[4.0, 6.0, 0.5]);
    assert_near(&pose.color.to_array(), &[0.1, 1.0, 1.0]);
    assert_eq!(shape, Shape::Spot { inner: 10f32.to_radians(), outer: 10f32.to_radians() });
    assert!(rig.draws(10.0).is_empty() && rig.lights(100.0).is_empty());
}

#[test]
fn a_spot_on_an_entity_follows_its_gaze_and_keeps_its_id() {
    let mut rig = Rig::playing(json!({"type": "light", "light": {"shape": "spot"},
        "positions": [{"entity": "@e[type=villager]", "point": "eyes"}]}));
    assert!(rig.lights(0.0).is_empty());
    rig.entities = vec![villager(1, [4.0, 0.0, 0.0])];
    let (id, light) = rig.lights(1.0)[0];
    assert_eq!((light.pose.position, light.pose.direction), (DVec3::new(4.0, 1.5, 0.0), Vec3::X));
    assert_eq!(rig.lights(2.0)[0].0, id);
}

#[test]
fn a_server_can_light_only_so_much() {
    for (radius, most) in [(1, 1024), (16, 1024), (64, 49), (100_000, 1)] {
        let region = [0, 0, 0, 99, 0, 19];
        let mut rig =
            Rig::playing(json!({"type": "light", "region": region, "params": {"radius": radius}}));
        assert_eq!(rig.lights(1.0).len(), most);
        assert!(rig.warnings()[0].contains("the newest are dark"));
    }
}
