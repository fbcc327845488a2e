//! Which sections a light reaches.

use glam::{DVec3, IVec3};
use std::hash::{Hash, Hasher};

/// Cells that a lit surface reads beyond the light's reach: its neighbours' light levels.
const MARGIN: f64 = 1.0;
/// Up to this radius and length, a capsule takes every section of its bounding box.
const BOXY: f64 = 32.0;

/// All within `radius` of a segment, in world coordinates.
#[derive(Clone, Copy, Debug)]
pub struct Capsule {
    pub ends: [DVec3; 2],
    pub radius: f64,
}

impl Capsule {
    /// The point of the segment that is nearest to `point`.
    #[inline]
    pub fn nearest(&self, point: DVec3) -> DVec3 {
        let along = self.ends[1] - self.ends[0];
        if along == DVec3::ZERO {
            return self.ends[0];
        }
        let share = (point - self.ends[0]).dot(along) / along.length_squared().max(1e-12);
        self.ends[0] + along * share.clamp(0.0, 1.0)
    }

    /// May say yes for a section that is a little out of reach.
    pub(crate) fn touches(&self, section: IVec3) -> bool {
        let error = self.ends[0].distance(self.ends[1]).min(14.0);
        f64::from(self.gap_to(section)) <= self.radius + MARGIN + error
    }

    /// About how far the segment is from a section.
    pub(crate) fn gap_to(&self, section: IVec3) -> f32 {
        let centre = section.as_dvec3() * 16.0 + 8.0;
        ((self.nearest(centre) - centre).abs() - 8.0).max(DVec3::ZERO).length() as f32
    }
}

#[inline]
pub(crate) fn section_at(position: DVec3) -> IVec3 {
    // Not `floor`, which is a library call on baseline x86-64.
    const SHIFT: i32 = 1 << 26;
    (position / 16.0 + f64::from(SHIFT)).as_ivec3().clamp(IVec3::ZERO, IVec3::splat(2 * SHIFT))
        - SHIFT
}

/// A capsule rounded to sections, so that lights near each other share one, and a moving light
/// seldom changes its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Footprint {
    pub min: IVec3,
    pub max: IVec3,
    /// The ends and the radius in sections, for a capsule that leaves much of its box empty.
    core: Option<([IVec3; 2], i32)>,
}

/// Each light looks its footprint up in every frame, so the hash is of one word.
impl Hash for Footprint {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let corners =
            [self.min, self.max].map(|corner| (corner & 1023i32).dot([1, 1 << 10, 1 << 20].into()));
        state.write_u64((corners[0] as u64) << 32 | corners[1] as u64);
    }
}

impl Footprint {
    #[inline]
    pub fn of(capsule: &Capsule) -> Self {
        let [a, b] = capsule.ends;
        let radius = capsule.radius + MARGIN;
        let large = radius > BOXY || a.distance_squared(b) > BOXY * BOXY;
        Self {
            min: section_at(a.min(b) - radius),
            max: section_at(a.max(b) + radius),
            core: large.then(|| (capsule.ends.map(section_at), (radius / 16.0).ceil() as i32)),
        }
    }

    pub fn sections(self) -> impl Iterator<Item = IVec3> {
        let Self { min, max, core } = self;
        let core = core.map(|(ends, radius)| Capsule {
            ends: ends.map(|end| end.as_dvec3()),
            // Both the ends and the point reached may lie anywhere in their sections.
            radius: f64::from(radius) + 3f64.sqrt(),
        });
        (min.y..=max.y)
            .flat_map(move |y| (min.z..=max.z).map(move |z| (y, z)))
            .flat_map(move |(y, z)| (min.x..=max.x).map(move |x| IVec3::new(x, y, z)))
            .filter(move |section| {
                let point = section.as_dvec3();
                core.is_none_or(|core| core.nearest(point).distance(point) <= core.radius)
            })
    }
}
