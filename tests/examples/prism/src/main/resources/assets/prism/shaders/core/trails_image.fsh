void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = fragCoord / iResolution.xy;
    fragColor = texture(iChannel1, uv) + texture(iChannel0, uv) * vec4(2.0, 1.0, 0.3, 0.0);
}
