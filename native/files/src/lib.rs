//! What the files of effects and of pack lights have in common. All text is taken to be hostile.

mod id;
pub mod json;
pub mod light;

pub use id::Id;

/// Even if every byte needs a six-byte JSON escape, a file fits one 1 MiB packet.
pub const FILE_BYTES: usize = 128 << 10;
/// Ids, param names, selectors, objectives.
pub const NAME_BYTES: usize = 256;
