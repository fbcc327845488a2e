// A sky effect as a full-screen pass. With FILL it tiles a texture over the sky; without, it only tints it.
uniform sampler2D colour;
uniform sampler2D depth;
uniform sampler2D picture;
uniform mat4 fromClip;
// The cosine and sine of the rotation times the tiles per unit, and the opacity.
uniform vec3 pattern;

out vec4 result;

vec4 chart(vec2 plane) {
    vec2 tile = fract(vec2(dot(plane, pattern.xy), plane.y * pattern.x - plane.x * pattern.y));
    vec4 texel = texelFetch(picture, ivec2(0.5 + 15.0 * tile), 0);
    return vec4(texel.rgb, 1.0) * texel.a;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    result = texelFetch(colour, pixel, 0);
    if (texelFetch(depth, pixel, 0).r > 1e-6) {
        return;
    }
    vec4 paint = vec4(1.0);
#ifdef FILL
    vec3 ray = normalize((fromClip * vec4(2.0 * gl_FragCoord.xy / vec2(textureSize(depth, 0)) - 1.0, 0.0, 1.0)).xyz);
    vec3 fourth = ray * ray * ray * ray;
    vec3 weight = fourth * fourth / dot(fourth, fourth);
    paint = weight.x * chart(ray.zy) + weight.y * chart(ray.xz) + weight.z * chart(ray.xy);
#endif
    result.rgb = result.rgb * (1.0 - paint.a * pattern.z) + paint.rgb * pattern.z;
}
