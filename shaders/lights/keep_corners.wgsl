// Puts the quads' corners among the refined samples, so that a pixel finds either with one fetch.
#import lib/cover.wgsl
#import lights/lib/sample.wgsl
#import lights/lib/slots.wgsl

@fragment
fn keep(@builtin(position) at: vec4f) -> @location(0) vec2u {
    let index = i32(slot_at(vec2u(at.xy))) - i32(first_corner_slot());
    if index < 0 {
        discard;
    }
    let across = frame.tiles.x * 4;
    let row = index / across;
    return textureLoad(coarse, vec2i(index - row * across, min(row, frame.tiles.y * 4 - 1)), 0).xy;
}
