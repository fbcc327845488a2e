#version 330 core

uniform sampler2D InSampler;
uniform vec2 Strength;

struct Sector { vec3 mean; float variance; };

layout(location = 0) out vec4 fragColor;
in vec2 texCoord;

Sector measure(ivec2 towards) {
    ivec2 last = textureSize(InSampler, 0) - 1;
    vec3 sums[2];
    sums[0] = sums[1] = vec3(0);
    int n = 0;
    while (true) {
        vec3 texel = texelFetch(InSampler, clamp(ivec2(gl_FragCoord) + towards * ivec2(n % 3, n / 3), ivec2(0), last), 0).rgb;
        sums[0] += texel, sums[1] += texel * texel;
        if (++n == 9) return Sector(sums[0] / 9, dot(sums[1] / 9 - sums[0] * sums[0] / 81, vec3(1)));
    }
}

void main() {
    Sector across = measure(ivec2(1)), back = measure(ivec2(-1));
    Sector first = texCoord.x < 0.5 ? across : back;
    vec3 color = mix(across.mean, back.mean, smoothstep(0.02, -0.02, back.variance - across.variance));
    bvec3 isDark = lessThan(first.mean, vec3(Strength.x * 0.7));
    fragColor = vec4(mix(color, sqrt(color), isDark), first == across ^^ all(not(isDark)) ? 1 : Strength.y);
}
