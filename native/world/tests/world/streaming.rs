//! Which sections are asked for, when, and for how long they are kept.

use crate::rig::*;
use ferrolux_world::Urgency::{AsTimeAllows, ThisFrame};
use ferrolux_world::*;
use glam::{DVec3, IVec3};
use std::collections::HashSet;

const HOME: DVec3 = DVec3::new(8.0, 72.0, 8.0);

fn settled(lights: &[(Capsule, Urgency)]) -> Rig {
    let mut rig = Rig::new(4096, scattered);
    while !rig.frame(HOME, lights).requests.is_empty() {}
    rig
}

#[test]
fn a_large_light_streams_in_from_its_centre_and_is_solid_meanwhile() {
    let mut rig = Rig::new(4096, |cell| u32::from(cell & 15 == IVec3::ZERO));
    let light = sphere(HOME, 40.0);
    let mut radii = Vec::new();
    while radii.last() != Some(&f32::INFINITY) {
        assert!(rig.frame(HOME, &[(light, AsTimeAllows)]).requests.len() <= 16);
        radii.push(rig.volume.known_radius(&light));
        let known = f64::from(radii[radii.len() - 1]).min(40.0) - 0.5;
        assert_eq!(rig.state_on_gpu((HOME - DVec3::X * known).floor().as_ivec3()), AIR);
        if radii.len() == 1 {
            assert_eq!(rig.state_on_gpu(IVec3::new(47, 72, 8)), STONE);
        }
    }
    assert!(radii.is_sorted() && radii.len() > 5, "{radii:?}");
    assert_eq!(rig.volume.section_counts().1, 0);
}

#[test]
fn a_long_beam_takes_the_sections_along_it_and_not_its_whole_box() {
    let end = HOME + 200.0 / 3f64.sqrt();
    let rig = settled(&[(Capsule { ends: [HOME, end], radius: 3.0 }, AsTimeAllows)]);
    for step in 0..=200 {
        let cell = HOME.lerp(end, f64::from(step) / 200.0).as_ivec3() + IVec3::new(2, -2, 0);
        assert_eq!(rig.state_on_gpu(cell), rig.state(cell));
    }
    assert!(rig.volume.section_counts().0 < 8 * 8 * 8 * 2 / 3);
}

#[test]
fn a_still_light_asks_for_nothing_and_uploads_nothing() {
    let lights = [(sphere(HOME, 12.0), ThisFrame)];
    let traffic = settled(&lights).frame(HOME, &lights);
    assert_eq!((traffic.requests.len(), traffic.shape_rows, traffic.surface_rows), (0, 0, 0));
}

#[test]
fn a_refresh_is_spread_over_frames_and_finds_an_unreported_edit() {
    let lights = [(sphere(HOME, 12.0), ThisFrame)];
    let mut rig = settled(&lights);
    let cell =
        cells_between(IVec3::new(0, 70, 0), IVec3::new(9, 70, 0)).find(|&it| rig.state(it) == AIR);
    rig.edits.insert(cell.unwrap(), STONE);
    let (mut asked, mut uploads, mut reshaped) = (HashSet::new(), 0, Vec::new());
    for _ in 0..8 {
        rig.volume.begin_frame(HOME);
        rig.volume.refresh(1.0 / 8.0);
        let traffic = rig.finish_frame();
        assert!(traffic.requests.len() <= 4);
        asked.extend(traffic.requests);
        uploads += traffic.shape_rows;
        reshaped.extend(traffic.reshaped);
    }
    assert_eq!((asked.len(), uploads), (27, 1));
    let corner = cell.unwrap().as_dvec3();
    assert_eq!(reshaped, [Bounds { min: corner, max: corner + 1.0 }]);
    assert_eq!(rig.state_on_gpu(cell.unwrap()), STONE);
}

