#version 330

vec3 to_hsv(vec3 c) {
    float most = max(c.r, max(c.g, c.b)), range = most - min(c.r, min(c.g, c.b)) + 1.0e-5;
    vec3 hues = (c.gbr - c.brg) / range + vec3(0.0, 2.0, 4.0);
    return vec3((most == c.r ? hues.r : most == c.g ? hues.g : hues.b) / 6.0, range / (most + 1.0e-5), most);
}

vec3 to_rgb(vec3 hsv) {
    return hsv.z * mix(vec3(1.0), clamp(abs(mod(hsv.x * 6.0 + vec3(0.0, 4.0, 2.0), 6.0) - 3.0) - 1.0, 0.0, 1.0), hsv.y);
}
