//! The lights whose light a view keeps from frame to frame, and what has made some of it stale.

use crate::{Pose, Selected, Shadow, ShadowMode, Shape};
use ferrolux_world::Bounds;
use glam::DVec3;
use rustc_hash::FxHashMap;

/// With more in one frame, testing each kept face against them costs more than starting afresh.
pub const MAX_DISTURBANCES: usize = 512;
/// With less work than this many unshadowed still lights make, keeping their light does not pay.
const LEAST_WORK: usize = 64;
/// In unshadowed lights.
const SHADOWED_WORK: usize = 4;

/// A light now falls otherwise wherever its rays pass `through`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disturbance {
    pub source: DVec3,
    /// How far from `source` a ray may end: a beam and an area light are no points.
    pub extent: f64,
    /// From `source`.
    pub reach: f64,
    /// Grown by `extent`, and by how far a ray may start from its surface.
    pub through: Bounds,
}

#[derive(Clone, Copy, PartialEq)]
struct Look {
    shape: Shape,
    pose: Pose,
    shadow: Option<Shadow>,
}

struct Member {
    look: Look,
    casters: Vec<Bounds>,
    frame: u64,
}

#[derive(Default)]
pub struct StillLights {
    members: FxHashMap<u64, Member>,
    disturbances: Vec<Disturbance>,
    starts_afresh: bool,
    frame: u64,
}

impl StillLights {
    /// Clears `is_still` on the lights that cannot be kept. Call `keep` for each of the others.
    pub fn begin_frame(&mut self, lights: &mut [Selected]) {
        self.frame += 1;
        self.disturbances.clear();
        self.starts_afresh = self.members.is_empty();
        // What is kept has 16 texels to a block, and does not depend on the view.
        let fits =
            |shadow: Shadow| shadow.mode == ShadowMode::World && shadow.detail.is_power_of_two();
        lights.iter_mut().for_each(|light| light.is_still &= light.shadow.is_none_or(fits));
        let work = |light: &Selected| if light.shadow.is_some() { SHADOWED_WORK } else { 1 };
        if lights.iter().filter(|light| light.is_still).map(work).sum::<usize>() < LEAST_WORK {
            lights.iter_mut().for_each(|light| light.is_still = false);
        }
    }

    /// `casters` are the boxes of the entities that shadow it.
    pub fn keep(&mut self, light: &Selected, casters: &[Bounds]) {
        let look = Look { shape: light.shape, pose: light.pose, shadow: light.shadow };
        let member = self.members.entry(light.id).or_insert_with(|| {
            self.disturbances.push(look.everywhere());
            Member { look, casters: casters.to_vec(), frame: 0 }
        });
        member.frame = self.frame;
        if member.look != look {
            self.disturbances.extend([member.look.everywhere(), look.everywhere()]);
            member.look = look;
        }
        if member.casters != casters {
            let gone = member.casters.iter().filter(|old| !casters.contains(old));
            let come = casters.iter().filter(|new| !member.casters.contains(new));
            let moved = gone.chain(come).copied().reduce(Bounds::union);
            self.disturbances.extend(moved.map(|bounds| look.through(bounds)));
            casters.clone_into(&mut member.casters);
        }
    }

    /// Blocks within `bounds` have other shapes.
    pub fn reshape(&mut self, bounds: Bounds) {
        if self.disturbances.len() > MAX_DISTURBANCES {
            return;
        }
        let shadowed = self.members.values().filter(|member| member.look.shadow.is_some());
        let disturbances = shadowed.map(|member| member.look.through(bounds));
        self.disturbances
            .extend(disturbances.filter(|it| bounds.gap_to(it.source).length() < it.reach + 1.0));
    }

    /// Drops the lights that were not kept in this frame.
    pub fn end_frame(&mut self) {
        let left = self.members.extract_if(|_, member| member.frame != self.frame);
        self.disturbances.extend(left.map(|(_, member)| member.look.everywhere()));
    }

    /// Since the last frame; none if nothing that was kept still holds.
    pub fn disturbances(&self) -> Option<&[Disturbance]> {
        let holds = !self.starts_afresh && self.disturbances.len() <= MAX_DISTURBANCES;
        holds.then_some(&self.disturbances)
    }
}

impl Look {
    fn through(&self, bounds: Bounds) -> Disturbance {
        let capsule = self.pose.capsule(&self.shape);
        let [a, b] = capsule.ends;
        let reach = capsule.radius + a.distance(b) / 2.0;
        let extent = reach - f64::from(self.pose.reach);
        let lift = |shadow: Shadow| f64::from(shadow.bias) + 0.5 / f64::from(shadow.detail);
        let margin = extent + self.shadow.map_or(0.0, lift);
        let through = Bounds { min: bounds.min - margin, max: bounds.max + margin };
        Disturbance { source: a.midpoint(b), extent, reach, through }
    }

    fn everywhere(&self) -> Disturbance {
        self.through(Bounds { min: self.pose.position - 1e4, max: self.pose.position + 1e4 })
    }
}
