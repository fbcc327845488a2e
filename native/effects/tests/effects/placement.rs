//! Where things are drawn: sky anchors, hulls and world positions.

use crate::rig::*;
use ferrolux_effects::{Draw, SkyAngles};
use glam::{DVec3, Vec3};
use serde_json::{Value, json};

fn sky(anchor: &str, params: Value) -> Rig {
    Rig::playing(
        json!({"type": "sky_pattern", "duration": -1, "fade_ticks": 0, "anchor": anchor, "params": params, "pattern": {"radius": 3}}),
    )
}

/// The cell coordinate that the shader gets for the middle of the screen.
fn cell_ahead(rig: &mut Rig, yaw: f32, pitch: f32) -> [f32; 2] {
    (rig.yaw, rig.pitch) = (yaw, pitch);
    let draw = &rig.draws(1.0)[0];
    let ray = matrix(draw, 0) * (SIZE / 2.0).extend(1.0);
    (ray.truncate() / ray.z * floats::<1>(draw, 42)[0]).into()
}

#[test]
fn patches_meet_the_check_values() {
    let patch = |yaw: f32, pitch: f32, spin: f32| {
        sky(
            "dome",
            json!({"anchor_yaw": yaw, "anchor_pitch": pitch, "dome_rotation": spin, "tile_scale": 0.5}),
        )
    };
    assert_near(&cell_ahead(&mut patch(0.0, -30.0, 0.0), 0.0, -40.0), &[0.0, -0.35265]);
    assert_near(&cell_ahead(&mut patch(50.0, -33.0, 0.0), 77.0, -12.0), &[1.05209, 0.71148]);
    assert_near(&cell_ahead(&mut patch(0.0, -30.0, 30.0), -30.0, -30.0), &[0.0, 0.0]);
}

#[test]
fn a_figure_follows_the_sun_and_moon_and_never_flips() {
    for degrees in (-175..180).step_by(10).map(|degrees| degrees as f32) {
        let angle = degrees.to_radians();
        for (anchor, angles) in [
            ("sun", SkyAngles { sun: angle, moon: 1.0, stars: 2.0, tilt: 0.0 }),
            ("moon", SkyAngles { sun: 1.0, moon: angle, stars: 2.0, tilt: 0.0 }),
        ] {
            let mut rig = sky(anchor, json!({"dome_rotation": 40, "anchor_yaw": 9}));
            rig.sky = Some(angles);
            // A little south of the body, which is to the right as it rises.
            let beside = Vec3::new(-angle.sin(), angle.cos(), 0.2).normalize();
            assert_near(
                &cell_ahead(
                    &mut rig,
                    f32::atan2(-beside.x, beside.z).to_degrees(),
                    -beside.y.asin().to_degrees(),
                ),
                &[0.2, 0.0],
            );
        }
    }
}

#[test]
fn the_star_frame_turns_with_the_stars() {
    let mut rig = sky("stars", json!({"sky_mode": "fill"}));
    (rig.yaw, rig.pitch, rig.sky) =
        (25.0, -35.0, Some(SkyAngles { stars: 0.7, ..SkyAngles::default() }));
    let (d, (sin, cos)) = (direction(25.0, -35.0), 0.7f32.sin_cos());
    let sampled = (matrix(&rig.draws(1.0)[0], 0) * (SIZE / 2.0).extend(1.0)).normalize();
    assert_near(&sampled.to_array(), &[d.z, d.y * cos - d.x * sin, -d.y * sin - d.x * cos]);
}

#[test]
fn without_a_sky_nothing_is_drawn_and_one_warning_is_given() {
    let mut rig = sky("sun", json!({}));
    rig.sky = None;
    assert!(rig.draws(1.0).is_empty() && rig.draws(2.0).is_empty());
    assert_eq!(rig.warnings().len(), 1);
}

#[test]
fn a_patch_rasterises_only_its_part_of_the_screen() {
    let share =
        |params: Value| sky("dome", params).draws(1.0).iter().map(|draw| draw.screens).sum::<f32>();
    // A radius of 3.01 cells with its soft edge, against a screen that is 2 high and 32/9 wide.
    let exact = |scale: f32| (2.0 * 3.01 * scale).powi(2) / (64.0 / 9.0);
    for scale in [0.02, 0.1, 0.3] {
        assert!((1.0..1.1).contains(&(share(json!({"tile_scale": scale})) / exact(scale))));
    }
    assert_eq!(share(json!({"tile_scale": 0.1, "anchor_yaw": 180})), 0.0);
    assert_eq!(share(json!({"tile_scale": 0.02, "anchor_pitch": -60})), 0.0);
}

