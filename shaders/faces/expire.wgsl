// Copies the table, but for faces whose light has changed: those on screen are wanted again.
#import faces/lib/table.wgsl
#import lib/cover.wgsl

// Whether light from within `source.w` of `source.xyz` can pass the box on its way to the face.
fn is_changed(centre: Receiver, index: i32) -> bool {
    let source = float_record(FIRST_CHANGE_TEXEL + 3 * index);
    let low = float_record(FIRST_CHANGE_TEXEL + 3 * index + 1);
    let high = float_record(FIRST_CHANGE_TEXEL + 3 * index + 2);
    let along = source.xyz - centre.position;
    let half = 0.5 - 0.45 * abs(centre.normal);
    let is_reached = (length(max(abs(along) - half, vec3f(0.0))) < low.w)
        & (centre.is_diffuse | (dot(along, centre.normal) > -source.w));

    // The rays fill a pyramid, which each side of the box bounds.
    let past_low = narrow_span(vec2f(0.0, 1.0), centre.position + half - low.xyz, along - half);
    let span = narrow_span(past_low, high.xyz - centre.position + half, -along - half);
    return is_reached & (span.x <= span.y);
}

@fragment
fn expire(@builtin(position) at: vec4f) -> @location(0) vec4u {
    let face = textureLoad(faces, vec2i(at.xy), 0);
    let centre = receiver_on(face, vec2f(0.5));
    var is_stale = false;
    for (var index = 0; (index < frame.change_count) & ((face.w & BAKED) != 0u) & !is_stale; index++) {
        is_stale = is_changed(centre, index);
    }
    let again = select(vec4u(0u), vec4u(face.xyz, (face.w & KIND) | WANTED), is_on_screen(face));
    return select(select(face, again, is_stale), vec4u(0u), frame.change_count < 0);
}
