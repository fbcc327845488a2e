// Nested open tubes that add light. An instance is one shell of one beam.
// `Uniforms` in native/effects/src/kinds/light_beam.rs explains the fields.

const SIDES = 8u;
const SLICES = 32.0;

struct Beam {
    to_clip: mat4x4f,
    span: vec3f,
    top_scale: f32,
    aside: vec3f,
    shells: u32,
    across: vec3f,
    intensity: f32,
    color: vec3f,
    fades: vec2f,
    bases: array<vec4f, 32>,
}

@group(0) @binding(0) var<uniform> uniforms: Beam;

struct Wall {
    @builtin(position) position: vec4f,
    // From 0 at the base to 1 at the far end.
    @location(0) along: f32,
    @location(1) @interpolate(flat, either) brightness: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Wall {
    let outward = f32(instance % uniforms.shells) / f32(uniforms.shells);
    let along = f32(index % 2u);
    let angle = radians(360.0) * f32(index / 2u % SIDES) / f32(SIDES);
    let radius = (0.25 + 0.85 * outward) * mix(1.0, uniforms.top_scale, along);
    let corner = uniforms.bases[instance / uniforms.shells].xyz + along * uniforms.span
        + radius * (cos(angle) * uniforms.aside + sin(angle) * uniforms.across);
    let clip = uniforms.to_clip * vec4(corner, 1.0);
    return Wall(vec4(clip.x, -clip.y, clip.zw), along, uniforms.intensity * (1.0 - outward * outward * outward));
}

// Packs are tuned to the steps along the beam and to this rounding in 8 bits.
@fragment
fn fragment(wall: Wall) -> @location(0) vec4f {
    let slice = (clamp(floor(wall.along * SLICES), 0.0, SLICES - 1.0) + 0.5) / SLICES;
    let faded = 1.0 - uniforms.fades * vec2(slice, 1.0 - slice);
    let brightness = floor(255.0 * wall.brightness * faded.x * faded.y + 0.5);
    return vec4(floor((uniforms.color * brightness + 0.5) / 255.0) / 255.0, 0.0);
}
