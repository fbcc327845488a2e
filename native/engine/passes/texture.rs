//! Making, filling and measuring our own textures. A view stands for its texture.

use super::program::Rect;
use glam::{UVec2, UVec3};
use wgpu::{TextureFormat, TextureUsages, TextureView};

/// A texture that passes draw into and read.
pub fn target(
    device: &wgpu::Device,
    label: &str,
    size: UVec2,
    format: TextureFormat,
) -> TextureView {
    let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
    create(device, label, size.extend(1), format, usage)
}

/// A texture that the CPU fills; a 3D one if `size.z` is more than 1.
pub fn data(device: &wgpu::Device, label: &str, size: UVec3, format: TextureFormat) -> TextureView {
    create(device, label, size, format, TextureUsages::COPY_DST | TextureUsages::COPY_SRC)
}

pub fn create(
    device: &wgpu::Device,
    label: &str,
    size: UVec3,
    format: TextureFormat,
    usage: TextureUsages,
) -> TextureView {
    let (dimension, view_dimension) = match size.z {
        1 => (wgpu::TextureDimension::D2, wgpu::TextureViewDimension::D2),
        _ => (wgpu::TextureDimension::D3, wgpu::TextureViewDimension::D3),
    };
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: Some(label),
        size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: size.z },
        mip_level_count: 1,
        sample_count: 1,
        dimension,
        format,
        usage: usage | TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
        texture_binding_view_dimension: Some(view_dimension),
    });
    texture.create_view(&Default::default())
}

/// Writes `bytes` from `origin` on: the rest of that row, then row after row.
pub fn write(queue: &wgpu::Queue, view: &TextureView, mut origin: UVec3, mut bytes: &[u8]) {
    let (texture, texel_bytes) = (view.texture(), texel_bytes(view));
    while !bytes.is_empty() {
        let texels = bytes.len() as u32 / texel_bytes;
        let width = texels.min(texture.width() - origin.x);
        let height = if width == texture.width() { texels / width } else { 1 };
        let (now, later) = bytes.split_at((width * height * texel_bytes) as usize);
        queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: origin.x, y: origin.y, z: origin.z },
                ..texture.as_image_copy()
            },
            now,
            wgpu::TexelCopyBufferLayout {
                bytes_per_row: Some(width * texel_bytes),
                ..Default::default()
            },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
        (origin, bytes) = (UVec3::new(0, origin.y + height, origin.z), later);
    }
}

/// Copies `area`, cut to the size that both textures have.
pub fn copy(encoder: &mut wgpu::CommandEncoder, from: &TextureView, to: &TextureView, area: Rect) {
    let origin = wgpu::Origin3d { x: area.min.x, y: area.min.y, z: 0 };
    let size = area.max.min(size_of(to)) - area.min;
    let [from, to] =
        [from, to].map(|it| wgpu::TexelCopyTextureInfo { origin, ..it.texture().as_image_copy() });
    let extent = wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    encoder.copy_texture_to_texture(from, to, extent);
}

/// A colour target that keeps what it holds.
pub fn drawn_over(view: &TextureView) -> Option<wgpu::RenderPassColorAttachment<'_>> {
    let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
    Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })
}

pub fn size_of(view: &TextureView) -> UVec2 {
    UVec2::new(view.texture().width(), view.texture().height())
}

pub fn texel_bytes(view: &TextureView) -> u32 {
    view.texture().format().block_copy_size(None).expect("our textures are plain colour")
}

pub fn bytes_of(view: &TextureView) -> u64 {
    let texels = size_of(view).extend(view.texture().depth_or_array_layers()).as_u64vec3();
    texels.element_product() * u64::from(texel_bytes(view))
}
