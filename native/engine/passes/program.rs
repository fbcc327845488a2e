//! A shader as a pipeline whose vertices come from no buffer.

use glam::UVec2;
use wgpu::{BindGroup, BindingResource, TextureFormat, TextureView};

pub struct Shader {
    pub label: &'static str,
    /// The number and name of each resource that it reads.
    pub bindings: &'static [(u32, &'static str)],
    pub source: &'static str,
}

impl Shader {
    pub fn module(&self, device: &wgpu::Device) -> wgpu::ShaderModule {
        let (label, source) = (Some(self.label), wgpu::ShaderSource::Wgsl(self.source.into()));
        device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source })
    }
}

/// Texels from `min` up to but not including `max`; row 0 is the frame's bottom row.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub min: UVec2,
    pub max: UVec2,
}

impl Rect {
    pub fn of_size(size: UVec2) -> Self {
        Self { min: UVec2::ZERO, max: size }
    }

    pub fn scaled(self, factor: u32) -> Self {
        Self { min: self.min * factor, max: self.max * factor }
    }
}

pub struct Variant<'a> {
    pub targets: &'a [TextureFormat],
    pub topology: wgpu::PrimitiveTopology,
    pub blend: Option<wgpu::BlendState>,
    pub depth: Option<wgpu::DepthStencilState>,
    /// Values for the shader's `override` constants.
    pub constants: &'a [(&'a str, f64)],
}

pub struct Program {
    shader: &'static Shader,
    pipeline: wgpu::RenderPipeline,
}

impl Program {
    pub fn new(device: &wgpu::Device, shader: &'static Shader, variant: &Variant) -> Self {
        let label = Some(shader.label);
        let module = &shader.module(device);
        let target = |&format: &TextureFormat| {
            Some(wgpu::ColorTargetState { blend: variant.blend, ..format.into() })
        };
        let targets: Vec<_> = variant.targets.iter().map(target).collect();
        let options =
            wgpu::PipelineCompilationOptions { constants: variant.constants, ..Default::default() };
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: options.clone(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: options,
                targets: &targets,
            }),
            primitive: wgpu::PrimitiveState { topology: variant.topology, ..Default::default() },
            depth_stencil: variant.depth.clone(),
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        Self { shader, pipeline }
    }

    /// Binds each resource that the shader reads, by its name there.
    pub fn bind<'a>(
        &self,
        device: &wgpu::Device,
        resource_named: impl Fn(&str) -> BindingResource<'a>,
    ) -> BindGroup {
        let entry =
            |&(binding, name)| wgpu::BindGroupEntry { binding, resource: resource_named(name) };
        device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some(self.shader.label),
            layout: &self.pipeline.get_bind_group_layout(0),
            entries: &self.shader.bindings.iter().map(entry).collect::<Vec<_>>(),
        })
    }

    /// Leaves the targets as they are outside `area`, which is cut to their size.
    pub fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        resources: &BindGroup,
        targets: &[&TextureView],
        depth: Option<&TextureView>,
        area: Rect,
        vertices: u32,
    ) {
        let attachment = |&view| super::texture::drawn_over(view);
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(self.shader.label),
            color_attachments: &targets.iter().map(attachment).collect::<Vec<_>>(),
            depth_stencil_attachment: depth.map(|view| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(wgpu::Operations {
                    load: wgpu::LoadOp::Load,
                    store: wgpu::StoreOp::Store,
                }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        let size = area.max.min(super::texture::size_of(targets[0])) - area.min;
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, resources, &[]);
        pass.set_scissor_rect(area.min.x, area.min.y, size.x, size.y);
        pass.draw(0..vertices, 0..1);
    }
}
