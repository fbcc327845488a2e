// Lays the light on the game's frame: "Albedo" and "Blend" in docs/lighting-model.md.
#import lib/cover.wgsl
#import lights/lib/frame.wgsl
#import lights/lib/sample.wgsl

fn fog_at(pixel: vec2i) -> f32 {
    let offset = position_at(pixel, textureLoad(game_depth, pixel, 0).x) - frame.camera;
    let squares = offset * offset;
    let distances = sqrt(vec2f(sum(squares), max(squares.x + squares.z, squares.y)));
    let ramps = distances * frame.fog_ramps.xz + frame.fog_ramps.yw;
    return min(saturate(max(ramps.x, ramps.y)) * frame.fog_color.a, 0.99);
}

fn blend(unlit: vec3f, fog: f32, gain: vec3f, prior: u32) -> vec3f {
    let unfog = 1.0 / (1.0 - fog);
    let clear = saturate((unlit - fog * frame.fog_color.rgb) * unfog);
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
fn composite(@builtin(position) at: vec4f) -> @location(0) vec4f {
    let pixel = vec2i(at.xy);
    let point = pixel >> vec2u(frame.point_shift);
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
    let prior = textureLoad(coarse, quad + vec2i(vec2(is_far_column, is_far_row)), 0).y;

    let is_refined = ((plan.z >> index) & 1u) != 0u;
    let slot = select(0u, plan.w + count_bits(plan.z & ((1u << index) - 1u)), is_refined);
    let own = textureLoad(refined, slot_texel(slot), 0).xy;

    let unlit = textureLoad(unlit_color, pixel, 0);
    let lit = blend(unlit.rgb, fog_at(pixel), select(gain, unpack_color(own.x), is_refined), select(prior, own.y, is_refined));
    return vec4f(lit, unlit.a);
}
