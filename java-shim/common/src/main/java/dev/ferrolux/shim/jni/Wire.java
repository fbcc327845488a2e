package dev.ferrolux.shim.jni;

/**
 * The numbers of {@code native/engine/jni/wire.rs}, which documents each record. A name that ends in {@code _AT} is a
 * field's offset. A test holds this copy to {@link NativeEngine#layout()}.
 */
public interface Wire {
    interface Header {
        int BYTES = 8;
        int TAG_AT = 0;
        int BYTES_AT = 4;
    }

    interface Clock {
        int TAG = 1;
        int BYTES = 8;
        int TICKS_AT = 0;
    }

    interface Settings {
        int TAG = 2;
        int BYTES = 16;
        int MAX_VISIBLE_AT = 0;
        int MAX_SHADOWED_AT = 4;
        int REFRESH_TICKS_AT = 8;
        int QUALITY_AT = 12;
        int QUALITY_HIGH = 0;
        int QUALITY_LOW = 1;
    }

    interface Light {
        int TAG = 3;
        int BYTES = 184;
        int ID_AT = 0;
        int POSITION_AT = 8;
        int END_AT = 32;
        int DIRECTION_AT = 56;
        int UP_AT = 68;
        int COLOR_AT = 80;
        int BRIGHTNESS_AT = 92;
        int REACH_AT = 96;
        int CONE_AT = 100;
        int SIZE_AT = 108;
        int MAX_RENDER_DISTANCE_AT = 116;
        int SHADOW_STRENGTH_AT = 120;
        int SHADOW_BIAS_AT = 124;
        int SHADOW_DETAIL_AT = 128;
        int SHADOW_MODE_AT = 132;
        int SHAPE_AT = 136;
        int LEVEL_AT = 140;
        int ENTITY_AT = 144;
        int END_ENTITY_AT = 148;
        int LIFETIME_AT = 152;
        int FADE_IN_AT = 156;
        int FADE_OUT_AT = 160;
        int FLICKER_AMOUNT_AT = 164;
        int FLICKER_RATE_AT = 168;
        int FLAGS_AT = 172;
        int VOLUMETRIC_AT = 176;
        int UNUSED_AT = 180;
        int POINT = 0;
        int SPOT = 1;
        int BEAM = 2;
        int AREA = 3;
        int SHADOW_NONE = 0;
        int SHADOW_WORLD = 1;
        int SHADOW_SCREEN = 2;
        int ATTACHED = 1;
        int END_ATTACHED = 2;
        int SMOOTH = 4;
        int RENEW = 8;
    }

    interface RemoveLight {
        int TAG = 4;
        int BYTES = 8;
        int ID_AT = 0;
    }

    interface DropLevel {
        int TAG = 5;
        int BYTES = 8;
        int LEVEL_AT = 0;
        int UNUSED_AT = 4;
    }

    interface ForgetShapes {
        int TAG = 6;
        int BYTES = 8;
        int UNUSED_AT = 0;
    }

    interface BlockShape {
        int TAG = 7;
        int BYTES = 16;
        int STATE_AT = 0;
        int MAP_COLOR_AT = 4;
        int FLAGS_AT = 8;
        int BOXES_AT = 12;
        int EMITS = 1;
        int PLANT = 2;
    }

    interface ShapeBox {
        int BYTES = 32;
        int MIN_AT = 0;
        int MAX_AT = 12;
        int MATERIAL_AT = 24;
        int TINT_AT = 28;
        int OPAQUE = 0;
        int GLASS = 1;
        int WATER = 2;
        int LEAVES = 3;
    }

    interface Section {
        int TAG = 8;
        int BYTES = 32;
        int LEVEL_AT = 0;
        int POSITION_AT = 4;
        int FLAGS_AT = 16;
        int STATE_AT = 20;
        int BLOCK_LIGHT_AT = 24;
        int SKY_LIGHT_AT = 28;
        int STATES = 1;
        int BLOCK_LIGHT = 2;
        int SKY_LIGHT = 4;
        int LIGHT_ONLY = 8;
    }

