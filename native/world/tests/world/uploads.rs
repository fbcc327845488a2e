//! What the GPU holds, against the level itself.

use crate::rig::*;
use ferrolux_world::Urgency::ThisFrame;
use glam::{DVec3, IVec3};
use proptest::collection::vec;
use proptest::prelude::*;

/// By brute force: the code for the largest cube of like cells from `cell` into an octant of its section.
fn largest_open_cube(rig: &Rig, cell: IVec3, octant: u32) -> u32 {
    let towards = IVec3::from([1, 2, 4].map(|bit| if octant & bit == 0 { 1 } else { -1 }));
    let is_open = |side: i32| {
        cells_between(IVec3::ZERO, IVec3::splat(side - 1))
            .map(|offset| cell + offset * towards)
            .all(|other| other >> 4 != cell >> 4 || rig.state(other) == rig.state(cell))
    };
    match (1..=16).take_while(|&side| is_open(side)).count() as u32 {
        16 => 7,
        side => side.min(7) - 1,
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn all_that_a_small_light_reaches_is_right_in_every_frame(
        start in prop_oneof![Just(0.0), Just(29_999_900.0), Just(-29_999_900.0)],
        frames in vec(([-30.0..30.0, -30.0..30.0, -30.0..30.0], 1.0..16.0, [-9..9, -9..9, -9..9], 0..4u32), 8),
    ) {
        let mut rig = Rig::new(4096, scattered);
        let mut centre = DVec3::new(start, 0.0, start);
        for (step, radius, offset, state) in frames {
            centre += DVec3::from(step);
            rig.edit(centre.as_ivec3() + IVec3::from(offset), state);
            rig.frame(centre, &[(sphere(centre, radius), ThisFrame)]);
            let reached = cells_between(centre.as_ivec3() - 17, centre.as_ivec3() + 17)
                .filter(|cell| centre.clamp(cell.as_dvec3(), cell.as_dvec3() + 1.0).distance(centre) <= radius);
            for cell in reached {
                prop_assert_eq!(rig.state_on_gpu(cell), rig.state(cell), "at {}", cell);
            }
        }
    }

    #[test]
    fn a_clearance_is_the_largest_open_cube_even_after_edits(
        edits in vec(([0..16, 0..16, 0..16], 0..4u32), 1..40),
        probes in vec([0..16, 0..16, 0..16], 24),
    ) {
        let mut rig = Rig::new(8, |cell| if cell.y < 6 { WATER } else { AIR });
        let lights = [(sphere(DVec3::splat(8.0), 2.0), ThisFrame)];
        rig.frame(DVec3::ZERO, &lights);
        edits.into_iter().for_each(|(cell, state)| rig.edit(cell.into(), state));
        prop_assert!(rig.frame(DVec3::ZERO, &lights).requests.is_empty());
        for cell in probes.into_iter().map(IVec3::from).filter(|&cell| [AIR, WATER].contains(&rig.state(cell))) {
            for octant in 0..8 {
                let clearance = rig.on_gpu(cell).shape >> (4 * octant) & 7;
                prop_assert_eq!(clearance, largest_open_cube(&rig, cell, octant), "at {}", cell);
            }
        }
    }
}
