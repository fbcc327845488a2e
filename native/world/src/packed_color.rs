//! Three non-negative values in 32 bits, as `shaders/lib/packing.wgsl` reads them.
//!
//! ```text
//! | 31 exponent 27 | 26 blue 18 | 17 green 9 | 8 red 0 |    value = mantissa * 2^(exponent - 24)
//! ```

use glam::Vec3;

#[inline]
pub fn pack_color(color: Vec3) -> u32 {
    let exponent = (color.max_element().to_bits() >> 23).clamp(111, 142) - 111;
    let scale = f32::from_bits((151 - exponent) << 23);
    let mantissas = (color * scale + 0.5).min(Vec3::splat(511.0)).as_uvec3();
    mantissas.x | mantissas.y << 9 | mantissas.z << 18 | exponent << 27
}
