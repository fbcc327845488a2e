// Copies the table back, with the picked faces marked as baked.
#import faces/lib/table.wgsl
#import lib/cover.wgsl

@fragment
fn settle(@builtin(position) at: vec4f) -> @location(0) vec4u {
    let face = textureLoad(pending_faces, vec2i(at.xy), 0);
    let slot = i32(at.y) * SLOTS.x + i32(at.x);
    let picked = textureLoad(bake_list, bake_place(slot / SLOTS_PER_BAKE), 0).w;
    let is_picked = (picked != 0u) & (i32(picked >> 16u) == slot);
    return vec4u(face.xyz, select(face.w, (face.w & KIND) | BAKED | (frame.stamp << 16u), is_picked));
}
