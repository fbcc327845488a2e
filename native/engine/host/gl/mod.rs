//! wgpu on the game's own OpenGL context.

mod functions;
mod guard;
mod workarounds;

use super::{GameTexture, HostError, TextureKind};
use functions::Functions;
use guard::{Features, Guard};
use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::num::NonZeroU32;
use wgpu::{TextureFormat, TextureUses, hal};

/// Every call, and the drop, must happen on the thread where the game's context is current.
pub struct Host {
    gl: Functions,
    features: Features,
    vertex_array: u32,
    wgpu: ManuallyDrop<(wgpu::Device, wgpu::Queue)>,
}

/// While this lives, wgpu objects may be made, used and dropped. It then restores the game's state.
pub struct Scope<'a> {
    pub device: &'a wgpu::Device,
    pub queue: &'a wgpu::Queue,
    _guard: Guard<'a>,
}

impl Host {
    /// # Safety
    ///
    /// `address_of` returns null or the current context's function of that name, and the context
    /// is current wherever the host is used.
    pub unsafe fn adopt(
        mut address_of: impl FnMut(&str) -> *const c_void,
    ) -> Result<Self, HostError> {
        // SAFETY: the caller vouches for the addresses and the context.
        let gl = unsafe { Functions::load(&mut address_of) }?;
        let features = Features::of(&gl)?;
        let vertex_array = gl.new_vertex_array();
        let guard = Guard::enter(&gl, features, vertex_array);
        let options = wgpu::GlBackendOptions {
            // GL orders our work with the game's, so fences would tell us nothing.
            fence_behavior: wgpu::GlFenceBehavior::AutoFinish,
            debug_fns: wgpu::GlDebugFns::Disabled,
            ..Default::default()
        };
        let loader = |name: &str| workarounds::replace(name, &mut address_of);
        // SAFETY: as above; each replacement has the signature of the function that it replaces.
        let exposed = unsafe { hal::gles::Adapter::new_external(loader, options) };
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            // No back ends, so that wgpu makes no context of its own.
            backends: wgpu::Backends::empty(),
            flags: wgpu::InstanceFlags::empty(),
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        });
        // SAFETY: a GL adapter needs nothing from its instance.
        let adapter =
            unsafe { instance.create_adapter_from_hal(exposed.ok_or(HostError::NoAdapter)?) };
        let wgpu = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            label: Some("ferrolux"),
            required_limits: adapter.limits(),
            ..Default::default()
        }))?;
        drop(guard);
        Ok(Self { gl, features, vertex_array, wgpu: ManuallyDrop::new(wgpu) })
    }

    pub fn enter(&self) -> Scope<'_> {
        let (device, queue) = &*self.wgpu;
        Scope { device, queue, _guard: Guard::enter(&self.gl, self.features, self.vertex_array) }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let guard = Guard::enter(&self.gl, self.features, self.vertex_array);
        // SAFETY: never used again.
        unsafe { ManuallyDrop::drop(&mut self.wgpu) };
        drop(guard);
        self.gl.delete_vertex_array(self.vertex_array);
    }
}

impl Scope<'_> {
    pub(super) fn import(&self, texture: GameTexture) -> Result<wgpu::TextureView, HostError> {
        let name = NonZeroU32::new(texture.name).filter(|_| texture.size.min_element() > 0);
        let name = name.ok_or(HostError::NoTexture)?;
        let (format, mip_level_count, uses) = match texture.kind {
            TextureKind::Color { mip_levels } => {
                (TextureFormat::Rgba8Unorm, mip_levels, TextureUses::COLOR_TARGET)
            }
            TextureKind::Depth => (TextureFormat::R32Float, 1, TextureUses::empty()),
            TextureKind::DepthTarget => (TextureFormat::Depth32Float, 1, TextureUses::DEPTH_READ),
        };
        let mut usage = wgpu::TextureUsages::empty();
        usage.set(wgpu::TextureUsages::RENDER_ATTACHMENT, !uses.is_empty());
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
            usage: usage | wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_SRC,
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
        // SAFETY: the shim names a live 2D texture of this size. The drop callback keeps wgpu from
        // deleting it.
        let imported = unsafe {
            let device = self.device.as_hal::<hal::api::Gles>().ok_or(HostError::NoAdapter)?;
            let raw = device.texture_from_raw(name, &raw_descriptor, Some(Box::new(|| {})));
            drop(device);
            let state = TextureUses::RESOURCE;
            self.device.create_texture_from_hal::<hal::api::Gles>(raw, &descriptor, state, true)
        };
        Ok(imported.create_view(&Default::default()))
    }
}
