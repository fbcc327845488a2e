//! `surface_pattern`: a figure or a texture on whatever the game drew. Drawn by
//! `shaders/effects/surface_pattern.wgsl`.

use super::{Effect, Kind};
use crate::TextureSource;
use crate::draw::{self, Blend, Depth, Draw, Program};
use crate::json::{self, Error, Object, Result};
use crate::mask::MaskData;
use crate::math::{EPSILON, saturate};
use crate::pattern::{self, Pattern, PatternData};
use crate::playback::{POSITION, Values};
use crate::position::Positions;
use bytemuck::{Pod, Zeroable};
use glam::{DMat4, DVec3, Mat4, Vec2, Vec3};
use serde_json::Value;
use std::f64::consts::TAU;

pub static KIND: Kind = Kind {
    name: "surface_pattern",
    params: &[
        pattern::PARAMS,
        &[
            ("fade_radius", 0.0),
            ("normal_mask", 0.0),
            ("pos_x", 0.0),
            ("pos_y", 0.0),
            ("pos_z", 0.0),
        ],
    ],
    has_anchor: false,
    read,
    program: Some(&PROGRAM),
};

static PROGRAM: Program = Program {
    shader: "surface_pattern",
    switches: &["TEXTURED", "EXTRAS"],
    blend: Blend::Over,
    depth: Depth::Read,
};

/// `Surface` in the shader. Positions are relative to the camera.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniforms {
    /// From a pixel's (x, y, depth, 1).
    pixel_to_position: Mat4,
    anchor: Vec3,
    cells_per_block: f32,
    /// The camera's place, less whole waves of the warp.
    warp_origin: Vec3,
    fade_radius: f32,
    /// The band's ends along each axis.
    band_min: Vec3,
    band_softness: f32,
    band_max: Vec3,
    normal_mask: f32,
    /// The least and greatest stored depth that is neither sky nor hand.
    world_depths: Vec2,
    faces: u32,
    stitch: u32,
    pattern: PatternData,
    mask: MaskData,
}

// Bit 2 * axis for the face that looks along the axis, and the next bit for its opposite.
const EAST: u32 = 1;
const WEST: u32 = 2;
const UP: u32 = 4;
const DOWN: u32 = 8;
const SOUTH: u32 = 16;
const NORTH: u32 = 32;
const WALLS: u32 = EAST | WEST | SOUTH | NORTH;

const FACES: [(&str, u32); 12] = [
    ("up", UP),
    ("down", DOWN),
    ("north", NORTH),
    ("south", SOUTH),
    ("east", EAST),
    ("west", WEST),
    ("x", EAST | WEST),
    ("y", UP | DOWN),
    ("z", SOUTH | NORTH),
    ("horizontal", UP | DOWN),
    ("vertical", WALLS),
    ("all", WALLS | UP | DOWN),
];

struct SurfacePattern {
    pattern: Option<Pattern>,
    surface: Option<Surface>,
}

#[derive(Clone, Copy)]
struct Surface {
    faces: u32,
    min: f64,
    max: f64,
    band_softness: f32,
    stitch: bool,
}

fn read(file: Object, positions: &Positions) -> Result<Box<dyn Effect>> {
    if positions.anchors().next().is_some() {
        return Err(Error::new("a surface_pattern cannot follow an entity here; expected [x, y, z], or bind pos_x, pos_y and pos_z").at("positions"));
    }
    Ok(Box::new(SurfacePattern {
        pattern: file.optional("pattern", Pattern::read)?,
        surface: file.optional("surface", Surface::read)?,
    }))
}

impl Surface {
    /// Far outside any world.
    const UNBOUNDED: f64 = 1e12;
    const EVERYWHERE: Self = Self {
        faces: WALLS | UP | DOWN,
        min: -Self::UNBOUNDED,
        max: Self::UNBOUNDED,
        band_softness: 0.0,
        stitch: false,
    };

