#include surface.glsl
#include geometry.glsl
#include light.glsl

uniform sampler2D geometry;
uniform vec3 occupancyOffset;

flat in vec4 origin;
flat in vec4 axis;
flat in vec4 colour;
flat in vec4 shadow;

out vec4 result;

vec3 positionAt(ivec2 pixel) {
    return texelFetch(geometry, pixel, 0).xyz;
}

bool isShadowed(vec3 position, vec3 normal, vec3 source) {
    if (SHADOWING == SCREEN) {
        return screenBlocks(position + normal * shadow.z, source, shadow.y, shadow.z);
    }
    return voxelsBlock(shadowTexel(position, normal, shadow.y, shadow.z) + occupancyOffset, source + occupancyOffset);
}

void main() {
    vec4 surface = texelFetch(geometry, ivec2(gl_FragCoord.xy), 0);
    vec3 normal = unpackNormal(surface);
    vec3 toSource = towardsSource(SHAPE, surface.xyz, origin, axis);
    float amount = attenuation(SHAPE, toSource, normal, origin, axis, colour);
    COUNT(LIGHTS);
    if (SHADOWING != NONE && amount > 0.0 && isShadowed(surface.xyz, normal, surface.xyz + toSource)) {
        amount *= 1.0 - shadow.x;
    }
#ifdef COUNT_WORK
    result = vec4(work, 0.0);
#else
    if (amount <= 0.0) {
        discard;
    }
    result = vec4(amount * colour.rgb, 0.0);
#endif
}
