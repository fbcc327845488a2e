//! Boxes in world coordinates.

use glam::{DVec3, IVec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: DVec3,
    pub max: DVec3,
}

impl Bounds {
    pub const NOTHING: Self = Self { min: DVec3::INFINITY, max: DVec3::NEG_INFINITY };

    pub(crate) fn of_cube(corner: IVec3, side: i32) -> Self {
        Self { min: corner.as_dvec3(), max: (corner + side).as_dvec3() }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Along each axis, how far `point` is outside.
    #[inline]
    pub fn gap_to(&self, point: DVec3) -> DVec3 {
        (self.min - point).max(point - self.max).max(DVec3::ZERO)
    }
}

impl Default for Bounds {
    fn default() -> Self {
        Self::NOTHING
    }
}
