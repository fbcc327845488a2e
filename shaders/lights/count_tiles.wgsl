// For each tile: how many of its points are to be shaded.
#import lib/cover.wgsl
#import lights/lib/slots.wgsl

@fragment
fn count(@builtin(position) at: vec4f) -> @location(0) u32 {
    return points_in_quads(vec2i(at.xy), 16);
}
