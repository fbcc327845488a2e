#version 330

uniform sampler2D Depth;

out vec4 fragColor;

void main() {
    gl_FragDepth = texelFetch(Depth, ivec2(gl_FragCoord.xy), 0).r;
    fragColor = vec4(0.0);
}
