// Puts the summed light on the frame: the "Albedo" and "Blend" sections of docs/lighting-model.md.
#ifdef ADDITIVE
vec4 blendLight(vec3 light, vec3 position, vec3 normal) {
    return vec4(0.3 * sqrt(light), 0.0);
}
#else
uniform sampler2D frame;
uniform sampler2D lightmap;
uniform sampler2D mapColours;
// Bits 0-3 block light, 4-7 sky light, 8 set unless it is an opaque cube, 9-14 map colour.
uniform usampler3D surfaces;
uniform vec3 surfacesOffset;
uniform vec4 fogColour;
// The start of each of the two ramps, then one over its length.
uniform vec4 fogRamps;
// Of faces that look along x, up, along z, and down.
uniform vec4 faceShade;

// Block light, sky light and 1, or zeros in an opaque cube.
vec3 levelsAt(vec3 cell) {
    int bits = int(texelFetch(surfaces, ivec3(cell), 0).r);
    return vec3(bits & 15, bits >> 4 & 15, 1.0) * float(bits >> 8 & 1);
}

vec3 illumination(vec3 position, vec3 normal) {
    vec3 size = abs(normal);
    bool x = size.x >= max(size.y, size.z);
    bool z = !x && size.z > size.y;
    vec3 first = x ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0);
    vec3 second = z ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0);
    vec3 point = position + 0.02 * normal + surfacesOffset - 0.5 * (first + second);
    vec3 cell = floor(point);
    float u = dot(point - cell, first);
    vec3 levels = mix(
        mix(levelsAt(cell), levelsAt(cell + first), u),
        mix(levelsAt(cell + second), levelsAt(cell + first + second), u),
        dot(point - cell, second));
    vec3 light = textureLod(lightmap, (levels.xy / max(levels.z, 1e-6) + 0.5) / 16.0, 0.0).rgb;
    float shade = dot(normal * normal, normal.y > 0.0 ? faceShade.xyz : faceShade.xwz);
    return max(light * shade, 1.0 / 255.0);
}

float largest(vec3 colour) {
    return max(colour.r, max(colour.g, colour.b));
}

vec4 blendLight(vec3 light, vec3 position, vec3 normal) {
    vec4 unlit = texelFetch(frame, ivec2(gl_FragCoord.xy), 0);
    vec3 fromEye = position - eye;
    float range = length(fromEye);
    vec2 ramps = clamp((vec2(range, max(length(fromEye.xz), abs(fromEye.y))) - fogRamps.xy) * fogRamps.zw, 0.0, 1.0);
    float fog = min(max(ramps.x, ramps.y) * fogColour.a, 0.99);
    float level = 1.0 / (255.0 * (1.0 - fog));
    vec3 colour = clamp((unlit.rgb - fog * fogColour.rgb) * 255.0 * level, 0.0, 1.0);

    vec3 gameLight = illumination(position, normal);
    vec3 inside = position + fromEye * ((slackAt(fromEye) + 0.01) / range) + surfacesOffset;
    int mapColour = int(texelFetch(surfaces, ivec3(inside), 0).r >> 9u);
    vec3 guess = max(texelFetch(mapColours, ivec2(mapColour, 0), 0).rgb, 0.04) * gameLight;
    guess *= (dot(colour, vec3(1.0)) + 1.5 * level) / (dot(guess, vec3(1.0)) + 1.5 / 255.0);
    vec3 albedo = min(clamp(guess, colour - 0.6 * level, colour + 0.6 * level), largest(gameLight)) / gameLight;

    vec3 sum = sqrt(colour * colour + albedo * albedo * light);
    float peak = largest(sum);
    float room = 1.0 - max(0.6, largest(colour));
    float over = max(peak - 1.0 + room, 0.0);
    vec3 lit = max(sum * ((peak - over + over * room / (room + over + 1e-6)) / max(peak, 1e-6)), colour);
    return vec4(unlit.rgb + (1.0 - fog) * (lit - colour), unlit.a);
}
#endif
