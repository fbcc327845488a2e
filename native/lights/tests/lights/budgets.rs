use crate::rig::*;
use ferrolux_lights::*;
use ferrolux_world::Capsule;
use glam::{DMat4, DVec3};
use proptest::collection::vec;
use proptest::prelude::*;

#[test]
fn distance_culls_first_and_then_the_nearest_win() {
    let mut rig = Rig::new(3, 1);
    for (id, x) in (0..).zip([40.0, 10.0, 101.0, 30.0, 20.0]) {
        rig.set(id, &shadowed_lamp(x));
    }
    let drawn: Vec<_> =
        rig.frame_at(0.0).iter().map(|it| (it.pose.position.x, it.shadow.is_some())).collect();
    assert_eq!(drawn, [(10.0, true), (30.0, false), (20.0, false)]);
    let counts = Counts {
        active: 5,
        visible: 4,
        rendered: 3,
        shadowed: 1,
        shadow_budget_culled: 2,
        fading: 0,
    };
    assert_eq!(rig.selection.counts, counts);
}

#[test]
fn a_strong_light_outranks_a_nearer_weak_one() {
    let mut rig = Rig::new(1, 0);
    rig.set(1, &lamp(10.0));
    rig.set(2, &Description { pose: Pose { reach: 60.0, ..lamp(30.0).pose }, ..lamp(30.0) });
    assert_eq!(rig.frame_at(0.0)[0].pose.reach, 60.0);
}

#[test]
fn a_light_dims_over_the_last_tenth_of_its_render_distance() {
    for (x, shown) in [(90.0, 1.0), (97.5, 0.25), (100.0, 0.0)] {
        let mut rig = Rig::with(&lamp(x));
        rig.frame_at(0.0);
        assert_near(rig.shown_at(x), shown);
    }
}

#[test]
fn a_beam_counts_from_its_nearest_point() {
    let pose = Pose { end: DVec3::new(-1e6, 0.0, 0.0), ..lamp(300.0).pose };
    let mut rig = Rig::with(&Description { shape: Shape::Beam, pose, ..lamp(0.0) });
    let drawn = rig.frame_at(0.0)[0].pose;
    assert_near(drawn.position.x, 300.0);
    assert_near(drawn.end.x, -512.0);
}

#[test]
fn the_farthest_of_25_glows_fades_out_of_the_air_and_keeps_shining() {
    let mut rig = Rig::new(64, 0);
    let glow = |x| Description { volumetric: 2.0, ..lamp(x) };
    (0..23).for_each(|id| rig.set(id, &glow(1.0 + id as f64)));
    rig.set(23, &glow(80.0));
    rig.frame_at(0.0);
    rig.set(24, &glow(0.0));
    for (ticks, strength) in [(0.0, 2.0), (3.0, 0.5), (6.0, 0.0)] {
        rig.frame_at(ticks);
        assert_near(rig.drawn_at(80.0).unwrap().volumetric, strength);
        assert_near(rig.shown_at(80.0), 1.0);
    }
}

#[test]
fn a_near_tie_does_not_flicker() {
    let mut rig = Rig::new(1, 1);
    rig.set(1, &lamp(-10.0));
    rig.set(2, &lamp(10.0));
    for frame in 0..40 {
        rig.viewer.camera.x = if frame % 2 == 0 { -0.3 } else { 0.3 };
        rig.frame_at(f64::from(frame));
        assert_eq!([rig.shown_at(-10.0), rig.shown_at(10.0)], [1.0, 0.0]);
    }
}

#[test]
fn each_view_has_its_own_winners() {
    let mut rig = Rig::new(1, 1);
    rig.set(1, &lamp(-10.0));
    rig.set(2, &lamp(10.0));
    for frame in 0..8 {
        let x = [-10.0, 10.0][frame % 2];
        (rig.viewer.ordinal, rig.viewer.camera.x) = (frame % 2, x);
        rig.frame_at((frame / 2) as f64);
        assert_eq!([rig.shown_at(x), rig.shown_at(-x)], [1.0, 0.0]);
    }
}

#[test]
fn lights_that_fade_out_never_take_the_total_past_the_cap() {
    let mut rig = Rig::new(usize::MAX, 0);
    (0..6000).for_each(|id| rig.set(id, &lamp(id as f64 / 100.0)));
    rig.frame_at(0.0);
    rig.viewer.camera.x = 60.0;
    assert_eq!(rig.frame_at(1.0).len(), 4096);
    assert!(rig.drawn_at(59.99).is_some());
}

#[test]
fn a_light_is_on_screen_if_any_of_its_reach_is() {
    let camera = DVec3::new(2e7, 64.0, 0.0);
    let frustum =
        Frustum::new(camera, &DMat4::perspective_rh_gl(90f64.to_radians(), 1.0, 0.05, 500.0));
    let touches = |a: [f64; 3], b: [f64; 3], radius| {
        frustum.touches(&Capsule { ends: [a, b].map(|end| camera + DVec3::from(end)), radius })
    };
    // 10 blocks beyond a side at 45 degrees is 7.07 from it.
    assert!(touches([20.0, 0.0, -10.0], [20.0, 0.0, -10.0], 7.1));
    assert!(!touches([20.0, 0.0, -10.0], [20.0, 0.0, -10.0], 7.0));
    assert!(touches([-50.0, 0.0, -10.0], [50.0, 0.0, -10.0], 1.0));
    assert!(!touches([0.0, 0.0, 9.0], [0.0, 0.0, 20.0], 4.0));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn nothing_pops_however_the_camera_and_the_budgets_move(
        frames in vec((0.0..40.0, 0..12usize, 0..12usize), 60),
    ) {
        let mut rig = Rig::default();
        let places: Vec<_> = (0..10).map(|id| f64::from(id) * 4.0).collect();
        (0..).zip(&places).for_each(|(id, &x)| rig.set(id, &shadowed_lamp(x)));
        let mut before: Option<Vec<[f32; 2]>> = None;
        for (frame, (x, visible, shadowed)) in (0..).zip(frames) {
            (rig.viewer.camera.x, rig.viewer.budgets) = (x, Budgets { visible, shadowed });
            rig.frame_at(f64::from(frame) / 3.0);
            let counts = rig.selection.counts;
            prop_assert_eq!(counts.rendered as usize, visible.min(10));
            prop_assert_eq!(counts.shadowed as usize, shadowed.min(visible).min(10));
            prop_assert_eq!(counts.shadowed + counts.shadow_budget_culled, counts.rendered);

            let shadow = |x| rig.drawn_at(x).and_then(|it| it.shadow).map_or(0.0, |it| it.strength);
            let now: Vec<_> = places.iter().map(|&x| [rig.shown_at(x), rig.shown_at(x) * shadow(x)]).collect();
            for (old, new) in before.iter().flatten().zip(&now) {
                prop_assert!((old[0] - new[0]).abs() < 0.06 && (old[1] - new[1]).abs() < 0.12, "{old:?} {new:?}");
            }
            before = Some(now);
        }
    }
}
