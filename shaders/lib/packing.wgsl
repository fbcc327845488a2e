// Bit tricks, because GLSL 3.30 has no packing, counting or scanning functions.
#import lib/vectors.wgsl

// Three fields of one word. Signed conversion is the cheaper one.
fn fields(word: u32, shifts: vec3u, mask: u32) -> vec3f {
    return vec3f(vec3i((vec3u(word) >> shifts) & vec3u(mask)));
}

// The format is drawn in native/world/src/packed_color.rs.
fn unpack_color(word: u32) -> vec3f {
    return fields(word, vec3u(0u, 9u, 18u), 511u) * bitcast<f32>(((word >> 27u) + 103u) << 23u);
}

fn pack_color(color: vec3f) -> u32 {
    let exponent = clamp(bitcast<u32>(largest(color)) >> 23u, 111u, 142u) - 111u;
    let scale = bitcast<f32>((151u - exponent) << 23u);
    let mantissas = vec3u(vec3i(min(color * scale + 0.5, vec3f(511.0))));
    return mantissas.x | (mantissas.y << 9u) | (mantissas.z << 18u) | (exponent << 27u);
}

// Two floats, rounded to their upper halves.
fn pack_pair(pair: vec2f) -> u32 {
    let bits = bitcast<vec2u>(pair) + 0x8000u;
    return (bits.x >> 16u) | (bits.y & 0xffff0000u);
}

fn unpack_pair(word: u32) -> vec2f {
    return bitcast<vec2f>(vec2u(word << 16u, word & 0xffff0000u));
}

// Two lengths from 2^-12 to 16, in 8 bits each: 4 of exponent and 4 of mantissa.
fn pack_sizes(sizes: vec2f) -> u32 {
    let bytes = clamp(bitcast<vec2u>(sizes) >> vec2u(19u), vec2u(1840u), vec2u(2095u)) - 1840u;
    return bytes.x | (bytes.y << 8u);
}

fn unpack_sizes(word: u32) -> vec2f {
    return bitcast<vec2f>((((vec2u(word) >> vec2u(0u, 8u)) & vec2u(255u)) + 1840u) << vec2u(19u));
}

fn lowest_set_bit(word: u32) -> i32 {
    let bit = bitcast<i32>(word & (0u - word));
    return ((bitcast<i32>(f32(bit)) >> 23u) & 255) - 127;
}

// Of the low 16 bits.
fn count_bits(word: u32) -> u32 {
    let pairs = word - ((word >> 1u) & 0x5555u);
    let nibbles = (pairs & 0x3333u) + ((pairs >> 2u) & 0x3333u);
    let bytes = (nibbles + (nibbles >> 4u)) & 0x0f0fu;
    return (bytes + (bytes >> 8u)) & 31u;
}
