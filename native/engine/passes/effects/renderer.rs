//! The GPU objects of one view, and the frame that blends its draws straight into the game's colour.

use super::pipelines::Pipelines;
use crate::host::{GameTexture, HostError, Import, Scope, TextureKind};
use crate::passes::{FRAMES_IN_FLIGHT, texture};
use ferrolux_effects::{Depth, Draw};
use wgpu::{BindingResource, TextureView};

#[derive(Default)]
pub struct Renderer {
    imports: [Import; 3],
    /// The latest first.
    uniforms: [Option<wgpu::Buffer>; FRAMES_IN_FLIGHT],
}

pub struct Target {
    color: TextureView,
    depth_to_read: TextureView,
    depth_to_test: TextureView,
    reversed_depth: bool,
}

impl Renderer {
    pub fn aim_at(
        &mut self,
        scope: &Scope,
        color: GameTexture,
        depth: GameTexture,
        reversed_depth: bool,
    ) -> Result<Target, HostError> {
        let to_test = GameTexture { kind: TextureKind::DepthTarget, ..depth };
        Ok(Target {
            color: self.imports[0].view(scope, color)?,
            depth_to_read: self.imports[1].view(scope, depth)?,
            depth_to_test: self.imports[2].view(scope, to_test)?,
            reversed_depth,
        })
    }

    /// `pictures` has one for each draw.
    pub fn draw(
        &mut self,
        scope: &Scope,
        pipelines: &Pipelines,
        target: &Target,
        draws: &[Draw],
        pictures: &[TextureView],
    ) {
        let (buffer, offsets) = self.upload(scope, draws);
        let size = texture::size_of(&target.color).as_vec2();
        let mut encoder = scope.device.create_command_encoder(&Default::default());
        for (depth, readable) in
            [(Depth::Test, &pipelines.blank), (Depth::Read, &target.depth_to_read)]
        {
            let mut own =
                (0..draws.len()).filter(|&index| draws[index].program.depth == depth).peekable();
            if own.peek().is_none() {
                continue;
            }
            let mut pass = target.begin(&mut encoder, depth);
            for index in own {
                let draw = &draws[index];
                let uniforms =
                    buffer.slice(offsets[index]..offsets[index] + draw.uniforms.len() as u64);
                let resources = [
                    (0, uniforms.try_into().expect("uniforms are never empty")),
                    (1, BindingResource::TextureView(&pictures[index])),
                    (2, BindingResource::TextureView(readable)),
                ];
                let resources = scope.device.create_bind_group(&wgpu::BindGroupDescriptor {
                    label: Some(draw.program.shader),
                    layout: &pipelines.bindings,
                    entries: &resources
                        .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }),
                });
                let (near, far) = draw.fixed_depth.map_or((0.0, 1.0), |depth| (depth, depth));
                pass.set_pipeline(pipelines.get(
                    draw,
                    target.depth_format(),
                    target.reversed_depth,
                ));
                pass.set_bind_group(0, &resources, &[]);
                pass.set_viewport(0.0, 0.0, size.x, size.y, near, far);
                pass.draw(0..draw.vertices, 0..draw.instances);
            }
        }
        scope.queue.submit([encoder.finish()]);
    }

    /// Returns this frame's buffer, and where each draw's uniforms start in it.
    fn upload(&mut self, scope: &Scope, draws: &[Draw]) -> (&wgpu::Buffer, Vec<u64>) {
        let alignment = scope.device.limits().min_uniform_buffer_offset_alignment as usize;
        let (mut bytes, mut offsets) = (Vec::new(), Vec::new());
        for draw in draws {
            bytes.resize(bytes.len().next_multiple_of(alignment), 0);
            offsets.push(bytes.len() as u64);
            bytes.extend(&draw.uniforms);
        }
        self.uniforms.rotate_right(1);
        self.uniforms[0].take_if(|buffer| buffer.size() < bytes.len() as u64);
        let buffer = self.uniforms[0].get_or_insert_with(|| {
            scope.device.create_buffer(&wgpu::BufferDescriptor {
                label: Some("effect uniforms"),
                size: bytes.len().next_power_of_two() as u64,
                usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            })
        });
        scope.queue.write_buffer(buffer, 0, &bytes);
        (buffer, offsets)
    }
}

impl Target {
    pub fn depth_format(&self) -> wgpu::TextureFormat {
        self.depth_to_test.texture().format()
    }

    fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        depth: Depth,
    ) -> wgpu::RenderPass<'a> {
        let read_only = wgpu::RenderPassDepthStencilAttachment {
            view: &self.depth_to_test,
            depth_ops: None,
            stencil_ops: None,
        };
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("effects"),
            color_attachments: &[texture::drawn_over(&self.color)],
            depth_stencil_attachment: (depth == Depth::Test).then_some(read_only),
            ..Default::default()
        })
    }
}
