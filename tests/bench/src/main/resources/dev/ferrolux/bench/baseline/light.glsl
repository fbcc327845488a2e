// One light at one point. Whoever includes this defines positionAt.
// Shape and shadowing are always constants, so each kind of light compiles to only the code that it needs.
uniform usampler3D occupancy;
uniform mat4 toPixel;

#ifdef COUNT_WORK
vec3 work = vec3(0.0);
#define COUNT(what) work.what += 1.0
#else
#define COUNT(what)
#endif
#define LIGHTS x
#define RAY_STEPS y

// What is drawn at a pixel.
vec3 positionAt(ivec2 pixel);

// From the surface to the light's source. `origin` and `axis` are rows of LightRecord.
vec3 towardsSource(const int shape, vec3 position, vec4 origin, vec4 axis) {
    vec3 toSource = origin.xyz - position;
    if (shape == BEAM) {
        toSource += axis.xyz * clamp(-dot(toSource, axis.xyz) * axis.w, 0.0, 1.0);
    }
    return toSource;
}

// Falloff, facing and cone.
float attenuation(const int shape, vec3 toSource, vec3 normal, vec4 origin, vec4 axis, vec4 colour) {
    float distance2 = dot(toSource, toSource);
    vec3 direction = toSource * inversesqrt(distance2);
    float x2 = distance2 * origin.w;
    float window = max(1.0 - x2, 0.0);
    float amount = window * window * window / (1.0 + 8.0 * x2) * max(dot(normal, direction), 0.0);
    if (shape == SPOT) {
        float t = clamp((-dot(direction, axis.xyz) - axis.w) * colour.w, 0.0, 1.0);
        amount *= t * t * (3.0 - 2.0 * t);
    }
    return amount;
}

vec3 shadowTexel(vec3 position, vec3 normal, float density, float bias) {
    return mix((floor(position * density) + 0.5) / density, position, step(0.999, abs(normal))) + normal * bias;
}

// A plain DDA between two points in texels of `occupancy`, which leaves out the cells of both ends.
bool voxelsBlock(vec3 from, vec3 to) {
    vec3 first = floor(from);
    vec3 ray = to - from;
    vec3 perCell = 1.0 / max(abs(ray), 1e-9);
    vec3 next = abs(first + step(0.0, ray) - from) * perCell + step(abs(ray), vec3(0.0));
    ivec3 stride = ivec3(sign(ray));
    ivec3 cell = ivec3(first);
    int left = int(dot(abs(floor(to) - first), vec3(1.0))) - 1;
    if (left > 0) {
        do {
            bool x = next.x <= min(next.y, next.z);
            bool y = !x && next.y <= next.z;
            bvec3 crossed = bvec3(x, y, !x && !y);
            next = mix(next, next + perCell, crossed);
            cell += ivec3(x ? stride.x : 0, y ? stride.y : 0, crossed.z ? stride.z : 0);
            left = texelFetch(occupancy, cell, 0).r != 0u ? -9 : left - 1;
            COUNT(RAY_STEPS);
        } while (left > 0);
    }
    return left == -9;
}

bool screenBlocks(vec3 from, vec3 to, float samples, float bias) {
    vec4 clipFrom = toPixel * vec4(from - eye, 1.0);
    vec4 clipTo = toPixel * vec4(to - eye, 1.0);
    bool blocked = false;
    for (float t = 0.5 / samples; t < 1.0 && !blocked; t += 1.0 / samples) {
        vec4 clip = mix(clipFrom, clipTo, t);
        ivec2 pixel = ivec2(floor(clip.xy / clip.w));
        ivec2 inside = clamp(pixel, ivec2(0), lastPixel);
        float behind = distance(mix(from, to, t), eye) - distance(positionAt(inside), eye);
        blocked = clip.w > 0.0 && pixel == inside && behind > bias + 0.02 && behind < 1.0;
        COUNT(RAY_STEPS);
    }
    return blocked;
}
