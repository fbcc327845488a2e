//! The entities of one view: lights follow them, and they cast shadows.

use ferrolux_world::Capsule;
use glam::{DVec3, Vec3};
use rustc_hash::FxHashMap;

/// Every ray of a light tests all of its casters.
const CASTERS_PER_LIGHT: usize = 16;
/// A light this close to an entity's box counts as carried by it.
const CARRYING_DISTANCE: f64 = 0.25;

#[derive(Clone, Copy, Debug, Default)]
pub struct Entity {
    pub id: i32,
    pub feet: DVec3,
    pub gaze: Vec3,
    pub width: f32,
    pub height: f32,
    pub casts_shadow: bool,
}

impl Entity {
    /// The lowest and highest corner of its box.
    pub fn corners(&self) -> [DVec3; 2] {
        let half = f64::from(self.width) / 2.0;
        let top = DVec3::new(half, self.height.into(), half);
        [self.feet - top.with_y(0.0), self.feet + top]
    }

    fn gap_to(&self, point: DVec3) -> DVec3 {
        let [min, max] = self.corners();
        (min - point).max(point - max).max(DVec3::ZERO)
    }
}

#[derive(Default)]
pub struct Entities {
    by_id: FxHashMap<i32, Entity>,
    /// Sorted by x, so that a light looks only at a slice.
    casters: Vec<Entity>,
    widest: f64,
    nearest: Vec<(f64, Entity)>,
}

impl Entities {
    pub fn replace(&mut self, entities: impl IntoIterator<Item = Entity>) {
        self.by_id.clear();
        self.by_id.extend(entities.into_iter().map(|entity| (entity.id, entity)));
        self.casters.clear();
        self.casters.extend(self.by_id.values().filter(|entity| entity.casts_shadow));
        self.casters.sort_unstable_by(|a, b| a.feet.x.total_cmp(&b.feet.x));
        self.widest = self.casters.iter().map(|entity| entity.width).fold(0.0, f32::max).into();
    }

    pub fn get(&self, id: i32) -> Option<&Entity> {
        self.by_id.get(&id)
    }

    /// The nearest entities in a light's reach, but for those that carry it.
    pub fn casters(
        &mut self,
        reach: &Capsule,
        attached_to: [Option<i32>; 2],
    ) -> impl Iterator<Item = &Entity> + use<'_> {
        let [a, b] = reach.ends;
        let margin = reach.radius + self.widest / 2.0;
        let first = self.casters.partition_point(|entity| entity.feet.x < a.x.min(b.x) - margin);
        self.nearest.clear();
        for entity in
            self.casters[first..].iter().take_while(|it| it.feet.x <= a.x.max(b.x) + margin)
        {
            let middle = entity.feet + DVec3::Y * f64::from(entity.height / 2.0);
            let gap = entity.gap_to(reach.nearest(middle)).length_squared();
            let carries = |end| entity.gap_to(end).max_element() <= CARRYING_DISTANCE;
            if gap < reach.radius * reach.radius
                && !(attached_to.contains(&Some(entity.id)) || carries(a) || carries(b))
            {
                self.nearest.push((gap, *entity));
            }
        }
        if self.nearest.len() > CASTERS_PER_LIGHT {
            self.nearest.select_nth_unstable_by(CASTERS_PER_LIGHT, |a, b| a.0.total_cmp(&b.0));
            self.nearest.truncate(CASTERS_PER_LIGHT);
        }
        self.nearest.iter().map(|(_, entity)| entity)
    }
}
