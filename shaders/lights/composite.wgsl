// Lays the light on the game's frame: "Albedo" and "Blend" in docs/lighting-model.md.
#import lib/fog.wgsl
#import lights/lib/patches.wgsl
#import lights/lib/sample.wgsl
#import lights/lib/slots.wgsl

// What each pixel needs of `frame`: llvmpipe reads a varying 15 times as fast as a uniform.
struct Pixel {
    @builtin(position) at: vec4f,
    // The position relative to the camera is projective in the pixel and its depth.
    @location(0) @interpolate(flat) per_x: vec4f,
    @location(1) @interpolate(flat) per_y: vec4f,
    @location(2) @interpolate(flat) per_depth: vec4f,
    @location(3) @interpolate(flat) at_zero: vec4f,
    @location(4) @interpolate(flat) fog_ramps: vec4f,
    @location(5) @interpolate(flat) fog_color: vec4f,
    @location(6) @interpolate(flat) point_shift: u32,
    // The first corner's slot, and how many a row has.
    @location(7) @interpolate(flat) corner_slots: vec2u,
}

fn from_camera(column: vec4f) -> vec4f {
    return column - vec4f(frame.camera * column.w, 0.0);
}

fn tile_is_shown(tile: vec2i) -> bool {
    return tile_shows_light(textureLoad(tile_counts, tile, 0));
}

@vertex
fn cover_patch(@builtin(vertex_index) index: u32) -> Pixel {
    let map = frame.pixel_to_world;
    return Pixel(
        patch_corner(index),
        from_camera(map[0]),
        from_camera(map[1]),
        from_camera(map[2]),
        from_camera(map[3]),
        frame.fog_ramps,
        frame.fog_color,
        frame.point_shift,
        vec2u(first_corner_slot(), u32(frame.tiles.x) * 4u),
    );
}

fn fog_at(pixel: Pixel) -> f32 {
    let depth = textureLoad(game_depth, vec2i(pixel.at.xy), 0).x;
    let offset = pixel.per_x * pixel.at.x + pixel.per_y * pixel.at.y + pixel.per_depth * depth + pixel.at_zero;
    return fog_over(offset.xyz * (1.0 / max(offset.w, 1e-9)), pixel.fog_ramps, pixel.fog_color.a);
}

fn blend(unlit: vec3f, fog: f32, fog_color: vec3f, gain: vec3f, prior: u32) -> vec3f {
    let unfog = 1.0 / (1.0 - fog);
    let clear = saturate((unlit - fog * fog_color) * unfog);
    let level = unfog * (1.0 / 255.0);
    let guess = prior_hue(prior) * (sum(clear) + 1.5 * level);
    let added = min(clamp(guess, clear - 0.6 * level, clear + 0.6 * level), vec3f(prior_white(prior))) * gain;
    let exposed = sqrt(clear * clear + added * added);

    let peak = largest(exposed);
    let headroom = 1.0 - max(0.6, largest(clear));
    let over = max(peak - 1.0 + headroom, 0.0);
    let rolled_off = 1.0 - over * over / ((headroom + over + 1e-6) * max(peak, 1e-6));
    return unlit + (1.0 - fog) * max(exposed * rolled_off - clear, vec3f(0.0));
}

@fragment
fn composite(pixel: Pixel) -> @location(0) vec4f {
    let point = vec2i(pixel.at.xy) >> vec2u(pixel.point_shift);
    let quad = point >> vec2u(2u);
    let offset = point & vec2i(3);
    let index = u32(offset.y * 4 + offset.x);
    let plan = textureLoad(quads, quad, 0);

    let corners = select(plan.x, plan.y, index >= 8u) >> ((index & 7u) * 4u);
    let weights = select(vec4f(0.0), corner_weights(offset), (vec4u(corners) & vec4u(1u, 2u, 4u, 8u)) != vec4u(0u));
    let gains = textureLoad(quad_gains, quad, 0);
    let gain = (unpack_color(gains.x) * weights.x + unpack_color(gains.y) * weights.y
        + unpack_color(gains.z) * weights.z + unpack_color(gains.w) * weights.w) * (1.0 / max(dot(weights, vec4f(1.0)), 1e-3));
    let is_far_row = max(weights.z, weights.w) > max(weights.x, weights.y);
    let is_far_column = select(weights.y > weights.x, weights.w > weights.z, is_far_row);
    let corner = vec2u(quad) + vec2u(vec2(is_far_column, is_far_row));
    let corner_slot = pixel.corner_slots.x + corner.y * pixel.corner_slots.y + corner.x;

    let is_refined = ((plan.z >> index) & 1u) != 0u;
    let slot = select(corner_slot, plan.w + count_bits(plan.z & ((1u << index) - 1u)), is_refined);
    let own = textureLoad(refined, slot_texel(slot), 0).xy;

    let unlit = textureLoad(unlit_color, vec2i(pixel.at.xy), 0);
    let lit = blend(unlit.rgb, fog_at(pixel), pixel.fog_color.rgb, select(gain, unpack_color(own.x), is_refined), own.y);
    return vec4f(lit, unlit.a);
}
