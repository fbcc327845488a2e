#version 330

uniform sampler2D InSampler;
uniform sampler2D Unused;
uniform vec4 Bend;
uniform vec2 Spare;

in vec2 texCoord;
out vec4 fragColor;

/* Names that other shading languages reserve,
   as people use them. */
vec2 warp(vec2 self, float ref) {
    vec2 let = self * 2.0 - 1.0;
    return (let + mat2(Bend) * let * dot(let, let) * ref) * 0.5 + 0.5;
}

void main() {
    vec3 buffer;
    for (int var = 0; var < 3; var++) {
        buffer[var] = texture(InSampler, warp(texCoord, 0.05 * float(var + 1)))[var];
    }
    float alias = 0.8 + 0.2 * sin(gl_FragCoord.y * 2.0);
    fragColor.rgb = buffer * alias * (1.0 - pow(length(texCoord - 0.5), 3.0));
    fragColor.a = 1.0;
}
