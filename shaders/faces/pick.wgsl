// For each run of slots: the face to bake in this frame, with its slot in place of its stamp; or 0.
#import faces/lib/table.wgsl
#import lib/cover.wgsl

@fragment
fn pick(@builtin(position) at: vec4f) -> @location(0) vec4u {
    let first = (i32(at.y) * BAKE_LIST.x + i32(at.x)) * SLOTS_PER_BAKE;
    var picked = vec4u(0u);
    var nearest = 1e30;
    for (var slot = first; slot < first + SLOTS_PER_BAKE; slot++) {
        let face = textureLoad(pending_faces, slot_place(slot), 0);
        let distance = distance(receiver_on(face, vec2f(0.5)).position, frame.camera);
        let is_better = ((face.w & WANTED) != 0u) & (distance < nearest);
        picked = select(picked, face | vec4u(0u, 0u, 0u, u32(slot) << 16u), is_better);
        nearest = select(nearest, distance, is_better);
    }
    return picked;
}
