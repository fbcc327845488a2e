// Shades each texel of the picked faces with the still lights.
#import faces/lib/table.wgsl
#import lib/corners.wgsl
#import lights/lib/gather.wgsl

struct Texel {
    @builtin(position) at: vec4f,
    @location(0) @interpolate(flat) face: vec4u,
    @location(1) @interpolate(flat) listed_at: vec2i,
}

// Two triangles for each entry of the list.
@vertex
fn cover_slot(@builtin(vertex_index) index: u32) -> Texel {
    let listed_at = bake_place(i32(index / 6u));
    let face = textureLoad(bake_list, listed_at, 0);
    let at = clip_position(vec2f(slot_place(i32(face.w >> 16u)) + square_corner(index)) / vec2f(SLOTS));
    return Texel(select(at, NOWHERE, face.w == 0u), face, listed_at);
}

@fragment
fn bake(texel: Texel) -> @location(0) u32 {
    let receiver = receiver_on(texel.face, fract(texel.at.xy / 16.0));
    var total = Gathered();
    work.x = 1;
    gather(bake_lights, MaskPlace(texel.listed_at, BAKE_LIST), vec2i(frame.first_still_light, frame.light_count), receiver, &total);
    return light_or_count(pack_color(sqrt(total.light)));
}
