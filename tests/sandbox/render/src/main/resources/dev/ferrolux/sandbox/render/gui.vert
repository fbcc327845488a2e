layout(location = 0) in vec4 corners;
layout(location = 1) in vec4 tint;

uniform mat4 toClip;

out vec4 shaded;

void main() {
    gl_Position = toClip * vec4(mix(corners.xy, corners.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1)), 0.0, 1.0);
    shaded = tint;
}
