//! The part of the render toolbox that needs no GPU: the order of a graph's passes, and the way
//! from another mod's GLSL to naga's modules.

#[allow(unsafe_code)]
mod glslang;
pub mod graph;
pub mod instancing;
mod interface;
mod nesting;
mod program;
mod rewrites;
mod shadertoy;
mod source;
mod spirv;
mod varyings;

pub use interface::{Block, Interface, LooseUniform, MAX_BLOCKS, MAX_TEXTURES, Resource};
pub use nesting::MAX_NESTING;
pub use program::Program;
pub use source::{Asset, MAX_SOURCE_BYTES, Source};
