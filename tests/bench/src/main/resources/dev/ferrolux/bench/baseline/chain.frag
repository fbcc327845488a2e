uniform sampler2D Source;

layout(std140) uniform Pass {
    vec4 Tint;
};

in vec2 texCoord;
out vec4 fragColor;

void main() {
    fragColor = texture(Source, texCoord);
#ifdef BLUR
    vec4 texel = vec4(1.0, 1.0, -1.0, 1.0) / vec2(textureSize(Source, 0)).xyxy;
    fragColor = fragColor * 0.5 + 0.125 * (texture(Source, texCoord + texel.xy) + texture(Source, texCoord - texel.xy)
        + texture(Source, texCoord + texel.zw) + texture(Source, texCoord - texel.zw));
#endif
    fragColor = vec4(fragColor.rgb * Tint.rgb, 1.0);
}
