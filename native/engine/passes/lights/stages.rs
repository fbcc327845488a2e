//! The light passes in order, and the images between them. `docs/architecture.md` explains them.

use super::gpu_data::Frame;
use crate::passes::program::{Program, Rect, Shader, Variant};
use crate::passes::{shaders, texture};
use ferrolux_lights::MAX_LIGHTS;
use glam::UVec2;
use wgpu::TextureFormat::{self, Depth16Unorm, R32Uint, Rg32Uint, Rgba8Unorm, Rgba32Uint};
use wgpu::{CompareFunction, PrimitiveTopology, TextureView};

/// As in `shaders/faces/lib/table.wgsl`.
const FACE_SLOTS: UVec2 = UVec2::new(128, 64);
const BAKE_LIST: UVec2 = UVec2::new(16, 16);
/// The images in a texture of masks, one for each 128 lights.
const MASK_IMAGES: UVec2 = UVec2::new(8, MAX_LIGHTS as u32 / 128 / 8);

pub const GAME_COLOR: &str = "game_color";
/// A copy of the game's colour, which the last stage reads while it draws over the original.
pub const UNLIT_COLOR: &str = "unlit_color";

/// A depth buffer that stops the quads which no light reaches.
pub const GATE: &str = "gate";
/// The side of the squares that the last stage draws the lit part of: `composite.wgsl`.
const PATCH_TILES: u32 = 4;

/// What one texel of an image stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Grain {
    Tile,
    TileMask,
    Quad,
    /// A quad, and whether it passes the gate.
    GateQuad,
    /// A quad that has passed the gate.
    LitQuad,
    /// A point that is shaded itself.
    Slot,
    Pixel,
    Face,
    /// A face, drawn as a point by a vertex that has looked at a pixel.
    ClaimedFace,
    BakeEntry,
    BakeMask,
    /// Drawn as a square for each entry of the bake list.
    FaceTexel,
}

impl Grain {
    fn image_size(self, tiles: UVec2) -> UVec2 {
        match self {
            Self::Tile => tiles,
            Self::TileMask => tiles * MASK_IMAGES,
            Self::Quad | Self::GateQuad | Self::LitQuad => tiles * 4,
            // Room for every point, as `slot_texel` in `sample.wgsl` lays them out.
            Self::Slot => UVec2::new(2048, (tiles.element_product() * 256).div_ceil(2048 * 4) * 4),
            Self::Pixel => unreachable!("the game owns that image"),
            Self::Face | Self::ClaimedFace => FACE_SLOTS,
            Self::BakeEntry => BAKE_LIST,
            Self::BakeMask => BAKE_LIST * MASK_IMAGES,
            Self::FaceTexel => FACE_SLOTS * 16,
        }
    }

    /// The texels that a frame may draw.
    pub fn area(self, frame: &Frame) -> Rect {
        match self {
            Self::Tile => frame.lit_tiles(),
            Self::TileMask => frame.mask_area(frame.tiles),
            Self::Quad | Self::GateQuad | Self::LitQuad => frame.lit_tiles().scaled(4),
            Self::Pixel => frame.lit_pixels(),
            Self::BakeMask => frame.mask_area(BAKE_LIST),
            _ => Rect::of_size(UVec2::MAX),
        }
    }

    pub fn vertices(self, frame: &Frame) -> u32 {
        match self {
            Self::ClaimedFace => frame.tiles.element_product() * 2,
            Self::FaceTexel => BAKE_LIST.element_product() * 6,
            Self::Pixel => frame.tiles.map(|it| it.div_ceil(PATCH_TILES)).element_product() * 6,
            _ => 3,
        }
    }

    fn serves_still_lights(self) -> bool {
        matches!(
            self,
            Self::Face | Self::ClaimedFace | Self::BakeEntry | Self::BakeMask | Self::FaceTexel
        )
    }

    pub fn gate(self) -> Option<wgpu::DepthStencilState> {
        let compare = match self {
            Self::GateQuad => CompareFunction::Always,
            Self::LitQuad => CompareFunction::Greater,
            _ => return None,
        };
        Some(wgpu::DepthStencilState {
            format: Depth16Unorm,
            depth_write_enabled: Some(self == Self::GateQuad),
            depth_compare: Some(compare),
            stencil: Default::default(),
            bias: Default::default(),
        })
    }
}

type Outputs = &'static [(&'static str, TextureFormat)];

pub struct Stage {
    shader: &'static Shader,
    pub grain: Grain,
    /// By the names under which later stages read them.
    pub outputs: Outputs,
}

const fn stage(shader: &'static Shader, grain: Grain, outputs: Outputs) -> Stage {
    Stage { shader, grain, outputs }
}

