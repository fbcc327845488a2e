//! Lights over time, and which of them a view draws. No GPU.
//!
//! A [`Level`] owns its lights. Each frame, [`Level::select`] poses them, holds them to the
//! budgets and lists the winners.

mod description;
mod entities;
mod frustum;
mod level;
mod light;
mod selection;
mod still;

pub use description::{Description, Flicker, Pose, Shadow, ShadowMode, Shape, Timing};
pub use entities::{Caster, Entities, Entity};
pub use frustum::Frustum;
pub use level::{Change, Clock, Level, Owner};
pub use selection::{Budgets, Counts, MAX_GLOWS, MAX_LIGHTS, Selected, Selection, Viewer};
pub use still::{Disturbance, MAX_DISTURBANCES, StillLights};
