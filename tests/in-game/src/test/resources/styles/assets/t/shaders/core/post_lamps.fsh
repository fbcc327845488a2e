#version 410 core

struct Lamp {
    vec2 position;
    float radius;
    vec3 color;
};

layout(std140) uniform Settings {
    mat4 Transform;
    mat3 Mixer;
    Lamp Lamps[4];
} settings;

uniform vec4 Ambient[2];
uniform mat3 Grade;
uniform Lamp Torch;

in vec2 texCoord;
out vec4 fragColor;

vec3 shine(Lamp lamp, vec2 at) {
    return lamp.color * clamp(1.0 - distance(at, lamp.position) / lamp.radius, 0.0, 1.0);
}

void main() {
    vec2 at = mix(texCoord, (settings.Transform * vec4(texCoord, 0.0, 1.0)).xy, 0.1);
    vec3 light = mix(Ambient[0], Ambient[1], at.y).rgb * 0.2 + shine(Torch, at);
    for (int i = 0; i < 4; ++i) {
        light += shine(settings.Lamps[i], at);
    }
    fragColor = vec4(Grade * settings.Mixer * light * 0.2, 1.0);
}
