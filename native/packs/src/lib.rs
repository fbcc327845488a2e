//! The lights that resource packs give to blocks, items and entities. No GPU.
//!
//! [`Rules`] reads the files, and says which rule a block state, an item or an entity matches. The
//! game asks once for each kind. [`Bearer`] places the light of an entity or of its item.
//! [`BlockLights`] follows the sections round the camera, and merges dense emitters.

mod bearer;
mod blocks;
mod clusters;
mod rules;
mod section;
mod selector;

pub use bearer::{Bearer, Mount};
pub use blocks::BlockLights;
pub use clusters::{PADDED_CELLS, Padded, UNLOADED};
pub use rules::{Files, Report, RuleId, Rules};
pub use selector::{Candidate, Subject};
