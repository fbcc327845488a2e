//! The blocks round the lights, in the form that shadow rays read. No GPU.
//!
//! [`Shapes`] turns block states into cells and boxes. A [`Volume`] holds the sections that lights
//! reach, asks for the ones that it lacks, and says what to upload.

mod bounds;
mod cell;
mod clearance;
mod entry;
mod footprint;
mod packed_color;
mod pool;
mod section;
mod shapes;
mod volume;

pub use bounds::Bounds;
pub use cell::{Cell, box_list};
pub use footprint::Capsule;
pub use packed_color::pack_color;
pub use pool::TABLE_SIDE;
pub use section::{Blocks, CELLS, Levels, LightLevels, Words};
pub use shapes::{
    Block, BoxRecord, CASTER_BOXES, LEAVES_EXTINCTION, Material, ShapeBox, ShapeError, Shapes,
    WATER_EXTINCTION, rgb,
};
pub use volume::{Request, Upload, Urgency, Volume};
