//! `mask`: where a pattern may draw.
//!
//! Only the left child of a node can be another node, so a mask is a row of leaves, each joined to
//! the result so far. A leaf's numbers are ordinary params, named `mask.p<leaf>.<what>`.

use crate::json::{self, Error, Object, Result};
use crate::limits;
use crate::math::{self, EPSILON};
use crate::params::{Form, Graph, Param, Params, Source, Wants};
use crate::playback::Values;
use crate::shape::{FILLS, Figure, Shape};
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use serde_json::Value;

pub struct Mask {
    leaves: Vec<Leaf>,
    invert: bool,
}

struct Leaf {
    outline: Outline,
    space: Space,
    join: Join,
    /// Takes the place of the params `center_x`, `center_y` and `center_z`.
    center: Option<Source>,
    screen_rect: Option<Source>,
    stroke: bool,
    aura: Option<Aura>,
}

struct Aura {
    occluded: bool,
    occlusion_softness: Option<f32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Outline {
    Flat(Figure),
    Sphere,
    Box,
    Sky,
    Depth,
}

// `shaders/effects/lib/mask.wgsl` has the same numbers.
#[derive(Clone, Copy, PartialEq)]
enum Space {
    Screen = 0,
    Dome = 1,
    World = 2,
}
const SPACE_AURA: u32 = 3;

#[derive(Clone, Copy)]
enum Join {
    Union = 0,
    Intersection = 1,
    Difference = 2,
}

const SPACES: [(&str, Space); 3] =
    [("screen", Space::Screen), ("dome", Space::Dome), ("world", Space::World)];
const JOINS: [(&str, Join); 3] = [
    ("union", Join::Union),
    ("intersection", Join::Intersection),
    ("difference", Join::Difference),
];

/// Each with its own keys and their defaults, in the order of the params `p0`, `p1` and `p2`.
type Sizes = &'static [(&'static str, f32)];
const OUTLINES: [(&str, (Outline, Sizes)); 8] = [
    ("circle", (Outline::Flat(Figure::Circle), &[("radius", 0.5)])),
    ("ellipse", (Outline::Flat(Figure::Ellipse), &[("radius_x", 0.5), ("radius_y", 0.3)])),
    (
        "rect",
        (
            Outline::Flat(Figure::Rect),
            &[("half_width", 0.5), ("half_height", 0.5), ("corner_radius", 0.0)],
        ),
    ),
    ("polygon", (Outline::Flat(Figure::Polygon), &[("radius", 0.5), ("sides", 6.0)])),
    ("sphere", (Outline::Sphere, &[("radius", 8.0)])),
    ("box", (Outline::Box, &[("half_width", 4.0), ("half_height", 4.0), ("half_depth", 4.0)])),
    ("sky", (Outline::Sky, &[])),
    ("depth", (Outline::Depth, &[("distance", 16.0)])),
];

const CENTER: [&str; 3] = ["center_x", "center_y", "center_z"];
const SIZES: [&str; 3] = ["p0", "p1", "p2"];
/// As a radius: holds every point, and its negative none.
const ENDLESS: f32 = 1e15;

/// `Mask` in `shaders/effects/lib/mask.wgsl`. All zero, it hides nothing.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct MaskData {
    /// Noise in world space stays with the world.
    camera: Vec3,
    seconds: f32,
    count: u32,
    invert: u32,
    /// Set while a leaf is unresolved, so that `invert` cannot turn nothing into everything.
    fail_closed: u32,
    unused: u32,
    leaves: [LeafData; limits::MASK_LEAVES],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct LeafData {
    shape: Shape,
    /// In world space, relative to the camera.
    center: Vec3,
    softness: f32,
    turn: Vec2,
    noise_amount: f32,
    noise_scale: f32,
    space: u32,
    join: u32,
    /// 0 for an aura that shows through everything.
    occlusion_softness: f32,
    unused: u32,
}

impl MaskData {
    pub fn is_present(&self) -> bool {
        self.count > 0
    }
}

fn param_name(leaf: usize, what: &str) -> String {
    format!("mask.p{leaf}.{what}")
}

struct Reader<'a> {
    params: &'a mut Params,
    graph: &'a mut Graph,
    usual_space: Option<Space>,
    leaves: Vec<Leaf>,
}

impl Mask {
    pub fn read(value: &Value, params: &mut Params, graph: &mut Graph) -> Result<Self> {
        let root = Object::of(value)?;
        let usual_space = root.optional("space", |value| json::choice(value, &SPACES))?;
        let mut reader = Reader { params, graph, usual_space, leaves: Vec::new() };
        reader.node(value, 0)?;
        Ok(Self { leaves: reader.leaves, invert: root.or("invert", false, json::boolean)? })
    }

