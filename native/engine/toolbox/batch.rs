//! One submission: what a callback of another mod recorded.
//!
//! The game's textures are imported and the uniforms get a buffer for this batch alone. So nothing
//! outlives a target that the game deletes, and no buffer is rewritten while a frame reads it.

use super::material::Use;
use super::mesh::filled_buffer;
use super::{Command, Draw, Image, Sampling, Toolbox};
use crate::host::{GameTexture, Import, Scope};
use crate::passes::program::Rect;
use crate::passes::texture;
use ferrolux_toolbox::Resource;
use wgpu::{BindingResource, CommandEncoder, LoadOp, RenderPass, TextureFormat, TextureView};

const UNKNOWN: &str = "a draw names something that was never sent";

pub struct Batch<'a> {
    toolbox: &'a mut Toolbox,
    scope: &'a Scope<'a>,
    uniforms: Option<wgpu::Buffer>,
    imports: Vec<(GameTexture, TextureView)>,
}

impl<'a> Batch<'a> {
    pub fn new(toolbox: &'a mut Toolbox, scope: &'a Scope<'a>, uniforms: &[u8]) -> Self {
        let upload = || {
            filled_buffer(scope, "another mod's uniforms", wgpu::BufferUsages::UNIFORM, uniforms)
        };
        Self { toolbox, scope, uniforms: (!uniforms.is_empty()).then(upload), imports: Vec::new() }
    }

    pub fn run(mut self, commands: &[Command]) -> Result<(), String> {
        let mut encoder = self.scope.device.create_command_encoder(&Default::default());
        let share_a_pass = |one: &Command, next: &Command| match (one, next) {
            (Command::Draw(one), Command::Draw(next)) => {
                (one.color, one.depth) == (next.color, next.depth)
            }
            _ => false,
        };
        for run in commands.chunk_by(share_a_pass) {
            match run[0] {
                Command::Clear { color, depth, to_color, to_depth } => {
                    let [r, g, b, a] = to_color.map(f64::from);
                    let clear =
                        (LoadOp::Clear(wgpu::Color { r, g, b, a }), LoadOp::Clear(to_depth));
                    self.begin(&mut encoder, color, depth, clear)?;
                }
                Command::Copy { from, to } => {
                    let (from, to) = (self.view(from)?, self.view(to)?);
                    texture::copy(&mut encoder, &from, &to, Rect::of_size(texture::size_of(&from)));
                }
                Command::Draw(Draw { color, depth, .. }) => {
                    let mut pass =
                        self.begin(&mut encoder, color, depth, (LoadOp::Load, LoadOp::Load))?;
                    self.draw_all(&mut pass, run)?;
                }
            }
        }
        self.scope.queue.submit([encoder.finish()]);
        Ok(())
    }

