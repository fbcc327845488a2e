// A texel of the proxy method's geometry buffer: the position, then the normal as three bytes in one whole number.
vec4 packSurface(vec3 position, vec3 normal) {
    return vec4(position, dot(round(normal * 127.0) + 127.0, vec3(1.0, 256.0, 65536.0)));
}

vec3 unpackNormal(vec4 texel) {
    int bytes = int(texel.w);
    return vec3(bytes & 255, bytes >> 8 & 255, bytes >> 16) / 127.0 - 1.0;
}
