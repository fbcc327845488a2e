// A `mask`. The shader that includes this declares `uniforms.mask`; `MaskData` in
// native/effects/src/mask.rs explains the fields.
#import effects/lib/shape.wgsl

const SPACE_SCREEN = 0u;
const SPACE_DOME = 1u;
const SPACE_WORLD = 2u;
const SPACE_AURA = 3u;
const JOIN_UNION = 0u;
const JOIN_INTERSECTION = 1u;

struct MaskLeaf {
    shape: Shape,
    center: vec3f,
    softness: f32,
    turn: vec2f,
    noise_amount: f32,
    noise_scale: f32,
    space: u32,
    join: u32,
    occlusion_softness: f32,
}

struct Mask {
    camera: vec3f,
    seconds: f32,
    count: u32,
    invert: u32,
    fail_closed: u32,
    leaves: array<MaskLeaf, 8>,
}

// One pixel.
struct MaskProbe {
    screen: vec2f,
    // Of length 1.
    direction: vec3f,
    is_sky: bool,
    // To what the game drew, and how much that changes from one pixel to the next.
    distance: f32,
    distance_step: f32,
}

fn mask_coverage(probe: MaskProbe) -> f32 {
    let ray = probe.direction;
    let dome = vec2(atan2(-ray.x, ray.z + 1e-12), -2.0 * asin(clamp(ray.y, -1.0, 1.0))) / TAU + 0.5;
    var coverage = 0.0;
    for (var index = 0u; index < uniforms.mask.count; index++) {
        let leaf = uniforms.mask.leaves[index];
        let own = leaf_coverage(leaf, index, probe, dome);
        if leaf.join == JOIN_UNION {
            coverage = max(coverage, own);
        } else if leaf.join == JOIN_INTERSECTION {
            coverage = min(coverage, own);
        } else {
            coverage *= 1.0 - own;
        }
    }
    let inverted = uniforms.mask.invert != 0u && (uniforms.mask.fail_closed == 0u || coverage > 0.0);
    return select(coverage, 1.0 - coverage, inverted || uniforms.mask.count == 0u);
}

fn leaf_coverage(leaf: MaskLeaf, index: u32, probe: MaskProbe, dome: vec2f) -> f32 {
    var to_edge: f32;
    var noise_point: vec3f;
    var applies: f32;
    if leaf.space < SPACE_WORLD {
        let point = select(dome, probe.screen, leaf.space == SPACE_SCREEN);
        to_edge = flat_distance(leaf.shape, unturn(point - leaf.center.xy, leaf.turn), true);
        noise_point = vec3(point, uniforms.mask.seconds);
        applies = f32(leaf.space == SPACE_SCREEN || probe.is_sky);
    } else {
        let eye = unturn_level(-leaf.center, leaf.turn);
        let ray = unturn_level(probe.direction, leaf.turn);
        var along = probe.distance;
        applies = f32(!probe.is_sky);
        if leaf.space == SPACE_AURA {
            let span = ray_span(leaf.shape, eye, ray);
            along = max((span.x + span.y) / 2.0, 0.0);
            applies = saturate(span.y / leaf.softness) * unoccluded(leaf, span.x, probe);
        }
        to_edge = solid_distance(leaf.shape, eye + ray * along);
        noise_point = uniforms.mask.camera + probe.direction * along;
    }
    if leaf.noise_amount != 0.0 {
        let lattice = leaf.noise_scale * noise_point + f32(17u * index + 1u) * vec3(1.0, 1.7, 2.3);
        to_edge += leaf.noise_amount * (2.0 * value_noise(lattice) - 1.0);
    }
    return applies * saturate(0.5 - to_edge / leaf.softness);
}

fn unturn_level(point: vec3f, turn: vec2f) -> vec3f {
    let level = unturn(point.xz, turn);
    return vec3(level.x, point.y, level.y);
}

// Where a ray enters and leaves a sphere or a box. For one that misses, their middle lies near its
// closest approach, so the soft edge goes on outside.
fn ray_span(shape: Shape, eye: vec3f, ray: vec3f) -> vec2f {
    if all(shape.core == vec3(0.0)) {
        let closest = -dot(eye, ray);
        let nearest_point = eye + ray * closest;
        let half_chord = sqrt(max(shape.round * shape.round - dot(nearest_point, nearest_point), 0.0));
        return closest + vec2(-half_chord, half_chord);
    }
    let per_block = 1.0 / select(ray, vec3(1e-9), abs(ray) < vec3(1e-9));
    let enter = -eye * per_block - shape.core * abs(per_block);
    let leave = -eye * per_block + shape.core * abs(per_block);
    return vec2(max(enter.x, max(enter.y, enter.z)), min(leave.x, min(leave.y, leave.z)));
}

fn unoccluded(leaf: MaskLeaf, entry: f32, probe: MaskProbe) -> f32 {
    if probe.is_sky || entry <= 0.0 || leaf.occlusion_softness == 0.0 {
        return 1.0;
    }
    let width = clamp(48.0 * probe.distance_step, leaf.occlusion_softness, 4.0 * leaf.occlusion_softness);
    return saturate(0.5 - (entry - 1.002 * probe.distance) / width);
}

fn value_noise(point: vec3f) -> f32 {
    let cell = floor(point);
    let weight = smoothstep(vec3(0.0), vec3(1.0), point - cell);
    let shift = vec3(0.1, 0.2, 0.3);
    let low = 17.0 * fract(0.3183099 * cell + shift);
    let high = 17.0 * fract(0.3183099 * (cell + 1.0) + shift);
    // The four corners of the cell's near face, then of its far face.
    let x = vec4(low.x, high.x, low.x, high.x);
    let y = vec4(low.y, low.y, high.y, high.y);
    let face = mix(fract(x * y * low.z * (x + y + low.z)), fract(x * y * high.z * (x + y + high.z)), weight.z);
    let edge = mix(face.xy, face.zw, weight.y);
    return mix(edge.x, edge.y, weight.x);
}
