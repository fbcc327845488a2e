//! What a stage draws: its texels, and the geometry that covers them.

use super::gpu_data::Frame;
use crate::passes::program::Rect;
use ferrolux_lights::{MAX_GLOWS, MAX_LIGHTS};
use glam::UVec2;
use wgpu::TextureFormat::Depth16Unorm;
use wgpu::{BlendComponent, BlendFactor, BlendState, CompareFunction, PrimitiveTopology};

/// As in `shaders/faces/lib/table.wgsl`.
const FACE_SLOTS: UVec2 = UVec2::new(128, 64);
const BAKE_LIST: UVec2 = UVec2::new(16, 16);
/// The images in a texture of masks, one for each 128 lights.
const MASK_IMAGES: UVec2 = UVec2::new(8, MAX_LIGHTS as u32 / 128 / 8);
/// As in `shaders/air/lib/glow.wgsl`.
const GLOW_MAPS: UVec2 = UVec2::new(8, MAX_GLOWS as u32 / 8);
const GLOW_MAP_SIDE: u32 = 48;
/// The side of the squares that pixels are drawn in: `shaders/lights/lib/patches.wgsl`.
const PATCH_TILES: u32 = 4;
/// A band of slots, as `slot_texel` in `shaders/lights/lib/sample.wgsl` lays them out.
const SLOT_BAND: UVec2 = UVec2::new(2048, 4);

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
    /// One of the slots that hold the quads' corners.
    CornerSlot,
    Pixel,
    Face,
    /// A face, drawn as a point by a vertex that has looked at a pixel.
    ClaimedFace,
    BakeEntry,
    BakeMask,
    /// Drawn as a square for each entry of the bake list.
    FaceTexel,
    /// Drawn as a square for each glow.
    GlowRay,
    /// Likewise, for 2 x 2 rays.
    GlowTexel,
    QuadCorner,
    /// A pixel that light is screened onto.
    ScreenedPixel,
}

impl Grain {
    pub fn image_size(self, tiles: UVec2) -> UVec2 {
        match self {
            Self::Tile => tiles,
            Self::TileMask => tiles * MASK_IMAGES,
            Self::Quad | Self::GateQuad | Self::LitQuad => tiles * 4,
            // Room for every point.
            Self::Slot | Self::CornerSlot => {
                let bands = (tiles.element_product() * 256).div_ceil(SLOT_BAND.element_product());
                SLOT_BAND * UVec2::new(1, bands)
            }
            Self::Pixel | Self::ScreenedPixel => unreachable!("the game owns that image"),
            Self::Face | Self::ClaimedFace => FACE_SLOTS,
            Self::BakeEntry => BAKE_LIST,
            Self::BakeMask => BAKE_LIST * MASK_IMAGES,
            Self::FaceTexel => FACE_SLOTS * 16,
            Self::GlowRay => GLOW_MAPS * GLOW_MAP_SIDE * 2,
            Self::GlowTexel => GLOW_MAPS * GLOW_MAP_SIDE,
            Self::QuadCorner => tiles * 4 + 1,
        }
    }

    /// The texels that a frame may draw.
    pub fn area(self, frame: &Frame) -> Rect {
        match self {
            Self::Tile => frame.lit_tiles(),
            Self::TileMask => frame.mask_area(frame.tiles),
            Self::Quad | Self::GateQuad | Self::LitQuad => frame.lit_tiles().scaled(4),
            Self::Pixel | Self::ScreenedPixel => frame.lit_pixels(),
            Self::QuadCorner => {
                let quads = Self::Quad.area(frame);
                Rect { max: quads.max + 1, ..quads }
            }
            Self::CornerSlot => {
                // As `first_corner_slot` in `shaders/lights/lib/slots.wgsl`.
                let first_band = frame.tiles.element_product() * 240 / SLOT_BAND.element_product();
                Rect { min: UVec2::new(0, first_band * SLOT_BAND.y), max: UVec2::MAX }
            }
            Self::BakeMask => frame.mask_area(BAKE_LIST),
            _ => Rect::of_size(UVec2::MAX),
        }
    }

    pub fn vertices(self, frame: &Frame) -> u32 {
        match self {
            Self::ClaimedFace => frame.tiles.element_product() * 2,
            Self::FaceTexel => BAKE_LIST.element_product() * 6,
            Self::Pixel | Self::ScreenedPixel => {
                frame.tiles.map(|it| it.div_ceil(PATCH_TILES)).element_product() * 6
            }
            Self::GlowRay | Self::GlowTexel => frame.glow_count * 6,
            _ => 3,
        }
    }

    pub fn topology(self) -> PrimitiveTopology {
        match self {
            Self::ClaimedFace => PrimitiveTopology::PointList,
            _ => PrimitiveTopology::TriangleList,
        }
    }

    pub fn blend(self) -> Option<BlendState> {
        let screen = BlendComponent { dst_factor: BlendFactor::OneMinusSrc, ..Default::default() };
        (self == Self::ScreenedPixel).then_some(BlendState { color: screen, alpha: screen })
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
