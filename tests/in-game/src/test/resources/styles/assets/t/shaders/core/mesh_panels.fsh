#version 330

uniform sampler2D Sampler0;

in Surface {
    vec2 uv;
    noperspective vec2 screen;
} surface;
in mat3 frame;
in float heights[2];

out vec4 fragColor;

void main() {
    vec3 color = gl_FrontFacing ? texture(Sampler0, surface.uv * 0.2).rgb : frame * vec3(surface.screen, 0.5);
    fragColor = vec4(color * (0.5 + heights[0] * heights[1]), gl_FragCoord.w);
}