#[rustfmt::skip]
pub const STAGES: [Stage; 17] = [
    stage(&shaders::LIGHTS_BOUNDS, Grain::Tile, &[("tile_bounds", Rgba32Uint)]),
    stage(&shaders::LIGHTS_CULL, Grain::TileMask, &[("tile_lights", Rgba32Uint)]),
    stage(&shaders::FACES_EXPIRE, Grain::Face, &[("pending_faces", Rgba32Uint)]),
    stage(&shaders::FACES_CLAIM, Grain::ClaimedFace, &[("pending_faces", Rgba32Uint)]),
    stage(&shaders::FACES_PICK, Grain::BakeEntry, &[("bake_list", Rgba32Uint)]),
    stage(&shaders::FACES_SETTLE, Grain::Face, &[("faces", Rgba32Uint)]),
    stage(&shaders::FACES_CULL, Grain::BakeMask, &[("bake_lights", Rgba32Uint)]),
    stage(&shaders::FACES_BAKE, Grain::FaceTexel, &[("baked", R32Uint)]),
    stage(&shaders::LIGHTS_GATE, Grain::GateQuad, &[("quad_plans", Rgba32Uint)]),
    stage(&shaders::LIGHTS_COARSE, Grain::LitQuad, &[("coarse", Rgba32Uint)]),
    stage(&shaders::LIGHTS_PLAN, Grain::LitQuad, &[("quad_plans", Rgba32Uint), ("quad_gains", Rgba32Uint)]),
    stage(&shaders::LIGHTS_COUNT_TILES, Grain::Tile, &[("tile_counts", Rgba32Uint)]),
    stage(&shaders::LIGHTS_SUM_ROWS, Grain::Tile, &[("row_sums", R32Uint)]),
    stage(&shaders::LIGHTS_SUM_TILES, Grain::Tile, &[("tile_ends", R32Uint)]),
    stage(&shaders::LIGHTS_PLACE_QUADS, Grain::Quad, &[("quads", Rgba32Uint)]),
    stage(&shaders::LIGHTS_REFINE, Grain::Slot, &[("refined", Rg32Uint)]),
    stage(&shaders::LIGHTS_COMPOSITE, Grain::Pixel, &[(GAME_COLOR, Rgba8Unorm)]),
];

impl Stage {
    pub fn runs_in(&self, frame: &Frame) -> bool {
        frame.has_still_lights() || !self.grain.serves_still_lights()
    }

    /// Whether it evaluates lights.
    pub fn shades(&self) -> bool {
        matches!(self.outputs, [("baked" | "coarse" | "refined", _)])
    }

    /// The usual program, then one for frames with screen shadows if they concern this stage.
    pub fn compile(&self, device: &wgpu::Device) -> Vec<Program> {
        let targets: &Vec<_> = &self.outputs.iter().map(|&(_, format)| format).collect();
        let topology = match self.grain {
            Grain::ClaimedFace => PrimitiveTopology::PointList,
            _ => PrimitiveTopology::TriangleList,
        };
        let compile = |constants| {
            Program::new(
                device,
                self.shader,
                &Variant { targets, topology, depth: self.grain.gate(), constants },
            )
        };
        let mut programs = vec![compile(&[])];
        if self.shades() && !self.grain.serves_still_lights() {
            programs.push(compile(&[("SCREEN_SHADOWS", 1.0)]));
        }
        programs
    }

    pub fn create_outputs(
        &self,
        device: &wgpu::Device,
        size: ImageSize,
    ) -> impl Iterator<Item = (&'static str, TextureView)> {
        let is_idle = self.grain.serves_still_lights() && !size.keeps_still_lights;
        let is_first = !matches!(self.grain, Grain::ClaimedFace | Grain::GateQuad);
        let ours = self.outputs.iter().filter(move |(name, _)| is_first && *name != GAME_COLOR);
        ours.map(move |&(name, format)| {
            let size = if is_idle { UVec2::ONE } else { self.grain.image_size(size.tiles) };
            (name, texture::target(device, name, size, format))
        })
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct ImageSize {
    pub pixels: UVec2,
    pub tiles: UVec2,
    pub keeps_still_lights: bool,
}

/// Every stage's outputs. At 1920 x 1080 they take 37 MiB, and 8 more to keep still lights.
#[derive(Clone, Default, PartialEq)]
pub struct Images {
    pub size: ImageSize,
    named: Vec<(&'static str, TextureView)>,
}

impl Images {
    pub fn new(device: &wgpu::Device, size: ImageSize) -> Self {
        let outputs = STAGES.iter().flat_map(|stage| stage.create_outputs(device, size));
        let unlit = texture::data(device, UNLIT_COLOR, size.pixels.extend(1), Rgba8Unorm);
        let gate = texture::target(device, GATE, Grain::Quad.image_size(size.tiles), Depth16Unorm);
        Self { size, named: outputs.chain([(UNLIT_COLOR, unlit), (GATE, gate)]).collect() }
    }

    pub fn get(&self, name: &str) -> &TextureView {
        let found = self.named.iter().find(|(known, _)| *known == name);
        &found.unwrap_or_else(|| panic!("no stage makes {name}")).1
    }

    pub fn bytes(&self) -> u64 {
        self.named.iter().map(|(_, view)| texture::bytes_of(view)).sum()
    }
}