    fn read(value: &Value) -> Result<Self> {
        let object =
            Object::of(value)?.allow_only(&["faces", "min", "max", "band_softness", "stitch"])?;
        let faces = object.or("faces", UP, |value| {
            let faces = json::list(value, 8, |face| json::choice(face, &FACES))?;
            faces
                .into_iter()
                .reduce(|all, face| all | face)
                .ok_or_else(|| Error::expected("1 to 8 faces", value))
        })?;
        let (min, max) = (
            object.or("min", -Self::UNBOUNDED, json::double)?,
            object.or("max", Self::UNBOUNDED, json::double)?,
        );
        if min > max {
            return Err(Error::expected(format_args!("at most max, {max}"), &min.into()).at("min"));
        }
        let band_softness =
            object.or("band_softness", 0.0, |value| json::number_in(value, 0.0, 4.0))?;
        let stitch = object.or("stitch", false, json::boolean)?;
        Ok(Self {
            faces: if stitch { faces & !DOWN } else { faces },
            min,
            max,
            band_softness: band_softness.min((max - min) as f32 / 2.0),
            stitch,
        })
    }
}

fn anchor(pattern: &Pattern, values: &Values) -> Option<DVec3> {
    let block = || {
        values.played_at().map(DVec3::floor).or(values.positions().first_block().map(DVec3::from))
    };
    let live =
        || POSITION.iter().any(|name| values.has(name)).then(|| values.vector(POSITION).as_dvec3());
    let eyes = || {
        values
            .scene()
            .player
            .as_ref()
            .map(|player| player.body.feet + DVec3::Y * f64::from(player.body.eye_height))
    };
    pattern
        .center
        .or(values.moved_to())
        .or_else(|| Some(block()? + 0.5))
        .or_else(live)
        .or_else(eyes)
}

impl Effect for SurfacePattern {
    fn texture(&self) -> Option<&TextureSource> {
        self.pattern.as_ref()?.texture()
    }

    fn draw(&self, values: &Values, mask: &MaskData, draws: &mut Vec<Draw>) {
        let Some(pattern) = &self.pattern else { return };
        let Some((data, anchor)) = pattern.evaluate(values).zip(anchor(pattern, values)) else {
            return;
        };
        let view = values.scene().view;
        let surface = self.surface.unwrap_or(Surface::EVERYWHERE);
        let pixel_to_clip = DMat4::from_translation(DVec3::new(-1.0, -1.0, 0.0))
            * DMat4::from_scale((2.0 / view.size.as_dvec2()).extend(1.0));
        let uniforms = Uniforms {
            pixel_to_position: (view.to_clip().as_dmat4().inverse() * pixel_to_clip).as_mat4(),
            anchor: view.relative(anchor),
            cells_per_block: 1.0 / values.get("tile_scale").max(EPSILON),
            warp_origin: (view.camera % (TAU / 0.7)).as_vec3(),
            fade_radius: values.get("fade_radius"),
            band_min: view.relative(DVec3::splat(surface.min)),
            band_softness: surface.band_softness,
            band_max: view.relative(DVec3::splat(surface.max)),
            normal_mask: if self.surface.is_some() {
                0.0
            } else {
                saturate(values.get("normal_mask"))
            },
            world_depths: Vec2::new(
                view.sky_depth().min(view.nearest_depth()),
                view.sky_depth().max(view.nearest_depth()),
            ),
            faces: surface.faces,
            stitch: surface.stitch.into(),
            pattern: data,
            mask: *mask,
        };
        draws.push(Draw {
            program: &PROGRAM,
            switches: draw::switches(pattern.switches(&data, mask.is_present())),
            uniforms: bytemuck::bytes_of(&uniforms).into(),
            texture: self.texture().cloned(),
            vertices: 3,
            instances: 1,
            fixed_depth: None,
            // Five depth taps make it about twice as costly as a sky pass.
            screens: 2.0,
        });
    }
}
