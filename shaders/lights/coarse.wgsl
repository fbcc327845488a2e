// Shades the first point of each quad: gain, prior, depth slope, and shadow hash << 1 | is sure.
#import lib/cover.wgsl
#import lights/lib/shade.wgsl

@fragment
fn shade_corner(@builtin(position) at: vec4f) -> @location(0) vec4u {
    let shaded = shade(vec2i(at.xy) * 4, true);
    return vec4u(shaded.sample, pack_pair(shaded.slope), (shaded.shadow_hash << 1u) | u32(shaded.is_sure));
}
