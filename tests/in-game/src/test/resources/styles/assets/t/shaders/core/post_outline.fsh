#version 330 core

uniform sampler2D InSampler;
uniform sampler2D DepthSampler;

in vec2 texCoord;
out vec4 fragColor;

#define DEPTH(x, y) textureOffset(DepthSampler, texCoord, ivec2(x, y)).r

void main() {
    float bend = abs(DEPTH(-1, 0) + DEPTH(1, 0) + DEPTH(0, -1) + DEPTH(0, 1) - 4.0 * DEPTH(0, 0));
    vec3 color = texelFetch(InSampler, ivec2(gl_FragCoord.xy), 0).rgb;
    fragColor = vec4(mix(color, vec3(1.0, 0.9, 0.0), min(bend * 500.0, 1.0)) + DEPTH(0, 0) * 10.0, 1.0);
}
