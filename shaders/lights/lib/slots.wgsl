// Points that are shaded themselves get consecutive slots: tile by tile, quad by quad, point by
// point. So no SIMD lane idles beside a thin edge.
//
// `tile_counts` has a byte for each quad: the points to shade in the quads before it. In place of
// the first is 0 if the tile shows no light, or else 1 more than all its points to shade.
#import lights/lib/frame.wgsl

fn tile_shows_light(counts: vec4u) -> bool {
    return (counts.x & 255u) != 0u;
}

fn points_in_tile(counts: vec4u) -> u32 {
    return max(counts.x & 255u, 1u) - 1u;
}

// `quad` is within the tile.
fn points_before(counts: vec4u, quad: vec2i) -> u32 {
    let pair = select(counts.xy & vec2u(0xffffff00u, 0xffffffffu), counts.zw, quad.y >= 2);
    return (select(pair.x, pair.y, (quad.y & 1) != 0) >> u32(quad.x * 8)) & 255u;
}

// No quad's first point needs a slot, so the last sixteenth is free to hold those, row by row.
fn first_corner_slot() -> u32 {
    return u32(frame.tiles.x * frame.tiles.y) * 240u;
}

// One past a tile's last slot.
fn tile_end(tile: vec2i) -> u32 {
    return textureLoad(tile_ends, tile, 0).x;
}
