// What every light pass knows about the frame. Rust binds each resource by its name.
//
// A *point* is a pixel that may be shaded: each one, or every second each way at low quality.
// A *quad* is 4 x 4 points, and a *tile* is 4 x 4 quads.
// Positions are relative to the corner of the camera's section.

// `Frame` in native/engine/passes/lights/gpu_data.rs.
struct Frame {
    pixel_to_world: mat4x4f,
    world_to_pixel: mat4x4f,
    camera: vec3f,
    sky_depth: f32,
    // Where view rays meet: view bobbing moves it off the camera.
    eye: vec3f,
    // From points to pixels.
    point_shift: u32,
    camera_section: vec3i,
    // While work is measured: which count to store in place of light, from 1.
    counted: u32,
    fog_color: vec4f,
    // Environmental fog in x and y, render-distance fog in z and w: each a scale and an offset.
    fog_ramps: vec4f,
    shade_positive: vec3f,
    // How far light may differ between corners before the points between are shaded themselves.
    tolerance: f32,
    shade_negative: vec3f,
    // How far light may be taken from a corner, in blocks times brightness.
    risk_limit: f32,
    // Per block of path: water in x, y and z, leaves in w.
    extinction: vec4f,
    last_pixel: vec2i,
    tiles: vec2i,
    // The first and last tile that a light may reach.
    first_tile: vec2i,
    last_tile: vec2i,
    light_count: i32,
    // Lights from this one on are still: see faces/lib/table.wgsl.
    first_still_light: i32,
    // Of still lights and what is near them, since the last frame; -1 if all has changed.
    change_count: i32,
    // Counts frames, and wraps at 2^16.
    stamp: u32,
    // For `is_world`.
    world_depths: vec2f,
    // Of lights that show in the air.
    glow_count: i32,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var game_depth: texture_2d<f32>;
@group(0) @binding(2) var records: texture_2d<u32>;
@group(0) @binding(3) var section_table: texture_3d<u32>;
@group(0) @binding(4) var cell_shapes: texture_2d<u32>;
@group(0) @binding(5) var cell_surfaces: texture_2d<u32>;
@group(0) @binding(6) var lightmap: texture_2d<f32>;
@group(0) @binding(7) var tile_bounds: texture_2d<u32>;
@group(0) @binding(8) var tile_lights: texture_2d<u32>;
@group(0) @binding(9) var coarse: texture_2d<u32>;
@group(0) @binding(10) var quad_plans: texture_2d<u32>;
@group(0) @binding(11) var quad_gains: texture_2d<u32>;
@group(0) @binding(12) var tile_counts: texture_2d<u32>;
@group(0) @binding(13) var row_sums: texture_2d<u32>;
@group(0) @binding(14) var tile_ends: texture_2d<u32>;
@group(0) @binding(15) var quads: texture_2d<u32>;
@group(0) @binding(16) var refined: texture_2d<u32>;
@group(0) @binding(17) var unlit_color: texture_2d<f32>;
@group(0) @binding(18) var faces: texture_2d<u32>;
@group(0) @binding(19) var pending_faces: texture_2d<u32>;
@group(0) @binding(20) var bake_list: texture_2d<u32>;
@group(0) @binding(21) var bake_lights: texture_2d<u32>;
@group(0) @binding(22) var baked: texture_2d<u32>;
@group(0) @binding(23) var air_shadows: texture_2d<u32>;
@group(0) @binding(24) var air_tiles: texture_2d<u32>;
@group(0) @binding(25) var quad_bounds: texture_2d<u32>;
@group(0) @binding(26) var air_lines: texture_2d<u32>;
@group(0) @binding(27) var air_found: texture_2d<u32>;

fn pixel_of(point: vec2i) -> vec2i {
    return point << vec2u(frame.point_shift);
}

// How far light is followed behind water and stained glass.
const SEE_THROUGH = 16.0;

fn depth_at(pixel: vec2i) -> f32 {
    return textureLoad(game_depth, min(pixel, frame.last_pixel), 0).x;
}

// Neither the sky, nor a hand that a shader pack has drawn already: those get no light and cast no shadow.
// The caller reads `frame.world_depths`, so that it can do so outside its loop.
fn is_world(depth: f32, world_depths: vec2f) -> bool {
    return (depth > world_depths.x) & (depth < world_depths.y);
}

// `at` is in pixels from the frame's corner.
fn unproject(at: vec2f, depth: f32) -> vec3f {
    let position = frame.pixel_to_world * vec4f(at, depth, 1.0);
    return position.xyz * (1.0 / max(position.w, 1e-9));
}

fn position_at(pixel: vec2i, depth: f32) -> vec3f {
    return unproject(vec2f(pixel) + 0.5, depth);
}
@group(0) @binding(28) var air_rays: texture_2d<u32>;
