//! The `pattern` block, which `sky_pattern` and `surface_pattern` share.

use crate::TextureSource;
use crate::json::{self, Error, Object, Result};
use crate::kinds::ParamDefaults;
use crate::math::{self, EPSILON, saturate};
use crate::playback::Values;
use crate::shape::{FILLS, Figure, Shape};
use crate::texture::Texture;
use bytemuck::{Pod, Zeroable};
use glam::{DVec3, Vec2, Vec3, Vec4};
use serde_json::Value;

pub const PARAMS: ParamDefaults = &[
    ("screen_layer", 0.0),
    ("order", 0.0),
    ("tile_scale", 1.0),
    ("color_r", 1.0),
    ("color_g", 1.0),
    ("color_b", 1.0),
    ("opacity", 1.0),
    ("distort", 0.0),
    ("frame", 0.0),
    ("texture_tint", 0.0),
    // These two default to what the block says.
    ("rotation", 0.0),
    ("line_width", 0.0),
];

const KEYS: &[&str] = &[
    "figure",
    "radius",
    "radius_x",
    "radius_y",
    "half_width",
    "half_height",
    "corner_radius",
    "sides",
    "fill",
    "stroke_width",
    "softness",
    "rotation",
    "repeat",
    "center",
    "texture",
];

const FIGURES: [(&str, Figure); 4] = [
    ("circle", Figure::Circle),
    ("ellipse", Figure::Ellipse),
    ("rect", Figure::Rect),
    ("polygon", Figure::Polygon),
];

pub struct Pattern {
    shape: Shape,
    /// False for a texture with no `figure` to cut it.
    has_figure: bool,
    stroke_width: Option<f32>,
    softness: f32,
    rotation: f32,
    repeat: Vec2,
    pub center: Option<DVec3>,
    texture: Option<Texture>,
}

/// `Pattern` in `shaders/effects/lib/pattern.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct PatternData {
    pub shape: Shape,
    /// With a texture, what its texels are multiplied by.
    color: Vec3,
    opacity: f32,
    channel: Vec4,
    /// Cosine and sine of the rotation.
    pub turn: Vec2,
    repeat: Vec2,
    /// In tiles.
    tile_shift: Vec2,
    /// Nothing is drawn further than this from the anchor along either axis.
    pub bound: f32,
    pub softness: f32,
    /// Of the sheet's current frame, in texels.
    frame_corner: Vec2,
    frame_size: Vec2,
    aspect: Vec2,
    pub distort: f32,
    distort_phase: f32,
    pub tiled: u32,
    has_figure: u32,
    unused: [u32; 2],
}

impl Pattern {
    pub fn read(value: &Value) -> Result<Self> {
        let object = Object::of(value)?.allow_only(KEYS)?;
        let number = |key, default| object.or(key, default, json::number);
        let figure = object.optional("figure", |value| json::choice(value, &FIGURES))?;
        let (radius, sides) = (number("radius", 0.35)?, number("sides", 6.0)?);
        let radii = Vec3::new(number("radius_x", 0.35)?, number("radius_y", 0.35)?, 0.0);
        let rect = Vec3::new(
            number("half_width", 0.25)?,
            number("half_height", 0.25)?,
            number("corner_radius", 0.0)?,
        );
        let sizes = match figure {
            Some(Figure::Polygon) if sides < 3.0 => {
                return Err(Error::expected("3 or more", &sides.into()).at("sides"));
            }
            Some(Figure::Ellipse) => radii,
            Some(Figure::Rect) => rect,
            _ => Vec3::new(radius, sides, 0.0),
        };
        let count = |value: &Value| json::number_in(value, 1.0, 64.0).map(f32::trunc);
        let texture = object.optional("texture", Texture::read)?;
        Ok(Self {
            shape: Shape::flat(figure.unwrap_or(Figure::Circle), sizes),
            has_figure: figure.is_some() || texture.is_none(),
            stroke_width: (object.or("fill", false, |value| json::choice(value, &FILLS))?)
                .then_some(number("stroke_width", 0.05)?),
            softness: number("softness", 0.01)?.max(EPSILON),
            rotation: number("rotation", 0.0)?,
            repeat: object.or("repeat", [1.0; 2], |value| json::tuple(value, count))?.into(),
            center: object.optional("center", json::point)?,
            texture,
        })
    }

    pub fn texture(&self) -> Option<&TextureSource> {
        self.texture.as_ref().map(|texture| &texture.source)
    }

    /// `None` if nothing would show.
    pub fn evaluate(&self, values: &Values) -> Option<PatternData> {
        if math::round(values.get("screen_layer")) > 0.0 {
            values.warn("a pattern needs the world's depth, so it draws only at screen_layer 0");
            return None;
        }
        let opacity = saturate(values.weight * values.get("opacity"));
        let mut data = PatternData {
            shape: self.shape.stroked(
                self.stroke_width.map(|width| values.given("line_width").unwrap_or(width)),
            ),
            color: values.vector(["color_r", "color_g", "color_b"]),
            opacity,
            turn: Vec2::from_angle(math::radians(
                values.given("rotation").unwrap_or(self.rotation),
            )),
            repeat: self.repeat,
            bound: f32::MAX,
            softness: self.softness,
            distort: values.get("distort"),
            distort_phase: (0.05 * values.age % std::f64::consts::TAU) as f32,
            tiled: (self.repeat != Vec2::ONE).into(),
            has_figure: self.has_figure.into(),
            ..PatternData::zeroed()
        };
        if let Some(texture) = &self.texture {
            let sprite = values.scene().sprites.get(&texture.source)?;
            let frame =
                math::round(values.get("frame")).rem_euclid(texture.sheet.element_product());
            data.frame_size = sprite.size / texture.sheet;
            data.frame_corner = sprite.corner
                + data.frame_size
                    * Vec2::new(frame % texture.sheet.x, (frame / texture.sheet.x).floor());
            data.aspect = if texture.preserve_aspect {
                data.frame_size.max_element() / data.frame_size
            } else {
                Vec2::ONE
            };
            data.channel = texture.channel;
            data.color =
                Vec3::ONE.lerp(data.color, saturate(values.weight * values.get("texture_tint")));
        }
        (opacity > 0.0).then_some(data)
    }

    /// The switches `TEXTURED` and `EXTRAS` of `shaders/effects/lib/pattern.wgsl`.
    pub fn switches(&self, data: &PatternData, masked: bool) -> [bool; 2] {
        let textured = self.texture.is_some();
        [
            textured,
            masked || data.distort != 0.0 || self.shape.sides > 0.0 || textured && self.has_figure,
        ]
    }
}

impl PatternData {
    /// Makes `repeat` divide the one cell round the anchor, instead of tiling without end.
    pub fn confine_to_cell(&mut self) {
        if self.tiled != 0 {
            self.tile_shift = self.repeat / 2.0;
            self.bound = 0.5;
        }
    }
}
