// Clip positions for vertices that come from no buffer.

// Of one triangle over the whole target.
fn cover_corner(index: u32) -> vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index & 2u) * 2.0 - 1.0, 0.5, 1.0);
}

// Of the two triangles of a unit square; every six vertices make one.
fn square_corner(index: u32) -> vec2i {
    return vec2i((vec2u(0x32u, 0x2cu) >> vec2u(index % 6u)) & vec2u(1u));
}

// `share` runs from 0 to 1 across the target, as texel coordinates do.
fn clip_position(share: vec2f) -> vec4f {
    return vec4f(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.5, 1.0);
}

const NOWHERE = vec4f(4.0, 4.0, 0.5, 1.0);
