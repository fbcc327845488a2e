void order(inout float a, inout float b) { float least = min(a, b); b = max(a, b); a = least; }

float median(float values[9]) {
    int end = 9;
    while (--end > 3)
        for (int i = 0; i < end; i++) order(values[i], values[i + 1]);
    return values[4];
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    ivec2 size = textureSize(iChannel0, 0);
    for (int channel = 0; channel < 3; channel++) {
        float window[9];
        int n = 0;
        for (int y = -1; y <= 1; y++)
            for (int x = -1; x <= 1; x++)
                window[n++] = texelFetch(iChannel0, (ivec2(fragCoord) / 2 + ivec2(x, y) + size) % size, 0)[channel];
        fragColor[channel] = median(window);
    }
    fragColor.a = 1.;
}
