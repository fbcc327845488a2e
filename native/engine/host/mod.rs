//! Lends wgpu the game's graphics context and textures. Nothing else knows which API that is.

mod gl;

pub use gl::{Host, Scope};

use glam::UVec2;

#[derive(Debug, thiserror::Error)]
pub enum HostError {
    #[error("the driver has no {0}")]
    MissingFunction(&'static str),
    #[error("OpenGL 3.3 is needed, but the context is {0}.{1}")]
    OldVersion(i32, i32),
    #[error("wgpu cannot use the game's OpenGL context")]
    NoAdapter,
    #[error("wgpu cannot open the device: {0}")]
    NoDevice(#[from] wgpu::RequestDeviceError),
    #[error("the game's texture has no name or no size")]
    NoTexture,
}

/// A texture that the game owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameTexture {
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
    /// Depth of any format, to test against.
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
