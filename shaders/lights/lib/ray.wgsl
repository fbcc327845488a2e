// Rays through the volume. A ray runs from t = 0 to t = 1.
#import lights/lib/records.wgsl
#import lights/lib/volume.wgsl

// Lights evaluated, rays and ray steps, for this point.
var<private> work: vec3i;

// No set of lights may keep a point busy for longer, lest a GPU's watchdog trip.
const WORK_CAP = 4096;

fn has_work_left() -> bool {
    return work.x + work.z < WORK_CAP;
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

// How far a ray has come.
struct Walk {
    // The next cell to look at, mirrored, and where the ray enters it.
    next: vec3i,
    t: f32,
    // The last cell looked at, and its shape word.
    cell: vec3i,
    shape: u32,
    entered: f32,
}

fn start_walk(ray: Ray) -> Walk {
    return Walk(vec3i(floor(ray.origin)), 0.0, vec3i(0), 0u, 0.0);
}

fn has_boxes(shape: u32) -> bool {
    return (shape & 15u) == 0u;
}

// Walks through the next cell that has boxes, or else to the ray's end.
fn walk_on(ray: Ray, walk: ptr<function, Walk>) {
    loop {
        let near = (*walk).next;
        (*walk).cell = near ^ ray.mirror;
        let shape = cell_shape((*walk).cell);
        let clearance = select(i32((shape >> ray.octant_shift) & 15u), 1, has_boxes(shape));
        let far = min(near + clearance, (near | vec3i(15)) + 1);
        let exits = (vec3f(far) - ray.origin) * ray.inverse;
        let t = smallest(exits);
        // One axis at a time, so that no ray slips between two blocks that share an edge.
        let inside = clamp(vec3i(floor(ray.origin + ray.along * t)), near, far - 1);
        (*walk).next = select(inside, far, largest_axis(-exits));
        (*walk).shape = shape;
        (*walk).entered = (*walk).t;
        (*walk).t = t;
        work.z++;
        if has_boxes(shape) | (t >= 1.0) {
            break;
        }
    }
}

const OPAQUE_BOX = 0u;
const TRANSLUCENT_BOX = 2u;

// Where a ray's line meets a box; it misses if `enter` is past `leave`.
struct Meeting {
    entries: vec3f,
    enter: f32,
    leave: f32,
    kind: u32,
    extinction: u32,
}

// `BoxRecord` in native/world/src/shapes.rs.
fn meet_box(ray: Ray, index: i32, corner: vec3f) -> Meeting {
    let low = record(FIRST_BOX_TEXEL + 2 * index);
    let high = record(FIRST_BOX_TEXEL + 2 * index + 1);
    let a = ((bitcast<vec3f>(low.xyz) + corner) * ray.sign - ray.origin) * ray.inverse;
    let b = ((bitcast<vec3f>(high.xyz) + corner) * ray.sign - ray.origin) * ray.inverse;
    let entries = min(a, b);
    return Meeting(entries, largest(entries), smallest(max(a, b)), low.w, high.w);
}

// The first index of a list of boxes, and one past the last.
fn box_range(list: u32) -> vec2i {
    let first = i32(list >> 14u);
    return vec2i(first, first + i32((list >> 6u) & 255u));
}
