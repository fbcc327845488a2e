// For each tile: its least and greatest depth, and how far light is followed behind its surfaces.
#import lib/cover.wgsl
#import lights/lib/frame.wgsl

@fragment
fn bounds(@builtin(position) at: vec4f) -> @location(0) vec4u {
    var low = 2.0;
    var high = -1.0;
    var is_translucent = false;
    for (var quad = 0; quad < 16; quad++) {
        let depths = bitcast<vec2f>(textureLoad(quad_bounds, vec2i(at.xy) * 4 + vec2i(quad & 3, quad >> 2u), 0).xy);
        low = min(low, abs(depths.x));
        high = max(high, abs(depths.y));
        is_translucent |= depths.x < 0.0;
    }
    return bitcast<vec4u>(vec4f(low, high, select(0.0, SEE_THROUGH, is_translucent), 0.0));
}
