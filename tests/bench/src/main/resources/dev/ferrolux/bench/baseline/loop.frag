#include surface.glsl
#include light.glsl
#include blend.glsl

// One block for each row of LightRecord, so that 4,096 lights fit.
layout(std140) uniform Row0 { vec4 origins[CAPACITY]; };
layout(std140) uniform Row1 { vec4 axes[CAPACITY]; };
layout(std140) uniform Row2 { vec4 colours[CAPACITY]; };
layout(std140) uniform Row3 { vec4 shadows[CAPACITY]; };
layout(std140) uniform Row4 { vec4 volumes[CAPACITY]; };
// Lights are sorted by kind; these are where each kind starts, and where the last one ends.
uniform int firsts[KINDS + 1];

out vec4 result;

const float FALLBACK_SAMPLES = 8.0;

vec3 positionAt(ivec2 pixel) {
    vec4 position = fromPixel * vec4(vec2(pixel) + 0.5, texelFetch(depthMap, pixel, 0).r, 1.0);
    return position.xyz / position.w + eye;
}

bool isShadowed(const int shadowing, vec3 position, vec3 normal, vec3 source, vec4 shadow, vec4 volume) {
    vec3 start = shadowTexel(position, normal, shadow.y, shadow.z);
    vec3 extent = max(abs(start - volume.xyz - 16.0), abs(source - volume.xyz - 16.0));
    if (shadowing == NEAR_WORLD || shadowing == FAR_WORLD && all(lessThan(extent, vec3(16.0)))) {
        float stack = floor(volume.w / SLOTS_PER_STACK);
        vec3 toAtlas = 32.0 * vec3(0.0, stack, volume.w - stack * SLOTS_PER_STACK) - volume.xyz;
        return voxelsBlock(start + toAtlas, source + toAtlas);
    }
    return screenBlocks(position + normal * shadow.z, source, shadowing == SCREEN ? shadow.y : FALLBACK_SAMPLES, shadow.z);
}

vec3 lightOfKind(const int kind, const int shape, const int shadowing, vec3 position, vec3 normal) {
    vec3 sum = vec3(0.0);
    int end = firsts[kind + 1];
    for (int i = firsts[kind]; i < end; i++) {
        vec3 toSource = towardsSource(shape, position, origins[i], axes[i]);
        COUNT(LIGHTS);
        if (dot(toSource, toSource) * origins[i].w < 1.0) {
            float amount = attenuation(shape, toSource, normal, origins[i], axes[i], colours[i]);
            if (shadowing != NONE && amount > 0.0 && isShadowed(shadowing, position, normal, position + toSource, shadows[i], volumes[i])) {
                amount *= 1.0 - shadows[i].x;
            }
            sum += amount * colours[i].rgb;
        }
    }
    return sum;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depthMap, pixel, 0).r;
    if (depth == 0.0) {
        discard;
    }
    vec3 position, normal;
    findSurface(pixel, depth, position, normal);
#define KIND(kind, shape, shadowing) + lightOfKind(kind, shape, shadowing, position, normal)
    vec3 sum = vec3(0.0) EACH_KIND;
#ifdef COUNT_WORK
    result = vec4(work, 0.0);
#else
    if (sum == vec3(0.0)) {
        discard;
    }
    result = blendLight(sum, position, normal);
#endif
}
