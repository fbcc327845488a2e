// Looks at a few pixels, other ones each frame, and enters the faces that the table lacks.
#import faces/lib/table.wgsl
#import lib/corners.wgsl
#import lights/lib/masks.wgsl

// With fewer still lights in a tile, baking would not pay.
const LEAST_LIGHTS = 6u;
// After this many frames, a face may be hidden by now, and gives way to a new one.
const TENURE = 600u;

struct Claim {
    @builtin(position) at: vec4f,
    @location(0) @interpolate(flat) face: vec4u,
}

fn count_still_lights(tile: vec2i) -> u32 {
    var count = 0u;
    for (var first = frame.first_still_light & -GROUP; first < frame.light_count; first += GROUP) {
        let mask = textureLoad(tile_lights, mask_texel(MaskPlace(tile, frame.tiles), first >> 7u), 0);
        count += count_lights(mask & ~lights_before(frame.first_still_light - first));
    }
    return count;
}

// How readily an entry gives up its slot; 0 if it does not.
fn readiness(entry: vec4u) -> f32 {
    let is_old = ((entry.w & BAKED) != 0u) & (((frame.stamp - (entry.w >> 16u)) & 0xffffu) > TENURE);
    return select(select(2.0, f32(is_old), is_on_screen(entry)), 3.0, entry.w == 0u);
}

@vertex
fn probe(@builtin(vertex_index) index: u32) -> Claim {
    let tile = vec2i(vec2u((index >> 1u) % u32(frame.tiles.x), (index >> 1u) / u32(frame.tiles.x)));
    // The R2 sequence, which spreads evenly over the tile in any run of frames.
    let turn = frame.stamp * 2u + (index & 1u);
    let pixel = pixel_of(tile * 16 + vec2i((turn * vec2u(0xc13fa9a9u, 0x91e10da5u)) >> vec2u(28u)));
    let depth = depth_at(pixel);
    if !is_world(depth, frame.world_depths) | any(pixel > frame.last_pixel) | (count_still_lights(tile) < LEAST_LIGHTS) {
        return Claim(NOWHERE, vec4u(0u));
    }
    let receivers = receivers_of(surface_at(pixel, depth));
    var receiver = receivers.front;
    if ((index & 1u) != 0u) & (receivers.behind.weight > 0.0) {
        receiver = receivers.behind;
    }
    let on = face_texel(receiver);
    let slots = slots_for(on.face);
    let entries = array(face_in(slots.x), face_in(slots.y), face_in(slots.z));
    let is_known = holds(entries[0], on.face, BAKED | WANTED) | holds(entries[1], on.face, BAKED | WANTED)
        | holds(entries[2], on.face, BAKED | WANTED);
    let offers = vec3f(readiness(entries[0]), readiness(entries[1]), readiness(entries[2]));
    let place = slot_place(dot(slots, vec3i(largest_axis(offers))));
    let claims = on.exists & !is_known & (largest(offers) > 0.0);
    return Claim(select(NOWHERE, clip_position((vec2f(place) + 0.5) / vec2f(SLOTS)), claims), on.face | vec4u(0u, 0u, 0u, WANTED));
}

@fragment
fn enter(claim: Claim) -> @location(0) vec4u {
    return claim.face;
}
