#version 330

in vec2 texCoord;
flat in int strokes;
out vec4 fragColor;

// A stem, and on each side of it three twigs that the bits of `strokes` leave out or slant.
void main() {
    vec2 p = texCoord * 2.0 - 1.0;
    float nearest = abs(p.x);
    for (int twig = 0; twig < 3; twig++) {
        int bits = strokes >> (twig * 2 + (p.x < 0.0 ? 6 : 0));
        float slant = (bits & 1) == 0 ? 0.7 : -0.7;
        if ((bits & 2) != 0 && abs(p.x) < 0.6) {
            nearest = min(nearest, abs(p.y - float(twig - 1) * 0.5 - abs(p.x) * slant));
        }
    }
    fragColor = vec4(0.3, 0.9, 1.0, 1.0 - smoothstep(0.04, 0.16, nearest));
}
