// For each tile: the `Crossing` of the glows.
#import air/lib/glow.wgsl
#import air/lib/sight.wgsl
#import lib/cover.wgsl

@fragment
fn cull(@builtin(position) at: vec4f) -> @location(0) vec4u {
    let centre = vec2f(pixel_of(vec2i(at.xy) * 16 + 8));
    let along = sight_through(centre).along;
    // Out to the lines that the next tiles share.
    let widening = distance(sight_through(centre + f32(12 << frame.point_shift)).along, along);
    var crossing = Crossing(0u, NO_SPAN);
    for (var index = 0; index < frame.glow_count; index++) {
        let glow = glow_at(index);
        let farthest = distance(glow.centre, frame.eye) + glow.reach + length(glow.half_size);
        let span = span_within(glow, (frame.eye - glow.centre) * glow.axes, along * glow.axes, vec2f(0.0, 1e9), widening * farthest);
        crossing.glows |= u32(span.x < span.y) << u32(index);
        crossing.span = join_spans(crossing.span, select(NO_SPAN, span, span.x < span.y));
    }
    return vec4u(crossing.glows, bitcast<vec2u>(crossing.span), 0u);
}
