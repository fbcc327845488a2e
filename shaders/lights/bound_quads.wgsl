// For each quad: its least and greatest depth, but for the sky's. The first is negated if it shows
// water or glass, and the second if it shows sky.
// Tiles alone would make an image too small for a software driver to share between its threads.
#import lib/cover.wgsl
#import lights/lib/volume.wgsl

// Less than any surface's, yet with a sign.
const NO_DEPTH = 1e-30;

@fragment
fn bound_quad(@builtin(position) at: vec4f) -> @location(0) vec2u {
    let sky_depth = frame.sky_depth;
    var low = 2.0;
    var high = NO_DEPTH;
    var shows_sky = false;
    var seen = vec3f(0.0, 0.0, sky_depth);
    for (var row = 0; row < 4; row++) {
        let first = vec2i(at.xy) * 4 + vec2i(0, row);
        let pixels = array(pixel_of(first), pixel_of(first + vec2i(1, 0)), pixel_of(first + vec2i(2, 0)), pixel_of(first + vec2i(3, 0)));
        let depths = vec4f(depth_at(pixels[0]), depth_at(pixels[1]), depth_at(pixels[2]), depth_at(pixels[3]));
        let is_sky = depths == vec4f(sky_depth);
        let lows = select(depths, vec4f(2.0), is_sky);
        let highs = select(depths, vec4f(NO_DEPTH), is_sky);
        shows_sky |= any(is_sky);
        low = min(min(low, lows.w), smallest(lows.xyz));
        high = max(max(high, highs.w), largest(highs.xyz));
        seen = select(vec3f(vec2f(pixels[0]), depths.x), seen, is_sky.x);
        seen = select(vec3f(vec2f(pixels[3]), depths.w), seen, is_sky.w);
    }
    let is_translucent = (seen.z != sky_depth) & ((surface_seen_at(unproject(seen.xy + 0.5, seen.z)) & TRANSLUCENT) != 0u);
    return bitcast<vec2u>(vec2f(select(low, -low, is_translucent), select(high, -high, shows_sky)));
}
