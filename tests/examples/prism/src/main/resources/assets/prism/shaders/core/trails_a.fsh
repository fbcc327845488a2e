void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    float spark = max(1.0 - 8.0 * distance(p, 0.6 * vec2(cos(3.0 * iTime), sin(3.0 * iTime))), 0.0);
    fragColor = texelFetch(iChannel0, ivec2(fragCoord), 0) * exp(-2.0 * iTimeDelta);
    fragColor = max(fragColor, spark);
}
