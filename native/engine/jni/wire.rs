//! The records that cross JNI, in native byte order.
//!
//! Both directions are a run of messages in one direct buffer:
//!
//! ```text
//! | Header: tag, bytes | record | arrays that the record announces | Header ...
//! ```
//!
//! `bytes` counts what follows the header and is a multiple of 8. [`layout`] lists every tag,
//! constant and offset here, and a Java test holds the shim's copy to that list.

use bytemuck::{Pod, Zeroable};
use ferrolux_effects::{Origin, limits};
use ferrolux_packs::{Mount, Subject};
use std::mem::offset_of;

macro_rules! wire {
    ($(
        $(#[$doc:meta])* $record:ident $(= $tag:literal)? {
            $($(#[$field_doc:meta])* $field:ident: $kind:ty,)*
            $(; $($(#[$constant_doc:meta])* $constant:ident = $value:expr,)*)?
        }
    )*) => {
        $(
            $(#[$doc])*
            #[repr(C)]
            #[derive(Clone, Copy, Pod, Zeroable)]
            pub struct $record {
                $($(#[$field_doc])* pub $field: $kind,)*
            }

            impl $record {
                $(pub const TAG: u32 = $tag;)?
                $($($(#[$constant_doc])* pub const $constant: u32 = $value;)*)?
            }
        )*

        /// One `Record.name=number` a line: `BYTES`, `TAG`, each field's offset, each constant.
        pub fn layout() -> String {
            let mut lines = String::new();
            $(
                let mut line = |name: &str, value: usize| {
                    lines += &format!("{}.{name}={value}\n", stringify!($record));
                };
                line("BYTES", size_of::<$record>());
                $(line("TAG", $tag);)?
                $(line(stringify!($field), offset_of!($record, $field));)*
                $($(line(stringify!($constant), $record::$constant as usize);)*)?
            )*
            lines
        }
    };
}

wire! {
    Header {
        tag: u32,
        bytes: u32,
    }

    // From the shim.

    /// First in each frame: stamps the changes that follow. Lifetimes end at the next `View`.
    Clock = 1 {
        /// Game time plus the partial tick, of the level that the player is in.
        ticks: f64,
    }

    /// Before the first view, and whenever a setting changes.
    Settings = 2 {
        max_visible: u32,
        max_shadowed: u32,
        /// How long it takes to read every section in use once more; 0 never does.
        refresh_ticks: u32,
        quality: u32,
        ;
        QUALITY_HIGH = 0,
        QUALITY_LOW = 1,
    }

    /// Adds a light or replaces its description. Fields that its shape has no use for are not read.
    Light = 3 {
        /// Never used twice.
        id: u64,
        /// An offset from the entity's feet if `ATTACHED`. The centre of an area light.
        position: [f64; 3],
        /// A beam's other end; an offset if `END_ATTACHED`.
        end: [f64; 3],
        /// Where a spot or area light shines; an `ATTACHED` one follows the entity's gaze instead.
        direction: [f32; 3],
        /// Roughly along an area light's height. Any vector: a parallel one falls back on an axis.
        up: [f32; 3],
        color: [f32; 3],
        brightness: f32,
        /// The radius, or the range of a spot or area light.
        reach: f32,
        /// Inner and outer half angle, in radians.
        cone: [f32; 2],
        /// An area light's width and height.
        size: [f32; 2],
        max_render_distance: f32,
        shadow_strength: f32,
        shadow_bias: f32,
        /// Texels per block for world shadows, samples for screen shadows.
        shadow_detail: u32,
        shadow_mode: u32,
        shape: u32,
        level: u32,
        entity: i32,
        end_entity: i32,
        /// Ticks from when it was added or renewed to its end, fade-out included; 0 for no end.
        lifetime: f32,
        fade_in: f32,
        /// Ticks. Also runs after `RemoveLight`.
        fade_out: f32,
        /// The share of its brightness that flicker may take, 0 to 1.
        flicker_amount: f32,
        /// Changes per second of game time.
        flicker_rate: f32,
        flags: u32,
        /// How strongly it shows in the air.
        volumetric: f32,
        unused: u32,
        ;
        POINT = 0,
        SPOT = 1,
        BEAM = 2,
        AREA = 3,
        SHADOW_NONE = 0,
        SHADOW_WORLD = 1,
        SHADOW_SCREEN = 2,
        ATTACHED = 1,
        END_ATTACHED = 2,
        /// Glide from the previous description over one tick.
        SMOOTH = 4,
        /// Start the lifetime again.
        RENEW = 8,
    }

    /// An id that is not known is ignored, and so is a later `Light` for a light that is fading.
    RemoveLight = 4 {
        id: u64,
    }

    /// Drops a level's lights, at once, and its blocks. May call GL.
    DropLevel = 5 {
        level: u32,
        unused: u32,
    }

    /// Forgets every `BlockShape` and section, because block-state ids may have changed.
    ForgetShapes = 6 {
        unused: u64,
    }

    /// Sent once before a state's first use. `boxes` records of `ShapeBox` follow.
    BlockShape = 7 {
        state: u32,
        /// 0xRRGGBB, or 0 for none.
        map_color: u32,
        flags: u32,
        boxes: u32,
        ;
        /// Gives light, so it never blocks a light in its own cell.
        EMITS = 1,
        /// Drawn but not solid, like grass: lit from both sides.
        PLANT = 2,
    }

    /// In blocks from the cell's corner; what sticks out of the cell is cut off.
    ShapeBox {
        min: [f32; 3],
        max: [f32; 3],
        material: u32,
        /// 0xRRGGBB, for `GLASS`.
        tint: u32,
        ;
        OPAQUE = 0,
        GLASS = 1,
        WATER = 2,
        LEAVES = 3,
    }

    /// Answers `NeedSection`. The arrays that `flags` names follow, in the order of the flags.
    /// A section outside the world or in a chunk that is not loaded is sent as plain air.
    Section = 8 {
        level: u32,
        position: [i32; 3],
        flags: u32,
        /// The state of every cell when there is no `STATES` array.
        state: u32,
        /// The level of every cell when the array is absent.
        block_light: u32,
        sky_light: u32,
        ;
        /// 4,096 `u32` state ids, indexed y * 256 + z * 16 + x.
        STATES = 1,
        /// 2,048 bytes as in the game's `DataLayer`: the same index, even cells in the low nibble.
        BLOCK_LIGHT = 2,
        SKY_LIGHT = 4,
        /// The blocks are not sent and stay as they are.
        LIGHT_ONLY = 8,
    }

    BlockEdit = 9 {
        level: u32,
        position: [i32; 3],
        state: u32,
        unused: u32,
    }

    /// What was sent for a section no longer holds. Sections that are not in use are ignored.
    Stale = 10 {
        level: u32,
        position: [i32; 3],
        what: u32,
        unused: u32,
        ;
        /// The light levels of this section.
        LIGHT = 0,
        /// Everything at this x and z: a chunk came or went.
        COLUMN = 1,
    }

    /// An entity of the level that the next `View` shows, where it is drawn in this frame.
    Entity = 11 {
        /// Its feet.
        position: [f64; 3],
        /// Needed only if a spot or area light is attached.
        gaze: [f32; 3],
        width: f32,
        height: f32,
        id: i32,
        flags: u32,
        unused: u32,
        ;
        CASTS_SHADOW = 1,
    }

    /// Selects the lights for one view of one level. Answered by any number of `NeedSection`.
    /// The shim sends those sections and then `Draw`. Makes no GL call.
    View = 12 {
        camera: [f64; 3],
        /// Column-major, as the level was drawn with it: bobbing included.
        projection: [f32; 16],
        /// Column-major; applies to positions relative to the camera.
        view: [f32; 16],
        fog_color: [f32; 4],
        /// Start and end, over the distance from the camera.
        fog_environmental: [f32; 2],
        /// Start and end, over the larger of the horizontal and the vertical distance.
        fog_render_distance: [f32; 2],
        /// Of faces that look down, up, north, south, west and east.
        face_shade: [f32; 6],
        /// Of the sun, the moon and the stars, in radians.
        sky_angles: [f32; 3],
        level: u32,
        /// 0 for the player's view, then 1, 2, ... for further views within one frame.
        ordinal: u32,
        flags: u32,
        ;
        /// Nearer is larger, and the sky is 0.
        REVERSED_DEPTH = 1,
        /// Clip depth runs from 0 to 1 instead of from -1 to 1.
        ZERO_TO_ONE = 2,
        /// A shader pack has drawn the hand already, squeezed into the middle eighth of depth.
        SHOWS_HAND = 4,
    }

    /// Lights the latest `View`. Calls GL only if a light is on screen. Answered by `Stats`.
    Draw = 13 {
        /// Names of the colour, depth and lightmap textures: GL's own, or on Vulkan the shim's.
        textures: [u32; 3],
        /// For each texture, a number that changes when it is another object: GL reuses names.
        serials: [u32; 3],
        size: [u32; 2],
    }

    /// For benchmarks: counts the work of the latest `Draw`, which takes a read-back. Send it
    /// before the game touches depth again. Answered by `Work`.
    MeasureWork = 14 {
        unused: u64,
    }

    /// Only numbers, for the methods of `effects.rs`.
    Effects {
        unused: u64,
        ;
        FROM_SERVER = Origin::Server as u32,
        FROM_CODE = Origin::Code as u32,
        FROM_RESOURCE_PACKS = Origin::ResourcePacks as u32,
        FILE_BYTES = limits::FILE_BYTES as u32,
        REPLAYED_MESSAGES = limits::REPLAYED_MESSAGES as u32,
        WARNINGS = limits::WARNINGS as u32,
    }

    // From the shim, for one view of effects: these, then `View` and `Draw`. See `effects.rs`.

    Surroundings = 51 {
        /// The effects' own clock, which never jumps.
        ticks: f64,
        /// This and the next three are the player's, from 0 to 1.
        health: f32,
        hunger: f32,
        light_level: f32,
        time_of_day: f32,
        /// Horizontal, in blocks per second.
        speed: f32,
        /// 1 if a sun, a moon and stars are drawn.
        has_sky: u32,
        /// 1 if some of what has the sky's depth is land.
        has_far_terrain: u32,
        /// In radians, as a shader pack gives it.
        sun_path_tilt: f32,
    }

    /// An entity. Its type's id and its name follow, in UTF-8.
    Body = 52 {
        /// The more significant half first.
        uuid: [u64; 2],
        feet: [f64; 3],
        look: [f32; 3],
        width: f32,
        height: f32,
        eye_height: f32,
        kind_bytes: u32,
        name_bytes: u32,
        /// 1 for the local player.
        is_viewer: u32,
        id: i32,
    }

    /// A texture that effects asked for, in one of the game's atlases.
    Sprite = 53 {
        /// Its place in the list of needed textures.
        index: u32,
        /// Of the atlas, as in `Draw`.
        texture: u32,
        serial: u32,
        mip_levels: u32,
        size: [u32; 2],
        /// Left, top, right and bottom, from 0 to 1.
        bounds: [f32; 4],
    }

    /// In place of `Draw`: keeps the lights of effects for the next `View` of the lights.
    Shine = 54 {
        size: [u32; 2],
    }

    // From the shim, for the lights of resource packs. See also `packs.rs`.

    /// A light that an entity bears in the next `View`.
    Bearer = 70 {
        feet: [f64; 3],
        gaze: [f32; 3],
        width: f32,
        height: f32,
        id: i32,
        /// As `find` gave it.
        rule: u32,
        mount: u32,
        ;
        BODY = Mount::Body as u32,
        MAIN_HAND = Mount::MainHand as u32,
        OFF_HAND = Mount::OffHand as u32,
        DROPPED = Mount::Dropped as u32,
        FRAMED = Mount::Framed as u32,
    }

    /// Before a `View`, while blocks may shine. Answered by any number of `NeedEmitters`.
    FollowBlocks = 72 {
        camera: [f64; 3],
        level: u32,
        ordinal: u32,
    }

    /// Answers `NeedEmitters`. It adds and removes lights, so it cannot come between `View` and `Draw`.
    Emitters = 71 {
        level: u32,
        position: [i32; 3],
        unused: u32,
        /// 1 if `ferrolux_packs::Padded` follows; 0 if the section has no emitter.
        has_states: u32,
    }

    /// Only numbers, for the methods of `packs.rs`.
    Packs {
        unused: u64,
        ;
        BLOCK = Subject::Block as u32,
        ITEM = Subject::Item as u32,
        ENTITY = Subject::Entity as u32,
        PADDED_CELLS = ferrolux_packs::PADDED_CELLS as u32,
        UNLOADED = ferrolux_packs::UNLOADED,
    }

    // From the shim, for one submission of the toolbox. See `toolbox.rs`.

    /// One of the game's textures, as in `Draw`, or one of the engine's.
    Image {
        /// 0 for the engine's.
        name: u32,
        /// For the engine's, its number.
        serial: u32,
        size: [u32; 2],
        kind: u32,
        /// This and the next say how a shader samples it, with 1 for yes.
        linear: u32,
        repeat: u32,
        ;
        ABSENT = 0,
        RGBA8 = 1,
        RGBA16F = 2,
        RGBA32F = 3,
        R32F = 4,
        DEPTH = 5,
    }

    ClearTarget = 61 {
        color: Image,
        depth: Image,
        to_color: [f32; 4],
        to_depth: f32,
        unused: u32,
    }

    /// Both have the same size and format.
    CopyTarget = 62 {
        from: Image,
        to: Image,
    }

    /// An `Image` for each input follows, and then a `u32` for each block: where it starts in the
    /// submission's uniforms. Both are in the order of the material's interface.
    DrawMaterial = 63 {
        color: Image,
        depth: Image,
        material: u32,
        /// 0 for none.
        mesh: u32,
        count: u32,
        instances: u32,
        inputs: u32,
        blocks: u32,
        reversed_depth: u32,
        unused: u32,
        ;
        /// Of a block's start. No driver asks for more.
        BLOCK_ALIGNMENT = 256,
    }

    // To the shim.

    NeedSection = 101 {
        position: [i32; 3],
        /// 1 if the light levels are enough: answer with `LIGHT_ONLY`.
        light_only: u32,
    }

    /// The most pressing first. One that is not answered comes again in the next frame.
    NeedEmitters = 120 {
        position: [i32; 3],
        unused: u32,
    }

    /// The light's lifetime is over, so its handle is dead.
    Expired = 102 {
        id: u64,
    }

    /// Of the view just drawn. active = visible + distance_culled; visible = rendered +
    /// budget_culled.
    Stats = 103 {
        /// Draws that touched the frame, over all views.
        rendered_frames: u64,
        gpu_bytes: u64,
        active: u32,
        visible: u32,
        rendered: u32,
        distance_culled: u32,
        budget_culled: u32,
        shadowed: u32,
        shadow_budget_culled: u32,
        /// Lights whose reach touches the view.
        on_screen: u32,
        /// Lights that are fading in or out, or wait for their blocks.
        fading: u32,
        sections: u32,
        pending_sections: u32,
        /// 1 if no level has a light. All sections are then forgotten, and the shim may send
        /// nothing at all, not even edits, until it has a light again.
        idle: u32,
    }

    /// Totals over the frame.
    Work = 104 {
        pixels: u64,
        /// Pixels at which lights were evaluated; the rest were interpolated or unlit.
        samples: u64,
        lights_evaluated: u64,
        rays: u64,
        ray_steps: u64,
    }

    /// Answers a view: no light has been drawn yet, and one is on screen.
    FirstLights = 105 {
        unused: u64,
    }
}
