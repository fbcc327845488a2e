layout(location = 0) in vec3 position;
layout(location = 1) in vec2 atlasPosition;
// Shade from 0 to 255, then the block and sky levels in sixteenths.
layout(location = 2) in vec4 lighting;

uniform mat4 viewProjection;
uniform vec3 offset;
uniform sampler2D lightmap;
// 0 draws bare albedo.
uniform float lit;
// Start and end of the environmental ramp, then of the render distance one.
uniform vec4 fogRamps;

out vec2 uv;
out vec3 illumination;
out vec2 fogShares;

void main() {
    vec3 fromEye = position + offset;
    gl_Position = viewProjection * vec4(fromEye, 1.0);
    uv = atlasPosition;
    illumination = vec3(1.0);
    fogShares = vec2(0.0);
    if (lit > 0.0) {
        // The game samples light and measures fog at the vertices, not at the pixels.
        illumination = lighting.x / 255.0 * textureLod(lightmap, (lighting.yz + 8.0) / 256.0, 0.0).rgb;
        vec2 distances = vec2(length(fromEye), max(length(fromEye.xz), abs(fromEye.y)));
        fogShares = (distances - fogRamps.xz) / (fogRamps.yw - fogRamps.xz);
    }
}
