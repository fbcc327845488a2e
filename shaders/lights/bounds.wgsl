// For each tile: its least and greatest depth, and how far light is followed behind its surfaces.
#import lib/cover.wgsl
#import lights/lib/volume.wgsl

@fragment
fn bounds(@builtin(position) at: vec4f) -> @location(0) vec4u {
    let first = vec2i(at.xy) * 16;
    var low = 2.0;
    var high = -1.0;
    var blocks = 0u;
    for (var quad = 0; quad < 16; quad++) {
        var seen = vec3f(0.0, 0.0, frame.sky_depth);
        for (var index = 0; index < 16; index++) {
            let pixel = pixel_of(first + vec2i(quad & 3, quad >> 2u) * 4 + vec2i(index & 3, index >> 2u));
            let depth = depth_at(pixel);
            let is_sky = depth == frame.sky_depth;
            low = min(low, select(depth, 2.0, is_sky));
            high = max(high, select(depth, -1.0, is_sky));
            seen = select(vec3f(vec2f(pixel), depth), seen, is_sky);
        }
        blocks |= select(surface_seen_at(unproject(seen.xy + 0.5, seen.z)), 0u, seen.z == frame.sky_depth);
    }
    return bitcast<vec4u>(vec4f(low, high, select(0.0, SEE_THROUGH, (blocks & TRANSLUCENT) != 0u), 0.0));
}
