#version 330

uniform sampler2D Sampler0;

out Surface {
    vec2 uv;
    noperspective vec2 screen;
} surface;
out mat3 frame;
out float heights[2];

void main() {
    vec2 corner = vec2(0x16 >> gl_VertexID & 1, 0x34 >> gl_VertexID & 1);
    float flip = gl_InstanceID % 2 == 0 ? 1.0 : -1.0, w = 1.0 + corner.y;
    vec2 centre = vec2(gl_InstanceID % 4, gl_InstanceID / 4) * vec2(0.5, 0.6) - vec2(0.75, 0.6);
    surface.uv = surface.screen = corner;
    heights[0] = textureLod(Sampler0, centre, 0.0).r;
    heights[1] = corner.x;
    frame = mat3(vec3(corner, 0.0), vec3(0.0, 1.0, 0.0), vec3(0.2, centre));
    gl_Position = vec4((centre + (corner - 0.5) * vec2(0.45 * flip, 0.5)) * w, 0.25 * w, w);
}
