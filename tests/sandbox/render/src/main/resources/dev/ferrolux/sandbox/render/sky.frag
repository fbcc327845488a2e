uniform vec3 skyColour;
uniform vec4 fogColour;
uniform float skyEnd;
// Turns the sky so that the sun is at +y, the moon at -y, and the stars stand still.
uniform mat4 toSun;
uniform float starBrightness;
// 1 puts far terrain on the horizon.
uniform float hills;

in vec3 ray;

out vec4 colour;

// The game's sky is a disc this many blocks overhead, which fades into the fog.
const float DISC_HEIGHT = 16.0;
// Half the side of each body, as the tangent of its angle.
const float SUN_SIZE = 0.075;
const float MOON_SIZE = 0.05;
// Each face of a cube round the eye is a grid with at most one star in a cell.
const float STAR_CELLS = 24.0;
const float STAR_SHARE = 0.4;

vec4 random(ivec3 cell) {
    uvec3 key = uvec3(cell + 4096) * uvec3(73856093u, 19349663u, 83492791u);
    uint bits = key.x ^ key.y ^ key.z;
    bits = (bits ^ bits >> 15u) * 2246822519u;
    bits = (bits ^ bits >> 13u) * 3266489917u;
    return vec4((uvec4(bits ^ bits >> 16u) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 255.0;
}

float stars(vec3 direction) {
    vec3 size = abs(direction);
    int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
    vec3 turned = axis == 0 ? direction.yzx : axis == 1 ? direction.zxy : direction;
    vec2 onGrid = turned.xy / abs(turned.z) * STAR_CELLS / 2.0;
    vec4 star = random(ivec3(floor(onGrid), 2 * axis + int(turned.z > 0.0)));
    vec2 away = abs(fract(onGrid) - mix(vec2(0.1), vec2(0.9), star.xy));
    return star.w < STAR_SHARE && max(away.x, away.y) < mix(0.014, 0.028, star.z) ? mix(0.4, 1.0, star.z) : 0.0;
}

vec3 sunOrMoon(vec3 direction) {
    bool isSun = direction.y > 0.0;
    vec2 place = direction.xz / max(abs(direction.y), 1e-3) / (isSun ? SUN_SIZE : MOON_SIZE);
    float glow = max(1.0 - length(place) / 4.0, 0.0);
    if (max(abs(place.x), abs(place.y)) > 1.0) {
        return glow * glow * (isSun ? vec3(0.6, 0.5, 0.25) : vec3(0.1, 0.12, 0.2));
    }
    return isSun ? vec3(1.0, 1.0, 0.8) : vec3(0.8, 0.84, 0.92) * (random(ivec3(floor(place * 4.0), 9)).x < 0.3 ? 0.72 : 1.0);
}

void main() {
    vec3 direction = normalize(ray);
    float fog = min(DISC_HEIGHT / max(direction.y, 1e-6) / skyEnd, 1.0);
    vec3 turned = mat3(toSun) * direction;
    vec3 sky = mix(skyColour, fogColour.rgb, fog) + max(sunOrMoon(turned), starBrightness * stars(turned));
    bool isHill = hills > 0.0 && direction.y < 0.15 + 0.08 * sin(9.0 * direction.x + 5.0 * direction.z);
    colour = vec4(isHill ? fogColour.rgb * vec3(0.5, 0.7, 0.4) : sky, float(direction.y > 0.0));
}
