//! Effects as they run on one client.

mod instance;
mod message;
mod outbox;
mod queue;
mod stage;
mod values;

pub use message::Message;
pub use outbox::{Needs, Outbox, Sound, Warnings};
pub use stage::Stage;
pub use values::{POSITION, Values};
