#define MAX_STEPS 48
#define SURFACE 1e-3

mat2 rot(float a) { float c = cos(a), s = sin(a); return mat2(c, -s, s, c); }
float box(vec3 p, vec3 b) { vec3 q = abs(p) - b; return length(max(q, 0.)) + min(max(q.x, max(q.y, q.z)), 0.); }
float smin(float a, float b, float k) { float h = clamp(.5 + .5 * (b - a) / k, 0., 1.); return mix(b, a, h) - k * h * (1. - h); }

float map(in vec3 p) {
    float ground = p.y + 1.;
    p.xz *= rot(iTime);
    return min(ground, smin(box(p, vec3(.6)), length(p - vec3(.7, .4, 0)) - .5, .3));
}

vec3 normal(const in vec3 p) {
    const vec2 e = vec2(.01, 0);
    return normalize(map(p) - vec3(map(p - e.xyy), map(p - e.yxy), map(p - e.yyx)));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = (fragCoord - .5 * iResolution.xy) / iResolution.y;
    vec3 ro = vec3(0, .5, -4), rd = normalize(vec3(uv, 1));
    float t = 0.;
    for (int i = 0; i < MAX_STEPS && t < 20.; i++) {
        float d = map(ro + rd * t);
        if (d < SURFACE) break;
        t += d;
    }
    vec3 col = t < 20. ? vec3(.9, .6, .3) * max(dot(normal(ro + rd * t), normalize(vec3(1, 2, -1))), .1) : vec3(.3, .5, .9) - rd.y;
    fragColor = vec4(pow(max(col, 0.), vec3(.4545)), 1);
}
