//! The `light` object of a file: a light that has no place yet.

use crate::json::{self, Error, Object, Result};
use ferrolux_lights::{Description, Flicker, Pose, Shadow, ShadowMode, Shape};
use glam::{DVec3, Mat3, Vec2, Vec3};
use serde_json::Value;
use std::f64::consts::TAU;

/// The least and the most that a number may be. They are the Java API's.
#[derive(Clone, Copy)]
pub struct Range(f32, f32);

pub const ANY: Range = Range(f32::MIN, f32::MAX);
pub const SHARE: Range = Range(0.0, 1.0);
pub const BRIGHTNESS: Range = Range(0.0, 1024.0);
pub const VOLUMETRIC: Range = Range(0.0, 16.0);
pub const LENGTH: Range = Range(0.001, 256.0);
pub const SHIFT: Range = Range(-256.0, 256.0);
pub const INNER_DEGREES: Range = Range(0.0, 89.999);
pub const OUTER_DEGREES: Range = Range(0.001, 89.999);
pub const SHADOW_DETAIL: Range = Range(1.0, 16.0);
pub const FLICKER_RATE: Range = Range(0.0, 60.0);
pub const RENDER_DISTANCE: Range = Range(0.001, 100_000.0);
pub const PERIOD_TICKS: Range = Range(1.0, 1e6);

pub const WORLD_SHADOW: Shadow =
    Shadow { mode: ShadowMode::World, strength: 1.0, bias: 0.02, detail: 16 };
const SCREEN_SHADOW: Shadow =
    Shadow { mode: ShadowMode::Screen, strength: 1.0, bias: 0.03, detail: 8 };
const STEADY: Flicker = Flicker { amount: 0.0, changes_per_second: 8.0 };

const COMMON_KEYS: &[&str] = &[
    "shape",
    "color",
    "brightness",
    "shadows",
    "volumetric",
    "offset",
    "flicker",
    "circle",
    "max_render_distance",
];

const SHAPE_KEYS: &[&str] = &["radius", "range", "direction", "cone_degrees", "end", "size"];

impl Range {
    pub fn clamp(self, number: f32) -> f32 {
        number.clamp(self.0, self.1)
    }

    fn read(self) -> impl Fn(&Value) -> Result<f32> + Copy {
        move |value| json::number_in(value, self.0, self.1)
    }
}

/// Its vectors are in the frame of a [`Stance`].
#[derive(Clone, Copy)]
pub struct Template {
    pub shape: Shape,
    pub color: Vec3,
    pub brightness: f32,
    pub reach: f32,
    pub offset: Vec3,
    /// Zero for the stance's own.
    pub direction: Vec3,
    /// From the light.
    pub end: Vec3,
    pub shadow: Option<Shadow>,
    pub volumetric: f32,
    pub flicker: Flicker,
    pub circle: Circle,
    pub max_render_distance: f32,
}

/// Horizontal, from +x towards +z.
#[derive(Clone, Copy)]
pub struct Circle {
    pub radius: f32,
    pub period_ticks: f32,
}

/// Where a light's owner is, and how it is turned.
pub struct Stance {
    origin: DVec3,
    /// For the offset, which stays upright when the owner looks up or down.
    heading: Mat3,
    gaze: Mat3,
    aim: Vec3,
    entity: Option<i32>,
}

impl Stance {
    /// With the world's axes, aiming down.
    pub fn fixed(origin: DVec3) -> Self {
        Self {
            origin,
            heading: Mat3::IDENTITY,
            gaze: Mat3::IDENTITY,
            aim: Vec3::NEG_Y,
            entity: None,
        }
    }

    /// With x to the entity's right, y up and z ahead.
    pub fn of_entity(id: i32, origin: DVec3, gaze: Vec3) -> Self {
        let ahead = gaze.normalize_or(Vec3::Z);
        let forward = ahead.with_y(0.0).normalize_or(Vec3::Z);
        let right = forward.cross(Vec3::Y);
        let heading = Mat3::from_cols(right, Vec3::Y, forward);
        Self {
            origin,
            heading,
            gaze: Mat3::from_cols(right, right.cross(ahead), ahead),
            aim: ahead,
            entity: Some(id),
        }
    }
}

impl Default for Template {
    fn default() -> Self {
        Self {
            shape: Shape::Point,
            color: Vec3::ONE,
            brightness: 1.0,
            reach: 6.0,
            offset: Vec3::ZERO,
            direction: Vec3::ZERO,
            end: Vec3::ZERO,
            shadow: None,
            volumetric: 0.0,
            flicker: STEADY,
            circle: Circle { radius: 0.0, period_ticks: 20.0 },
            max_render_distance: 96.0,
        }
    }
}

