const int GLYPHS[] = int[](0x7B6F, 0x2492, 0x73E7, 0x73CF, 0x5BC9, 0x79CF, 0x79EF, 0x7249, 0x7BEF, 0x7BCF);

int value(int row) {
    switch (row) {
        case 0: return iFrame;
        case 1: return int(iTime * 100.);
        case 2: return int(iMouse.x + iMouse.w);
        case 3: return int(iDate.x + iDate.w);
        case 4: return int(iSampleRate);
        case 5: return int(iFrameRate);
        default: return int(1e4 * iTimeDelta * iResolution.z);
    }
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    ivec2 cell = ivec2(fragCoord) / ivec2(5, 7), at = ivec2(fragCoord) % ivec2(5, 7);
    int number = value(cell.y);
    for (int place = cell.x; place < 6; place++) number /= 10;
    bool ink = all(lessThan(at, ivec2(3, 5))) && bool(GLYPHS[number % 10] >> at.y * 3 + 2 - at.x & 1);
    fragColor = ink ? vec4(1) : vec4(fragCoord / iResolution.xy, 0, 1);
}