#[test]
fn new_light_levels_leave_the_shapes_alone() {
    let lights = [(sphere(HOME, 4.0), ThisFrame)];
    let mut rig = settled(&lights);
    rig.block_light = 9;
    rig.volume.invalidate(IVec3::new(0, 4, 0), true);
    rig.volume.invalidate(IVec3::new(50, 4, 0), true);
    let traffic = rig.frame(HOME, &lights);
    assert_eq!(traffic.requests, [Request { section: IVec3::new(0, 4, 0), light_only: true }]);
    assert_eq!((traffic.shape_rows, traffic.surface_rows), (0, 1));
    assert_eq!(rig.on_gpu(HOME.as_ivec3()).surface & 255, 15 << 4 | 9);
}

#[test]
fn a_chunk_that_arrives_is_read_from_top_to_bottom() {
    let lights = [(sphere(HOME, 12.0), ThisFrame)];
    let mut rig = settled(&lights);
    rig.volume.invalidate_column(IVec3::new(1, 0, -1));
    let asked: HashSet<_> = rig.frame(HOME, &lights).requests.iter().map(|it| it.section).collect();
    assert_eq!(asked, [3, 4, 5].map(|y| IVec3::new(1, y, -1)).into());
}

#[test]
fn memory_follows_the_lights() {
    let mut rig = Rig::new(4096, scattered);
    for frame in 0..600 {
        let position = HOME + DVec3::X * f64::from(frame);
        rig.frame(position, &[(sphere(position, 4.0), ThisFrame)]);
    }
    assert!(
        rig.volume.slots() <= 16,
        "{} slots after a flight through 38 sections",
        rig.volume.slots()
    );
    (0..100).for_each(|_| drop(rig.frame(HOME, &[])));
    assert_eq!(rig.volume.section_counts(), (0, 0));
}

#[test]
fn open_sky_shares_one_slot() {
    let mut rig = Rig::new(4096, |_| AIR);
    rig.frame(HOME, &[(sphere(HOME, 16.0), ThisFrame)]);
    assert_eq!((rig.volume.section_counts().0, rig.volume.slots()), (27, 2));
}

#[test]
fn sections_with_no_room_stay_solid() {
    let mut rig = Rig::new(4, |cell| u32::from(cell & 15 == IVec3::ZERO));
    rig.frame(HOME, &[(sphere(HOME, 16.0), ThisFrame)]);
    let centres = cells_between(IVec3::NEG_ONE, IVec3::ONE).map(|it| HOME.as_ivec3() + it * 16);
    assert_eq!(centres.filter(|&cell| rig.state_on_gpu(cell) == AIR).count(), 3);
}

#[test]
fn a_large_light_leaves_room_for_a_small_one() {
    let mut rig = Rig::new(256, scattered);
    let (large, small) = (sphere(DVec3::ZERO, 110.0), sphere(DVec3::new(200.0, 8.0, 8.0), 6.0));
    (0..40).for_each(|_| drop(rig.frame(DVec3::ZERO, &[(large, AsTimeAllows)])));
    rig.frame(DVec3::ZERO, &[(large, AsTimeAllows), (small, ThisFrame)]);
    for cell in cells_between(IVec3::new(194, 2, 2), IVec3::new(206, 14, 14)) {
        assert_eq!(rig.state_on_gpu(cell), scattered(cell));
    }
}

#[test]
fn many_chunks_that_arrive_at_once_are_read_over_several_frames() {
    let lights = [(sphere(DVec3::ZERO, 30.0), ThisFrame)];
    let mut rig = settled(&lights);
    let columns = cells_between(IVec3::new(-2, 0, -2), IVec3::new(1, 0, 1));
    columns.for_each(|column| rig.volume.invalidate_column(column));
    let read = [(); 3].map(|()| rig.frame(DVec3::ZERO, &lights).requests.len());
    assert_eq!(read, [32, 32, 0]);
}

#[test]
fn a_teleport_by_the_tables_width_shows_the_new_place() {
    let mut rig = settled(&[(sphere(HOME, 4.0), ThisFrame)]);
    let away = HOME + DVec3::X * 16.0 * TABLE_SIDE as f64;
    for _ in 0..100 {
        rig.frame(away, &[(sphere(away, 4.0), ThisFrame), (sphere(HOME, 4.0), ThisFrame)]);
        for cell in cells_between(away.as_ivec3() - 3, away.as_ivec3() + 3) {
            assert_eq!(rig.state_on_gpu(cell), rig.state(cell));
        }
    }
}