impl Template {
    pub fn read(value: &Value) -> Result<Self> {
        let (light, usual) = (Object::of(value)?, Self::default());
        let (shape, own_keys) = read_shape(light)?;
        for key in SHAPE_KEYS.iter().filter(|key| !own_keys.contains(key)) {
            let accepted = own_keys.join(", ");
            light.refuse(key, &format!("belongs to another shape; this one takes {accepted}"))?;
        }
        light.allow_only(&[COMMON_KEYS, own_keys].concat())?;
        Ok(Self {
            shape,
            color: light.or("color", usual.color, read_color)?,
            brightness: light.or("brightness", usual.brightness, BRIGHTNESS.read())?,
            reach: match shape {
                Shape::Point | Shape::Beam => light.or("radius", usual.reach, LENGTH.read())?,
                Shape::Spot { .. } | Shape::Area { .. } => {
                    light.or("range", 12.0, LENGTH.read())?
                }
            },
            offset: light.or("offset", usual.offset, read_shift)?,
            direction: light.or("direction", usual.direction, read_direction)?,
            end: if shape == Shape::Beam { light.required("end", read_shift)? } else { usual.end },
            shadow: light.optional("shadows", read_shadow)?,
            volumetric: light.or("volumetric", usual.volumetric, VOLUMETRIC.read())?,
            flicker: light.or("flicker", usual.flicker, read_flicker)?,
            circle: light.or("circle", usual.circle, read_circle)?,
            max_render_distance: light.or(
                "max_render_distance",
                usual.max_render_distance,
                RENDER_DISTANCE.read(),
            )?,
        })
    }

    /// `now` is in ticks.
    pub fn place(&self, stance: &Stance, now: f64) -> Description {
        let mut position = stance.origin + (stance.heading * self.offset).as_dvec3();
        if self.circle.radius != 0.0 {
            let (sine, cosine) = (TAU * now / f64::from(self.circle.period_ticks)).sin_cos();
            position += DVec3::new(cosine, 0.0, sine) * f64::from(self.circle.radius);
        }
        Description {
            shape: match self.shape {
                Shape::Area { size, up } => Shape::Area { size, up: stance.gaze * up },
                shape => shape,
            },
            pose: Pose {
                position,
                end: position + (stance.gaze * self.end).as_dvec3(),
                direction: (stance.gaze * self.direction).normalize_or(stance.aim),
                color: self.color,
                brightness: self.brightness,
                reach: self.reach,
            },
            bearer: stance.entity,
            max_render_distance: self.max_render_distance,
            shadow: self.shadow,
            volumetric: self.volumetric,
            flicker: self.flicker,
            ..Description::default()
        }
    }
}

/// And the keys that belong to it.
fn read_shape(light: Object) -> Result<(Shape, &'static [&'static str])> {
    let names = ["point", "spot", "beam", "area"].map(|name| (name, name));
    Ok(match light.or("shape", "point", |value| json::choice(value, &names))? {
        "spot" => {
            let cone = light.or("cone_degrees", [14.0, 28.0], read_cone)?;
            let [inner, outer] = cone.map(f32::to_radians);
            (Shape::Spot { inner, outer }, &["direction", "range", "cone_degrees"])
        }
        "beam" => (Shape::Beam, &["end", "radius"]),
        "area" => {
            let size = light.required("size", |value| json::tuple(value, LENGTH.read()))?;
            (Shape::Area { size: Vec2::from(size), up: Vec3::Y }, &["direction", "range", "size"])
        }
        _ => (Shape::Point, &["radius"]),
    })
}

fn read_color(value: &Value) -> Result<Vec3> {
    let digits = value.as_str().and_then(|text| text.trim().strip_prefix('#'));
    digits
        .filter(|digits| digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit()))
        .and_then(|digits| u32::from_str_radix(digits, 16).ok())
        .map(ferrolux_world::rgb)
        .ok_or_else(|| Error::expected("a colour like \"#ff8800\"", value))
}

fn read_shift(value: &Value) -> Result<Vec3> {
    json::tuple(value, SHIFT.read()).map(Vec3::from)
}

fn read_direction(value: &Value) -> Result<Vec3> {
    let unit = json::point(value)?.try_normalize();
    Ok(unit.ok_or_else(|| Error::new("expected [x, y, z] that are not all 0"))?.as_vec3())
}

fn read_cone(value: &Value) -> Result<[f32; 2]> {
    let [inner, outer] = json::tuple(value, INNER_DEGREES.read())?;
    if outer < inner.max(OUTER_DEGREES.0) {
        return Err(Error::new("expected [inner, outer], with outer above 0 and at least inner"));
    }
    Ok([inner, outer])
}

fn read_shadow(value: &Value) -> Result<Shadow> {
    let object = Object::of(value)?;
    let modes = [("world", (WORLD_SHADOW, "density")), ("screen", (SCREEN_SHADOW, "samples"))];
    let (usual, detail) = object.or("mode", modes[0].1, |value| json::choice(value, &modes))?;
    object.allow_only(&["mode", "strength", detail, "bias"])?;
    Ok(Shadow {
        strength: object.or("strength", usual.strength, SHARE.read())?,
        bias: object.or("bias", usual.bias, SHARE.read())?,
        detail: object.or(detail, usual.detail as f32, SHADOW_DETAIL.read())? as u32,
        ..usual
    })
}

fn read_flicker(value: &Value) -> Result<Flicker> {
    let Ok(object) = Object::of(value) else {
        let accepted = "a number from 0 to 1, or an object with amount and rate";
        let amount = SHARE.read()(value).map_err(|_| Error::expected(accepted, value))?;
        return Ok(Flicker { amount, ..STEADY });
    };
    object.allow_only(&["amount", "rate"])?;
    Ok(Flicker {
        amount: object.required("amount", SHARE.read())?,
        changes_per_second: object.or("rate", STEADY.changes_per_second, FLICKER_RATE.read())?,
    })
}

fn read_circle(value: &Value) -> Result<Circle> {
    let object = Object::of(value)?.allow_only(&["radius", "period_ticks"])?;
    Ok(Circle {
        radius: object.required("radius", SHIFT.read())?,
        period_ticks: object.required("period_ticks", PERIOD_TICKS.read())?,
    })
}
