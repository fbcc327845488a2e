//! The light passes in order, and the images between them. `docs/architecture.md` explains them.

use super::gpu_data::Frame;
use crate::passes::program::{Program, Rect, Shader};
use crate::passes::{shaders, texture};
use ferrolux_lights::MAX_LIGHTS;
use glam::UVec2;
use wgpu::TextureFormat::{self, R32Uint, Rg32Uint, Rgba8Unorm, Rgba32Uint};
use wgpu::TextureView;

/// What one texel of an image stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Grain {
    Tile,
    /// 32 lights of one tile.
    MaskWord,
    Quad,
    /// A point that is shaded itself.
    Slot,
    Pixel,
}

impl Grain {
    fn image_size(self, tiles: UVec2, pixels: UVec2) -> UVec2 {
        match self {
            Self::Tile => tiles,
            Self::MaskWord => tiles * UVec2::new(8, MAX_LIGHTS as u32 / 32 / 8),
            Self::Quad => tiles * 4,
            // Room for every point, as `slot_texel` in `sample.wgsl` lays them out.
            Self::Slot => UVec2::new(2048, (tiles.element_product() * 256).div_ceil(2048 * 4) * 4),
            Self::Pixel => pixels,
        }
    }

    /// The texels that a frame draws.
    pub fn area(self, frame: &Frame) -> Rect {
        match self {
            Self::Tile => frame.lit_tiles(),
            Self::MaskWord => frame.mask_area(),
            Self::Quad => frame.lit_tiles().scaled(4),
            Self::Slot => Rect::of_size(UVec2::MAX),
            Self::Pixel => frame.lit_pixels(),
        }
    }
}

pub struct Stage {
    shader: &'static Shader,
    pub grain: Grain,
    /// By the names under which later stages read them.
    pub outputs: &'static [(&'static str, TextureFormat)],
}

pub const GAME_COLOR: &str = "game_color";

const fn stage(
    shader: &'static Shader,
    grain: Grain,
    outputs: &'static [(&'static str, TextureFormat)],
) -> Stage {
    Stage { shader, grain, outputs }
}

pub const STAGES: [Stage; 11] = [
    stage(&shaders::LIGHTS_BOUNDS, Grain::Tile, &[("tile_bounds", Rgba32Uint)]),
    stage(&shaders::LIGHTS_CULL, Grain::MaskWord, &[("tile_lights", R32Uint)]),
    stage(&shaders::LIGHTS_COARSE, Grain::Quad, &[("coarse", Rgba32Uint)]),
    stage(
        &shaders::LIGHTS_PLAN,
        Grain::Quad,
        &[("quad_plans", Rgba32Uint), ("quad_gains", Rgba32Uint)],
    ),
    stage(&shaders::LIGHTS_COUNT_TILES, Grain::Tile, &[("tile_counts", R32Uint)]),
    stage(&shaders::LIGHTS_SUM_ROWS, Grain::Tile, &[("row_sums", R32Uint)]),
    stage(&shaders::LIGHTS_SUM_TILES, Grain::Tile, &[("tile_ends", R32Uint)]),
    stage(&shaders::LIGHTS_PLACE_QUADS, Grain::Quad, &[("quads", Rgba32Uint)]),
    stage(&shaders::LIGHTS_REFINE, Grain::Slot, &[("refined", Rg32Uint)]),
    stage(&shaders::COPY, Grain::Pixel, &[("unlit_color", Rgba8Unorm)]),
    stage(&shaders::LIGHTS_COMPOSITE, Grain::Pixel, &[(GAME_COLOR, Rgba8Unorm)]),
];

impl Stage {
    pub fn compile(&self, device: &wgpu::Device) -> Program {
        let formats: Vec<_> = self.outputs.iter().map(|&(_, format)| format).collect();
        Program::new(device, self.shader, &formats, None)
    }

    pub fn create_outputs(
        &self,
        device: &wgpu::Device,
        tiles: UVec2,
        pixels: UVec2,
    ) -> impl Iterator<Item = (&'static str, TextureView)> {
        let size = self.grain.image_size(tiles, pixels);
        let ours = self.outputs.iter().filter(|(name, _)| *name != GAME_COLOR);
        ours.map(move |&(name, format)| (name, texture::target(device, name, size, format)))
    }
}

/// Every stage's outputs, for one size of frame. 38 MiB at 1920 x 1080.
#[derive(Clone, Default, PartialEq)]
pub struct Images {
    /// In tiles and in pixels.
    pub size: [UVec2; 2],
    named: Vec<(&'static str, TextureView)>,
}

impl Images {
    pub fn new(device: &wgpu::Device, [tiles, pixels]: [UVec2; 2]) -> Self {
        let named = STAGES.iter().flat_map(|stage| stage.create_outputs(device, tiles, pixels));
        Self { size: [tiles, pixels], named: named.collect() }
    }

    pub fn get(&self, name: &str) -> &TextureView {
        let found = self.named.iter().find(|(known, _)| *known == name);
        &found.unwrap_or_else(|| panic!("no stage makes {name}")).1
    }

    pub fn bytes(&self) -> u64 {
        self.named.iter().map(|(_, view)| texture::bytes_of(view)).sum()
    }
}
