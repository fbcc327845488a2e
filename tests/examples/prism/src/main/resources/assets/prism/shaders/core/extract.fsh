#version 330

uniform sampler2D Source;

in vec2 texCoord;
out vec4 fragColor;

void main() {
    fragColor = vec4(4.0 * max(texture(Source, texCoord).rgb - 0.6, 0.0), 1.0);
}
