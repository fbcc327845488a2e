// For each corner of each quad: the light along its line of sight, as lib/sight.wgsl lays that out.
#import air/lib/glow.wgsl
#import air/lib/sight.wgsl
#import lib/cover.wgsl
#import lib/fog.wgsl

// Samples for a line that crosses a whole glow, and for one that a surface cuts short.
const SAMPLES = vec2f(24.0, 8.0);

fn bytes(word: u32) -> vec4f {
    return vec4f(vec4i((vec4u(word) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u)));
}

// What a block of air at `point`, in the glow's axes, sends to the eye, as a share of the glow's colour.
fn scattered(glow: Glow, map: vec2i, point: vec3f) -> vec3f {
    let source = source_for(glow, point.xy);
    let path = point - source;
    let distance = length(path) + 1e-6;
    let x = distance / glow.reach;
    let window = max(1.0 - x * x, 0.0);
    let t = saturate(path.z / distance * glow.cone.x + glow.cone.y);
    let amount = window * window * window * t * t * (3.0 - 2.0 * t) / (0.05 + 8.0 * x * x);

    let place = clamp((place_on_map(glow, source, path) * 0.5 + 0.5) * f32(MAP_SIDE), vec2f(0.0), vec2f(f32(MAP_SIDE) - 0.001));
    let shadow = textureLoad(air_shadows, map + vec2i(place), 0);
    let marks = unpack_marks(shadow.w);
    let remainder = bilinear_weights(fract(place)) * mat3x4f(bytes(shadow.x), bytes(shadow.y), bytes(shadow.z));
    let root = mix(vec3f(1.0), remainder * (1.0 / 255.0), saturate((x - marks.x) / (marks.y - marks.x + 1e-3)));
    return root * root * root * root * select(0.0, amount, x < marks.z);
}

// The ranges of the surfaces that take light from the line through `corner`.
fn span_round(corner: vec2i) -> vec2f {
    var depths = vec2f(1.0, 0.0);
    for (var index = 0; index < 4; index++) {
        let quad = clamp(corner - vec2i(index & 1, index >> 1u), frame.first_tile * 4, frame.last_tile * 4 + 3);
        let bounds = bitcast<vec2f>(textureLoad(quad_bounds, quad, 0).xy);
        depths = join_spans(depths, join_spans(abs(bounds), select(NO_SPAN, vec2f(frame.sky_depth), bounds.y < 0.0)));
    }
    let at = vec2f(pixel_of(corner * 4));
    return join_spans(vec2f(range_at(at, depths.x)), vec2f(range_at(at, depths.y)));
}

@fragment
fn march(@builtin(position) at: vec4f) -> @location(0) vec4u {
    let corner = vec2i(at.xy);
    let crossing = crossing_of(corner);
    // Wider by what packing may round away.
    let packed_span = pack_pair(min(max(span_round(corner), crossing.span.xx), crossing.span.yy) * vec2f(0.996, 1.004));
    let span = unpack_pair(packed_span);
    let ends = mix(span.xxx, span.yyy, vec3f(0.0, 0.5, 1.0));
    let sight = sight_through(vec2f(pixel_of(corner * 4)));

    var gathered = mat3x3f();
    var left = crossing.glows;
    // Both loops end at their foot, because llvmpipe runs a whole round to leave one at its head.
    loop {
        let index = lowest_set_bit(left) & (MAX_GLOWS - 1);
        let glow = glow_at(index);
        let origin = (frame.eye - glow.centre) * glow.axes;
        let along = sight.along * glow.axes;
        let whole = span_within(glow, origin, along, vec2f(sight.start, 1e9), 0.0);
        let within = vec2f(whole.x, min(whole.y, span.y));
        let steps = (vec2f(whole.y, within.y) - within.x) / SAMPLES;
        let step = max(min(steps.x, steps.y), 1e-4);
        let samples = clamp((within.y - within.x) / step, 0.0, select(0.0, SAMPLES.x, left != 0u));
        let map = vec2i(index % MAPS_PER_ROW, index / MAPS_PER_ROW) * MAP_SIDE;
        let nearest = clamp(-dot(origin, along) / dot(along, along), within.x, max(within.x, within.y));
        let fog = fog_over(frame.eye - frame.camera + sight.along * nearest, frame.fog_ramps, frame.fog_color.a);
        let color = glow.color * (step * length(along) * (1.0 - fog) * (1.0 - fog));
        let steps_to_ends = min((ends - within.x) / step, vec3f(samples));
        var sample = 0.0;
        loop {
            let middle = sample + 0.5 * min(samples - sample, 1.0);
            let light = color * scattered(glow, map, origin + along * (within.x + step * middle));
            let shares = saturate(steps_to_ends - sample);
            gathered += mat3x3f(light * shares.x, light * shares.y, light * shares.z);
            sample += 1.0;
            if sample >= samples {
                break;
            }
        }
        left &= left - 1u;
        if left == 0u {
            break;
        }
    }
    return vec4u(pack_color(gathered[0]), pack_color(gathered[1]), pack_color(gathered[2]), packed_span);
}
