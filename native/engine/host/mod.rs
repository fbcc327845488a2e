//! Lends wgpu the game's graphics context and textures. Nothing else knows which API that is.

pub mod gl;
mod import;
mod original;
pub mod vulkan;

use glam::UVec2;

#[derive(Debug, thiserror::Error)]
pub enum HostError {
    #[error("the driver has no {0}")]
    MissingFunction(&'static str),
    #[error("OpenGL 3.3 is needed, but the context is {0}.{1}")]
    OldVersion(i32, i32),
    #[error("wgpu cannot use the game's {0}")]
    NoAdapter(&'static str),
    #[error("wgpu cannot share the game's device: {0}")]
    NoSharing(#[from] wgpu::hal::DeviceError),
    #[error("wgpu cannot open the device: {0}")]
    NoDevice(#[from] wgpu::RequestDeviceError),
    #[error("the game's texture has no name or no size")]
    NoTexture,
    #[error("the game's texture has the Vulkan format {0}, which is not supported")]
    Format(i32),
    #[error("the driver refuses the shader: {0:?}")]
    Refused(ash::vk::Result),
}

/// Every call, and the drop, must happen on the game's render thread.
#[expect(clippy::large_enum_variant, reason = "a game has one")]
pub enum Host {
    Gl(gl::Host),
    Vulkan(vulkan::Host),
}

/// While this lives, wgpu objects may be made, used and dropped. What was submitted by its end
/// runs after all that the game has drawn so far, and before all that it draws next.
pub struct Scope<'a> {
    pub device: &'a wgpu::Device,
    pub queue: &'a wgpu::Queue,
    host: &'a Host,
    _exit: Exit<'a>,
}

#[expect(dead_code, clippy::large_enum_variant, reason = "kept on the stack for its drop")]
enum Exit<'a> {
    Gl(gl::Guard<'a>),
    Vulkan(vulkan::HandOver<'a>),
}

impl Host {
    pub fn enter(&self) -> Scope<'_> {
        let ((device, queue), _exit) = match self {
            Self::Gl(host) => (&*host.wgpu, Exit::Gl(host.enter())),
            Self::Vulkan(host) => (&host.wgpu, Exit::Vulkan(host.enter())),
        };
        Scope { device, queue, host: self, _exit }
    }

    /// Whether the CPU can wait for work of the frame that is being drawn.
    pub fn can_wait(&self) -> bool {
        matches!(self, Self::Gl(_))
    }
}

impl Scope<'_> {
    /// For shaders that the driver may refuse. On GL, that goes to wgpu's error scopes instead.
    pub fn try_pipeline(
        &self,
        descriptor: &wgpu::RenderPipelineDescriptor,
    ) -> Result<wgpu::RenderPipeline, HostError> {
        vulkan::refusal::catch(|| self.device.create_render_pipeline(descriptor))
            .map_err(HostError::Refused)
    }

    fn import(&self, texture: GameTexture) -> Result<wgpu::TextureView, HostError> {
        match self.host {
            Host::Gl(host) => host.import(texture),
            Host::Vulkan(host) => host.import(texture),
        }
    }
}

/// Has no back ends, so that wgpu makes no context or instance of its own.
fn bare_instance() -> wgpu::Instance {
    wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends: wgpu::Backends::empty(),
        flags: wgpu::InstanceFlags::empty(),
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    })
}

/// A texture that the game owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameTexture {
    /// GL's name for it; on Vulkan, one that the shim gave it.
    pub name: u32,
    /// Changes when it is another object, because names are used again.
    pub serial: u32,
    pub size: UVec2,
    pub kind: TextureKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextureKind {
    /// RGBA8. Binding it sets its last mip level, so the count has to be the game's.
    Color { mip_levels: u32 },
    /// Depth of any format, for a shader to read as a float.
    Depth,
    /// Depth of any format, to test against. Pipelines need the format that its import has.
    DepthTarget,
}

/// The view of a game texture, kept until the game replaces the texture.
#[derive(Default)]
pub struct Import(Option<(GameTexture, wgpu::TextureView)>);

impl Import {
    pub fn view(
        &mut self,
        scope: &Scope,
        texture: GameTexture,
    ) -> Result<wgpu::TextureView, HostError> {
        match &self.0 {
            Some((known, view)) if *known == texture => Ok(view.clone()),
            _ => Ok(self.0.insert((texture, scope.import(texture)?)).1.clone()),
        }
    }
}
