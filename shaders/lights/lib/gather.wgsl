// A set of lights at one receiver: "Light" in docs/lighting-model.md.
#import lights/lib/masks.wgsl
#import lights/lib/shadows.wgsl
#import lights/lib/surface.wgsl

// Few frames have a light with screen shadows, and the others are faster without their code.
override SCREEN_SHADOWS = false;

// A light before its shadow.
struct Arrival {
    light: vec3f,
    source: vec3f,
    shadow: u32,
    casters: u32,
}

// One formula serves all four shapes: a point is a rectangle of no size with a cone that is open.
fn arrival(index: i32, receiver: Receiver) -> Arrival {
    let texel = index * TEXELS_PER_LIGHT;
    let centre = float_record(texel);
    let half_width = float_record(texel + 1);
    let cone = float_record(texel + 2);
    let rest = record(texel + 3);

    let offset = receiver.position - centre.xyz;
    let height_axis = cross(cone.xyz, half_width.xyz);
    let aspect = bitcast<f32>(rest.y);
    let source = centre.xyz + half_width.xyz * clamp(dot(offset, half_width.xyz) * half_width.w, -1.0, 1.0)
        + height_axis * clamp(dot(offset, height_axis) * half_width.w, -aspect, aspect);

    let path = source - receiver.position;
    let squared = max(dot(path, path), 1e-12);
    let direction = path * inverseSqrt(squared);
    let x_squared = squared * centre.w;
    let window = max(1.0 - x_squared, 0.0);
    let facing = select(max(dot(receiver.normal, direction), 0.0), 0.5, receiver.is_diffuse);
    let t = saturate(cone.w - dot(direction, cone.xyz));
    let amount = window * window * window * facing * t * t * (3.0 - 2.0 * t) / (1.0 + 8.0 * x_squared);
    let root = unpack_color(rest.x);
    return Arrival(root * root * (amount * receiver.weight), source, rest.z, rest.w);
}

fn shadow_strength(shadow: u32) -> f32 {
    return f32(i32(shadow & 1023u)) * (1.0 / 1023.0);
}

fn is_screen_shadow(shadow: u32) -> bool {
    return (shadow & 0x8000u) != 0u;
}

fn shadow_detail(shadow: u32) -> i32 {
    return i32((shadow >> 10u) & 31u);
}

fn shadow_bias(shadow: u32) -> f32 {
    return unpack_pair(shadow).y;
}

fn shadow_origin(receiver: Receiver, shadow: u32) -> vec3f {
    let density = f32(max(shadow_detail(shadow), 1));
    let texel = (floor(receiver.position * density) + 0.5) / density;
    let keeps = vec3(receiver.is_aligned) & (receiver.normal != vec3f(0.0));
    return select(texel, receiver.position, keeps) + receiver.normal * max(shadow_bias(shadow), 0.002);
}

fn transmittance(receiver: Receiver, arrived: Arrival) -> vec3f {
    let shadow = arrived.shadow;
    if SCREEN_SHADOWS && is_screen_shadow(shadow) {
        let origin = receiver.position + receiver.normal * shadow_bias(shadow);
        return vec3f(screen_transmittance(origin, arrived.source, shadow_detail(shadow), shadow_bias(shadow)));
    }
    return world_transmittance(receiver.position, receiver.normal.y == 1.0, shadow_origin(receiver, shadow), arrived.source, arrived.casters);
}

struct Gathered {
    light: vec3f,
    // Differs between two points if other lights are shadowed there.
    shadow_hash: i32,
}

// Adds the lights of one group, which starts at light `first`.
fn gather_group(first: i32, mask: vec4u, receiver: Receiver, total: ptr<function, Gathered>) {
    var left = mask;
    loop {
        // Each point of a SIMD group runs on to a light that needs a ray; then all trace together.
        // That light stays in `left` meanwhile, so that a repeated round (see `walk_on`) does no harm.
        var arrived: Arrival;
        loop {
            let index = first_light(left);
            arrived = arrival(first + index, receiver);
            let needs_ray = (arrived.shadow != 0u) & (largest(arrived.light) > 0.0);
            (*total).light += select(vec3f(0.0), arrived.light, has_lights(left) & !needs_ray);
            work.y += i32(has_lights(left));
            left &= ~select(only_light(index), vec4u(0u), needs_ray);
            if needs_ray | !has_lights(left) {
                break;
            }
        }
        let index = first_light(left);
        if has_lights(left) {
            let lost = 1.0 - transmittance(receiver, arrived);
            (*total).light += arrived.light * (1.0 - shadow_strength(arrived.shadow) * lost);
            (*total).shadow_hash += (2 * (first + index) + 1) * i32(sum(lost) * 2.5);
        }
        left &= ~only_light(index);
        if !has_lights(left) | !has_work_left() {
            break;
        }
    }
}

// Adds the lights of a mask from `range.x` up to but not including `range.y`.
fn gather(masks: texture_2d<u32>, place: MaskPlace, range: vec2i, receiver: Receiver, total: ptr<function, Gathered>) {
    var first = range.x & -GROUP;
    loop {
        let mask = textureLoad(masks, mask_texel(place, first >> 7u), 0);
        gather_group(first, mask & lights_before(range.y - first) & ~lights_before(range.x - first), receiver, total);
        first += GROUP;
        if (first >= range.y) | !has_work_left() {
            break;
        }
    }
}
