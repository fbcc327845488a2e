// Points that are shaded themselves get consecutive slots: tile by tile, quad by quad, point by
// point. So no SIMD lane idles beside a thin edge.
#import lights/lib/frame.wgsl

// The points to shade in the first `count` quads of a tile.
fn points_in_quads(tile: vec2i, count: i32) -> u32 {
    var points = 0u;
    for (var index = 0; index < count; index++) {
        points += textureLoad(quad_plans, tile * 4 + vec2i(index & 3, index >> 2u), 0).w;
    }
    return points;
}

// One past a tile's last slot.
fn tile_end(tile: vec2i) -> u32 {
    return textureLoad(tile_ends, tile, 0).x;
}
