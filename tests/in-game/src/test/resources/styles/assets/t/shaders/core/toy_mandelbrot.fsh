#if __VERSION__ >= 300 && HW_PERFORMANCE == 1
#  define ROUNDS 24
#else
#  define ROUNDS 2
#endif
#define cmul(a, b) (mat2(a, -(a).y, (a).x) * (b))

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 c = (fragCoord * 2. - iResolution.xy) / iResolution.y * 1.2 - vec2(.6, 0), z = c;
    int n = 0;
    do {
        z = cmul(z, z) + c;
    } while (dot(z, z) < 256. && ++n < ROUNDS);
    if (n == ROUNDS) {
        fragColor = vec4(0, 0, 0, 1);
        return;
    }
    float smoothed = float(n) - log2(log2(dot(z, z))) + 4.;
    fragColor = .5 + .5 * cos(3. + smoothed * .3 + vec4(0, .6, 1, 0));
}
