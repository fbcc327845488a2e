//! Drivers run instances of a few vertices on half-empty lanes, with a setup for each. So a small
//! mesh is stored many times over, and many instances are drawn as one long mesh.
//!
//! The copies lie a power of two apart, so the upper bits of a vertex's index are its copy. The top
//! of the first instance's number tells the shader where they begin, so one program serves both ways.

use std::ops::Range;

/// Of an instance's number. The shim allows no more.
const INSTANCE_BITS: u32 = 26;
/// Larger meshes fill the lanes by themselves.
const MOST_VERTICES: usize = 32;
const MOST_INDICES: usize = 256;
const COPIES: u32 = 256;

/// Gives a vertex shader the numbers that it would have had, under OpenGL's names and Vulkan's.
pub(crate) fn preamble() -> String {
    let upper_bits = format!("(gl_InstanceIndex >> {INSTANCE_BITS})");
    let first = format!("(gl_InstanceIndex & {})", (1 << INSTANCE_BITS) - 1);
    format!(
        "int ferrolux_instance() {{ return {first} + (gl_VertexIndex >> (31 - {upper_bits})); }}
        int ferrolux_vertex() {{ return gl_VertexIndex & (0x7fffffff >> {upper_bits}); }}
        #define gl_InstanceID ferrolux_instance()
        #define gl_InstanceIndex ferrolux_instance()
        #define gl_VertexID ferrolux_vertex()
        #define gl_VertexIndex ferrolux_vertex()\n"
    )
}

/// How a mesh is stored.
#[derive(Clone, Copy)]
pub struct Layout {
    indices: u32,
    /// Of the index of a vertex within its copy. None if there is one copy.
    vertex_bits: Option<u32>,
}

impl Layout {
    /// With the vertices and indices to upload. A vertex has `stride` bytes.
    pub fn of(vertices: &[u8], stride: usize, indices: &[u32]) -> (Self, Vec<u8>, Vec<u32>) {
        let (count, spacing) =
            (indices.len() as u32, (vertices.len() / stride).next_power_of_two());
        if spacing > MOST_VERTICES || indices.len() > MOST_INDICES {
            return (
                Self { indices: count, vertex_bits: None },
                vertices.to_vec(),
                indices.to_vec(),
            );
        }
        let mut padded = vertices.to_vec();
        padded.resize(spacing * stride, 0);
        let bits = spacing.ilog2();
        let copied = (0..COPIES).flat_map(|copy| indices.iter().map(move |it| copy << bits | it));
        (
            Self { indices: count, vertex_bits: Some(bits) },
            padded.repeat(COPIES as usize),
            copied.collect(),
        )
    }

    /// The indices and instances of each draw call. A primitive has `corners` indices of its own;
    /// in a strip, which cannot be joined to the next, it has none.
    pub fn draws(
        self,
        instances: u32,
        corners: Option<u32>,
    ) -> impl Iterator<Item = (Range<u32>, Range<u32>)> {
        let joins = corners.is_some_and(|it| self.indices.is_multiple_of(it));
        let bits = self.vertex_bits.filter(|_| joins);
        let step = if bits.is_some() { COPIES } else { instances.max(1) };
        (0..instances).step_by(step as usize).map(move |first| match bits {
            Some(bits) => {
                let marked = (31 - bits) << INSTANCE_BITS | first;
                (0..self.indices * COPIES.min(instances - first), marked..marked + 1)
            }
            None => (0..self.indices, 0..instances),
        })
    }
}
