// ShaderToyUniforms writes this block.
layout(std140) uniform ShaderToy {
    vec3 iResolution;
    float iTime;
    float iTimeDelta;
    float iFrameRate;
    int iFrame;
    float iSampleRate;
    vec4 iMouse;
    vec4 iDate;
};