fn bases(draws: Vec<Draw>) -> Vec<f32> {
    let of = |draw: &Draw| {
        (0..draw.instances as usize / 3)
            .flat_map(|beam| floats::<3>(draw, 36 + 4 * beam))
            .collect::<Vec<_>>()
    };
    draws.iter().flat_map(of).collect()
}

#[test]
fn a_beam_stands_at_the_first_source_that_applies() {
    let constant =
        json!({"params": {"pos_x": -1.7, "pos_y": 2.2, "pos_z": 3}, "positions": [[9, 9, 9]]});
    for (file, play, expected) in [
        (
            constant.clone(),
            json!({"positions": [[0.25, 1, 2]], "position": [5, 5, 5]}),
            vec![0.25, 1.0, 2.0],
        ),
        (constant.clone(), json!({"position": [-4.5, 5.5, 6.5]}), vec![-4.5, 5.0, 6.5]),
        (constant, json!({}), vec![-0.5, 2.0, 3.5]),
        (
            json!({"positions": [[9.9, 8, 7]], "region": [1, 0, 0, 0, 0, 0]}),
            json!({}),
            vec![9.5, 8.0, 7.5, 0.5, 0.0, 0.5, 1.5, 0.0, 0.5],
        ),
        (json!({"params": {"pos_x": {"expr": "t"}}}), json!({}), vec![1.25, 0.0, 0.0]),
        (
            json!({"params": {"end_at_x": 1, "end_at_y": 50, "end_at_z": 3}}),
            json!({"position": [5, 5, 5]}),
            vec![1.0, 2.0, 3.0],
        ),
        (json!({}), json!({}), vec![0.5, 0.0, 0.5]),
    ] {
        let mut rig = Rig::new(json!({"t:a": with(json!({"type": "light_beam"}), file)}));
        rig.send(0.0, json!({"play": with(json!({"effect": "t:a"}), play)}));
        assert_near(&bases(rig.draws(1.25)), &expected);
    }
}

#[test]
fn a_moved_beam_is_exact_at_the_world_border() {
    let mut rig = Rig::new(json!({"t:a": {"type": "light_beam"}}));
    rig.camera = DVec3::new(29_999_000.0, 0.0, 0.0);
    rig.send(0.0, json!({"play": {"effect": "t:a", "instance": 1, "position": [0, 0, 0]}}));
    rig.send(0.0, json!({"move": {"instance": 1, "position": [29_999_000.125, 0, 4]}}));
    assert_eq!(bases(rig.draws(1.0)), [0.125, 0.0, 4.0]);
}

#[test]
fn an_anchored_beam_follows_its_entity_and_hides_without_it() {
    let anchor =
        json!({"entity": "@e", "point": "eyes", "offset": [0, 1, 0], "dir": "look", "distance": 2});
    let mut rig =
        Rig::new(json!({"t:a": {"type": "light_beam", "positions": [[0, 0, 0], anchor]}}));
    rig.send(
        0.0,
        json!({"play": {"effect": "t:a", "entities": ["00000000-0000-0000-0000-000000000002"]}}),
    );
    rig.entities = vec![villager(1, [0.0; 3])];
    assert!(rig.draws(1.0).is_empty());
    rig.entities.push(villager(2, [10.0, 0.0, 5.0]));
    assert_eq!(bases(rig.draws(2.0)), [0.5, 0.0, 0.5, 12.0, 2.5, 5.0]);
}

#[test]
fn a_surface_pattern_is_anchored_at_the_first_source_that_applies() {
    for (file, play, expected) in [
        (
            json!({"pattern": {"center": [1, 2, 3]}}),
            json!({"position": [5, 5, 5]}),
            [1.0, 2.0, 3.0],
        ),
        (json!({"positions": [[7, 7, 7]]}), json!({"position": [5.9, 5, 5]}), [5.5; 3]),
        (json!({"positions": [[7, 7, 7]], "params": {"pos_x": 1}}), json!({}), [7.5; 3]),
        (json!({"params": {"pos_y": 4.25}}), json!({}), [0.0, 4.25, 0.0]),
        (json!({}), json!({}), [8.0, 1.5, 0.0]),
    ] {
        let mut rig =
            Rig::new(json!({"t:a": with(json!({"type": "surface_pattern", "pattern": {}}), file)}));
        rig.player.as_mut().unwrap().body = villager(1, [8.0, 0.0, 0.0]);
        rig.send(0.0, json!({"play": with(json!({"effect": "t:a"}), play)}));
        assert_eq!(floats::<3>(&rig.draws(1.0)[0], 16), expected);
    }
}
