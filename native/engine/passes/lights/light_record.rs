//! One light, as `arrival` in `shaders/lights/lib/gather.wgsl` reads it.

use bytemuck::{Pod, Zeroable};
use ferrolux_lights::{Selected, Shadow, ShadowMode, Shape};
use ferrolux_world::pack_color;
use glam::{DVec3, Vec2, Vec3, Vec4};

/// Every shape is a rectangle with a cone.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct LightRecord {
    pub centre: Vec3,
    inverse_reach_squared: f32,
    /// From the centre to a beam's end or an area's side, and 1 / its length squared.
    pub half_width: Vec4,
    /// Its dot product with (-L, 1) is 0 at the outer angle and 1 at the inner.
    pub cone: Vec4,
    /// The square root of the light's strength in each channel.
    color: u32,
    /// An area's height over its width.
    pub aspect: f32,
    /// `| 31 upper half of the bias 16 | 15 screen | 14 detail 10 | 9 strength 0 |`, or 0 for no shadow.
    shadow: u32,
    pub casters: u32,
    /// A sphere round all that it lights.
    pub bounds: Vec4,
}

impl LightRecord {
    #[inline]
    pub fn new(light: &Selected, origin: DVec3) -> Self {
        let pose = &light.pose;
        let position = (pose.position - origin).as_vec3();
        let cone =
            |inner: f32, outer: f32| pose.direction.extend(-outer) / (inner - outer).max(1e-4);
        let mut record = Self {
            centre: position,
            inverse_reach_squared: pose.reach.powi(-2),
            half_width: Vec4::ZERO,
            cone: Vec4::W,
            color: pack_color(pose.color * (2.0 * pose.brightness).sqrt()),
            aspect: 0.0,
            shadow: light.shadow.as_ref().map_or(0, pack_shadow),
            casters: 0,
            bounds: position.extend(pose.reach),
        };
        match light.shape {
            Shape::Point => {}
            Shape::Spot { inner, outer } => {
                let (sine, cosine) = outer.sin_cos();
                record.cone = cone(inner.cos(), cosine);
                // Through the apex and the rim of a narrow cone; round the rim of a wide one.
                let (ahead, radius) =
                    if cosine > sine { (0.5 / cosine, 0.5 / cosine) } else { (cosine, sine) };
                record.bounds =
                    (position + pose.direction * ahead * pose.reach).extend(radius * pose.reach);
            }
            Shape::Beam => {
                let half = ((pose.end - pose.position) / 2.0).as_vec3();
                record.centre += half;
                record.half_width = half.extend(1.0 / half.length_squared().max(1e-12));
                record.bounds = record.centre.extend(pose.reach + half.length());
            }
            Shape::Area { size, up } => {
                let size = size.max(Vec2::splat(1e-3));
                let side = up.cross(pose.direction).try_normalize();
                let half =
                    side.unwrap_or_else(|| pose.direction.any_orthonormal_vector()) * size.x / 2.0;
                record.half_width = half.extend(1.0 / half.length_squared());
                record.cone = cone(1.0, 0.0);
                record.aspect = size.y / size.x;
                record.bounds.w += size.length() / 2.0;
            }
        }
        record
    }
}

fn pack_shadow(shadow: &Shadow) -> u32 {
    let strength = (shadow.strength.min(1.0) * 1023.0 + 0.5) as u32;
    let is_screen = u32::from(shadow.mode == ShadowMode::Screen);
    strength
        | shadow.detail.min(31) << 10
        | is_screen << 15
        | (shadow.bias.to_bits() + 0x8000) & 0xffff_0000
}
