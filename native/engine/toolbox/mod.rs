//! Runs the draws that other mods record. Ordinary targets are the game's. Shaders, meshes,
//! pictures and float targets are kept here under the shim's numbers.

mod batch;
mod command;
mod material;
mod mesh;

pub use command::{Command, Draw, Image, Input, Sampling};
pub use material::Description;

use crate::host::Scope;
use crate::passes::texture;
use batch::Batch;
use ferrolux_effects::Picture;
use ferrolux_toolbox::{Interface, Program};
use glam::{UVec2, UVec3};
use material::Material;
use mesh::Mesh;
use rustc_hash::FxHashMap;

/// Has to be dropped inside a scope of the host.
#[derive(Default)]
pub struct Toolbox {
    materials: FxHashMap<u32, Material>,
    meshes: FxHashMap<u32, Mesh>,
    textures: FxHashMap<u32, wgpu::TextureView>,
    samplers: FxHashMap<Sampling, wgpu::Sampler>,
}

impl Toolbox {
    /// On an error, the material that had this number stays.
    pub fn set_material(
        &mut self,
        scope: &Scope,
        id: u32,
        description: Description,
        program: Program,
    ) -> Result<&Interface, String> {
        let name = description.fragment.name.clone();
        let material = checked(scope, || Material::new(scope, description, program));
        let material = material.map_err(|cause| format!("{name}: {cause}"))?;
        Ok(&self.materials.entry(id).insert_entry(material).into_mut().interface)
    }

    pub fn set_mesh(
        &mut self,
        scope: &Scope,
        id: u32,
        vertices: &[u8],
        stride: usize,
        indices: &[u32],
    ) -> Result<(), String> {
        self.meshes.insert(id, checked(scope, || Ok(Mesh::new(scope, vertices, stride, indices)))?);
        Ok(())
    }

    /// Takes a PNG file, and returns its size.
    pub fn set_picture(&mut self, scope: &Scope, id: u32, file: &[u8]) -> Result<UVec2, String> {
        let Picture { size, texels } =
            Picture::decode(file, scope.device.limits().max_texture_dimension_2d)?;
        let format = wgpu::TextureFormat::Rgba8Unorm;
        let view = texture::data(scope.device, "another mod's picture", size.extend(1), format);
        texture::write(scope.queue, &view, UVec3::ZERO, texels.as_flattened());
        self.textures.insert(id, view);
        Ok(size)
    }

    pub fn set_target(
        &mut self,
        scope: &Scope,
        id: u32,
        size: UVec2,
        format: wgpu::TextureFormat,
    ) -> Result<(), String> {
        use wgpu::TextureUsages as Usages;
        let copies = if format.is_depth_stencil_format() {
            Usages::empty()
        } else {
            Usages::COPY_SRC | Usages::COPY_DST
        };
        let usage = Usages::RENDER_ATTACHMENT | copies;
        let create = || {
            Ok(texture::create(scope.device, "another mod's target", size.extend(1), format, usage))
        };
        self.textures.insert(id, checked(scope, create)?);
        Ok(())
    }

    pub fn forget(&mut self, scope: &Scope, id: u32) {
        self.materials.remove(&id);
        self.meshes.remove(&id);
        self.textures.remove(&id);
        // wgpu holds on to what its latest work used until it is given more.
        scope.queue.submit([]);
    }

    /// `uniforms` holds the blocks that the draws point into.
    pub fn run(
        &mut self,
        scope: &Scope,
        commands: &[Command],
        uniforms: &[u8],
    ) -> Result<(), String> {
        checked(scope, || Batch::new(self, scope, uniforms).run(commands))
    }
}

/// Another mod's mistake can reach wgpu's validation, and must not end in a panic.
fn checked<T>(scope: &Scope, work: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};
    let watches = [Internal, OutOfMemory, Validation].map(|it| scope.device.push_error_scope(it));
    let result = work();
    let errors: Vec<_> =
        watches.into_iter().rev().filter_map(|it| pollster::block_on(it.pop())).collect();
    errors.first().map_or(result, |error| Err(error.to_string()))
}
