#version 330

out vec2 texCoord;

void main() {
    texCoord = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(texCoord * 2.0 - 1.0, 0.5, 1.0);
}
