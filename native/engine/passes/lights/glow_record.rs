//! One light in the air, as `Glow` in `shaders/air/lib/glow.wgsl` reads and explains it.

use super::light_record::LightRecord;
use bytemuck::{Pod, Zeroable};
use ferrolux_lights::{Selected, Shape};
use glam::{Vec2, Vec3, Vec4, Vec4Swizzles};

/// The share of a light that one block of air sends to the eye, at a volumetric strength of 1.
const SCATTERING: f32 = 0.01;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct GlowRecord {
    centre: Vec3,
    reach: f32,
    /// Each with half the size along it.
    axes: [Vec4; 2],
    cone: Vec2,
    outer: Vec2,
    color: Vec3,
    casters: u32,
    spread: Vec2,
    padding: Vec2,
}

impl GlowRecord {
    pub fn new(light: &Selected, record: &LightRecord) -> Self {
        let pose = &light.pose;
        let (forward, outer) = match light.shape {
            Shape::Spot { outer, .. } => (Some(pose.direction), Vec2::from_angle(outer)),
            Shape::Area { .. } => (Some(pose.direction), Vec2::Y),
            Shape::Point | Shape::Beam => (None, Vec2::ZERO),
        };
        // Level if it can be, so that the map's texels run along the edges of blocks.
        let half_width = record.half_width.xyz();
        let width = (half_width.try_normalize())
            .or_else(|| Vec3::Y.cross(forward?).try_normalize())
            .unwrap_or(Vec3::X);
        let height = forward.map_or_else(|| width.any_orthonormal_vector(), |it| it.cross(width));
        let half_size = Vec2::new(1.0, record.aspect) * half_width.length();
        let angles =
            forward.map_or(Vec2::new(1.0, 2.0), |_| Vec2::splat(outer.y / outer.element_sum()));
        let strength = 2.0 * pose.brightness * light.volumetric * SCATTERING;
        Self {
            centre: record.centre,
            reach: pose.reach,
            axes: [width.extend(half_size.x), height.extend(half_size.y)],
            cone: Vec2::new(record.cone.xyz().length(), record.cone.w),
            outer,
            color: pose.color * pose.color * strength,
            casters: record.casters,
            spread: half_size + angles * pose.reach,
            padding: Vec2::ZERO,
        }
    }
}
