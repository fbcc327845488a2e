//! The light passes in order. `docs/architecture.md` explains them.

use super::gpu_data::Frame;
use super::grain::Grain;
use crate::passes::program::{Program, Shader, Variant};
use crate::passes::shaders;
use wgpu::TextureFormat::{self, R32Uint, Rg32Uint, Rgba8Unorm, Rgba32Uint};

pub const GAME_COLOR: &str = "game_color";
/// A copy of the game's colour, which the composite reads while it draws over the original.
pub const UNLIT_COLOR: &str = "unlit_color";
/// A depth buffer that stops the quads which no light reaches.
pub const GATE: &str = "gate";

/// Stages that run together or not at all.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Surfaces,
    StillLights,
    Air,
}

/// Those that may be left out.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Parts {
    still_lights: bool,
    air: bool,
}

impl Parts {
    /// These and the ones that `frame` needs.
    pub fn with(self, frame: &Frame) -> Self {
        Self {
            still_lights: self.still_lights || frame.has_still_lights(),
            air: self.air || frame.glow_count > 0,
        }
    }

    pub fn has(self, part: Part) -> bool {
        match part {
            Part::Surfaces => true,
            Part::StillLights => self.still_lights,
            Part::Air => self.air,
        }
    }
}

/// How much of the shading code a frame needs. Each includes the one before.
#[derive(Clone, Copy, PartialEq)]
pub enum Shading {
    Plain,
    StillLights,
    ScreenShadows,
}

type Outputs = &'static [(&'static str, TextureFormat)];

pub struct Stage {
    pub part: Part,
    shader: &'static Shader,
    pub grain: Grain,
    /// By the names under which later stages read them.
    pub outputs: Outputs,
}

const fn stage(part: Part, shader: &'static Shader, grain: Grain, outputs: Outputs) -> Stage {
    Stage { part, shader, grain, outputs }
}

#[rustfmt::skip]
pub const STAGES: [Stage; 25] = [
    stage(Part::Surfaces, &shaders::LIGHTS_BOUND_QUADS, Grain::Quad, &[("quad_bounds", Rg32Uint)]),
    stage(Part::Surfaces, &shaders::LIGHTS_BOUNDS, Grain::Tile, &[("tile_bounds", Rgba32Uint)]),
    stage(Part::Surfaces, &shaders::LIGHTS_CULL, Grain::TileMask, &[("tile_lights", Rgba32Uint)]),
    stage(Part::StillLights, &shaders::FACES_EXPIRE, Grain::Face, &[("pending_faces", Rgba32Uint)]),
    stage(Part::StillLights, &shaders::FACES_CLAIM, Grain::ClaimedFace, &[("pending_faces", Rgba32Uint)]),
    stage(Part::StillLights, &shaders::FACES_PICK, Grain::BakeEntry, &[("bake_list", Rgba32Uint)]),
    stage(Part::StillLights, &shaders::FACES_SETTLE, Grain::Face, &[("faces", Rgba32Uint)]),
    stage(Part::StillLights, &shaders::FACES_CULL, Grain::BakeMask, &[("bake_lights", Rgba32Uint)]),
    stage(Part::StillLights, &shaders::FACES_BAKE, Grain::FaceTexel, &[("baked", R32Uint)]),
    stage(Part::Surfaces, &shaders::LIGHTS_GATE, Grain::GateQuad, &[("quad_plans", Rgba32Uint)]),
    stage(Part::Surfaces, &shaders::LIGHTS_COARSE, Grain::LitQuad, &[("coarse", Rgba32Uint)]),
    stage(Part::Surfaces, &shaders::LIGHTS_PLAN, Grain::LitQuad, &[("quad_plans", Rgba32Uint), ("quad_gains", Rgba32Uint)]),
    stage(Part::Surfaces, &shaders::LIGHTS_COUNT_TILES, Grain::Tile, &[("tile_counts", Rgba32Uint)]),
    stage(Part::Surfaces, &shaders::LIGHTS_SUM_ROWS, Grain::Tile, &[("row_sums", R32Uint)]),
    stage(Part::Surfaces, &shaders::LIGHTS_SUM_TILES, Grain::Tile, &[("tile_ends", R32Uint)]),
    stage(Part::Surfaces, &shaders::LIGHTS_PLACE_QUADS, Grain::Quad, &[("quads", Rgba32Uint)]),
    stage(Part::Surfaces, &shaders::LIGHTS_REFINE, Grain::Slot, &[("refined", Rg32Uint)]),
    stage(Part::Surfaces, &shaders::LIGHTS_KEEP_CORNERS, Grain::CornerSlot, &[("refined", Rg32Uint)]),
    stage(Part::Surfaces, &shaders::LIGHTS_COMPOSITE, Grain::Pixel, &[(GAME_COLOR, Rgba8Unorm)]),
    stage(Part::Air, &shaders::AIR_TRACE, Grain::GlowRay, &[("air_rays", Rg32Uint)]),
    stage(Part::Air, &shaders::AIR_SHADOWS, Grain::GlowTexel, &[("air_shadows", Rgba32Uint)]),
    stage(Part::Air, &shaders::AIR_CULL, Grain::Tile, &[("air_tiles", Rgba32Uint)]),
    stage(Part::Air, &shaders::AIR_MARCH, Grain::QuadCorner, &[("air_lines", Rgba32Uint)]),
    stage(Part::Air, &shaders::AIR_FIND, Grain::Tile, &[("air_found", R32Uint)]),
    stage(Part::Air, &shaders::AIR_COMPOSITE, Grain::ScreenedPixel, &[(GAME_COLOR, Rgba8Unorm)]),
];

impl Stage {
    /// Whether it evaluates lights on surfaces.
    pub fn shades(&self) -> bool {
        matches!(self.outputs, [("baked" | "coarse", _)]) || self.grain == Grain::Slot
    }

    /// One program, or one for each [`Shading`] if that concerns this stage.
    pub fn compile(&self, device: &wgpu::Device) -> Vec<Program> {
        let targets: &Vec<_> = &self.outputs.iter().map(|&(_, format)| format).collect();
        let (topology, blend) = (self.grain.topology(), self.grain.blend());
        let compile = |constants| {
            let variant = Variant { targets, topology, blend, depth: self.grain.gate(), constants };
            Program::new(device, self.shader, &variant)
        };
        if self.shades() && self.part == Part::Surfaces {
            vec![
                compile(&[("STILL_LIGHTS", 0.0)]),
                compile(&[]),
                compile(&[("SCREEN_SHADOWS", 1.0)]),
            ]
        } else {
            vec![compile(&[])]
        }
    }
}
