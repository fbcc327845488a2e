//! Another mod's shaders and draw state, as a pipeline for each way in which they are used.

use crate::host::Scope;
use ferrolux_toolbox::{Asset, Interface, Program, Resource};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use std::borrow::Cow;
use wgpu::{BlendComponent, BlendFactor, CompareFunction, PrimitiveTopology, TextureFormat};

/// What nearly every driver allows, though GL promises only a quarter of it.
const MAX_BLOCK_BYTES: u64 = 64 << 10;

#[derive(Deserialize)]
pub struct Description {
    pub vertex: Asset,
    pub fragment: Asset,
    pub shader_toy: bool,
    attributes: Vec<Attribute>,
    mode: Mode,
    transparency: Transparency,
    depth_test: DepthTest,
    depth_write: bool,
    cull: bool,
}

#[derive(Deserialize)]
struct Attribute {
    name: String,
    floats: usize,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum Mode {
    Triangles,
    TriangleStrip,
    Lines,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum Transparency {
    Opaque,
    Alpha,
    Additive,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum DepthTest {
    None,
    NearerOrEqual,
    Farther,
}

/// What a pipeline depends on besides the material.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Use {
    pub format: TextureFormat,
    /// Another mod may have given the game's depth a stencil.
    pub depth_format: TextureFormat,
    pub reversed_depth: bool,
    /// A bit for each texture that cannot be filtered: depth, and floats of 32 bits.
    pub unfiltered: u32,
}

#[derive(Clone)]
pub struct Pipeline {
    pub pipeline: wgpu::RenderPipeline,
    pub bindings: wgpu::BindGroupLayout,
}

pub struct Material {
    pub interface: Interface,
    description: Description,
    modules: [wgpu::ShaderModule; 2],
    attributes: Vec<wgpu::VertexAttribute>,
    pipelines: FxHashMap<Use, Pipeline>,
}

impl Material {
    pub fn new(scope: &Scope, description: Description, program: Program) -> Result<Self, String> {
        let device = scope.device;
        let Program { modules, interface } = program;
        let most_bytes = device.limits().max_uniform_buffer_binding_size.min(MAX_BLOCK_BYTES);
        if let Some(block) = interface.blocks.iter().find(|it| u64::from(it.bytes) > most_bytes) {
            let (name, bytes) = (&block.name, block.bytes);
            return Err(format!(
                "the block {name} has {bytes} bytes; the limit here is {most_bytes}"
            ));
        }
        let attributes =
            interface.attributes.iter().map(|(name, at)| description.attribute(name, *at));
        let attributes = attributes.collect::<Result<_, _>>()?;
        let modules = modules.map(|module| {
            let source = wgpu::ShaderSource::Naga(Cow::Owned(module));
            device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
        });
        let mut material =
            Self { interface, description, modules, attributes, pipelines: Default::default() };
        // So that a shader which the driver refuses never replaces one that works.
        material.pipeline(
            scope,
            Use {
                format: TextureFormat::Rgba8Unorm,
                depth_format: TextureFormat::Depth32Float,
                reversed_depth: true,
                unfiltered: 0,
            },
        )?;
        Ok(material)
    }

    pub fn pipeline(&mut self, scope: &Scope, usage: Use) -> Result<Pipeline, String> {
        if !self.pipelines.contains_key(&usage) {
            self.pipelines.insert(usage, self.compile(scope, usage)?);
        }
        Ok(self.pipelines[&usage].clone())
    }

    /// The indices that each primitive has to itself. In a strip it shares them.
    pub fn corners(&self) -> Option<u32> {
        match self.description.mode {
            Mode::Triangles => Some(3),
            Mode::TriangleStrip => None,
            Mode::Lines => Some(2),
        }
    }

    fn compile(&self, scope: &Scope, usage: Use) -> Result<Pipeline, String> {
        let (device, description) = (scope.device, &self.description);
        let label = Some(description.fragment.name.as_str());
        let bindings = self.bindings(device, usage.unfiltered);
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label,
            bind_group_layouts: &[Some(&bindings)],
            ..Default::default()
        });
        let vertices = [Some(wgpu::VertexBufferLayout {
            array_stride: bytes_of(&description.attributes),
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &self.attributes,
        })];
        let pipeline = scope.try_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &self.modules[0],
                entry_point: None,
                compilation_options: Default::default(),
                buffers: if self.attributes.is_empty() { &[] } else { &vertices },
            },
            fragment: Some(wgpu::FragmentState {
                module: &self.modules[1],
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    blend: description.blend(),
                    ..usage.format.into()
                })],
            }),
            primitive: description.primitive(),
            depth_stencil: description.depth(usage),
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        Ok(Pipeline { pipeline: pipeline.map_err(|error| error.to_string())?, bindings })
    }

    fn bindings(&self, device: &wgpu::Device, unfiltered: u32) -> wgpu::BindGroupLayout {
        let filters = |texture: usize| unfiltered >> texture & 1 == 0;
        let entries = self.interface.resources.iter().zip(0..).map(|(resource, binding)| {
            let ty = match *resource {
                Resource::Block(_) => wgpu::BindingType::Buffer {
                    ty: wgpu::BufferBindingType::Uniform,
                    has_dynamic_offset: true,
                    min_binding_size: None,
                },
                Resource::Texture(texture) => wgpu::BindingType::Texture {
                    sample_type: wgpu::TextureSampleType::Float { filterable: filters(texture) },
                    view_dimension: wgpu::TextureViewDimension::D2,
                    multisampled: false,
                },
                Resource::Sampler(Some(texture)) if filters(texture) => {
                    wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering)
                }
                Resource::Sampler(_) => {
                    wgpu::BindingType::Sampler(wgpu::SamplerBindingType::NonFiltering)
                }
            };
            wgpu::BindGroupLayoutEntry {
                binding,
                visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
                ty,
                count: None,
            }
        });
        device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: Some(&self.description.fragment.name),
            entries: &entries.collect::<Vec<_>>(),
        })
    }
}

