uniform sampler2D atlas;
uniform vec4 fogColour;

in vec2 uv;
in vec3 illumination;
in vec2 fogShares;

out vec4 colour;

void main() {
    vec4 texel = texture(atlas, uv);
#ifdef CUTOUT
    if (texel.a < 0.4) {
        discard;
    }
    texel.a = 1.0;
#endif
    float fog = clamp(max(fogShares.x, fogShares.y), 0.0, 1.0) * fogColour.a;
    colour = vec4(mix(texel.rgb * illumination, fogColour.rgb, fog), texel.a);
}
