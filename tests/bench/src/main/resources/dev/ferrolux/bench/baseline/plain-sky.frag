uniform sampler2D colour;
uniform sampler2D depth;

out vec4 result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 scene = texelFetch(colour, pixel, 0);
    float cover = texelFetch(depth, pixel, 0).r <= 1e-6 ? 0.1 : 0.0;
    result = vec4(mix(scene.rgb, vec3(1.0), cover), scene.a);
}
