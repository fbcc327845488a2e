void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    float r = length(p);
    vec2 uv = vec2(0.3 / r + 0.2 * iTime, atan(p.y, p.x) / radians(180.0));
    vec2 seamless = vec2(uv.x, atan(p.y, abs(p.x)) / radians(180.0));
    fragColor = textureGrad(iChannel0, uv, dFdx(seamless), dFdy(seamless)) * min(r, 1.0);
    fragColor.b += 0.3 * texture(iChannel0, fragCoord / iChannelResolution[0].xy, -1.0).b;
}
