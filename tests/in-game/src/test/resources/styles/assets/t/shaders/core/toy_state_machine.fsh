int seed;
bool coin() { seed = seed * 1103515245 + 12345; return (seed >> 20 & 1) == 1; }

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    seed = int(fragCoord.x / 4.) * 7919 ^ int(fragCoord.y / 4.) << 9;
    vec3 c = vec3(0);
    for (int turn = 0; turn < 6; turn++) {
        switch (abs(seed / 256) % 5) {
            case 0: c.r += .2;
            case 1: c.g += .1; break;
            case 2:
            case 3: if (coin() && coin() || coin()) continue;
            default: c.b += coin() ^^ coin() ? .3 : .05;
        }
        coin();
    }
    fragColor = vec4(c, 1);
}
