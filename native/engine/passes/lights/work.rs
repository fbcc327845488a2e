//! Counts what the latest frame did, for benchmarks. The only read-back in Ferrolux.

use super::gpu_data::Frame;
use super::renderer::{Programs, Renderer};
use super::stages::STAGES;
use crate::host::Scope;
use crate::passes::texture;

#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    pub pixels: u64,
    pub samples: u64,
    pub lights_evaluated: u64,
    pub rays: u64,
    pub ray_steps: u64,
}

/// Runs the two stages that shade once more, into fresh images, with counts in place of light.
pub fn measure(scope: &Scope, programs: &Programs, renderer: &Renderer, mut frame: Frame) -> Work {
    let [tiles, pixels] = renderer.images.size;
    let mut work = Work { pixels: pixels.element_product().into(), ..Work::default() };
    let copy = &renderer.copies[0];
    frame.counts_work = 1;
    scope.queue.write_buffer(&copy.uniforms, 0, bytemuck::bytes_of(&frame));
    for (index, stage) in STAGES.iter().enumerate() {
        if !matches!(stage.outputs, [("coarse" | "refined", _)]) {
            continue;
        }
        for (_, image) in stage.create_outputs(scope.device, tiles, pixels) {
            let mut encoder = scope.device.create_command_encoder(&Default::default());
            let area = stage.grain.area(&frame);
            programs.stages[index].draw(&mut encoder, &copy.bind_groups[index], &[&image], area);
            let words = read_back(scope, encoder, &image);
            for counts in words.chunks(texture::texel_bytes(&image) as usize / 4) {
                work.lights_evaluated += u64::from(counts[0] & 0xffff);
                work.rays += u64::from(counts[0] >> 16);
                work.ray_steps += u64::from(counts[1] & 0x7fff_ffff);
                work.samples += u64::from(counts[1] >> 31);
            }
        }
    }
    work
}

/// Rows are padded with zeros.
fn read_back(
    scope: &Scope,
    mut encoder: wgpu::CommandEncoder,
    image: &wgpu::TextureView,
) -> Vec<u32> {
    let size = texture::size_of(image);
    let row_bytes =
        (size.x * texture::texel_bytes(image)).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = scope.device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("counted work"),
        size: u64::from(row_bytes) * u64::from(size.y),
        usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });
    encoder.clear_buffer(&buffer, 0, None);
    let layout =
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
    encoder.copy_texture_to_buffer(
        image.texture().as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
        image.texture().size(),
    );
    scope.queue.submit([encoder.finish()]);
    buffer.map_async(wgpu::MapMode::Read, .., |mapped| mapped.expect("the buffer can be mapped"));
    scope.device.poll(wgpu::PollType::wait_indefinitely()).expect("the device answers");
    bytemuck::pod_collect_to_vec(&buffer.get_mapped_range(..).expect("the buffer is mapped"))
}
