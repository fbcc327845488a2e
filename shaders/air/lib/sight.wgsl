// Lines of sight. A *range* is a distance along the view's axis: a position's w in clip space.
//
// One line runs through each corner of each quad. `air_lines` holds the light that it has gathered
// at three ranges, by `pack_color`, and the first and last of those by `pack_pair`. The middle one
// lies halfway. So a pixel takes from each corner just the light in front of its own surface.
#import lights/lib/frame.wgsl

// The point at a range is `frame.eye + along * range`.
struct Sight {
    along: vec3f,
    // The range of the near plane, which in a portal's view is the portal.
    start: f32,
}

fn range_at(at: vec2f, depth: f32) -> f32 {
    return 1.0 / max((frame.pixel_to_world * vec4f(at, depth, 1.0)).w, 1e-6);
}

fn sight_through(at: vec2f) -> Sight {
    // Near the far plane, where the difference to the eye keeps its precision.
    let depth = mix(frame.sky_depth, 0.5, 0.01);
    return Sight((unproject(at, depth) - frame.eye) / range_at(at, depth), range_at(at, 1.0 - frame.sky_depth));
}

// Of a tile: which glows may cross it, as bits, and between which ranges.
struct Crossing {
    glows: u32,
    span: vec2f,
}

fn crossing_of(quad: vec2i) -> Crossing {
    let words = textureLoad(air_tiles, min(quad >> vec2u(2u), frame.last_tile), 0);
    return Crossing(words.x, bitcast<vec2f>(words.yz));
}

const NO_SPAN = vec2f(1e9, 0.0);

fn join_spans(a: vec2f, b: vec2f) -> vec2f {
    return vec2f(min(a.x, b.x), max(a.y, b.y));
}
