vec3 fetch(sampler2D tex, vec2 uv) { return textureLod(tex, uv, 0.).rgb; }

vec3 triplanar(sampler2D tex, in vec3 p, in vec3 n) {
    n = abs(n) / dot(abs(n), vec3(1));
    return mat3(fetch(tex, p.yz), fetch(tex, p.zx), fetch(tex, p.xy)) * n;
}

vec3 both(sampler2D first, float share, sampler2D second, vec3 n) {
    return mix(triplanar(first, n * .3, n), triplanar(second, n * .5 + .5, n), share);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = (2. * fragCoord - iResolution.xy) / iResolution.y;
    vec3 n = vec3(p, sqrt(max(1. - dot(p, p), 0.)));
    vec3 sample = both(iChannel0, .4, iChannel1, n);
    fragColor = vec4(n.z > 0. ? sample : fetch(iChannel1, refract(normalize(vec3(p, -1)), vec3(0, 0, 1), .7).xy * .5 + .5), 1);
}