    interface BlockEdit {
        int TAG = 9;
        int BYTES = 24;
        int LEVEL_AT = 0;
        int POSITION_AT = 4;
        int STATE_AT = 16;
        int UNUSED_AT = 20;
    }

    interface Stale {
        int TAG = 10;
        int BYTES = 24;
        int LEVEL_AT = 0;
        int POSITION_AT = 4;
        int WHAT_AT = 16;
        int UNUSED_AT = 20;
        int LIGHT = 0;
        int COLUMN = 1;
    }

    interface Entity {
        int TAG = 11;
        int BYTES = 56;
        int POSITION_AT = 0;
        int GAZE_AT = 24;
        int WIDTH_AT = 36;
        int HEIGHT_AT = 40;
        int ID_AT = 44;
        int FLAGS_AT = 48;
        int UNUSED_AT = 52;
        int CASTS_SHADOW = 1;
    }

    interface View {
        int TAG = 12;
        int BYTES = 232;
        int CAMERA_AT = 0;
        int PROJECTION_AT = 24;
        int VIEW_AT = 88;
        int FOG_COLOR_AT = 152;
        int FOG_ENVIRONMENTAL_AT = 168;
        int FOG_RENDER_DISTANCE_AT = 176;
        int FACE_SHADE_AT = 184;
        int SKY_ANGLES_AT = 208;
        int LEVEL_AT = 220;
        int ORDINAL_AT = 224;
        int FLAGS_AT = 228;
        int REVERSED_DEPTH = 1;
        int ZERO_TO_ONE = 2;
        int SHOWS_HAND = 4;
    }

    interface Draw {
        int TAG = 13;
        int BYTES = 32;
        int TEXTURES_AT = 0;
        int SERIALS_AT = 12;
        int SIZE_AT = 24;
    }

    interface MeasureWork {
        int TAG = 14;
        int BYTES = 8;
        int UNUSED_AT = 0;
    }

    interface Effects {
        int BYTES = 8;
        int UNUSED_AT = 0;
        int FROM_SERVER = 0;
        int FROM_CODE = 1;
        int FROM_RESOURCE_PACKS = 2;
        int FILE_BYTES = 131_072;
        int REPLAYED_MESSAGES = 1024;
        int WARNINGS = 256;
    }

    interface Surroundings {
        int TAG = 51;
        int BYTES = 40;
        int TICKS_AT = 0;
        int HEALTH_AT = 8;
        int HUNGER_AT = 12;
        int LIGHT_LEVEL_AT = 16;
        int TIME_OF_DAY_AT = 20;
        int SPEED_AT = 24;
        int HAS_SKY_AT = 28;
        int HAS_FAR_TERRAIN_AT = 32;
        int SUN_PATH_TILT_AT = 36;
    }

    interface Body {
        int TAG = 52;
        int BYTES = 80;
        int UUID_AT = 0;
        int FEET_AT = 16;
        int LOOK_AT = 40;
        int WIDTH_AT = 52;
        int HEIGHT_AT = 56;
        int EYE_HEIGHT_AT = 60;
        int KIND_BYTES_AT = 64;
        int NAME_BYTES_AT = 68;
        int IS_VIEWER_AT = 72;
        int ID_AT = 76;
    }

    interface Sprite {
        int TAG = 53;
        int BYTES = 40;
        int INDEX_AT = 0;
        int TEXTURE_AT = 4;
        int SERIAL_AT = 8;
        int MIP_LEVELS_AT = 12;
        int SIZE_AT = 16;
        int BOUNDS_AT = 24;
    }

    interface Shine {
        int TAG = 54;
        int BYTES = 8;
        int SIZE_AT = 0;
    }

