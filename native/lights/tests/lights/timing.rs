use crate::rig::*;
use ferrolux_lights::*;

fn timed(lifetime: Option<f32>, fade_in: f32, fade_out: f32) -> Description {
    Description { timing: Timing { lifetime, fade_in, fade_out }, ..lamp(5.0) }
}

#[test]
fn a_flash_fades_in_and_out_and_expires_once() {
    let mut rig = Rig::with(&timed(Some(20.0), 4.0, 10.0));
    for (ticks, shown) in [(0.0, 0.0), (1.0, 0.25), (4.0, 1.0), (10.0, 1.0), (17.5, 0.25)] {
        rig.frame_at(ticks);
        assert_near(rig.shown_at(5.0), shown);
    }
    assert!(rig.expired.is_empty());
    rig.frame_at(20.0);
    rig.frame_at(21.0);
    assert_eq!(rig.expired, [1]);
    assert!(rig.level.is_empty());
}

#[test]
fn only_a_renewal_starts_the_lifetime_again() {
    for (renew, expired) in [(false, 1), (true, 0)] {
        let mut rig = Rig::with(&timed(Some(10.0), 0.0, 0.0));
        rig.frame_at(8.0);
        rig.level.set(1, &timed(Some(10.0), 0.0, 0.0), Change { renew, smooth: false }, &rig.clock);
        rig.frame_at(12.0);
        assert_eq!(rig.expired.len(), expired);
    }
}

#[test]
fn a_removed_light_fades_out_uncounted_and_ignores_changes() {
    let mut rig = Rig::with(&timed(None, 0.0, 4.0));
    rig.frame_at(10.0);
    rig.level.remove(1, &rig.clock);
    rig.set(1, &lamp(9.0));
    rig.frame_at(11.0);
    assert_near(rig.shown_at(5.0), 0.75);
    assert_eq!(rig.selection.counts, Counts::default());
    rig.frame_at(14.0);
    assert!(rig.level.is_empty() && rig.expired.is_empty());
}

#[test]
fn a_light_that_is_set_once_a_tick_moves_at_an_even_speed() {
    let mut rig = Rig::with(&lamp(0.0));
    for tick in 1..5 {
        let tick = f64::from(tick);
        // The first frame of a tick comes at any time in it.
        rig.clock.advance_to(tick + 0.05 * tick);
        rig.level.set(1, &lamp(3.0 * tick), Change { smooth: true, renew: false }, &rig.clock);
        for partial in [0.25, 0.5, 0.9] {
            assert_near(
                rig.frame_at(tick + partial)[0].pose.position.x,
                3.0 * (tick - 1.0 + partial),
            );
        }
    }
}

#[test]
fn a_server_that_sets_time_back_or_far_ahead_does_not_disturb_a_fade() {
    let mut rig = Rig::with(&timed(None, 10.0, 0.0));
    rig.frame_at(5.0);
    rig.frame_at(2.0);
    rig.frame_at(3.0);
    rig.frame_at(5e6);
    assert_near(rig.shown_at(5.0), 0.6);
}

#[test]
fn flicker_is_smooth_keeps_to_its_amount_and_differs_between_lights() {
    let flicker = Flicker { amount: 0.4, changes_per_second: 5.0 };
    let mut rig = Rig::with(&Description { flicker, ..lamp(5.0) });
    rig.set(2, &Description { flicker, ..lamp(6.0) });
    let mut sample =
        |frame| [0, 1].map(|it| rig.frame_at(f64::from(frame) / 8.0)[it].pose.brightness);
    let samples: Vec<_> = (0..4000).map(&mut sample).collect();
    assert!(samples.iter().all(|[first, _]| (0.6..=1.0).contains(first)));
    assert!(samples.iter().any(|it| it[0] < 0.65) && samples.iter().any(|it| it[0] > 0.95));
    // A change takes 32 frames, and a smoothstep's steepest slope is 1.5.
    assert!(samples.windows(2).all(|pair| (pair[0][0] - pair[1][0]).abs() <= 0.4 * 1.5 / 32.0));
    assert!(samples.iter().any(|[first, second]| (first - second).abs() > 0.2));
}

#[test]
fn a_light_grows_as_its_blocks_arrive_and_never_shrinks() {
    let mut rig = Rig::with(&lamp(5.0));
    let all = f32::INFINITY;
    for (ticks, known, reach) in
        [(0.0, 2.0, 2.0), (3.0, all, 6.0), (4.0, 0.0, 6.0), (9.0, all, 8.0)]
    {
        rig.frame_at(ticks);
        rig.level.reveal(&rig.viewer, &mut rig.selection, |_| known);
        assert_near(rig.selection.lights[0].pose.reach, reach);
    }
}

#[test]
fn a_light_is_still_once_it_has_stopped_changing() {
    let mut rig = Rig::with(&lamp(5.0));
    assert!(!rig.frame_at(1.0)[0].is_still);
    rig.set(1, &lamp(5.0));
    assert!(rig.frame_at(2.0)[0].is_still);
    rig.set(1, &lamp(6.0));
    assert!(!rig.frame_at(41.0)[0].is_still);
    assert!(rig.frame_at(42.0)[0].is_still);
    rig.viewer.camera.x = 101.0;
    assert!(!rig.frame_at(43.0)[0].is_still, "it dims with distance");
}

#[test]
fn with_ticks_frozen_lights_still_move_and_cross_the_budget_but_do_not_age() {
    let mut rig = Rig::new(1, 0);
    let timing = Timing { lifetime: Some(2.0), ..Timing::default() };
    rig.set(1, &lamp(10.0));
    rig.set(2, &Description { timing, ..lamp(50.0) });
    for _ in 0..40 {
        rig.frame_at(0.0);
    }

    rig.level.set(1, &lamp(-10.0), Change { smooth: true, renew: false }, &rig.clock);
    rig.frame_at(0.0);
    assert_near(rig.shown_at(-10.0), 1.0);

    rig.viewer.camera.x = 50.0;
    for _ in 0..20 {
        rig.frame_at(0.0);
    }
    assert_near(rig.shown_at(-10.0), 0.0);
    assert_near(rig.shown_at(50.0), 1.0);
}
