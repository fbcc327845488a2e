#version 330

uniform vec3 Tint;
uniform float Spin;

in vec2 corner;
in vec4 vertexColor;
flat in int index;

out vec4 fragColor;

void main() {
    fragColor = vertexColor * (1.5 - length(corner)) + vec4(Tint * Spin * float(index % 2), 0.0);
}
