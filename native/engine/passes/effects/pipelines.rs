//! Each effect shader, compiled for every setting of its switches.

use crate::passes::{shaders, texture};
use ferrolux_effects::{Blend, Depth, Draw, Program};
use glam::UVec3;
use rustc_hash::FxHashMap;
use wgpu::{BlendComponent, BlendFactor, CompareFunction, RenderPipeline, TextureFormat};

/// By shader, switches, and whether depth is reversed.
type Variants = FxHashMap<(&'static str, usize, bool), RenderPipeline>;

pub struct Pipelines {
    by_depth_format: FxHashMap<TextureFormat, Variants>,
    /// The uniforms, a picture, and depth.
    pub bindings: wgpu::BindGroupLayout,
    /// Takes the place of a texture that the shader does not read.
    pub blank: wgpu::TextureView,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device) -> Self {
        let mut pipelines = Self {
            by_depth_format: FxHashMap::default(),
            bindings: bindings(device),
            blank: texture::data(device, "blank", UVec3::ONE, TextureFormat::Rgba8Unorm),
        };
        pipelines.prepare(device, TextureFormat::Depth32Float);
        pipelines
    }

    /// Compiles nothing, unless another mod has changed the format of the game's depth.
    pub fn prepare(&mut self, device: &wgpu::Device, depth: TextureFormat) {
        let compile = || compile_all(device, &self.bindings, depth);
        self.by_depth_format.entry(depth).or_insert_with(compile);
    }

    pub fn get(&self, draw: &Draw, depth: TextureFormat, reversed_depth: bool) -> &RenderPipeline {
        &self.by_depth_format[&depth][&(draw.program.shader, draw.switches, reversed_depth)]
    }
}

fn compile_all(
    device: &wgpu::Device,
    bindings: &wgpu::BindGroupLayout,
    depth: TextureFormat,
) -> Variants {
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label: Some("effects"),
        bind_group_layouts: &[Some(bindings)],
        ..Default::default()
    });
    let mut variants = Variants::default();
    for program in ferrolux_effects::programs() {
        let label = format!("effects/{}", program.shader);
        let shader = shaders::ALL.iter().find(|shader| shader.label == label);
        let module = shader.expect("each type has a shader").module(device);
        for switches in 0..1 << program.switches.len() {
            for reversed in [false, true] {
                let pipeline =
                    compile(device, &layout, &module, program, switches, depth, reversed);
                variants.insert((program.shader, switches, reversed), pipeline);
            }
        }
    }
    variants
}

fn bindings(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let uniforms = wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    let texture = wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: false },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: Some("effects"),
        entries: &[(0, uniforms), (1, texture), (2, texture)].map(|(binding, ty)| {
            wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None }
        }),
    })
}

/// wgpu links one GL program for the two depth conventions.
fn compile(
    device: &wgpu::Device,
    layout: &wgpu::PipelineLayout,
    module: &wgpu::ShaderModule,
    program: &Program,
    switches: usize,
    depth: TextureFormat,
    reversed_depth: bool,
) -> RenderPipeline {
    let constants: Vec<_> = (program.switches.iter().enumerate())
        .map(|(bit, &name)| (name, (switches >> bit & 1) as f64))
        .collect();
    let options = wgpu::PipelineCompilationOptions { constants: &constants, ..Default::default() };
    let dst_factor = match program.blend {
        Blend::Over => BlendFactor::OneMinusSrcAlpha,
        Blend::Add => BlendFactor::One,
    };
    let blend = wgpu::BlendState {
        color: BlendComponent { dst_factor, ..BlendComponent::REPLACE },
        alpha: BlendComponent {
            src_factor: BlendFactor::Zero,
            dst_factor: BlendFactor::One,
            ..BlendComponent::REPLACE
        },
    };
    let nearer =
        if reversed_depth { CompareFunction::GreaterEqual } else { CompareFunction::LessEqual };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(program.shader),
        layout: Some(layout),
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
            targets: &[Some(wgpu::ColorTargetState {
                blend: Some(blend),
                ..TextureFormat::Rgba8Unorm.into()
            })],
        }),
        primitive: wgpu::PrimitiveState {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..Default::default()
        },
        depth_stencil: (program.depth == Depth::Test).then(|| wgpu::DepthStencilState {
            format: depth,
            depth_write_enabled: Some(false),
            depth_compare: Some(nearer),
            stencil: Default::default(),
            bias: Default::default(),
        }),
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}
