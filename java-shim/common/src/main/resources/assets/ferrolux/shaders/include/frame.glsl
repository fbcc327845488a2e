// Every draw gets this block. Positions are relative to the camera.
layout(std140) uniform FerroluxFrame {
    mat4 FerroluxProjection;
    mat4 FerroluxView;
    mat4 FerroluxFromClip;
    ivec3 FerroluxCameraBlock;
    float FerroluxTime;
    vec3 FerroluxCameraOffset;
    float FerroluxSkyDepth;
    vec4 FerroluxFogColor;
    vec2 FerroluxViewSize;
    vec2 FerroluxTargetSize;
};

vec4 ferrolux_to_clip(vec3 position) {
    return FerroluxProjection * (FerroluxView * vec4(position, 1.0));
}

vec3 ferrolux_position(vec2 uv, float depth) {
    vec4 position = FerroluxFromClip * vec4(uv * 2.0 - 1.0, depth, 1.0);
    return position.xyz / position.w;
}

bool ferrolux_is_sky(float depth) {
    return depth == FerroluxSkyDepth;
}
