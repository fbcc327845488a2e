use crate::rig::*;
use glam::{DVec3, IVec3};
use proptest::prelude::*;
use rustc_hash::FxHashMap;
use serde_json::json;

fn near() -> Rig {
    Rig::new(json!({"radius": 10, "max_render_distance": 40}))
}

#[test]
fn emitters_merge_only_where_they_touch() {
    let mut rig = near();
    [[1, 1, 1], [3, 1, 1], [6, 6, 6], [7, 7, 7]].iter().for_each(|&at| rig.set(at.into(), TORCH));
    rig.set([2, 1, 1].into(), LAVA);
    let lights = rig.settled();
    let alone: Vec<_> = lights[..3].iter().map(|it| (it.position.x, it.brightness)).collect();
    assert_eq!(alone, [(1.5, 1.0), (2.5, 1.0), (3.5, 1.0)]);
    assert_eq!(lights.len(), 4);
    assert!((lights[3].brightness - 1.26).abs() < 0.001);
    assert!((lights[3].reach - 10.866).abs() < 0.001);
}

#[test]
fn a_lake_shines_from_just_above_its_surface() {
    let mut rig = near();
    rig.fill([-1, -7, -1], [16, 3, 16], STONE);
    rig.fill([0, -6, 0], [15, 3, 15], LAVA);
    let lights = rig.settled();
    assert_eq!(lights.len(), 4);
    for light in lights {
        assert_eq!((light.position.y, light.brightness), (4.5, 2.5));
        assert!((light.position % 8.0 - 4.0).abs().max_element() <= 0.5);
    }
}

#[test]
fn a_section_has_only_so_many_lights() {
    let mut rig = near();
    (0..512).for_each(|i| rig.set(IVec3::new(i, i >> 3, i >> 6) % 8 * 2, TORCH));
    assert_eq!(rig.settled().len(), 8);
}

#[test]
fn only_an_edit_at_or_beside_an_emitter_has_anything_read() {
    let mut rig = near();
    rig.set([15, 4, 4].into(), TORCH);
    rig.settled();
    rig.camera.x += 7.0;
    rig.set([12, 4, 4].into(), STONE);
    assert_eq!(rig.frame(1.0), 0);
    rig.set([16, 4, 4].into(), STONE);
    assert_eq!([rig.frame(1.0), rig.frame(1.0)], [1, 0]);
}

#[test]
fn a_growing_lake_keeps_its_light() {
    let mut rig = near();
    rig.set([0, 1, 1].into(), LAVA);
    rig.settled();
    let id = rig.lights()[0].id;
    for x in 1..8 {
        rig.set([x, 1, 1].into(), LAVA);
        rig.frame(5.0);
        assert_eq!(rig.lights().iter().map(|light| light.id).collect::<Vec<_>>(), [id]);
    }
}

#[test]
fn a_circle_moves_a_block_light_with_nothing_read() {
    let mut rig =
        Rig::new(json!({"max_render_distance": 30, "circle": {"radius": 2, "period_ticks": 20}}));
    rig.set(IVec3::ZERO, TORCH);
    rig.settled();
    assert_eq!(rig.frame(5.0), 0);
    assert!(rig.lights()[0].pose.position.abs_diff_eq(DVec3::new(0.5, 0.5, 2.5), 1e-6));
}

#[test]
fn no_light_pops_in_a_fast_flight_over_chunks_that_come_late_and_go_early() {
    let mut rig = Rig::new(json!({"max_render_distance": 64}));
    (6..40).for_each(|chunk| rig.set([16 * chunk + 5, 3, 3].into(), TORCH));
    rig.unloaded.extend((20..30).map(|chunk| IVec3::X * chunk));
    rig.settled();
    let (mut before, mut lit) = (FxHashMap::default(), 0);
    for _ in 0..3000 {
        // 80 blocks a second, in steps so small that a fade is told from a jump.
        rig.camera.x += 0.25;
        let chunk = rig.camera.x as i32 >> 4;
        let (ahead, behind) = (IVec3::X * (chunk + 1), IVec3::X * (chunk - 2));
        if rig.unloaded.remove(&ahead) | rig.unloaded.insert(behind) {
            [ahead, behind].into_iter().for_each(|section| rig.blocks.chunk_changed(section));
        }
        rig.frame(1.0 / 16.0);
        let now: FxHashMap<_, _> =
            rig.lights().iter().map(|it| (it.id, it.pose.brightness)).collect();
        for id in now.keys().chain(before.keys()) {
            let step: f32 = now.get(id).unwrap_or(&0.0) - before.get(id).unwrap_or(&0.0);
            assert!(step.abs() < 0.1, "a step of {step} at {}", rig.camera);
        }
        lit += now.keys().filter(|id| !before.contains_key(*id)).count();
        before = now;
    }
    assert_eq!(lit, 34);
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Round the corner that eight sections share.
    #[test]
    fn after_any_edits_and_chunk_changes_the_lights_are_those_of_a_fresh_look(
        steps in prop::collection::vec(([-3..3, -3..3, -3..3], [0..3, 0..3, 0..3], AIR..6), 1..40),
    ) {
        let mut rig = near();
        rig.settled();
        for (low, size, state) in steps {
            let chunk = (IVec3::from(low) >> 4i32).with_y(0);
            if state > TORCH {
                if !rig.unloaded.remove(&chunk) {
                    rig.unloaded.insert(chunk);
                }
                rig.blocks.chunk_changed(chunk);
            } else {
                rig.fill(low, (IVec3::from(low) + IVec3::from(size)).into(), state);
            }
            rig.frame(0.5);
        }
        let mut fresh = near();
        (fresh.cells, fresh.unloaded) = (rig.cells.clone(), rig.unloaded.clone());
        let (followed, fresh) = (rig.settled(), fresh.settled());
        prop_assert_eq!(followed.len(), fresh.len());
        prop_assert!(fresh.iter().all(|light| followed.contains(light)));
    }
}
