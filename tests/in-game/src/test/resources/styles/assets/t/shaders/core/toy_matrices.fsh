mat3 lookAt(vec3 eye) {
    vec3 w = normalize(-eye), u = normalize(cross(w, vec3(0, 1, 0)));
    return mat3(u, cross(u, w), w);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec3 p = vec3(fragCoord / iResolution.xy * 2. - 1., 1);
    mat3 camera = lookAt(vec3(1, 2, iTime));
    mat4 wide = mat4(camera);
    wide[3].xy += .3;
    mat3 warp = matrixCompMult(camera, outerProduct(p, p.yzx)) + mat3(2) - transpose(camera) / 3.;
    mat2x3 flattened = mat2x3(warp);
    vec3 q = inverse(warp) * p + (inverse(wide) * p.xyzz).xyz * determinant(camera) + flattened * (p * flattened) * .1;
    fragColor = vec4(.5 + .5 * sin(3. * q), camera == -camera ? 0 : 1);
}
