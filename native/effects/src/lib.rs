//! Datapack effects, without the GPU: files, params, timelines, anchors.
//!
//! A client owns one [`Stage`], feeds it [`Message`]s, and asks it each frame for the [`Draw`]s of
//! a [`Scene`]. A server only calls [`check`]. All text is taken to be hostile: see [`limits`].

mod definition;
mod draw;
mod easing;
mod kinds;
mod library;
pub mod limits;
mod mask;
mod math;
mod params;
mod pattern;
mod picture;
mod playback;
mod position;
mod report;
mod scene;
mod selector;
mod shape;
mod texture;

pub use draw::{Blend, Depth, Draw, Program};
pub use ferrolux_files::Id;
use ferrolux_files::json;
pub use kinds::programs;
pub use library::{Files, Origin};
pub use picture::Picture;
pub use playback::{Message, Needs, Outbox, Sound, Stage};
pub use report::{Report, Summary, check};
pub use scene::{Entity, HAND_FROM_SKY, Player, Scene, SkyAngles, Sprite, View};
pub use texture::TextureSource;
