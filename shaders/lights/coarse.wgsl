// Shades the first point of each quad: gain, prior, depth slope, and
//
//   | 31 shadow hash 17 | 16 is sure | 15 pixel size up 8 | 7 pixel size across 0 |
#import lib/cover.wgsl
#import lights/lib/shade.wgsl

@fragment
fn shade_corner(@builtin(position) at: vec4f) -> @location(0) vec4u {
    let shaded = shade(vec2i(at.xy) * 4, true);
    let hash = (shaded.shadow_hash * 0x9e3779b1u) & 0xfffe0000u;
    return vec4u(shaded.sample, pack_pair(shaded.slope), hash | (u32(shaded.is_sure) << 16u) | pack_sizes(shaded.pixel_size));
}
