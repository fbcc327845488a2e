// Value noise from the usual sine hash.
float hash(vec2 p) { return fract(sin(dot(p, vec2(12.9898, 78.233))) * 43758.5453); }

float noise(vec2 p) {
    vec2 i = floor(p), f = fract(p);
    f *= f * (3.0 - 2.0 * f);
    return mix(mix(hash(i), hash(i + vec2(1, 0)), f.x), mix(hash(i + vec2(0, 1)), hash(i + 1.0), f.x), f.y);
}

const mat2 TWIST = mat2(1.6, 1.2, -1.2, 1.6);
const vec3 SKY = mix(vec3(0.1, 0.3, 0.8), vec3(1.0), 0.2);

float fbm(vec2 p) {
    float sum = 0.0;
    for (float weight = 0.5; weight > 0.02; weight *= 0.5, p = TWIST * p) sum += weight * noise(p);
    return sum;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = 4.0 * fragCoord / iResolution.y + iTime;
    fragColor = vec4(mix(SKY, vec3(1), smoothstep(0.3, 0.8, fbm(p + fbm(p)))), 1.0);
}
