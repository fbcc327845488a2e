//! The few conventions that the whole format shares.

use glam::Vec3;

/// The smallest size, width or softness: keeps divisions finite.
pub const EPSILON: f32 = 1e-4;

pub fn saturate(x: f32) -> f32 {
    x.clamp(0.0, 1.0)
}

/// Halves round up, as in Java.
pub fn round(x: f32) -> f32 {
    (x + 0.5).floor()
}

pub fn mix(a: f32, b: f32, factor: f32) -> f32 {
    a + (b - a) * factor
}

pub fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    if from == to {
        return f32::from(x >= from);
    }
    let h = saturate((x - from) / (to - from));
    h * h * (3.0 - 2.0 * h)
}

/// Takes the sign of `b`, and is 0 when `b` is.
pub fn floored_mod(a: f32, b: f32) -> f32 {
    if b == 0.0 { 0.0 } else { a - b * (a / b).floor() }
}

/// The game's angles in degrees: yaw 0 is south and 90 west, pitch -90 is straight up.
pub fn direction(yaw: f32, pitch: f32) -> Vec3 {
    let (sin_yaw, cos_yaw) = radians(yaw).sin_cos();
    let (sin_pitch, cos_pitch) = radians(pitch).sin_cos();
    Vec3::new(-sin_yaw * cos_pitch, -sin_pitch, cos_yaw * cos_pitch)
}

/// Whole turns go first, so that an angle that grows for hours keeps its precision.
pub fn radians(degrees: f32) -> f32 {
    (degrees % 360.0).to_radians()
}

/// Into -180 to 180.
pub fn wrap_degrees(degrees: f32) -> f32 {
    (degrees + 180.0).rem_euclid(360.0) - 180.0
}
