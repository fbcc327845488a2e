//! `light_beam`: nested glowing tubes in the world. Drawn by `shaders/effects/light_beam.wgsl`.

use super::{Effect, Kind};
use crate::View;
use crate::draw::{Blend, Depth, Draw, Program};
use crate::mask::MaskData;
use crate::math::{self, saturate};
use crate::playback::Values;
use bytemuck::{Pod, Zeroable};
use glam::{DVec3, Mat4, Vec2, Vec3, Vec4};

pub static KIND: Kind = Kind {
    name: "light_beam",
    params: &[&[
        ("radius", 1.5),
        ("height", 48.0),
        ("top_scale", 1.0),
        ("softness", 0.6),
        ("top_fade", 0.4),
        ("bottom_fade", 0.0),
        ("red", 1.0),
        ("green", 0.95),
        ("blue", 0.75),
        ("intensity", 1.0),
        ("dir_x", 0.0),
        ("dir_y", 1.0),
        ("dir_z", 0.0),
        ("end_at_x", 0.0),
        ("end_at_y", 0.0),
        ("end_at_z", 0.0),
        ("pos_x", 0.0),
        ("pos_y", 0.0),
        ("pos_z", 0.0),
        ("through_blocks", 0.0),
    ]],
    has_anchor: false,
    read: |_, _| Ok(Box::new(LightBeam)),
    program: Some(&PROGRAM),
};

static PROGRAM: Program =
    Program { shader: "light_beam", switches: &[], blend: Blend::Add, depth: Depth::Test };

const END: [&str; 3] = ["end_at_x", "end_at_y", "end_at_z"];
/// From a block's corner to the middle of its floor.
const FLOOR_CENTER: DVec3 = DVec3::new(0.5, 0.0, 0.5);
/// Also in the shader.
const SIDES: u32 = 8;
const BEAMS_PER_DRAW: usize = 32;

/// `Beam` in the shader. Positions are relative to the camera.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniforms {
    to_clip: Mat4,
    /// From the base to the far end.
    span: Vec3,
    top_scale: f32,
    /// This and `across` are as long as the radius.
    aside: Vec3,
    /// The outermost shell has no brightness and is not counted.
    shells: u32,
    across: Vec3,
    intensity: f32,
    /// Whole levels of 255.
    color: Vec3,
    unused: f32,
    /// Top and bottom.
    fades: Vec2,
    also_unused: Vec2,
    bases: [Vec4; BEAMS_PER_DRAW],
}

struct LightBeam;

impl Effect for LightBeam {
    fn draw(&self, values: &Values, _: &MaskData, draws: &mut Vec<Draw>) {
        let intensity = values.weight * saturate(values.get("intensity"));
        if intensity <= 0.0 {
            return;
        }
        let view = values.scene().view;
        let direction = values.vector(["dir_x", "dir_y", "dir_z"]);
        let axis = if direction.length() < 1e-6 { Vec3::Y } else { direction.normalize() };
        let aside =
            if axis.y.abs() > 0.99 { Vec3::X } else { Vec3::new(-axis.z, 0.0, axis.x).normalize() };
        let across = if axis.y.abs() > 0.99 { Vec3::Z } else { aside.cross(axis) };
        let radius = values.get("radius").max(0.1);
        let mut uniforms = Uniforms {
            to_clip: view.to_clip(),
            span: axis * values.get("height").max(1.0),
            top_scale: values.get("top_scale").max(0.1),
            aside: aside * radius,
            shells: math::round(1.0 + 4.0 * values.get("softness").clamp(0.0, 4.0)) as u32,
            across: across * radius,
            intensity,
            color: (values.vector(["red", "green", "blue"]).map(saturate) * 255.0).floor(),
            fades: Vec2::new(values.get("top_fade"), values.get("bottom_fade")).map(saturate),
            ..Uniforms::zeroed()
        };
        let bases = if END.iter().all(|name| values.has(name)) {
            vec![view.relative(values.vector(END).as_dvec3()) - uniforms.span]
        } else {
            values.places(FLOOR_CENTER).iter().map(|place| view.relative(place.point)).collect()
        };
        let through_blocks = values.get("through_blocks") >= 0.5;
        for bases in bases.chunks(BEAMS_PER_DRAW) {
            uniforms.bases.iter_mut().zip(bases).for_each(|(slot, base)| *slot = base.extend(0.0));
            draws.push(Draw {
                program: &PROGRAM,
                switches: 0,
                uniforms: bytemuck::bytes_of(&uniforms).into(),
                texture: None,
                vertices: 2 * (SIDES + 1),
                instances: bases.len() as u32 * uniforms.shells,
                fixed_depth: through_blocks.then_some(view.nearest_depth()),
                screens: bases.iter().map(|&base| screens_filled(&uniforms, base, view)).sum(),
            });
        }
    }
}

/// A rough figure, from the beam's size where it comes nearest to the camera.
fn screens_filled(beam: &Uniforms, base: Vec3, view: View) -> f32 {
    /// A wall's shader does a small part of a pattern's work.
    const COST: f32 = 0.25;
    let nearest = base + beam.span * saturate(-base.dot(beam.span) / beam.span.length_squared());
    let screens_per_block = view.projection.y_axis.y.abs() / 2.0 / nearest.length();
    let width = beam.aside.length() * beam.top_scale.max(1.0) * screens_per_block;
    let share = (width * (beam.span.length() * screens_per_block).min(1.0)).min(1.0);
    2.0 * beam.shells as f32 * share * COST
}
