#version 330

#moj_import <prism:luma.glsl>

uniform sampler2D InputColor;

in vec2 texCoord;
out vec4 fragColor;

void main() {
    vec4 color = texture(InputColor, texCoord);
    vec3 tint = mix(vec3(0.7, 1.0, 1.3), vec3(1.4, 1.0, 0.6), luma(color.rgb));
    fragColor = vec4(color.rgb * tint, color.a);
}
