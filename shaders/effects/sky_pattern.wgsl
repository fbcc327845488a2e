// A figure or a texture on the sky. The depth test keeps it off everything else.
// `Uniforms` in native/effects/src/kinds/sky_pattern.rs explains the fields.
#import effects/lib/mask.wgsl
#import effects/lib/pattern.wgsl

override FILL: bool;

struct Sky {
    pixel_to_chart: mat3x3f,
    pixel_to_direction: mat3x3f,
    hull_to_clip: mat3x3f,
    hull_sides: u32,
    hull_hole: f32,
    screen_size: vec2f,
    phase: vec2f,
    cells_per_unit: f32,
    pattern: Pattern,
    mask: Mask,
}

@group(0) @binding(0) var<uniform> uniforms: Sky;

// A strip round the hull, between its hole and its rim.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    let sector = TAU / f32(uniforms.hull_sides);
    let angle = (f32(index / 2u % uniforms.hull_sides) + 0.5) * sector;
    let radius = select(1.0 / cos(sector / 2.0), uniforms.hull_hole, index % 2u == 0u);
    let clip = uniforms.hull_to_clip * vec3(radius * vec2(cos(angle), sin(angle)), 1.0);
    // z serves only to clip what is behind the camera.
    return vec4(clip.x, -clip.y, 0.5 * clip.z - 0.001, clip.z);
}

fn chart(plane: vec2f, phase: vec2f) -> vec4f {
    let cell = plane * uniforms.cells_per_unit + phase;
    return paint(cell + warp(cell));
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let pixel = vec3(position.xy, 1.0);
    let ray = normalize(uniforms.pixel_to_chart * pixel);
    var color: vec4f;
    if FILL {
        let second = ray * ray;
        let fourth = second * second;
        let weight = fourth * fourth / dot(fourth, fourth);
        color = weight.x * chart(ray.zy, uniforms.phase)
            + weight.y * chart(ray.xz, uniforms.phase)
            + weight.z * chart(ray.xy, uniforms.phase);
    } else {
        color = chart(ray.xy / max(ray.z, 0.001), vec2(0.0)) * f32(ray.z > 0.001);
    }
    if EXTRAS {
        let direction = normalize(uniforms.pixel_to_direction * pixel);
        color *= mask_coverage(MaskProbe(position.xy / uniforms.screen_size, direction, true, 0.0, 0.0));
    }
    return color * uniforms.pattern.opacity;
}
