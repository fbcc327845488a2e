// ShaderToy's GLSL has these six functions, and GLSL 3.30 lacks them.
#define packUnorm2x16(v) ferrolux_join(uvec2(round(clamp(v, 0.0, 1.0) * 65535.0)))
#define packSnorm2x16(v) ferrolux_join(uvec2(ivec2(round(clamp(v, -1.0, 1.0) * 32767.0))))
#define packHalf2x16(v) ferrolux_pack_halves(v)
#define unpackUnorm2x16(bits) (vec2(ferrolux_split(bits)) / 65535.0)
#define unpackSnorm2x16(bits) max(vec2(ivec2(ferrolux_split(bits) << 16) >> 16) / 32767.0, -1.0)
#define unpackHalf2x16(bits) ferrolux_unpack_halves(bits)

uint ferrolux_join(uvec2 parts) {
    return parts.x & 0xffffu | parts.y << 16;
}

uvec2 ferrolux_split(uint bits) {
    return uvec2(bits & 0xffffu, bits >> 16);
}

// The exponents' biases differ by 112. Below 2^-14 a half counts in steps of 2^-24.
uint ferrolux_to_half(float value) {
    uint bits = floatBitsToUint(value), size = bits & 0x7fffffffu;
    uint normal = min(size - (112u << 23) + 0x1000u >> 13, size > 0x7f800000u ? 0x7e00u : 0x7c00u);
    return bits >> 31 << 15 | (size < 113u << 23 ? uint(round(abs(value) * 16777216.0)) : normal);
}

float ferrolux_from_half(uint bits) {
    uint size = bits & 0x7fffu;
    uint normal = (size << 13) + ((size < 0x7c00u ? 112u : 224u) << 23);
    return uintBitsToFloat(bits >> 15 << 31 | (size < 0x400u ? floatBitsToUint(float(size) / 16777216.0) : normal));
}

uint ferrolux_pack_halves(vec2 values) {
    return ferrolux_join(uvec2(ferrolux_to_half(values.x), ferrolux_to_half(values.y)));
}

vec2 ferrolux_unpack_halves(uint bits) {
    return vec2(ferrolux_from_half(bits & 0xffffu), ferrolux_from_half(bits >> 16));
}
