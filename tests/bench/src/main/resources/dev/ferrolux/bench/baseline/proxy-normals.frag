#include surface.glsl
#include geometry.glsl

out vec4 result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depthMap, pixel, 0).r;
    result = vec4(1e9);
    if (depth != 0.0) {
        vec3 position, normal;
        findSurface(pixel, depth, position, normal);
        result = packSurface(position, normal);
    }
}