fn bytes_of(attributes: &[Attribute]) -> u64 {
    attributes.iter().map(|it| (it.floats * size_of::<f32>()) as u64).sum()
}

impl Description {
    fn attribute(&self, name: &str, shader_location: u32) -> Result<wgpu::VertexAttribute, String> {
        use wgpu::VertexFormat::{Float32, Float32x2, Float32x3, Float32x4};
        let missing =
            || format!("{} reads {name}, which the vertex format lacks", self.vertex.name);
        let index = self.attributes.iter().position(|it| it.name == name).ok_or_else(missing)?;
        let format = [Float32, Float32x2, Float32x3, Float32x4][self.attributes[index].floats - 1];
        Ok(wgpu::VertexAttribute {
            format,
            offset: bytes_of(&self.attributes[..index]),
            shader_location,
        })
    }

    fn blend(&self) -> Option<wgpu::BlendState> {
        let mix = |src_factor, dst_factor| BlendComponent {
            src_factor,
            dst_factor,
            ..BlendComponent::REPLACE
        };
        match self.transparency {
            Transparency::Opaque => None,
            Transparency::Alpha => Some(wgpu::BlendState::ALPHA_BLENDING),
            Transparency::Additive => Some(wgpu::BlendState {
                color: mix(BlendFactor::SrcAlpha, BlendFactor::One),
                alpha: mix(BlendFactor::Zero, BlendFactor::One),
            }),
        }
    }

    fn primitive(&self) -> wgpu::PrimitiveState {
        let topology = match self.mode {
            Mode::Triangles => PrimitiveTopology::TriangleList,
            Mode::TriangleStrip => PrimitiveTopology::TriangleStrip,
            Mode::Lines => PrimitiveTopology::LineList,
        };
        wgpu::PrimitiveState {
            topology,
            strip_index_format: topology.is_strip().then_some(wgpu::IndexFormat::Uint32),
            // Anticlockwise in the game's picture, which is upside down to wgpu.
            front_face: wgpu::FrontFace::Cw,
            cull_mode: self.cull.then_some(wgpu::Face::Back),
            ..Default::default()
        }
    }

    fn depth(&self, usage: Use) -> Option<wgpu::DepthStencilState> {
        let compare = match (self.depth_test, usage.reversed_depth) {
            (DepthTest::None, _) => CompareFunction::Always,
            (DepthTest::NearerOrEqual, true) => CompareFunction::GreaterEqual,
            (DepthTest::NearerOrEqual, false) => CompareFunction::LessEqual,
            (DepthTest::Farther, true) => CompareFunction::Less,
            (DepthTest::Farther, false) => CompareFunction::Greater,
        };
        (self.depth_write || self.depth_test != DepthTest::None).then(|| wgpu::DepthStencilState {
            format: usage.depth_format,
            depth_write_enabled: Some(self.depth_write),
            depth_compare: Some(compare),
            stencil: Default::default(),
            bias: Default::default(),
        })
    }
}
