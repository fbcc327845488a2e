// The light of all still lights, kept for the block faces that are in view.
//
// A *face* is one block's worth of an aligned plane. It may sit in any of three slots of a hash
// table. A slot is one texel of `faces` and 16 x 16 texels of `baked`, each the root of E.
//
//   x, y, z   where in the world: in sixteenths along the normal, in blocks across it
//   w         | 31 stamp of its bake 16 | 9 WANTED | 8 BAKED | 4 diffuse | 3 negative | 2 the normal's axis, as 3 bits 0 |
#import lights/lib/surface.wgsl

const SLOTS = vec2i(128, 64);
const SLOT_COUNT = 8192;
// Each frame bakes at most one face from each run of this many slots.
const SLOTS_PER_BAKE = 32;
const BAKE_LIST = vec2i(16, 16);

const KIND = 0x1fu;
const NEGATIVE = 0x8u;
const DIFFUSE = 0x10u;
const BAKED = 0x100u;
const WANTED = 0x200u;

fn slot_place(slot: i32) -> vec2i {
    return vec2i(slot & 127, slot >> 7u);
}

fn bake_place(run: i32) -> vec2i {
    return vec2i(run & 15, run >> 4u);
}

fn face_axis(face: vec4u) -> vec3<bool> {
    return (vec3u(face.w) & vec3u(1u, 2u, 4u)) != vec3u(0u);
}

fn section_in_face_units(axis: vec3<bool>) -> vec3i {
    return frame.camera_section * select(vec3i(16), vec3i(256), axis);
}

struct FaceTexel {
    face: vec4u,
    texel: vec2i,
    exists: bool,
}

fn face_texel(receiver: Receiver) -> FaceTexel {
    let axis = receiver.normal != vec3f(0.0);
    let exact = receiver.position * 16.0;
    let sixteenths = vec3i(floor(select(exact, exact + 0.5, axis)));
    let place = select(sixteenths >> vec3u(4u), sixteenths, axis) + section_in_face_units(axis);
    let kind = dot(vec3u(axis), vec3u(1u, 2u, 4u)) | select(0u, NEGATIVE, sum(receiver.normal) < 0.0)
        | select(0u, DIFFUSE, receiver.is_diffuse);
    let texel = vec2i(select(sixteenths.x, sixteenths.y, axis.x), select(sixteenths.z, sixteenths.y, axis.z)) & vec2i(15);
    // Water stands between sixteenths, but which way it faces is of no account.
    let is_on_plane = receiver.is_diffuse | (dot(exact - vec3f(sixteenths), receiver.normal) == 0.0);
    let exists = receiver.is_aligned & is_on_plane & (frame.first_still_light < frame.light_count);
    return FaceTexel(vec4u(bitcast<vec3u>(place), kind), texel, exists);
}

// `at` runs from 0 to 1 across the face.
fn receiver_on(face: vec4u, at: vec2f) -> Receiver {
    let axis = face_axis(face);
    let place = vec3f(bitcast<vec3i>(face.xyz) - section_in_face_units(axis));
    let position = select(place + vec3f(at.x, select(at.y, at.x, axis.x), at.y), place / 16.0, axis);
    let normal = vec3f(axis) * select(1.0, -1.0, (face.w & NEGATIVE) != 0u);
    return Receiver(position, normal, true, (face.w & DIFFUSE) != 0u, 1.0);
}

fn slots_for(face: vec4u) -> vec3i {
    let stirred = dot(face, vec4u(0x8da6b343u, 0xd8163841u, 0xcb1ab31fu, 0x9e3779b1u));
    let hashes = (stirred ^ (stirred >> 15u)) * vec3u(0x2c1b3c6du, 0x297a2d39u, 0x85ebca6bu);
    return vec3i(hashes >> vec3u(19u));
}

fn face_in(slot: i32) -> vec4u {
    return textureLoad(faces, slot_place(slot), 0);
}

fn holds(entry: vec4u, face: vec4u, states: u32) -> bool {
    return all(entry.xyz == face.xyz) & ((entry.w & KIND) == face.w) & ((entry.w & states) != 0u);
}

fn is_on_screen(face: vec4u) -> bool {
    let centre = receiver_on(face, vec2f(0.5)).position;
    let projected = frame.world_to_pixel * vec4f(centre, 1.0);
    let size = vec2f(frame.last_pixel + 1);
    // A block at a distance of 1 is about as large as the frame.
    return all(abs(projected.xy - 0.5 * size * projected.w) < size * (0.5 * projected.w + 0.7));
}

struct Baked {
    is_baked: bool,
    // By `pack_color`; 0 unless it is baked.
    root: u32,
}

fn baked_light(receiver: Receiver) -> Baked {
    let on = face_texel(receiver);
    let slots = slots_for(on.face);
    let found = vec3(holds(face_in(slots.x), on.face, BAKED), holds(face_in(slots.y), on.face, BAKED), holds(face_in(slots.z), on.face, BAKED));
    let slot = select(select(slots.z, slots.y, found.y), slots.x, found.x);
    let is_baked = on.exists & any(found);
    return Baked(is_baked, select(0u, textureLoad(baked, slot_place(slot) * 16 + on.texel, 0).x, is_baked));
}
