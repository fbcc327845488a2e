// Rays through the volume. A ray runs from t = 0 to t = 1.
#import lights/lib/records.wgsl
#import lights/lib/volume.wgsl

// Points shaded, lights evaluated, rays and ray steps.
var<private> work: vec4i;

// No set of lights may keep a point busy for longer, lest a GPU's watchdog trip.
const WORK_CAP = 4096;

fn has_work_left() -> bool {
    return work.y + work.w < WORK_CAP;
}

// While work is measured, one of its counts takes the place of `light`.
fn light_or_count(light: u32) -> u32 {
    let count = dot(work, vec4i(vec4u(frame.counted) == vec4u(1u, 2u, 3u, 4u)));
    return select(u32(count), light, frame.counted == 0u);
}

// Mirrored so that it runs towards +x, +y and +z; `cell ^ mirror` is the real cell.
struct Ray {
    origin: vec3f,
    along: vec3f,
    inverse: vec3f,
    sign: vec3f,
    mirror: vec3i,
    octant_shift: u32,
}

fn ray_along(origin: vec3f, along: vec3f) -> Ray {
    let back = along < vec3f(0.0);
    let sign = select(vec3f(1.0), vec3f(-1.0), back);
    let mirror = select(vec3i(0), vec3i(-1), back);
    let shifts = mirror & vec3i(4, 8, 16);
    let forward = max(abs(along), vec3f(1e-12));
    return Ray(origin * sign, forward, 1.0 / forward, sign, mirror, u32(shifts.x | shifts.y | shifts.z));
}

// How far a ray has come: the cell that it is about to cross, mirrored, and where it enters that.
struct Walk {
    cell: vec3i,
    t: f32,
    // The shares of the ray so far in water and in leaves.
    in_media: vec2f,
}

fn start_walk(ray: Ray) -> Walk {
    return Walk(vec3i(floor(ray.origin)), 0.0, vec2f(0.0));
}

fn has_boxes(shape: u32) -> bool {
    return (shape & NO_BOXES) == 0u;
}

// A cell that a walk has stopped at, and the walk beyond it.
struct Stop {
    corner: vec3f,
    shape: u32,
    entered: f32,
    walk: Walk,
}

// Walks over the next cell that has boxes, or leaves if `stops_at_leaves`, or else to the ray's end.
fn walk_on(ray: Ray, start: Walk, stops_at_leaves: bool) -> Stop {
    var walk = start;
    var stop: Stop;
    loop {
        let near = walk.cell;
        let shape = cell_shape(near ^ ray.mirror);
        let code = select(i32((shape >> ray.octant_shift) & 7u), 0, has_boxes(shape));
        let far = min(near + select(code + 1, 16, code == 7), (near | vec3i(15)) + 1);
        let exits = (vec3f(far) - ray.origin) * ray.inverse;
        let t = smallest(exits);
        // One axis at a time, so that no ray slips between two blocks that share an edge.
        let inside = clamp(vec3i(floor(ray.origin + ray.along * t)), near, far - 1);
        let media = vec2u(NO_BOXES | WATER, NO_BOXES | LEAVES);
        let is_in = (vec2u(shape) & media) == media;
        let crossed = select(vec2f(0.0), vec2f(min(t, 1.0) - walk.t), is_in);
        let entered = walk.t;
        walk = Walk(select(inside, far, largest_axis(-exits)), t, walk.in_media + crossed);
        work.w++;
        // Keep both exits. Mesa 22 runs a loop's last round again for points that have left it, and
        // with only one exit it hands them what that gives.
        if has_boxes(shape) | (t >= 1.0) | (stops_at_leaves & is_in.y) {
            stop = Stop(vec3f(near ^ ray.mirror), shape, entered, walk);
            break;
        }
        if !has_work_left() {
            stop = Stop(vec3f(0.0), 0u, 0.0, Walk(vec3i(0), 1.0, vec2f(0.0)));
            break;
        }
    }
    return stop;
}

// For a ray of length 1, with `in_boxes` from the boxes that it has met.
fn optical_depth(walk: Walk, in_boxes: vec3f) -> vec3f {
    return in_boxes + frame.extinction.xyz * walk.in_media.x + frame.extinction.w * walk.in_media.y;
}

// The share of a ray within which one of its ends counts as on a box's face.
const ON_FACE = 2e-5;

const OPAQUE_BOX = 0u;
const TRANSLUCENT_BOX = 2u;

// Where a ray's line meets a box; it misses if `enter` is past `leave`.
struct Meeting {
    low: vec3f,
    high: vec3f,
    entries: vec3f,
    enter: f32,
    leave: f32,
    kind: u32,
    extinction: u32,
}

// `BoxRecord` in native/world/src/shapes.rs.
fn meet_box(ray: Ray, index: i32, corner: vec3f) -> Meeting {
    let first = record(FIRST_BOX_TEXEL + 2 * index);
    let second = record(FIRST_BOX_TEXEL + 2 * index + 1);
    let low = bitcast<vec3f>(first.xyz) + corner;
    let high = bitcast<vec3f>(second.xyz) + corner;
    let a = (low * ray.sign - ray.origin) * ray.inverse;
    let b = (high * ray.sign - ray.origin) * ray.inverse;
    let entries = min(a, b);
    return Meeting(low, high, entries, largest(entries), smallest(max(a, b)), first.w, second.w);
}

// The list of one box that fills its cell: the first after `CASTER_BOXES` in shapes.rs.
const WHOLE_CELL = (8192u << 14u) | (1u << 6u);

// The first index of a list of boxes, and one past the last.
fn box_range(list: u32) -> vec2i {
    let first = i32(list >> 14u);
    return vec2i(first, first + i32((list >> 6u) & 255u));
}
