//! The GPU's copy of a volume, edited in place.

use crate::passes::program::Rect;
use crate::passes::texture;
use ferrolux_world::{CELLS, TABLE_SIDE, Upload, Volume};
use glam::UVec3;
use wgpu::{TextureFormat, TextureView};

/// A slot takes 32 KiB, so the pool starts at 4 MiB and doubles up to 128 MiB.
const FIRST_SLOTS: u32 = 128;
pub const MAX_SLOTS: usize = 4096;

#[derive(Clone, PartialEq)]
pub struct VolumeTextures {
    pub table: TextureView,
    pub shapes: TextureView,
    pub surfaces: TextureView,
}

fn pool(device: &wgpu::Device, slots: u32) -> [TextureView; 2] {
    let size = UVec3::new(CELLS as u32, slots, 1);
    ["cell shapes", "cell surfaces"]
        .map(|it| texture::data(device, it, size, TextureFormat::R32Uint))
}

impl VolumeTextures {
    pub fn new(device: &wgpu::Device) -> Self {
        let size = UVec3::splat(TABLE_SIDE as u32);
        let [shapes, surfaces] = pool(device, FIRST_SLOTS);
        Self {
            table: texture::data(device, "section table", size, TextureFormat::R16Uint),
            shapes,
            surfaces,
        }
    }

    pub fn update(&mut self, device: &wgpu::Device, queue: &wgpu::Queue, volume: &mut Volume) {
        let slots = volume.slots() as u32;
        let held = texture::size_of(&self.shapes);
        if slots > held.y {
            let mut encoder = device.create_command_encoder(&Default::default());
            let larger = pool(device, slots.next_power_of_two());
            for (old, new) in [&mut self.shapes, &mut self.surfaces].into_iter().zip(larger) {
                texture::copy(&mut encoder, old, &new, Rect::of_size(held));
                *old = new;
            }
            // On its own, or this frame's writes would come first.
            queue.submit([encoder.finish()]);
        }
        volume.upload(|upload| {
            let (view, [y, z], bytes): (_, [usize; 2], &[u8]) = match upload {
                Upload::Shapes { slot, words } => {
                    (&self.shapes, [slot.into(), 0], bytemuck::bytes_of(words))
                }
                Upload::Surfaces { slot, words } => {
                    (&self.surfaces, [slot.into(), 0], bytemuck::bytes_of(words))
                }
                Upload::TableRow { y, z, slots } => {
                    (&self.table, [y, z], bytemuck::cast_slice(slots))
                }
            };
            texture::write(queue, view, UVec3::new(0, y as u32, z as u32), bytes);
        });
    }

    pub fn bytes(&self) -> u64 {
        [&self.table, &self.shapes, &self.surfaces].map(texture::bytes_of).iter().sum()
    }
}
