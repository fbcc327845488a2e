//! The images that pass between the stages of one view.

use super::grain::Grain;
use super::stages::{GAME_COLOR, GATE, Parts, STAGES, Stage, UNLIT_COLOR};
use crate::passes::texture;
use glam::UVec2;
use wgpu::TextureFormat::{Depth16Unorm, Rgba8Unorm};
use wgpu::TextureView;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct ImageSize {
    pub pixels: UVec2,
    pub tiles: UVec2,
    /// The images of other parts are one texel each.
    pub parts: Parts,
}

/// Every stage's outputs. At 1920 x 1080 they take 38 MiB; still lights add 8, and glows 5.
#[derive(Clone, Default, PartialEq)]
pub struct Images {
    pub size: ImageSize,
    named: Vec<(&'static str, TextureView)>,
}

/// The images that `stage` is the first to draw.
pub fn create_outputs(
    device: &wgpu::Device,
    stage: &Stage,
    size: ImageSize,
) -> impl Iterator<Item = (&'static str, TextureView)> {
    let ours = stage
        .outputs
        .iter()
        .filter(move |(name, _)| *name != GAME_COLOR && stage.is_first_to_draw(name));
    ours.map(move |&(name, format)| {
        let is_used = size.parts.has(stage.part);
        let size = if is_used { stage.grain.image_size(size.tiles) } else { UVec2::ONE };
        (name, texture::target(device, name, size, format))
    })
}

impl Images {
    pub fn new(device: &wgpu::Device, size: ImageSize) -> Self {
        let outputs = STAGES.iter().flat_map(|stage| create_outputs(device, stage, size));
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
