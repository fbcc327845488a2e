// A particle's state squeezed into one texel, as simulations do, and shown bit by bit.
#define PACK(x) uintBitsToFloat(packSnorm2x16(x))

vec3 bytes(uint word) { return vec3(word >> 8 & 255u, word >> 24, word >> 4 & 15u) / 255.; }

void mainImage(out vec4 O, vec2 U) {
    vec2 place = (floor(U) - vec2(48, 32)) / vec2(40, 25);
    vec2 speed = (floor(U) - 21.) * exp2(float(int(U.y) % 32 - 24));
    uint words[3] = uint[](packHalf2x16(clamp(speed, -3e4, 3e4)), packUnorm2x16(place), floatBitsToUint(PACK(place * .9)));
    switch (int(U.x) % 6) {
        case 3: O.xy = fract(log2(abs(unpackHalf2x16(words[0])) + 1e-9) * .01); O.z = step(0., unpackHalf2x16(words[0]).y); break;
        case 4: O.xy = unpackUnorm2x16(words[1]); break;
        case 5: O.xy = .5 + .5 * unpackSnorm2x16(words[2]); break;
        default: O.rgb = bytes(words[int(U.x) % 6]);
    }
    O.a = 1.;
}
