//! What the shim records.

use crate::host::GameTexture;

#[derive(Clone, Copy, PartialEq)]
pub enum Image {
    Game(GameTexture),
    /// A picture or a float target.
    Own(u32),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Sampling {
    pub linear: bool,
    pub repeat: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Input {
    pub image: Image,
    pub sampling: Sampling,
}

pub struct Draw {
    pub color: Image,
    pub depth: Option<Image>,
    pub reversed_depth: bool,
    pub material: u32,
    /// In the order of the material's interface, like `block_offsets`.
    pub inputs: Vec<Input>,
    pub block_offsets: Vec<u32>,
    pub mesh: Option<u32>,
    /// Of the vertices, if there is no mesh.
    pub count: u32,
    pub instances: u32,
}

pub enum Command {
    Clear { color: Image, depth: Option<Image>, to_color: [f32; 4], to_depth: f32 },
    Copy { from: Image, to: Image },
    Draw(Draw),
}
