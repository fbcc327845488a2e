#define INFINITY (1. / 0.)

vec3 guarded(vec3 c) { return any(isnan(c)) || any(isinf(c)) ? vec3(1, 0, 1) : c; }

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = fragCoord / iResolution.xy;
    vec3 hdr = exp2(6. * uv.x - 3.) * (.6 + .4 * cos(6.28 * uv.y + vec3(0, 2, 4)));
    float least = INFINITY;
    for (int i = 0; i < 3; i++) least = min(least, hdr[i]);
    int band = int(trunc(uv.y * 4.));
    vec3 c = band == 0 ? tanh(hdr) : band == 1 ? asinh(hdr) / cosh(1.5) : band == 2 ? hdr * inversesqrt(1. + hdr * hdr)
        : roundEven(hdr / (1. + least) * 4.) / 8. * sign(hdr);
    c = mix(1.055 * pow(c, vec3(1. / 2.4)) - .055, 12.92 * c, lessThanEqual(c, vec3(.0031308)));
    fragColor = vec4(guarded(uv.x > .95 ? c / floor(uv.x) : c), 1);
}
