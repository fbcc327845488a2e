// All of a tile's lights at one point: "Light" in docs/lighting-model.md.
#import lights/lib/sample.wgsl
#import lights/lib/shadows.wgsl
#import lights/lib/surface.wgsl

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
    work.x++;
    return Arrival(root * root * (amount * receiver.weight), source, rest.z, rest.w);
}

fn shadow_strength(shadow: u32) -> f32 {
    return f32(i32(shadow & 1023u)) * (1.0 / 1023.0);
}

fn shadow_detail(shadow: u32) -> i32 {
    return i32((shadow >> 10u) & 63u);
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

// A place in a tile's bit mask.
struct Cursor {
    bits: u32,
    next_word: i32,
}

// The tile's next light, or `end` or more if there is none before `end`.
fn peek_light(tile: vec2i, cursor: ptr<function, Cursor>, end: i32) -> i32 {
    while ((*cursor).bits == 0u) & ((*cursor).next_word * 32 < end) {
        (*cursor).bits = tile_light_word(tile, (*cursor).next_word);
        (*cursor).next_word++;
    }
    let index = ((*cursor).next_word - 1) * 32 + lowest_set_bit((*cursor).bits);
    return select(index, end, ((*cursor).bits == 0u) | !has_work_left());
}

struct Gathered {
    light: vec3f,
    // Differs between two points if other lights are shadowed there.
    shadow_hash: i32,
}

fn add_shadowed(total: ptr<function, Gathered>, index: i32, arrived: Arrival, transmittance: vec3f) {
    (*total).light += arrived.light * (1.0 - shadow_strength(arrived.shadow) * (1.0 - transmittance));
    (*total).shadow_hash += (2 * index + 1) * i32((1.0 - sum(transmittance) / 3.0) * 7.5);
}

fn gather(tile: vec2i, receiver: Receiver, total: ptr<function, Gathered>) {
    var cursor = Cursor(0u, 0);
    loop {
        let index = peek_light(tile, &cursor, frame.screen_light_count);
        if index >= frame.screen_light_count {
            break;
        }
        cursor.bits &= cursor.bits - 1u;
        let arrived = arrival(index, receiver);
        if largest(arrived.light) > 0.0 {
            let bias = shadow_bias(arrived.shadow);
            let origin = receiver.position + receiver.normal * bias;
            let lit = screen_transmittance(origin, arrived.source, shadow_detail(arrived.shadow), bias);
            add_shadowed(total, index, arrived, vec3f(lit));
        }
    }
    loop {
        // Each point of a SIMD group runs on to a light that needs a ray; then all trace together.
        var arrived: Arrival;
        var index: i32;
        loop {
            index = peek_light(tile, &cursor, frame.light_count);
            if index >= frame.light_count {
                break;
            }
            cursor.bits &= cursor.bits - 1u;
            arrived = arrival(index, receiver);
            if (arrived.shadow != 0u) & (largest(arrived.light) > 0.0) {
                break;
            }
            (*total).light += arrived.light;
        }
        if index >= frame.light_count {
            break;
        }
        let origin = shadow_origin(receiver, arrived.shadow);
        add_shadowed(total, index, arrived, world_transmittance(origin, arrived.source, arrived.casters));
    }
}

struct Shaded {
    // Gain and prior; or, while work is counted, lights | rays << 16 and steps | 1 << 31.
    sample: vec2u,
    slope: vec2f,
    is_sure: bool,
    shadow_hash: u32,
}

// A point that is not wanted, or shows the sky, gets zeros.
fn shade(point: vec2i, is_wanted: bool) -> Shaded {
    let pixel = pixel_of(point);
    let depth = depth_at(pixel);
    if !is_wanted | (depth == frame.sky_depth) | any(pixel > frame.last_pixel) {
        return Shaded();
    }
    let surface = surface_at(pixel, depth);
    let behind = look_behind(surface);
    var receiver = surface.receiver;
    receiver.is_diffuse |= behind.is_seen_through;
    receiver.weight = select(1.0, 0.5, behind.is_seen_through);

    var total = Gathered(vec3f(0.0), i32(behind.is_seen_through));
    let receivers = 1 + i32(behind.is_seen_through & (behind.receiver.weight > 0.0));
    for (var done = 0; done < receivers; done++) {
        gather(point >> vec2u(4u), receiver, &total);
        receiver = behind.receiver;
    }

    let own_light = illumination(surface.receiver);
    let sample = vec2u(pack_color(sqrt(total.light) / own_light), pack_prior(map_color(surface.block), own_light));
    let counts = vec2u(u32(work.x | (work.y << 16u)), u32(work.z) | 0x80000000u);
    return Shaded(select(sample, counts, frame.counts_work != 0u), surface.slope, surface.is_sure, u32(total.shadow_hash));
}
