// For each tile: the counts of its row, up to and including its own.
#import lib/cover.wgsl
#import lights/lib/slots.wgsl

@fragment
fn sum_row(@builtin(position) at: vec4f) -> @location(0) u32 {
    var total = 0u;
    for (var tile = vec2i(at.xy); tile.x >= frame.first_tile.x; tile.x--) {
        total += points_in_tile(textureLoad(tile_counts, tile, 0));
    }
    return total;
}
