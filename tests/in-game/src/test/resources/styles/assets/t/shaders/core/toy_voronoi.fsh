uvec2 scramble(uvec2 v) {
    v = v * 1664525u + 1013904223U;
    v.x += v.y * 0x9E3779B9u;
    v.y += v.x * 0x85EBCA6Bu;
    v ^= v >> 16u;
    return ~v;
}

vec2 random(vec2 cell) {
    return uintBitsToFloat(scramble(floatBitsToUint(cell + 100.)) & 0x007fffffu | 0x3f800000u) - 1.;
}

void mainImage(out vec4 c, vec2 xy) {
    vec2 whole, part = modf(xy / 13., whole), best;
    float nearest = 1e9;
    for (int k = 0; k < 9; ++k) {
        vec2 side = vec2(k % 3 - 1, k / 3 - 1), point = random(whole + side);
        float d = distance(side + point, part);
        if (d >= nearest) continue;
        nearest = d;
        best = point;
    }
    c.rg = best;
    c.ba = vec2(1. - nearest, 1);
}
