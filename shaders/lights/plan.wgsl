// Decides for each point of a quad: interpolate from the corners on its plane, or shade it itself.
//
//   plan    x, y: 4 bits a point, one for each corner that it takes light from
//           z:    1 bit a point, set if it is to be shaded itself
//           w:    how many of those there are, and in bit 8 whether any point may show light
//   gains   the four corners' gains
#import lib/cover.wgsl
#import lights/lib/masks.wgsl
#import lights/lib/sample.wgsl

// A smaller gain changes not even white by a quarter of a level.
const LEAST_GAIN = 0.04;
// Texture of this albedo is assumed when judging what a difference of light would look like.
const TYPICAL_ALBEDO = 0.5;
// Without a shadow's edge between them, light changes smoothly, and corners may differ more.
const SMOOTH_ALLOWANCE = 4.0;
// What a point in the dark may have missed, as a share of white.
const UNSEEN_LIGHT = 0.05;
// The risk of lying between corners, against that of lying as far beyond one.
const BETWEEN_RISK = 0.1;

struct Corner {
    packed_gain: u32,
    hue: vec3f,
    hash: u32,
    // How typical texture looks there, without and with our light.
    unlit: f32,
    shown: vec3f,
    has_gain: bool,
    // Depth at the quad's first point, its change per point, and how far a point may be off it.
    plane: vec4f,
    // Of taking its light to a point that is one further across or up: blocks times brightness.
    risk: vec2f,
}

fn corner_of(quad: vec2i, offset: vec2i) -> Corner {
    let last_quad = frame.last_tile * 4 + 3;
    let sample = textureLoad(coarse, min(quad + offset, last_quad), 0);
    let depth = depth_at(pixel_of((quad + offset) * 4));
    let point_side = f32(1 << frame.point_shift);
    let slope = unpack_pair(sample.z) * point_side;
    let is_sure = ((sample.w & 0x10000u) != 0u) & all(quad + offset <= last_quad);
    let margin = select(-1.0, 4e-7 + 0.04 * (abs(slope.x) + abs(slope.y)) + 2e-5 * min(depth, 1.0 - depth), is_sure);
    let plane = vec4f(depth - dot(slope, vec2f(offset * 4)), slope, margin);

    let gain = unpack_color(sample.x);
    let unlit = TYPICAL_ALBEDO * prior_white(sample.y);
    let shown = unlit * sqrt(1.0 + gain * gain);
    let risk = unpack_sizes(sample.w) * point_side * (UNSEEN_LIGHT + min(largest(shown) - unlit, 0.5));
    return Corner(sample.x, prior_hue(sample.y), sample.w >> 17u, unlit, shown, largest(gain) > LEAST_GAIN, plane, risk);
}

// `sets` if the points between two corners cannot be interpolated from them.
fn sets_if_apart(a: Corner, b: Corner, sets: u32) -> u32 {
    let unlit = max(a.unlit, b.unlit);
    let shown_a = a.shown * (unlit / a.unlit);
    let shown_b = b.shown * (unlit / b.unlit);
    let brightest = max(largest(shown_a), largest(shown_b));
    let light_gap = largest(abs(shown_a - shown_b)) * select(1.0, 1.0 / SMOOTH_ALLOWANCE, a.hash == b.hash);
    let hue_gap = min(largest(abs(a.hue - b.hue)) * 3.0, 1.2 / 255.0 / unlit) * (brightest - unlit);
    return select(0u, sets, max(light_gap, hue_gap) > frame.tolerance * max(brightest, 1.0));
}

struct Outputs {
    @location(0) plan: vec4u,
    @location(1) gains: vec4u,
}

@fragment
fn plan(@builtin(position) at: vec4f) -> Outputs {
    let quad = vec2i(at.xy);
    let a = corner_of(quad, vec2i(0, 0));
    let b = corner_of(quad, vec2i(1, 0));
    let c = corner_of(quad, vec2i(0, 1));
    let d = corner_of(quad, vec2i(1, 1));
    // Bit n is set if set n of corners is of no use: it is empty, or holds two that are apart.
    let bad_sets = 1u | sets_if_apart(a, b, 0x8888u) | sets_if_apart(a, c, 0xa0a0u) | sets_if_apart(b, c, 0xc0c0u)
        | sets_if_apart(a, d, 0xaa00u) | sets_if_apart(b, d, 0xcc00u) | sets_if_apart(c, d, 0xf000u);
    let planes = transpose(mat4x4f(a.plane, b.plane, c.plane, d.plane));
    let risks = transpose(mat4x2f(a.risk, b.risk, c.risk, d.risk));

    let is_lit = tile_is_lit(quad >> vec2u(2u));
    let world_depths = frame.world_depths;
    var sets = vec2u(u32(is_lit & is_world(depth_at(pixel_of(quad * 4)), world_depths)), 0u);
    var unplanned = 0u;
    for (var index = 1u; index < 16u; index++) {
        let offset = vec2i(vec2u(index & 3u, index >> 2u));
        let pixel = pixel_of(quad * 4 + offset);
        let depth = depth_at(pixel);
        let weights = corner_weights(offset);
        let miss = abs(planes[0] + planes[1] * f32(offset.x) + planes[2] * f32(offset.y) - depth);
        let shares_plane = (miss <= planes[3]) & (weights > vec4f(0.0));
        let bits = select(vec4u(0u), vec4u(1u, 2u, 4u, 8u), shares_plane);
        let corners = bits.x | bits.y | bits.z | bits.w;
        let used = select(vec4f(0.0), weights, shares_plane);
        let across = used * risks[0] * (vec4f(0.0, 4.0, 0.0, 4.0) - f32(offset.x));
        let up = used * risks[1] * (vec4f(0.0, 0.0, 4.0, 4.0) - f32(offset.y));
        let beyond = abs(dot(across, vec4f(1.0))) + abs(dot(up, vec4f(1.0)));
        let risk = beyond + BETWEEN_RISK * dot(abs(across) + abs(up), vec4f(1.0));
        let is_supported = risk < frame.risk_limit * dot(used, vec4f(1.0));
        let interpolates = is_supported & (((bad_sets >> corners) & 1u) == 0u);
        let needs_light = is_lit & is_world(depth, world_depths) & all(pixel <= frame.last_pixel);
        let entry = select(0u, corners << ((index & 7u) * 4u), needs_light & interpolates);
        sets |= select(vec2u(entry, 0u), vec2u(0u, entry), index >= 8u);
        unplanned |= u32(needs_light & !interpolates) << index;
    }
    let shows_light = (unplanned != 0u) | (is_lit & (a.has_gain | b.has_gain | c.has_gain | d.has_gain));
    return Outputs(vec4u(sets, unplanned, count_bits(unplanned) | (u32(shows_light) << 8u)), vec4u(a.packed_gain, b.packed_gain, c.packed_gain, d.packed_gain));
}
