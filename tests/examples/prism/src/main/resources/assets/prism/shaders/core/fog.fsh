#version 330

#moj_import <ferrolux:frame.glsl>

uniform sampler2D SceneDepth;
uniform float Density;

in vec2 texCoord;
out vec4 fragColor;

void main() {
    float blocks = length(ferrolux_position(texCoord, texture(SceneDepth, texCoord).r));
    fragColor = vec4(0.7, 0.75, 0.8, 1.0 - exp(-Density * blocks));
}
