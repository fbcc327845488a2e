//! Bounds on what a server or a pack can make a client store and do. `docs/effects.md` lists them.

pub use ferrolux_files::{FILE_BYTES, NAME_BYTES};

/// Of all files from one origin.
pub const LIBRARY_BYTES: usize = 16 << 20;
/// Effects and curves from one origin.
pub const FILES: usize = 8192;
/// Per definition, per play, and live edits per instance.
pub const PARAMS: usize = 256;
pub const KEYFRAMES: usize = 1024;
pub const CURVE_POINTS: usize = 1024;
pub const POSITIONS: usize = 4096;
pub const ENTITY_ANCHORS: usize = 16;

pub const EXPRESSION_BYTES: usize = 4096;
pub const EXPRESSION_DEPTH: usize = 64;

pub const GRAPH_NODES: usize = 128;
pub const GRAPH_EDGES: usize = 512;
pub const GRAPH_DEPTH: usize = 32;
pub const GRAPH_EXPRESSION_BYTES: usize = 1024;
pub const GRAPH_CURVE_POINTS: usize = 64;
/// Of one node: the cases of a `switch`, the arguments of a macro.
pub const NODE_INPUTS: usize = 66;
pub const MACROS: usize = 64;
pub const MACRO_DEPTH: usize = 8;

/// Also the length of the array in `shaders/effects/lib/mask.wgsl`.
pub const MASK_LEAVES: usize = 8;
pub const MASK_DEPTH: usize = 8;

pub const INSTANCES: usize = 2048;
pub const PLAY_TICKS: i32 = 72_000;
/// Overrides, positions, live edits and their keyframes, over all instances.
pub const LIVE_VALUES: usize = 65_536;
/// Edits applied and children queued. Past it, all messages but stops are dropped until the next tick.
pub const CHANGES_PER_TICK: usize = 65_536;
/// Children of one collection, and descendants that one play of it queues.
pub const CHILDREN: usize = 256;
pub const QUEUED_CHILDREN: usize = 1024;
pub const COLLECTION_DEPTH: usize = 4;
pub const REPLAYED_MESSAGES: usize = 1024;
pub const SCORES: usize = 1024;
/// In use at one time.
pub const TEXTURES: usize = 64;
/// Of a PNG file, in texels.
pub const PICTURE_SIDE: u32 = 4096;
/// Of all decoded PNG files in use.
pub const PICTURE_BYTES: usize = 256 << 20;

/// Expression operations, graph nodes and entities searched: about 10 ms in all.
pub const STEPS_PER_FRAME: usize = 500_000;
/// How many times over effects may fill the screen, which keeps a GPU's watchdog quiet.
pub const SCREENS_PER_FRAME: f32 = 128.0;
pub const DRAWS_PER_FRAME: usize = 1024;
/// Chunk sections that lights reach, each light's counted apart: 1,024 of radius 16, or one of 256.
pub const LIT_SECTIONS: f64 = 36_000.0;
pub const LIGHTS_PER_FRAME: usize = 1024;
pub const SOUNDS_PER_FRAME: usize = 16;
/// Distinct ones between reloads, and in any `WARNING_TICKS`, so that a server cannot fill the log.
pub const WARNINGS: usize = 256;
pub const WARNING_TICKS: f64 = 1200.0;
