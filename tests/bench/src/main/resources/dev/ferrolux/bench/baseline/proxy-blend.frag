#include surface.glsl
#include geometry.glsl
#include blend.glsl

uniform sampler2D geometry;
uniform sampler2D summedLight;

out vec4 result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 light = texelFetch(summedLight, pixel, 0).rgb;
    if (light == vec3(0.0)) {
        discard;
    }
#ifdef COUNT_WORK
    result = vec4(light, 0.0);
#else
    vec4 surface = texelFetch(geometry, pixel, 0);
    result = blendLight(light, surface.xyz, unpackNormal(surface));
#endif
}
