// The blocks round the lights. The words are drawn in native/world/src/cell.rs, and the table in
// native/world/src/pool.rs.
#import lights/lib/frame.wgsl
#import lib/packing.wgsl

const NO_BOXES = 0x8u;
const SOLID = 0x10u;
const EMITS = 0x20u;
const WATER = 0x80u;
const LEAVES = 0x800u;

const FULL = 0x100u;
const TRANSLUCENT = 0x200u;
const PLANT = 0x400u;

fn cell_address(cell: vec3i) -> vec2i {
    let section = ((cell >> vec3u(4u)) + frame.camera_section) & vec3i(127);
    let local = cell & vec3i(15);
    return vec2i((local.y << 8u) | (local.z << 4u) | local.x, i32(textureLoad(section_table, section, 0).x));
}

fn cell_shape(cell: vec3i) -> u32 {
    return textureLoad(cell_shapes, cell_address(cell), 0).x;
}

fn cell_surface(cell: vec3i) -> u32 {
    return textureLoad(cell_surfaces, cell_address(cell), 0).x;
}

fn map_color(surface: u32) -> vec3f {
    let root = fields(surface, vec3u(11u, 18u, 25u), 127u) * (1.0 / 127.0);
    return root * root;
}

// How far off a position rebuilt from depth may be.
fn slack_at(position: vec3f) -> f32 {
    let offset = position - frame.camera;
    return 0.002 + 2.5e-6 * dot(offset, offset);
}

fn cell_seen_at(position: vec3f) -> vec3i {
    return vec3i(floor(position + normalize(position - frame.eye) * (slack_at(position) + 0.01)));
}

fn surface_seen_at(position: vec3f) -> u32 {
    return cell_surface(cell_seen_at(position));
}

fn is_open_water(cell: vec3i) -> bool {
    return (cell_shape(cell) & (NO_BOXES | WATER)) == (NO_BOXES | WATER);
}
