//! The entities of one view: lights follow them, and they cast shadows.

use ferrolux_world::{Bounds, Capsule};
use glam::{DVec3, Vec3};
use rustc_hash::FxHashMap;

/// Every ray of a light tests all of its casters.
const CASTERS_PER_LIGHT: usize = 16;
/// A light this close to an entity's box counts as carried by it. One that is held half a block
/// ahead and set once a tick is up to 0.48 from a sprinting player's.
const CARRYING_DISTANCE: f64 = 0.5;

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
    fn bounds(&self) -> Bounds {
        let half = f64::from(self.width) / 2.0;
        let top = DVec3::new(half, self.height.into(), half);
        Bounds { min: self.feet - top.with_y(0.0), max: self.feet + top }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Caster {
    pub id: i32,
    pub bounds: Bounds,
}

#[derive(Default)]
pub struct Entities {
    by_id: FxHashMap<i32, Entity>,
    /// Sorted by x, so that a light looks only at a slice.
    casters: Vec<Caster>,
    widest: f64,
    nearest: Vec<(f64, Caster)>,
}

impl Entities {
    pub fn replace(&mut self, entities: impl IntoIterator<Item = Entity>) {
        self.by_id.clear();
        self.by_id.extend(entities.into_iter().map(|entity| (entity.id, entity)));
        let casters = self.by_id.values().filter(|entity| entity.casts_shadow);
        self.casters.clear();
        self.casters.extend(casters.map(|it| Caster { id: it.id, bounds: it.bounds() }));
        self.casters.sort_unstable_by(|a, b| {
            a.bounds.min.x.total_cmp(&b.bounds.min.x).then(a.id.cmp(&b.id))
        });
        self.widest =
            self.casters.iter().map(|it| it.bounds.max.x - it.bounds.min.x).fold(0.0, f64::max);
    }

    pub fn get(&self, id: i32) -> Option<&Entity> {
        self.by_id.get(&id)
    }

    /// The nearest entities in a light's reach, but for those that carry it.
    #[inline]
    pub fn casters(
        &mut self,
        reach: &Capsule,
        attached_to: [Option<i32>; 2],
    ) -> impl Iterator<Item = &Caster> + use<'_> {
        let [a, b] = reach.ends;
        let (low, high) = (a.min(b) - reach.radius, a.max(b) + reach.radius);
        let first = self.casters.partition_point(|it| it.bounds.min.x < low.x - self.widest);
        self.nearest.clear();
        for caster in self.casters[first..].iter().take_while(|it| it.bounds.min.x <= high.x) {
            let bounds = &caster.bounds;
            if (bounds.min.z > high.z)
                | (bounds.max.z < low.z)
                | (bounds.min.y > high.y)
                | (bounds.max.y < low.y)
            {
                continue;
            }
            let gap =
                bounds.gap_to(reach.nearest(bounds.min.midpoint(bounds.max))).length_squared();
            let carries = |end| bounds.gap_to(end).max_element() <= CARRYING_DISTANCE;
            let may_carry = gap <= 3.0 * CARRYING_DISTANCE * CARRYING_DISTANCE || a != b;
            if gap < reach.radius * reach.radius
                && !(attached_to.contains(&Some(caster.id))
                    || may_carry && (carries(a) || carries(b)))
            {
                self.nearest.push((gap, *caster));
            }
        }
        if self.nearest.len() > CASTERS_PER_LIGHT {
            self.nearest.select_nth_unstable_by(CASTERS_PER_LIGHT, |a, b| a.0.total_cmp(&b.0));
            self.nearest.truncate(CASTERS_PER_LIGHT);
        }
        self.nearest.iter().map(|(_, caster)| caster)
    }
}
