layout(location = 0) in vec3 position;
layout(location = 2) in vec4 lighting;

uniform mat4 viewProjection;
uniform vec3 offset;
uniform vec4 tint;
uniform float cloudEnd;

out vec4 shaded;

void main() {
    vec3 fromEye = position + offset;
    gl_Position = viewProjection * vec4(fromEye, 1.0);
    shaded = tint * vec4(vec3(lighting.x / 255.0), max(1.0 - length(fromEye) / cloudEnd, 0.0));
}
