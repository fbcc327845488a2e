// For each quad that a glow may cross: the least and the greatest range of its surfaces.
#import air/lib/sight.wgsl
#import lib/cover.wgsl

fn ranges_of(depths: vec2f, at: vec2f) -> vec2f {
    return join_spans(vec2f(range_at(at, depths.x)), vec2f(range_at(at, depths.y)));
}

@fragment
fn ranges(@builtin(position) at: vec4f) -> @location(0) vec2u {
    let quad = vec2i(at.xy);
    let centre = vec2f(pixel_of(quad * 4 + 2));
    let crossing = crossing_of(quad);
    let tile_depths = bitcast<vec2f>(textureLoad(tile_bounds, quad >> vec2u(2u), 0).xy);
    let is_all_behind = (tile_depths.x > tile_depths.y) | (ranges_of(tile_depths, centre).x >= crossing.span.y);
    var depths = vec2f(frame.sky_depth);
    for (var index = 0; (index < 16) & !is_all_behind; index++) {
        let depth = vec2f(depth_at(pixel_of(quad * 4 + vec2i(index & 3, index >> 2u))));
        depths = join_spans(select(depths, depth, index == 0), depth);
    }
    return bitcast<vec2u>(select(NO_SPAN, ranges_of(depths, centre), crossing.glows != 0u));
}
