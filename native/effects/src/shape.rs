//! The figures that patterns and masks share.

use crate::math::EPSILON;
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

/// `Shape` in `shaders/effects/lib/shape.wgsl`. All but the polygon are one box with rounded corners: a
/// circle is all corner, and an ellipse is a circle in a squeezed plane.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Shape {
    /// Half the box's size, less `round`.
    pub core: Vec3,
    pub round: f32,
    pub squeeze: Vec2,
    /// 0 unless it is a polygon, whose edges lie at `round`.
    pub sides: f32,
    /// Negative for a solid figure.
    pub half_stroke: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Circle,
    Ellipse,
    Rect,
    Polygon,
}

pub const FILLS: [(&str, bool); 2] = [("solid", false), ("stroke", true)];

impl Shape {
    pub fn ball(radius: f32) -> Self {
        Self { core: Vec3::ZERO, round: radius, squeeze: Vec2::ONE, sides: 0.0, half_stroke: -1.0 }
    }

    pub fn cuboid(half_size: Vec3) -> Self {
        Self { core: half_size, ..Self::ball(0.0) }
    }

    /// `sizes` are the figure's own keys, in the order in which the docs list them.
    pub fn flat(figure: Figure, sizes: Vec3) -> Self {
        match figure {
            Figure::Circle => Self::ball(sizes.x),
            Figure::Ellipse => {
                let radii = sizes.truncate().max(Vec2::splat(EPSILON));
                Self { squeeze: radii.min_element() / radii, ..Self::ball(radii.min_element()) }
            }
            Figure::Rect => Self { core: (sizes - sizes.z).with_z(0.0), ..Self::ball(sizes.z) },
            Figure::Polygon => Self { sides: sizes.y.trunc().max(3.0), ..Self::ball(sizes.x) },
        }
    }

    pub fn stroked(self, width: Option<f32>) -> Self {
        Self { half_stroke: width.map_or(-1.0, |width| width.max(EPSILON) / 2.0), ..self }
    }
}