    pub fn evaluate(&self, values: &Values) -> MaskData {
        let scene = values.scene();
        let mut data = MaskData {
            camera: scene.view.camera.as_vec3(),
            seconds: scene.game_seconds,
            count: self.leaves.len() as u32,
            invert: self.invert.into(),
            ..MaskData::zeroed()
        };
        for (index, leaf) in self.leaves.iter().enumerate() {
            let resolved = leaf.evaluate(index, values).unwrap_or_else(|| {
                data.fail_closed = 1;
                LeafData { shape: Shape::ball(-ENDLESS), softness: 1.0, ..LeafData::zeroed() }
            });
            data.leaves[index] = LeafData { join: leaf.join as u32, ..resolved };
        }
        data
    }

    pub fn add_wants(&self, wants: &mut Wants) {
        let sources =
            self.leaves.iter().flat_map(|leaf| leaf.center.iter().chain(&leaf.screen_rect));
        sources.for_each(|source| source.add_wants(wants));
    }
}

impl Leaf {
    fn evaluate(&self, index: usize, values: &Values) -> Option<LeafData> {
        let number = |what: &str| {
            let name = param_name(index, what);
            if values.has(&name) { values.given(&name) } else { Some(0.0) }
        };
        let vector = |[x, y, z]: [&str; 3]| Some(Vec3::new(number(x)?, number(y)?, number(z)?));
        let view = values.scene().view;
        let (mut center, mut sizes) = (vector(CENTER)?, vector(SIZES)?);
        if let Some(source) = &self.screen_rect {
            let (middle, half_size) = source.screen_rect(&values.context)?;
            (center, sizes) = (middle.extend(0.0), half_size.extend(sizes.z));
        }
        let center = match (self.space, &self.center) {
            _ if self.outline == Outline::Depth => Vec3::ZERO,
            (Space::World, Some(source)) => view.relative(source.locate(&values.context)?),
            (Space::World, None) => view.relative(center.as_dvec3()),
            (Space::Screen, Some(source)) => {
                view.on_screen(source.locate(&values.context)?)?.extend(0.0)
            }
            (Space::Screen, None) => center,
            (Space::Dome, _) => center / Vec3::new(360.0, 180.0, 1.0) + 0.5,
        };
        let shape = match self.outline {
            Outline::Flat(figure) => Shape::flat(figure, sizes),
            Outline::Sphere | Outline::Depth => Shape::ball(sizes.x),
            Outline::Box => Shape::cuboid(sizes),
            Outline::Sky => Shape::ball(ENDLESS),
        };
        let softness = number("soft")?.max(EPSILON);
        let occluded = self.aura.as_ref().filter(|aura| aura.occluded);
        Some(LeafData {
            shape: shape.stroked(self.stroke.then_some(number("stroke")?)),
            center,
            softness,
            turn: Vec2::from_angle(math::radians(number("rotation")?)),
            noise_amount: if self.outline == Outline::Depth {
                0.0
            } else {
                number("field_amount")?
            },
            noise_scale: number("field_scale")?,
            space: if self.aura.is_some() { SPACE_AURA } else { self.space as u32 },
            occlusion_softness: occluded
                .map_or(0.0, |aura| aura.occlusion_softness.unwrap_or(softness).max(EPSILON)),
            ..LeafData::zeroed()
        })
    }
}

