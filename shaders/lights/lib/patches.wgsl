// Geometry that covers the tiles for which the importing pass's `tile_is_shown` holds.
#import lib/corners.wgsl
#import lights/lib/frame.wgsl

const PATCH_TILES = 4;

// Two triangles for each patch of the frame, round those of its tiles that are shown.
fn patch_corner(index: u32) -> vec4f {
    let across = u32((frame.tiles.x + PATCH_TILES - 1) / PATCH_TILES);
    let first = vec2i(vec2u(index / 6u % across, index / 6u / across)) * PATCH_TILES;
    var low = frame.tiles;
    var high = vec2i(0);
    for (var step = 0; step < PATCH_TILES * PATCH_TILES; step++) {
        let tile = first + vec2i(step % PATCH_TILES, step / PATCH_TILES);
        let is_drawn = all(tile >= frame.first_tile) & all(tile <= frame.last_tile);
        let is_lit = is_drawn & tile_is_shown(min(tile, frame.last_tile));
        low = select(low, min(low, tile), is_lit);
        high = select(high, max(high, tile + 1), is_lit);
    }
    let corner = pixel_of(select(low, high, square_corner(index) == vec2i(1)) * 16);
    let share = vec2f(min(corner, frame.last_pixel + 1)) / vec2f(frame.last_pixel + 1);
    return select(NOWHERE, clip_position(share), high.x > 0);
}
