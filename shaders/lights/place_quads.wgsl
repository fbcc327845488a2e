// For each quad: its plan, with its first slot in place of its count.
#import lib/cover.wgsl
#import lights/lib/slots.wgsl

@fragment
fn place(@builtin(position) at: vec4f) -> @location(0) vec4u {
    let quad = vec2i(at.xy);
    let tile = quad >> vec2u(2u);
    let tile_start = tile_end(tile) - textureLoad(tile_counts, tile, 0).x;
    let before = points_in_quads(tile, (quad.y & 3) * 4 + (quad.x & 3));
    return vec4u(textureLoad(quad_plans, quad, 0).xyz, tile_start + before);
}
