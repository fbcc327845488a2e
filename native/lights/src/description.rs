//! A light as its owner describes it. Lengths are in blocks, times in ticks.

use ferrolux_world::Capsule;
use glam::{DVec3, Vec2, Vec3};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shape {
    #[default]
    Point,
    /// Half angles, in radians.
    Spot {
        inner: f32,
        outer: f32,
    },
    Beam,
    /// `up` runs roughly along the height.
    Area {
        size: Vec2,
        up: Vec3,
    },
}

/// The part of a light that moves smoothly.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub position: DVec3,
    /// A beam's other end.
    pub end: DVec3,
    /// Where a spot or area light shines; of unit length.
    pub direction: Vec3,
    pub color: Vec3,
    pub brightness: f32,
    pub reach: f32,
}

impl Pose {
    pub(crate) fn towards(&self, target: &Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(target.position, share.into()),
            end: self.end.lerp(target.end, share.into()),
            direction: self.direction.lerp(target.direction, share).normalize_or(target.direction),
            color: self.color.lerp(target.color, share),
            brightness: self.brightness + (target.brightness - self.brightness) * share,
            reach: self.reach + (target.reach - self.reach) * share,
        }
    }

    /// Holds all that the light reaches, whichever way it is turned.
    #[inline]
    pub fn capsule(&self, shape: &Shape) -> Capsule {
        let (end, half_diagonal) = match shape {
            Shape::Beam => (self.end, 0.0),
            Shape::Area { size, .. } => (self.position, size.length() / 2.0),
            Shape::Point | Shape::Spot { .. } => (self.position, 0.0),
        };
        Capsule { ends: [self.position, end], radius: (self.reach + half_diagonal).into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShadowMode {
    World,
    Screen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadow {
    pub mode: ShadowMode,
    pub strength: f32,
    pub bias: f32,
    /// Texels per block in world mode, samples in screen mode.
    pub detail: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timing {
    /// Includes the fade-out.
    pub lifetime: Option<f32>,
    pub fade_in: f32,
    pub fade_out: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flicker {
    /// The share of the brightness that flicker may take.
    pub amount: f32,
    pub changes_per_second: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Description {
    pub shape: Shape,
    /// An end that is attached to an entity is an offset from its feet.
    pub pose: Pose,
    /// The entities that the position and the end follow.
    pub attached_to: [Option<i32>; 2],
    /// An entity that does not shadow the light, though the pose is in the world.
    pub bearer: Option<i32>,
    pub max_render_distance: f32,
    pub shadow: Option<Shadow>,
    /// How strongly it shows in the air; 0 for not at all.
    pub volumetric: f32,
    pub timing: Timing,
    pub flicker: Flicker,
}
