//! What a program has to be given, by the names that it has in GLSL.

use naga::valid::ModuleInfo;
use naga::{AddressSpace, ArraySize, Handle, ImageClass, ImageDimension, Module};
use naga::{ScalarKind, Type, TypeInner};
use serde::Serialize;

/// The host restores this many of the game's texture units and uniform bindings.
pub const MAX_TEXTURES: usize = 12;
pub const MAX_BLOCKS: usize = 6;
/// Where glslang gathers the uniforms that are in no block.
const LOOSE_BLOCK: &str = "gl_DefaultUniformBlock";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Block {
    pub name: String,
    pub bytes: u32,
    /// Empty unless this block holds the uniforms that are in no other.
    pub loose: Vec<LooseUniform>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LooseUniform {
    pub name: String,
    pub is_float: bool,
    /// Of each number in it.
    pub offsets: Vec<u32>,
}

/// With an index into the interface's blocks or textures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Block(usize),
    Texture(usize),
    /// None for one that is passed around but never filters anything.
    Sampler(Option<usize>),
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Interface {
    pub blocks: Vec<Block>,
    pub textures: Vec<String>,
    /// The name and location of each vertex input.
    pub attributes: Vec<(String, u32)>,
    /// Whether it may leave a pixel as it is.
    pub discards: bool,
    /// By binding number.
    #[serde(skip)]
    pub resources: Vec<Resource>,
}

impl Interface {
    /// Notes what a stage uses, and numbers its bindings so that both stages agree.
    pub(crate) fn take_in(&mut self, module: &mut Module, info: &ModuleInfo) -> Result<(), String> {
        let bound = module.global_variables.iter().filter(|(_, global)| global.binding.is_some());
        let mut resources = Vec::new();
        for (handle, global) in bound {
            let resource = match (global.space, &module.types[global.ty].inner) {
                (AddressSpace::Uniform, _) => {
                    Resource::Block(place(&mut self.blocks, block(module, global.ty)))
                }
                (_, TypeInner::Sampler { .. }) => {
                    let pairs = &info.get_entry_point(0).sampling_set;
                    let pair = pairs.iter().find(|pair| pair.sampler == handle);
                    Resource::Sampler(pair.map(|it| self.texture(module, it.image)).transpose()?)
                }
                _ => Resource::Texture(self.texture(module, handle)?),
            };
            resources.push((handle, resource));
        }
        for (handle, resource) in resources {
            let binding = if resource == Resource::Sampler(None) {
                self.resources.push(resource);
                self.resources.len() - 1
            } else {
                place(&mut self.resources, resource)
            };
            module.global_variables[handle].binding =
                Some(naga::ResourceBinding { group: 0, binding: binding as u32 });
        }
        if self.blocks.len() > MAX_BLOCKS || self.textures.len() > MAX_TEXTURES {
            return Err(format!(
                "the limit is {MAX_BLOCKS} uniform blocks and {MAX_TEXTURES} samplers"
            ));
        }
        let entry_point = &module.entry_points[0];
        if entry_point.stage == naga::ShaderStage::Vertex {
            for argument in &entry_point.function.arguments {
                if let Some(naga::Binding::Location { location, .. }) = argument.binding {
                    self.attributes.push((argument.name.clone().unwrap_or_default(), location));
                }
            }
        }
        Ok(())
    }

    fn texture(
        &mut self,
        module: &Module,
        global: Handle<naga::GlobalVariable>,
    ) -> Result<usize, String> {
        let global = &module.global_variables[global];
        let name = global.name.clone().unwrap_or_default();
        match module.types[global.ty].inner {
            TypeInner::Image {
                dim: ImageDimension::D2,
                arrayed: false,
                class: ImageClass::Sampled { kind: ScalarKind::Float, multi: false },
            } => Ok(place(&mut self.textures, name)),
            _ => Err(format!("{name} is neither a sampler2D nor a uniform block")),
        }
    }
}

/// The index of `item`, which is added if it is new.
fn place<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|it| *it == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

fn block(module: &Module, ty: Handle<Type>) -> Block {
    let Type { name, inner } = &module.types[ty];
    let name = name.clone().unwrap_or_default();
    let mut loose = Vec::new();
    if name == LOOSE_BLOCK {
        gather(module, ty, "", 0, &mut loose);
    }
    Block { name, bytes: inner.size(module.to_ctx()).next_multiple_of(16), loose }
}

/// Lists the numbers of a value under its name. A struct's members have names of their own.
fn gather(module: &Module, ty: Handle<Type>, name: &str, start: u32, list: &mut Vec<LooseUniform>) {
    let (columns, rows, kind) = match module.types[ty].inner {
        TypeInner::Scalar(scalar) => (1, 1, scalar.kind),
        TypeInner::Vector { size, scalar } => (1, size as u32, scalar.kind),
        TypeInner::Matrix { columns, rows, scalar } => (columns as u32, rows as u32, scalar.kind),
        TypeInner::Array { base, size: ArraySize::Constant(count), stride } => {
            // Blocks this large are refused later; listing them would take long.
            let count = count.get().min(u32::from(u16::MAX) / stride);
            return (0..count).for_each(|at| gather(module, base, name, start + at * stride, list));
        }
        TypeInner::Struct { ref members, .. } => {
            return members.iter().for_each(|member| {
                let name = format!("{name}.{}", member.name.as_deref().unwrap_or_default());
                gather(
                    module,
                    member.ty,
                    name.trim_start_matches('.'),
                    start + member.offset,
                    list,
                );
            });
        }
        _ => return,
    };
    let offsets = (0..columns * rows).map(|at| start + at / rows * 16 + at % rows * 4).collect();
    match list.iter_mut().find(|uniform| uniform.name == name) {
        Some(array) => array.offsets.extend::<Vec<_>>(offsets),
        None => list.push(LooseUniform {
            name: name.into(),
            is_float: kind == ScalarKind::Float,
            offsets,
        }),
    }
}
