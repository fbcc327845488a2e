//! The types of effect. A new one is a module here, its shader if it draws, and an entry in [`KINDS`].

mod light;
mod light_beam;
mod sky_pattern;
mod surface_pattern;

use crate::json::{Object, Result};
use crate::mask::MaskData;
use crate::playback::Values;
use crate::position::Positions;
use crate::{Draw, Program, TextureSource};
use ferrolux_lights::Description;

/// In drawing order.
pub static KINDS: [&Kind; 4] =
    [&light::KIND, &light_beam::KIND, &sky_pattern::KIND, &surface_pattern::KIND];

pub type ParamDefaults = &'static [(&'static str, f32)];

pub struct Kind {
    pub name: &'static str,
    pub params: &'static [ParamDefaults],
    /// Whether the file may have the key `anchor`.
    pub has_anchor: bool,
    pub read: fn(Object, &Positions) -> Result<Box<dyn Effect>>,
    /// `None` for a type that shines instead of drawing.
    pub program: Option<&'static Program>,
}

/// What is particular to its type in one definition.
pub trait Effect: Send + Sync {
    /// Adds the draws of one instance in one view.
    fn draw(&self, _: &Values, _: &MaskData, _: &mut Vec<Draw>) {}

    /// The dynamic lights of one instance in one view.
    fn shine(&self, _: &Values) -> Vec<Description> {
        Vec::new()
    }

    fn texture(&self) -> Option<&TextureSource> {
        None
    }
}

impl Kind {
    pub fn params(&self) -> impl Iterator<Item = (&'static str, f32)> {
        const SOUND: ParamDefaults = &[("volume", 1.0), ("pitch", 1.0)];
        self.params.iter().copied().chain([SOUND]).flatten().copied()
    }
}

/// Every shader that a [`Draw`] can ask for.
pub fn programs() -> impl Iterator<Item = &'static Program> {
    KINDS.iter().filter_map(|kind| kind.program)
}
