// Shades the points that cannot be interpolated, one for each slot.
#import lights/lib/shade.wgsl
#import lights/lib/slots.wgsl

// One triangle over the rows that are in use. The CPU never learns how many those are.
@vertex
fn cover_slots(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    let block_rows = (tile_end(frame.last_tile) + SLOTS_PER_BLOCK_ROW - 1u) / SLOTS_PER_BLOCK_ROW;
    let all_block_rows = (u32(frame.tiles.x * frame.tiles.y) * 256u + SLOTS_PER_BLOCK_ROW - 1u) / SLOTS_PER_BLOCK_ROW;
    let height = 2.0 * f32(block_rows) / f32(all_block_rows);
    return vec4f(f32(index & 1u) * 4.0 - 1.0, 1.0 - height + f32(index & 2u) * height, 0.5, 1.0);
}

// The first tile in a line whose slots end after `slot`.
fn find_tile(first: vec2i, last: vec2i, slot: u32) -> vec2i {
    var low = first;
    var high = last;
    while any(low < high) {
        let middle = (low + high) >> vec2u(1u);
        let is_before = tile_end(middle) <= slot;
        low = select(low, min(middle + 1, high), is_before);
        high = select(middle, high, is_before);
    }
    return low;
}

// The quad of a tile that has its nth point to shade, from 0.
fn find_quad(counts: vec4u, n: u32) -> vec2i {
    var quad = vec2i(0);
    for (var step = 8; step > 0; step >>= 1u) {
        let later = quad + vec2i(step & 3, step >> 2u);
        quad = select(quad, later, points_before(counts, later) <= n);
    }
    return quad;
}

// The index of a mask's nth set bit, from 0.
fn nth_set_bit(mask: u32, n: u32) -> u32 {
    var index = 0u;
    for (var step = 8u; step > 0u; step >>= 1u) {
        index += select(0u, step, count_bits(mask & ((1u << (index + step)) - 1u)) <= n);
    }
    return index;
}

@fragment
fn shade_slot(@builtin(position) at: vec4f) -> @location(0) vec2u {
    let slot = slot_at(vec2u(at.xy));
    let row_end = find_tile(vec2i(frame.last_tile.x, frame.first_tile.y), frame.last_tile, slot);
    let tile = find_tile(vec2i(frame.first_tile.x, row_end.y), row_end, slot);
    let counts = textureLoad(tile_counts, tile, 0);
    let quad = tile * 4 + find_quad(counts, slot + points_in_tile(counts) - tile_end(tile));
    let plan = textureLoad(quads, quad, 0);
    let index = nth_set_bit(plan.z, slot - plan.w);
    return shade(quad * 4 + vec2i(vec2u(index & 3u, index >> 2u)), slot - plan.w < count_bits(plan.z)).sample;
}