    interface Bearer {
        int TAG = 70;
        int BYTES = 56;
        int FEET_AT = 0;
        int GAZE_AT = 24;
        int WIDTH_AT = 36;
        int HEIGHT_AT = 40;
        int ID_AT = 44;
        int RULE_AT = 48;
        int MOUNT_AT = 52;
        int BODY = 0;
        int MAIN_HAND = 1;
        int OFF_HAND = 2;
        int DROPPED = 3;
        int FRAMED = 4;
    }

    interface FollowBlocks {
        int TAG = 72;
        int BYTES = 32;
        int CAMERA_AT = 0;
        int LEVEL_AT = 24;
        int ORDINAL_AT = 28;
    }

    interface Emitters {
        int TAG = 71;
        int BYTES = 24;
        int LEVEL_AT = 0;
        int POSITION_AT = 4;
        int UNUSED_AT = 16;
        int HAS_STATES_AT = 20;
    }

    interface Packs {
        int BYTES = 8;
        int UNUSED_AT = 0;
        int BLOCK = 0;
        int ITEM = 1;
        int ENTITY = 2;
        int PADDED_CELLS = 5832;
        int UNLOADED = Integer.MAX_VALUE;
    }

    interface NeedEmitters {
        int TAG = 120;
        int BYTES = 16;
        int POSITION_AT = 0;
        int UNUSED_AT = 12;
    }

    interface Image {
        int BYTES = 28;
        int NAME_AT = 0;
        int SERIAL_AT = 4;
        int SIZE_AT = 8;
        int KIND_AT = 16;
        int LINEAR_AT = 20;
        int REPEAT_AT = 24;
        int ABSENT = 0;
        int RGBA8 = 1;
        int RGBA16F = 2;
        int RGBA32F = 3;
        int R32F = 4;
        int DEPTH = 5;
    }

    interface ClearTarget {
        int TAG = 61;
        int BYTES = 80;
        int COLOR_AT = 0;
        int DEPTH_AT = 28;
        int TO_COLOR_AT = 56;
        int TO_DEPTH_AT = 72;
        int UNUSED_AT = 76;
    }

    interface CopyTarget {
        int TAG = 62;
        int BYTES = 56;
        int FROM_AT = 0;
        int TO_AT = 28;
    }

    interface DrawMaterial {
        int TAG = 63;
        int BYTES = 88;
        int COLOR_AT = 0;
        int DEPTH_AT = 28;
        int MATERIAL_AT = 56;
        int MESH_AT = 60;
        int COUNT_AT = 64;
        int INSTANCES_AT = 68;
        int INPUTS_AT = 72;
        int BLOCKS_AT = 76;
        int REVERSED_DEPTH_AT = 80;
        int UNUSED_AT = 84;
        int BLOCK_ALIGNMENT = 256;
    }

    interface NeedSection {
        int TAG = 101;
        int BYTES = 16;
        int POSITION_AT = 0;
        int LIGHT_ONLY_AT = 12;
    }

    interface Expired {
        int TAG = 102;
        int BYTES = 8;
        int ID_AT = 0;
    }

    interface Stats {
        int TAG = 103;
        int BYTES = 64;
        int RENDERED_FRAMES_AT = 0;
        int GPU_BYTES_AT = 8;
        int ACTIVE_AT = 16;
        int VISIBLE_AT = 20;
        int RENDERED_AT = 24;
        int DISTANCE_CULLED_AT = 28;
        int BUDGET_CULLED_AT = 32;
        int SHADOWED_AT = 36;
        int SHADOW_BUDGET_CULLED_AT = 40;
        int ON_SCREEN_AT = 44;
        int FADING_AT = 48;
        int SECTIONS_AT = 52;
        int PENDING_SECTIONS_AT = 56;
        int IDLE_AT = 60;
    }

    interface Work {
        int TAG = 104;
        int BYTES = 40;
        int PIXELS_AT = 0;
        int SAMPLES_AT = 8;
        int LIGHTS_EVALUATED_AT = 16;
        int RAYS_AT = 24;
        int RAY_STEPS_AT = 32;
    }

    interface FirstLights {
        int TAG = 105;
        int BYTES = 8;
        int UNUSED_AT = 0;
    }
}
