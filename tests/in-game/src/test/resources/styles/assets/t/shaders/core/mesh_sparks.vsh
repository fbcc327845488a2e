#version 330

const vec2 CORNERS[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

uniform float Spin;

out vec4 vertexColor;
flat out int index;
out float unread;
out vec2 corner;

void main() {
    float angle = float(gl_InstanceID) * 0.52 + Spin;
    corner = CORNERS[gl_VertexID];
    index = gl_InstanceID;
    unread = angle;
    vertexColor = 0.5 + 0.5 * cos(angle + vec4(0.0, 2.0, 4.0, 0.0));
    gl_Position = vec4(0.7 * vec2(cos(angle), sin(angle)) + 0.2 * corner, 0.0, 1.0);
}
