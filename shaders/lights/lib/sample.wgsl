// The light at one point, in the form that is stored and interpolated.
//
//   gain    sqrt(E) / I, by `pack_color`: what the unlit colour is multiplied by
//   prior   | 31 the largest channel of I 24 | 23 the map colour's hue under I, 3 x 8 bits 0 |
#import lib/packing.wgsl

// The byte is a float with 3 bits of exponent and 5 of mantissa, in which 255 stands for 1.
const WHITE_BIAS = (127u << 5u) - 255u;

// A hue near grey is stored this much larger. Its bytes then add up to more than any other's can.
const FINE_HUE = 2.5;

fn pack_prior(map_color: vec3f, illumination: vec3f) -> u32 {
    let expected = map_color * illumination;
    let exact = expected * (255.0 / (sum(expected) + 1.5 / 255.0));
    let is_fine = (largest(exact) * FINE_HUE < 255.0) & (sum(exact) * FINE_HUE > 260.0);
    let hue = vec3u(vec3i(exact * select(1.0, FINE_HUE, is_fine) + 0.5));
    let brightest = max((bitcast<u32>(largest(illumination)) + (1u << 17u)) >> 18u, WHITE_BIAS) - WHITE_BIAS;
    return hue.x | (hue.y << 8u) | (hue.z << 16u) | (min(brightest, 255u) << 24u);
}

fn prior_hue(prior: u32) -> vec3f {
    let bytes = fields(prior, vec3u(0u, 8u, 16u), 255u);
    return bytes * select(1.0 / 255.0, 1.0 / (255.0 * FINE_HUE), sum(bytes) > 257.5);
}

// The brightest that a white texture would be here.
fn prior_white(prior: u32) -> f32 {
    return bitcast<f32>(((prior >> 24u) + WHITE_BIAS) << 18u);
}

// Refined samples fill their texture in blocks of 4 x 4, so that neighbours are shaded together.
const SLOTS_PER_BLOCK_ROW = 8192u;

fn slot_texel(slot: u32) -> vec2i {
    return vec2i(vec2u(((slot >> 2u) & 0x7fcu) | (slot & 3u), ((slot >> 13u) << 2u) | ((slot >> 2u) & 3u)));
}

fn slot_at(texel: vec2u) -> u32 {
    return ((texel.y >> 2u) << 13u) | ((texel.x & 0x7fcu) << 2u) | ((texel.y & 3u) << 2u) | (texel.x & 3u);
}

// The weights of a quad's corners at one of its points.
fn corner_weights(offset: vec2i) -> vec4f {
    return bilinear_weights(vec2f(offset) * 0.25);
}
