#version 300 es
precision mediump float;

const mat4 BAYER = mat4(0, 12, 3, 15, 8, 4, 11, 7, 2, 14, 1, 13, 10, 6, 9, 5) / 16.0;

uniform sampler2D Sampler0;

in vec2 texCoord;
out vec4 fragColor;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
    vec4 color = textureProj(Sampler0, vec3(texCoord, 1.0 + texCoord.y));
    if (color.a < BAYER[cell.x][cell.y] * 0.6) {
        discard;
    }
    fragColor = floor(color * 5.0 + BAYER[cell.y][cell.x]) / 5.0;
}
