//! What Ferrolux draws, and the plumbing that all passes share.

pub mod effects;
pub mod lights;
pub mod program;
pub mod texture;

/// One constant for each pass under `shaders/`; see `build.rs`.
pub mod shaders {
    use super::program::Shader;

    include!(concat!(env!("OUT_DIR"), "/shaders.rs"));
}

use glam::UVec2;

/// Frames that a driver may have in flight. What is rewritten each frame comes in this many
/// copies, because rewriting what an earlier frame still reads stalls macOS and Intel drivers.
pub const FRAMES_IN_FLIGHT: usize = 3;

/// The game's textures for one view.
#[derive(Clone, PartialEq)]
pub struct GameViews {
    pub color: wgpu::TextureView,
    pub depth: wgpu::TextureView,
    pub lightmap: wgpu::TextureView,
    pub size: UVec2,
}
