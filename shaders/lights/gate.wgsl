// Opens the gate for the quads of lit tiles and for those that hold their far corners, and gives
// every quad an empty plan.
#import lib/cover.wgsl
#import lights/lib/masks.wgsl

struct Gate {
    @location(0) plan: vec4u,
    @builtin(frag_depth) is_shut: f32,
}

@fragment
fn gate(@builtin(position) at: vec4f) -> Gate {
    let own = vec2i(at.xy) >> vec2u(2u);
    let before = max(vec2i(at.xy) - 1, vec2i(0)) >> vec2u(2u);
    let is_open = tile_is_lit(own) | tile_is_lit(before) | tile_is_lit(vec2i(own.x, before.y)) | tile_is_lit(vec2i(before.x, own.y));
    return Gate(vec4u(0u), f32(!is_open));
}
