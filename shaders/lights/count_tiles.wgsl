// For each tile: how many of its points are to be shaded, as lib/slots.wgsl lays that out.
#import lib/cover.wgsl
#import lights/lib/frame.wgsl

@fragment
fn count(@builtin(position) at: vec4f) -> @location(0) vec4u {
    var counts = vec4u(0u);
    var total = 0u;
    for (var index = 0u; index < 16u; index++) {
        counts[index >> 2u] |= (total & 255u) << ((index & 3u) * 8u);
        total += textureLoad(quad_plans, vec2i(at.xy) * 4 + vec2i(vec2u(index & 3u, index >> 2u)), 0).w;
    }
    counts.x |= (total & 255u) + u32(total > 255u);
    return counts;
}
