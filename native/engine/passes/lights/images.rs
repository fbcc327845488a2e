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

pub fn create_output(
    device: &wgpu::Device,
    stage: &Stage,
    (name, format): (&str, wgpu::TextureFormat),
    size: ImageSize,
) -> TextureView {
    let is_used = size.parts.has(stage.part);
    let size = if is_used { stage.grain.image_size(size.tiles) } else { UVec2::ONE };
    texture::target(device, name, size, format)
}

impl Images {
    pub fn new(device: &wgpu::Device, size: ImageSize) -> Self {
        let unlit = texture::data(device, UNLIT_COLOR, size.pixels.extend(1), Rgba8Unorm);
        let gate = texture::target(device, GATE, Grain::Quad.image_size(size.tiles), Depth16Unorm);
        let mut named = vec![(UNLIT_COLOR, unlit), (GATE, gate)];
        for stage in &STAGES {
            for &(name, format) in stage.outputs {
                // Several stages may draw one image.
                if name != GAME_COLOR && named.iter().all(|(known, _)| *known != name) {
                    named.push((name, create_output(device, stage, (name, format), size)));
                }
            }
        }
        Self { size, named }
    }

    pub fn get(&self, name: &str) -> &TextureView {
        let found = self.named.iter().find(|(known, _)| *known == name);
        &found.unwrap_or_else(|| panic!("no stage makes {name}")).1
    }

    pub fn bytes(&self) -> u64 {
        self.named.iter().map(|(_, view)| texture::bytes_of(view)).sum()
    }
}
