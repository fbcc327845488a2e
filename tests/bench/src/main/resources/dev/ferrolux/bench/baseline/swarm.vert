struct Instance {
    mat4 transform;
    vec4 color;
};

layout(std140) uniform Instances {
    Instance instances[256];
};

layout(location = 0) in vec3 Position;
out vec4 color;

void main() {
    gl_Position = instances[gl_InstanceID].transform * vec4(Position, 1.0);
    color = instances[gl_InstanceID].color;
}