    fn begin<'pass>(
        &mut self,
        encoder: &'pass mut CommandEncoder,
        color: Image,
        depth: Option<Image>,
        loads: (LoadOp<wgpu::Color>, LoadOp<f32>),
    ) -> Result<RenderPass<'pass>, String> {
        let (color, depth) = (self.view(color)?, depth.map(|it| self.view(it)).transpose()?);
        let store = wgpu::StoreOp::Store;
        let ops = wgpu::Operations { load: loads.0, store };
        Ok(encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("another mod's pass"),
            color_attachments: &[
                texture::drawn_over(&color).map(|it| wgpu::RenderPassColorAttachment { ops, ..it })
            ],
            depth_stencil_attachment: depth.as_ref().map(|view| {
                wgpu::RenderPassDepthStencilAttachment {
                    view,
                    depth_ops: Some(wgpu::Operations { load: loads.1, store }),
                    stencil_ops: None,
                }
            }),
            ..Default::default()
        }))
    }

    fn draw_all(&mut self, pass: &mut RenderPass, run: &[Command]) -> Result<(), String> {
        let draws = run
            .iter()
            .filter_map(|it| if let Command::Draw(draw) = it { Some(draw) } else { None });
        let draws: Vec<_> = draws.collect();
        let is_alike = |one: &&Draw, next: &&Draw| {
            (one.material, one.mesh, &one.inputs) == (next.material, next.mesh, &next.inputs)
        };
        for alike in draws.chunk_by(is_alike) {
            let resources = self.set_material(pass, alike[0])?;
            let corners = self.toolbox.materials[&alike[0].material].corners();
            let mesh =
                alike[0].mesh.map(|id| self.toolbox.meshes.get(&id).ok_or(UNKNOWN)).transpose()?;
            if let Some(mesh) = mesh {
                pass.set_vertex_buffer(0, mesh.vertices.slice(..));
                pass.set_index_buffer(mesh.indices.slice(..), wgpu::IndexFormat::Uint32);
            }
            for draw in alike {
                pass.set_bind_group(0, &resources, &draw.block_offsets);
                match mesh {
                    Some(mesh) => mesh
                        .layout
                        .draws(draw.instances, corners)
                        .for_each(|(indices, instances)| pass.draw_indexed(indices, 0, instances)),
                    None => pass.draw(0..draw.count, 0..draw.instances),
                }
            }
        }
        Ok(())
    }

    fn set_material(
        &mut self,
        pass: &mut RenderPass,
        draw: &Draw,
    ) -> Result<wgpu::BindGroup, String> {
        let (mut views, mut samplers, mut unfiltered) = (Vec::new(), Vec::new(), 0);
        for (index, input) in draw.inputs.iter().enumerate() {
            let view = self.view(input.image)?;
            let filters = matches!(
                view.texture().format(),
                TextureFormat::Rgba8Unorm | TextureFormat::Rgba16Float
            );
            unfiltered |= u32::from(!filters) << index;
            samplers.push(
                self.sampler(Sampling {
                    linear: input.sampling.linear && filters,
                    ..input.sampling
                }),
            );
            views.push(view);
        }
        let format = self.view(draw.color)?.texture().format();
        let depth = draw.depth.map(|it| self.view(it)).transpose()?;
        let depth_format = depth.map_or(TextureFormat::Depth32Float, |it| it.texture().format());
        let idle_sampler = self.sampler(Sampling::default());
        let material = self.toolbox.materials.get_mut(&draw.material).ok_or(UNKNOWN)?;
        let usage = Use { format, depth_format, reversed_depth: draw.reversed_depth, unfiltered };
        let pipeline = material.pipeline(self.scope, usage)?;
        let mut entries = Vec::new();
        for (resource, binding) in material.interface.resources.iter().zip(0..) {
            let resource = match *resource {
                Resource::Block(block) => BindingResource::Buffer(wgpu::BufferBinding {
                    buffer: self.uniforms.as_ref().ok_or(UNKNOWN)?,
                    offset: 0,
                    size: wgpu::BufferSize::new(material.interface.blocks[block].bytes.into()),
                }),
                Resource::Texture(texture) => BindingResource::TextureView(&views[texture]),
                Resource::Sampler(texture) => {
                    BindingResource::Sampler(texture.map_or(&idle_sampler, |it| &samplers[it]))
                }
            };
            entries.push(wgpu::BindGroupEntry { binding, resource });
        }
        pass.set_pipeline(&pipeline.pipeline);
        Ok(self.scope.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("another mod's draw"),
            layout: &pipeline.bindings,
            entries: &entries,
        }))
    }

    fn view(&mut self, image: Image) -> Result<TextureView, String> {
        let texture = match image {
            Image::Own(id) => return Ok(self.toolbox.textures.get(&id).ok_or(UNKNOWN)?.clone()),
            Image::Game(texture) => texture,
        };
        if let Some((_, view)) = self.imports.iter().find(|(known, _)| *known == texture) {
            return Ok(view.clone());
        }
        let view = Import::default().view(self.scope, texture).map_err(|it| it.to_string())?;
        self.imports.push((texture, view.clone()));
        Ok(view)
    }

    fn sampler(&mut self, sampling: Sampling) -> wgpu::Sampler {
        use wgpu::{AddressMode, FilterMode};
        let create = || {
            let filter = if sampling.linear { FilterMode::Linear } else { FilterMode::Nearest };
            let edge = if sampling.repeat { AddressMode::Repeat } else { AddressMode::ClampToEdge };
            self.scope.device.create_sampler(&wgpu::SamplerDescriptor {
                label: Some("toolbox"),
                address_mode_u: edge,
                address_mode_v: edge,
                mag_filter: filter,
                min_filter: filter,
                ..Default::default()
            })
        };
        self.toolbox.samplers.entry(sampling).or_insert_with(create).clone()
    }
}