impl Reader<'_> {
    fn node(&mut self, value: &Value, depth: usize) -> Result<()> {
        let object = Object::of(value)?;
        if depth > 0 {
            object.refuse("invert", "only the mask's root can be inverted")?;
        }
        if object.has("shape") {
            return self.leaf(object, Join::Union);
        }
        if depth == limits::MASK_DEPTH {
            return Err(Error::too_many("nested mask nodes", limits::MASK_DEPTH));
        }
        if !object.has("a") {
            return Err(Error::new("expected a leaf with shape, or a node with op, a and b"));
        }
        object.refuse("field", "only a leaf can have a field")?;
        object.required("a", |a| self.node(a, depth + 1))?;
        if object.has("op") || object.has("b") {
            let join = object.required("op", |value| json::choice(value, &JOINS))?;
            object.required("b", |b| {
                let leaf = Object::of(b).ok().filter(|leaf| leaf.has("shape"));
                let leaf = leaf
                    .ok_or_else(|| Error::expected("a leaf with shape (nest nodes under a)", b))?;
                leaf.refuse("invert", "only the mask's root can be inverted")?;
                self.leaf(leaf, join)
            })?;
        }
        Ok(())
    }

    fn leaf(&mut self, object: Object, join: Join) -> Result<()> {
        if self.leaves.len() == limits::MASK_LEAVES {
            return Err(Error::too_many("mask leaves", limits::MASK_LEAVES));
        }
        let (outline, sizes) = object.required("shape", read_outline)?;
        let space = self.space(object, outline)?;
        for (&(key, default), what) in sizes.iter().zip(SIZES) {
            self.number(object, key, what, default)?;
        }
        self.number(object, "rotation", "rotation", 0.0)?;
        self.number(object, "softness", "soft", if space == Space::Screen { 0.01 } else { 0.25 })?;
        let stroke = object.or("fill", false, |value| json::choice(value, &FILLS))?;
        if stroke {
            object.required("stroke_width", |value| self.param("stroke", value))?;
        }
        object.optional("field", |value| {
            let field = Object::of(value)?;
            field.required("field", |value| json::choice(value, &[("noise", ())]))?;
            self.number(field, "amount", "field_amount", 0.0)?;
            self.number(field, "scale", "field_scale", 1.0)
        })?;
        self.default("field_scale", 1.0);

        if (outline, space) != (Outline::Flat(Figure::Rect), Space::Screen) {
            object.refuse("screen_rect", "only a rect in screen space can have this")?;
        }
        let screen_rect =
            object.optional("screen_rect", |value| Source::read(value, "screen_rect"))?;
        let has_center = screen_rect.is_none() && !matches!(outline, Outline::Sky | Outline::Depth);
        let center = if has_center {
            object.required("center", |value| self.center(value, space))?
        } else {
            None
        };
        let aura = read_aura(object, outline)?;
        let stroke = stroke && !matches!(outline, Outline::Sky | Outline::Depth);
        self.leaves.push(Leaf { outline, space, join, center, screen_rect, stroke, aura });
        Ok(())
    }

    fn space(&self, object: Object, outline: Outline) -> Result<Space> {
        let allowed = match outline {
            Outline::Flat(_) => &SPACES[..2],
            Outline::Sky => &SPACES[1..2],
            Outline::Sphere | Outline::Box => &SPACES[2..],
            // Distance from the camera is the same in any space.
            Outline::Depth => {
                return object
                    .optional("space", |value| json::choice(value, &SPACES))
                    .map(|_| Space::World);
            }
        };
        match (object.optional("space", |value| json::choice(value, allowed))?, self.usual_space) {
            (Some(space), _) => Ok(space),
            (None, Some(usual)) if allowed.iter().any(|&(_, space)| space == usual) => Ok(usual),
            (None, Some(usual)) if outline != Outline::Sky => Err(Error::unknown(
                "space for this shape",
                SPACES[usual as usize].0,
                allowed.iter().map(|space| space.0),
            )
            .at("space")),
            (None, _) => Ok(allowed[0].1),
        }
    }

    fn center(&mut self, value: &Value, space: Space) -> Result<Option<Source>> {
        if space != Space::Dome && value.is_object() {
            return Source::read(value, "point").map(Some);
        }
        let axes = if space == Space::World { 3 } else { 2 };
        if value.as_array().is_none_or(|items| items.len() != axes) {
            let accepted =
                ["[u, v] or a point binding", "[yaw, pitch]", "[x, y, z] or a point binding"];
            return Err(Error::expected(accepted[space as usize], value));
        }
        for (axis, what) in CENTER.into_iter().enumerate().take(axes) {
            self.param(what, &value[axis]).map_err(|error| error.at_index(axis))?;
        }
        Ok(None)
    }

    fn number(&mut self, object: Object, key: &str, what: &str, default: f32) -> Result<()> {
        object.optional(key, |value| self.param(what, value))?;
        self.default(what, default);
        Ok(())
    }

    fn param(&mut self, what: &str, value: &Value) -> Result<()> {
        let name = param_name(self.leaves.len(), what);
        if Object::of(value).is_ok_and(|it| it.has("from")) {
            return self.graph.wire(&name, value);
        }
        // An entry in `params` wins.
        self.params.entry(name.into()).or_insert(Param::read(value)?);
        Ok(())
    }

    fn default(&mut self, what: &str, value: f32) {
        self.params
            .entry(param_name(self.leaves.len(), what).into())
            .or_insert(Form::Constant(value).into());
    }
}

fn read_outline(value: &Value) -> Result<(Outline, Sizes)> {
    let shape = value.as_str().unwrap_or_default();
    if json::is_word(shape, "block") || json::is_word(shape, "block_list") || shape.contains(':') {
        let accepted = OUTLINES.map(|(name, _)| name).join(", ");
        return Err(Error::new(format!(
            "Ferrolux does not support the mask leaf {}; accepted: {accepted}",
            json::quoted(shape)
        )));
    }
    json::choice(value, &OUTLINES)
}

fn read_aura(object: Object, outline: Outline) -> Result<Option<Aura>> {
    for key in ["aura_steps", "occlude"] {
        object.refuse(key, "belongs to a mask leaf that Ferrolux does not support")?;
    }
    if !matches!(outline, Outline::Sphere | Outline::Box) {
        for key in ["volume", "occlusion", "occlusion_softness"] {
            object.refuse(key, "only a sphere or a box can have this")?;
        }
    }
    let aura = Aura {
        occluded: object.or("occlusion", true, json::boolean)?,
        occlusion_softness: object.optional("occlusion_softness", json::number)?,
    };
    Ok(object
        .or("volume", false, |value| json::choice(value, &[("surface", false), ("aura", true)]))?
        .then_some(aura))
}
