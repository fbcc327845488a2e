// A box round one light, drawn as a strip of 14 vertices. The attributes are the rows of LightRecord.
layout(location = 0) in vec4 inOrigin;
layout(location = 1) in vec4 inAxis;
layout(location = 2) in vec4 inColour;
layout(location = 3) in vec4 inShadow;

uniform mat4 toClip;
uniform vec3 eye;
uniform vec3 gaze;

flat out vec4 origin;
flat out vec4 axis;
flat out vec4 colour;
flat out vec4 shadow;

void main() {
    vec3 corner = vec3(ivec3(0x287a, 0x02af, 0x31e3) >> gl_VertexID & 1) * 2.0 - 1.0;
    float reach = inversesqrt(inOrigin.w);
    vec3 along = gaze;
    vec3 halfSize = vec3(reach);
    vec3 centre = inOrigin.xyz;
    if (SHAPE == SPOT) {
        along = inAxis.xyz;
        halfSize *= vec3(vec2(sqrt(1.0 - inAxis.w * inAxis.w)), 0.5);
        centre += along * halfSize.z;
    } else if (SHAPE == BEAM && inAxis.w > 0.0) {
        along = normalize(inAxis.xyz);
        halfSize.z += 0.5 * length(inAxis.xyz);
        centre += 0.5 * inAxis.xyz;
    }
    vec3 across = normalize(cross(abs(along.y) < 0.99 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0), along));
    gl_Position = toClip * vec4(centre - eye + mat3(across, cross(along, across), along) * (corner * halfSize), 1.0);
    origin = inOrigin;
    axis = inAxis;
    colour = inColour;
    shadow = inShadow;
}
