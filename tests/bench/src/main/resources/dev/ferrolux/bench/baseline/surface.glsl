// Position and normal from depth. Positions are relative to the corner of the camera's cell.
uniform sampler2D depthMap;
uniform mat4 fromPixel;
uniform ivec2 lastPixel;
uniform vec3 eye;

float depthAt(ivec2 pixel) {
    return texelFetch(depthMap, clamp(pixel, ivec2(0), lastPixel), 0).r;
}

float slackAt(vec3 fromEye) {
    return 0.002 + 2.5e-6 * dot(fromEye, fromEye);
}

// The direction to the neighbour on the same plane; `miss` grows to how badly it fits.
vec3 tangent(ivec2 pixel, ivec2 axis, vec4 perPixel, float depth, vec4 centre, inout float miss) {
    float low = depthAt(pixel - axis);
    float high = depthAt(pixel + axis);
    float lowMiss = abs(2.0 * low - depthAt(pixel - 2 * axis) - depth);
    float highMiss = abs(2.0 * high - depthAt(pixel + 2 * axis) - depth);
    lowMiss += pixel * axis == ivec2(0) ? 9.0 : 0.0;
    highMiss += pixel * axis == lastPixel * axis ? 9.0 : 0.0;
    miss = max(miss, min(lowMiss, highMiss));
    vec4 change = perPixel + fromPixel[2] * (lowMiss <= highMiss ? depth - low : high - depth);
    return change.xyz * centre.w - centre.xyz * change.w;
}

void findSurface(ivec2 pixel, float depth, out vec3 position, out vec3 normal) {
    vec4 centre = fromPixel * vec4(gl_FragCoord.xy, depth, 1.0);
    vec3 fromEye = centre.xyz / centre.w;
    position = fromEye + eye;
    float miss = 0.0;
    vec3 across = tangent(pixel, ivec2(1, 0), fromPixel[0], depth, centre, miss);
    vec3 up = tangent(pixel, ivec2(0, 1), fromPixel[1], depth, centre, miss);
    normal = normalize(cross(across, up));

    float slack = slackAt(fromEye);
    vec3 off = abs(position - round(position));
    float nearest = min(off.x, min(off.y, off.z));
    bool onFace = miss > 3e-7 + 2e-4 * min(depth, 1.0 - depth) && nearest <= slack;
    vec3 axis = onFace ? step(off, vec3(nearest)) : step(0.97, abs(normal));
    normal = axis != vec3(0.0) ? -sign(fromEye) * axis : normal;
    vec3 toGrid = round(position * 16.0) / 16.0 - position;
    position += toGrid * axis * step(abs(toGrid), vec3(slack));
}
