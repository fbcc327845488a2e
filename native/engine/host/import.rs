//! The game's textures as wgpu's, with no copy.

use super::{GameTexture, HostError, TextureKind};
use wgpu::{TextureAspect, TextureFormat, TextureUsages, TextureUses, hal};

/// # Safety
///
/// `adopt` returns a 2D texture that fits the other arguments, and that wgpu will not delete.
pub unsafe fn wrap<A: hal::Api>(
    device: &wgpu::Device,
    texture: GameTexture,
    format: TextureFormat,
    usage: TextureUsages,
    adopt: impl FnOnce(&A::Device, &hal::TextureDescriptor) -> A::Texture,
) -> Result<wgpu::TextureView, HostError> {
    if texture.size.min_element() == 0 {
        return Err(HostError::NoTexture);
    }
    let (mip_level_count, uses) = match texture.kind {
        TextureKind::Color { mip_levels } => (mip_levels, TextureUses::COLOR_TARGET),
        TextureKind::Depth => (1, TextureUses::empty()),
        TextureKind::DepthTarget => (1, TextureUses::DEPTH_READ),
    };
    let descriptor = wgpu::TextureDescriptor {
        label: Some("the game's texture"),
        size: wgpu::Extent3d {
            width: texture.size.x,
            height: texture.size.y,
            depth_or_array_layers: 1,
        },
        mip_level_count,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: Some(wgpu::TextureViewDimension::D2),
    };
    let raw_descriptor = hal::TextureDescriptor {
        label: descriptor.label,
        size: descriptor.size,
        mip_level_count,
        sample_count: 1,
        dimension: descriptor.dimension,
        format,
        usage: uses | TextureUses::RESOURCE,
        memory_flags: hal::MemoryFlags::empty(),
        texture_binding_view_dimension: descriptor.texture_binding_view_dimension,
        view_formats: Vec::new(),
    };
    // SAFETY: see above.
    let imported = unsafe {
        let raw = adopt(&device.as_hal::<A>().expect("the host's own device"), &raw_descriptor);
        device.create_texture_from_hal::<A>(raw, &descriptor, TextureUses::RESOURCE, true)
    };
    let hides_stencil = texture.kind == TextureKind::Depth && format.has_stencil_aspect();
    let aspect = if hides_stencil { TextureAspect::DepthOnly } else { TextureAspect::All };
    Ok(imported.create_view(&wgpu::TextureViewDescriptor { aspect, ..Default::default() }))
}
