//! wgpu on the game's own OpenGL context.

mod functions;
mod guard;
mod workarounds;

pub use guard::Guard;

use super::{GameTexture, HostError, TextureKind, import};
use functions::Functions;
use guard::Features;
use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::num::NonZeroU32;
use wgpu::{TextureFormat, TextureUsages, hal};

/// Every call, and the drop, must happen on the thread where the game's context is current.
pub struct Host {
    gl: Functions,
    features: Features,
    vertex_array: u32,
    pub wgpu: ManuallyDrop<(wgpu::Device, wgpu::Queue)>,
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
        let exposed = exposed.ok_or(HostError::NoAdapter("OpenGL context"))?;
        // SAFETY: a GL adapter needs nothing from its instance.
        let adapter = unsafe { super::bare_instance().create_adapter_from_hal(exposed) };
        let wgpu = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            label: Some("ferrolux"),
            required_limits: adapter.limits(),
            ..Default::default()
        }))?;
        drop(guard);
        Ok(Self { gl, features, vertex_array, wgpu: ManuallyDrop::new(wgpu) })
    }

    pub fn enter(&self) -> Guard<'_> {
        Guard::enter(&self.gl, self.features, self.vertex_array)
    }

    pub fn import(&self, texture: GameTexture) -> Result<wgpu::TextureView, HostError> {
        let name = NonZeroU32::new(texture.name).ok_or(HostError::NoTexture)?;
        let format = match texture.kind {
            TextureKind::Color { .. } => TextureFormat::Rgba8Unorm,
            TextureKind::Depth => TextureFormat::R32Float,
            TextureKind::DepthTarget => TextureFormat::Depth32Float,
        };
        let mut usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC;
        usage.set(TextureUsages::COPY_DST, format == TextureFormat::Rgba8Unorm);
        usage.set(TextureUsages::RENDER_ATTACHMENT, texture.kind != TextureKind::Depth);
        // SAFETY: the shim names a live 2D texture of this size. The drop callback keeps wgpu from
        // deleting it.
        unsafe {
            import::wrap::<hal::api::Gles>(&self.wgpu.0, texture, format, usage, |device, raw| {
                device.texture_from_raw(name, raw, Some(Box::new(|| {})))
            })
        }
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
