#version 150

#moj_import <t:colour.glsl>

uniform sampler2D InSampler;
uniform float Shift;
uniform vec3 Tint;
uniform int Bands;
uniform bool Enabled;

in vec2 texCoord;
out vec4 fragColor;

void main() {
    vec3 hsv = to_hsv(texture(InSampler, texCoord).rgb);
    hsv.x += Shift + floor(texCoord.x * float(Bands)) * 0.1;
    fragColor = vec4(Enabled ? to_rgb(hsv + vec3(0.0, 0.3, 0.0)) * (0.5 + Tint) : hsv, 1.0);
}
