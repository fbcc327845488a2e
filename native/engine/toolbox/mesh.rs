//! Geometry that is uploaded once.

use crate::host::Scope;
use ferrolux_toolbox::instancing::Layout;
use wgpu::BufferUsages;

pub struct Mesh {
    pub layout: Layout,
    pub vertices: wgpu::Buffer,
    /// Of 32 bits.
    pub indices: wgpu::Buffer,
}

impl Mesh {
    /// A vertex has `stride` bytes.
    pub fn new(scope: &Scope, vertices: &[u8], stride: usize, indices: &[u32]) -> Self {
        let (layout, vertices, indices) = Layout::of(vertices, stride, indices);
        let upload = |usage, bytes| filled_buffer(scope, "another mod's mesh", usage, bytes);
        Self {
            layout,
            vertices: upload(BufferUsages::VERTEX, &vertices),
            indices: upload(BufferUsages::INDEX, bytemuck::cast_slice(&indices)),
        }
    }
}

pub fn filled_buffer(
    scope: &Scope,
    label: &str,
    usage: BufferUsages,
    bytes: &[u8],
) -> wgpu::Buffer {
    let buffer = scope.device.create_buffer(&wgpu::BufferDescriptor {
        label: Some(label),
        size: bytes.len() as u64,
        usage: usage | BufferUsages::COPY_DST,
        mapped_at_creation: false,
    });
    scope.queue.write_buffer(&buffer, 0, bytes);
    buffer
}
