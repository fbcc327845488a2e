// A light that shows in the air: "Air" in docs/lighting-model.md.
//
// Its rays leave a rectangle, which may have no size, and so form a family of two parameters. Each
// glow has a square *map* of those rays in `air_rays`, and a coarser one in `air_shadows`.
#import lights/lib/records.wgsl
#import lib/corners.wgsl
#import lib/packing.wgsl

const TEXELS_PER_GLOW = 6;
// In texels of `air_shadows`, each of which stands for 2 x 2 rays.
const MAP_SIDE = 48;
const MAPS_PER_ROW = 8;

// `GlowRecord` in native/engine/passes/lights/glow_record.rs.
struct Glow {
    centre: vec3f,
    reach: f32,
    // Along its width, along its height, and where it shines.
    axes: mat3x3f,
    half_size: vec2f,
    // The scale and offset that take the cosine off the axis to 0 at the outer angle and 1 at the inner.
    cone: vec2f,
    // The cosine and sine of the outer angle, or zeros if it shines all round.
    outer: vec2f,
    // Half the map's extent, in blocks.
    spread: vec2f,
    color: vec3f,
    casters: u32,
}

fn glow_at(index: i32) -> Glow {
    let first = FIRST_GLOW_TEXEL + index * TEXELS_PER_GLOW;
    let place = float_record(first);
    let width = float_record(first + 1);
    let height = float_record(first + 2);
    let angles = float_record(first + 3);
    let look = record(first + 4);
    let axes = mat3x3f(width.xyz, height.xyz, cross(width.xyz, height.xyz));
    return Glow(place.xyz, place.w, axes, vec2f(width.w, height.w), angles.xy, angles.zw, float_record(first + 5).xy, bitcast<vec3f>(look.xyz), look.w);
}

// Two triangles for each map.
fn map_corner(index: u32) -> vec4f {
    let map = i32(index / 6u);
    let corner = vec2i(map % MAPS_PER_ROW, map / MAPS_PER_ROW) + square_corner(index);
    return clip_position(vec2f(corner) / vec2f(MAPS_PER_ROW, MAX_GLOWS / MAPS_PER_ROW));
}

// Three shares of the reach, in 10 bits each.
fn pack_marks(shares: vec3f) -> u32 {
    return dot(vec3u(vec3i(saturate(shares) * 1023.0)), vec3u(1u, 1u << 10u, 1u << 20u));
}

fn unpack_marks(word: u32) -> vec3f {
    return fields(word, vec3u(0u, 10u, 20u), 1023u) * (1.0 / 1023.0);
}

// The rest of this file is in the glow's own axes.

fn source_for(glow: Glow, point: vec2f) -> vec3f {
    return vec3f(clamp(point, -glow.half_size, glow.half_size), 0.0);
}

// From -1 to 1. The angles are measured along a diamond, which spares the trigonometry.
fn place_on_map(glow: Glow, source: vec3f, direction: vec3f) -> vec2f {
    let turn = direction.y / (abs(direction.y) + abs(direction.z) + 1e-9);
    let longitude = select(select(-2.0, 2.0, turn >= 0.0) - turn, turn, direction.z >= 0.0);
    let latitude = direction.x / (abs(direction.x) + length(direction.yz) + 1e-9);
    return (source.xy + glow.reach * vec2f(latitude, longitude)) / glow.spread;
}

// The inverse of `place_on_map`: the source, and the direction.
fn ray_on_map(glow: Glow, place: vec2f) -> mat2x3f {
    let source = source_for(glow, place * glow.spread);
    let angles = (place * glow.spread - source.xy) / glow.reach;
    let round = normalize(vec2f(select(sign(angles.y) * 2.0 - angles.y, angles.y, abs(angles.y) <= 1.0), 1.0 - abs(angles.y)));
    return mat2x3f(source, normalize(vec3f(angles.x, round * (1.0 - abs(angles.x)))));
}

// Narrows `span` to where `origin + t * along` may be within `margin` of the glow.
fn span_within(glow: Glow, origin: vec3f, along: vec3f, span: vec2f, margin: f32) -> vec2f {
    let inverse_squared = 1.0 / dot(along, along);
    let nearest = -dot(origin, along) * inverse_squared;
    let gap = origin + along * nearest;
    let radius = glow.reach + length(glow.half_size) + margin;
    let half_chord = sqrt(max(radius * radius - dot(gap, gap), 0.0) * inverse_squared);
    var within = vec2f(max(span.x, nearest - half_chord), min(span.y, nearest + half_chord));

    let box = vec3f(glow.half_size, 0.0) + glow.reach + margin;
    within = narrow_span(narrow_span(within, box + origin, along), box - origin, -along);

    // The pyramid round its cone.
    let room = vec3f(glow.half_size * glow.outer.x, 0.0) + origin.z * glow.outer.y + margin;
    let across = vec3f(glow.outer.xx, 0.0);
    let widening = along.z * glow.outer.y;
    return narrow_span(narrow_span(within, room + origin * across, widening + along * across), room - origin * across, widening - along * across);
}
