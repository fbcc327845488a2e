#version 330
#extension GL_ARB_separate_shader_objects : require

uniform sampler2D Sampler0;

layout(std140) uniform Settings {
    vec2 BlurDir;
    float Radius;
    float Weights[5];
    vec3 Glow;
    float Strength;
};

in vec2 texCoord;
layout(location = 0) out vec4 fragColor;

void main() {
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (float a = -4.0; a <= 4.0; a += 1.0) {
        float weight = Weights[int(abs(a))];
        sum += weight * texture(Sampler0, texCoord + BlurDir * a * Radius * 0.1);
        total += weight;
    }
    fragColor = sum / total + vec4(Glow * Strength * 0.3, 0.0);
}
