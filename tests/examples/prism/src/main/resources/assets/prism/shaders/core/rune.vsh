#version 330

#moj_import <ferrolux:frame.glsl>

struct Rune {
    vec3 position;
    int strokes;
};

layout(std140) uniform Instances {
    Rune runes[1024];
};

in vec3 Position;
in vec2 UV0;
out vec2 texCoord;
flat out int strokes;

void main() {
    Rune rune = runes[gl_InstanceID];
    gl_Position = ferrolux_to_clip(rune.position + Position.xzy);
    texCoord = UV0;
    strokes = rune.strokes;
}
