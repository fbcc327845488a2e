// For each quad: its plan, with its first slot in place of its count.
#import lib/cover.wgsl
#import lights/lib/slots.wgsl

@fragment
fn place(@builtin(position) at: vec4f) -> @location(0) vec4u {
    let quad = vec2i(at.xy);
    let tile = quad >> vec2u(2u);
    let counts = textureLoad(tile_counts, tile, 0);
    let first_slot = tile_end(tile) - points_in_tile(counts) + points_before(counts, quad & vec2i(3));
    return vec4u(textureLoad(quad_plans, quad, 0).xyz, first_slot);
}
