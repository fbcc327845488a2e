//! What the renderer is asked to do, in terms that need no graphics API.

use crate::TextureSource;

/// A shader and how it meets the frame. Its bindings are, in group 0: the uniforms, a picture, and
/// the frame's depth if that is [`Depth::Read`].
pub struct Program {
    /// The name of a file in `shaders/effects/`.
    pub shader: &'static str,
    /// Boolean `override`s in the shader. Every combination is compiled before play.
    pub switches: &'static [&'static str],
    pub blend: Blend,
    pub depth: Depth,
}

/// Neither touches the frame's alpha.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blend {
    /// The shader's colour is already multiplied by its alpha.
    Over,
    Add,
}

/// In drawing order. Depth is never written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Fragments behind what the game drew are dropped before they are shaded.
    Test,
    Read,
}

pub struct Draw {
    pub program: &'static Program,
    /// Bit n is the value of the program's switch n.
    pub switches: usize,
    pub uniforms: Vec<u8>,
    pub texture: Option<TextureSource>,
    /// Of one triangle strip.
    pub vertices: u32,
    pub instances: u32,
    /// A stored depth at which to test every fragment, instead of at its own.
    pub fixed_depth: Option<f32>,
    /// About how many times over it fills the screen.
    pub screens: f32,
}

/// Packs values for [`Draw::switches`].
pub fn switches<const N: usize>(values: [bool; N]) -> usize {
    values.iter().enumerate().map(|(bit, &on)| usize::from(on) << bit).sum()
}
