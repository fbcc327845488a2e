//! Counts what the latest frame did, for benchmarks. The only read-back in Ferrolux.

use super::gpu_data::Frame;
use super::images::create_output;
use super::renderer::{Programs, Renderer};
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

/// Runs the stages that shade once more for each count, into fresh images, with it in place of light.
pub fn measure(scope: &Scope, programs: &Programs, renderer: &Renderer, mut frame: Frame) -> Work {
    let (size, copy) = (renderer.images.size, &renderer.copies[0]);
    let [samples, lights_evaluated, rays, ray_steps] = [1, 2, 3, 4].map(|counted| {
        frame.counted = counted;
        scope.queue.write_buffer(&copy.uniforms, 0, bytemuck::bytes_of(&frame));
        let mut total = 0;
        for pass in renderer.passes(programs, &frame).filter(|pass| pass.stage.shades()) {
            for &output in pass.stage.outputs {
                let image = create_output(scope.device, pass.stage, output, size);
                let mut encoder = scope.device.create_command_encoder(&Default::default());
                pass.draw(&mut encoder, &[&image], &frame);
                let words = read_back(scope, encoder, &image);
                let counts = words.into_iter().step_by(texture::texel_bytes(&image) as usize / 4);
                total += counts.map(u64::from).sum::<u64>();
            }
        }
        total
    });
    Work {
        pixels: size.pixels.element_product().into(),
        samples,
        lights_evaluated,
        rays,
        ray_steps,
    }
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
