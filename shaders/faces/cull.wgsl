// For each face to bake and each group of lights: which of them may reach it.
#import faces/lib/table.wgsl
#import lib/cover.wgsl
#import lights/lib/masks.wgsl

const HALF_DIAGONAL = 0.71;

@fragment
fn cull(@builtin(position) at: vec4f) -> @location(0) vec4u {
    let place = mask_at(at.xy, BAKE_LIST);
    let face = textureLoad(bake_list, place.xy, 0);
    let centre = receiver_on(face, vec2f(0.5));
    let count = select(0, min(frame.light_count - place.z, GROUP), face.w != 0u);
    var mask = vec4u(0u);
    for (var bit = 0; bit < count; bit++) {
        let sphere = light_bounds(place.z + bit);
        let half_width = float_record((place.z + bit) * TEXELS_PER_LIGHT + 1).xyz;
        let source = float_record((place.z + bit) * TEXELS_PER_LIGHT).xyz;
        let may_face = centre.is_diffuse | any(half_width != vec3f(0.0)) | (dot(source - centre.position, centre.normal) > 0.0);
        mask |= select(vec4u(0u), only_light(bit), may_face & (distance(sphere.xyz, centre.position) < sphere.w + HALF_DIAGONAL));
    }
    return mask;
}
