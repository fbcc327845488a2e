// For each texel of each map: the shadows of 4 x 4 rays, in a form that can be interpolated.
// Sharp shadows would turn the evenly spaced samples of a line of sight into stripes.
//
// Light is whole up to a first mark, falls to its *remainder* by a second, and ends at a third.
//
//   x, y, z   red, green and blue: the fourth root of the remainder at each corner, a byte each
//   w         by `pack_marks`
#import air/lib/glow.wgsl

@vertex
fn cover_map(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return map_corner(index);
}

// A corner's four rays.
struct Bundle {
    // A row for each mark, and a column for each ray.
    marks: mat3x4f,
    clear: mat4x3f,
}

fn bundle_at(map: vec2i, corner: vec2i) -> Bundle {
    let low = map * 2 + max(corner * 2 - 1, vec2i(0));
    let high = map * 2 + min(corner * 2, vec2i(MAP_SIDE * 2 - 1));
    let a = textureLoad(air_rays, low, 0);
    let b = textureLoad(air_rays, vec2i(high.x, low.y), 0);
    let c = textureLoad(air_rays, vec2i(low.x, high.y), 0);
    let d = textureLoad(air_rays, high, 0);
    return Bundle(
        transpose(mat4x3f(unpack_marks(a.x), unpack_marks(b.x), unpack_marks(c.x), unpack_marks(d.x))),
        mat4x3f(unpack_color(a.y), unpack_color(b.y), unpack_color(c.y), unpack_color(d.y)),
    );
}

fn extremes(low: vec4f, high: vec4f) -> vec2f {
    return vec2f(min(smallest(low.xyz), low.w), max(largest(high.xyz), high.w));
}

fn span_of(bundle: Bundle) -> vec2f {
    return extremes(min(bundle.marks[0], bundle.marks[2]), bundle.marks[2]);
}

// Rays that end before `middle` make up the fall; the others are the remainder.
fn remainder_of(bundle: Bundle, middle: f32, falls_by: ptr<function, f32>) -> vec3u {
    let passes = bundle.marks[2] >= vec4f(middle);
    let fallen = select(bundle.marks[2], bundle.marks[1], passes);
    *falls_by = max(*falls_by, extremes(fallen, fallen).y);
    return vec3u(vec3i(sqrt(sqrt(saturate(bundle.clear * vec4f(passes) * 0.25))) * 255.0 + 0.5));
}

@fragment
fn soften(@builtin(position) at: vec4f) -> @location(0) vec4u {
    let corner = vec2i(at.xy) % MAP_SIDE;
    let map = vec2i(at.xy) - corner;
    let a = bundle_at(map, corner);
    let b = bundle_at(map, corner + vec2i(1, 0));
    let c = bundle_at(map, corner + vec2i(0, 1));
    let d = bundle_at(map, corner + 1);
    let spans = transpose(mat4x2f(span_of(a), span_of(b), span_of(c), span_of(d)));
    let span = extremes(spans[0], spans[1]);
    let middle = 0.5 * (span.x + span.y);
    var falls_by = span.x;
    let remainders = remainder_of(a, middle, &falls_by) | (remainder_of(b, middle, &falls_by) << vec3u(8u))
        | (remainder_of(c, middle, &falls_by) << vec3u(16u)) | (remainder_of(d, middle, &falls_by) << vec3u(24u));
    return vec4u(remainders, pack_marks(vec3f(span.x, falls_by, span.y)));
}
