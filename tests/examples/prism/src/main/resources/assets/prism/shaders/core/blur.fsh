#version 330

uniform sampler2D Source;
uniform vec2 Direction;

in vec2 texCoord;
out vec4 fragColor;

void main() {
    vec2 texel = Direction / vec2(textureSize(Source, 0));
    fragColor = vec4(0.0);
    for (int i = -6; i <= 6; i++) {
        fragColor += texture(Source, texCoord + float(i) * texel) * float(7 - abs(i)) / 49.0;
    }
}
