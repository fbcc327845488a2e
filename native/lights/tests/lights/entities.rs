use crate::rig::*;
use ferrolux_lights::*;
use ferrolux_world::Capsule;
use glam::{DVec3, Vec3};

fn zombie(id: i32, x: f64) -> Entity {
    Entity { id, feet: DVec3::X * x, gaze: Vec3::Z, width: 0.6, height: 2.0, casts_shadow: true }
}

fn casters(all: impl IntoIterator<Item = Entity>, radius: f64, carrier: Option<i32>) -> Vec<i32> {
    let mut entities = Entities::default();
    entities.replace(all);
    let reach = Capsule { ends: [DVec3::Y; 2], radius };
    let mut ids: Vec<_> = entities.casters(&reach, [carrier, None]).map(|it| it.id).collect();
    ids.sort_unstable();
    ids
}

#[test]
fn an_attached_light_follows_feet_and_gaze_and_waits_for_its_entity() {
    let mut rig = Rig::with(&Description { attached_to: [Some(7), Some(8)], ..lamp(0.5) });
    rig.entities.replace([zombie(7, 10.0)]);
    assert!(rig.frame_at(0.0).is_empty());
    rig.entities.replace([zombie(7, 10.0), zombie(8, 20.0)]);
    let pose = rig.frame_at(1.0)[0].pose;
    assert_eq!((pose.position.x, pose.end.x, pose.direction), (10.5, 20.0, Vec3::Z));
}

#[test]
fn a_light_that_ends_with_its_entity_fades_where_that_was() {
    let timing = Timing { fade_out: 4.0, ..Timing::default() };
    let mut rig = Rig::with(&Description { attached_to: [Some(7), None], timing, ..lamp(0.0) });
    rig.entities.replace([zombie(7, 10.0)]);
    rig.frame_at(0.0);
    rig.entities.replace([]);
    rig.level.remove(1, &rig.clock);
    rig.frame_at(2.0);
    assert_near(rig.shown_at(10.0), 0.5);
}

#[test]
fn carriers_ghosts_and_entities_out_of_reach_cast_nothing() {
    let all = [
        zombie(1, 0.75),
        zombie(2, 0.85),
        zombie(3, 3.0),
        Entity { casts_shadow: false, ..zombie(4, 4.0) },
        zombie(5, -8.2),
        zombie(6, -8.4),
        Entity { width: 16.0, ..zombie(7, 15.0) },
    ];
    assert_eq!(casters(all, 8.0, Some(3)), [2, 5, 7]);
}

#[test]
fn a_crowd_is_cut_to_the_sixteen_nearest() {
    let crowd = (1..100).map(|id| zombie(id, f64::from(if id % 2 == 0 { id } else { -id })));
    assert_eq!(casters(crowd, 200.0, None), (1..=16).collect::<Vec<_>>());
}
