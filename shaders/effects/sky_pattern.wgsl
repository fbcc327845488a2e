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

// What every pixel needs. A software driver reads a flat input ten times faster than a uniform.
struct Carried {
    @builtin(position) position: vec4f,
    // The columns of `pixel_to_chart`, with `phase` and `cells_per_unit` beside them.
    @location(0) @interpolate(flat, either) chart_x: vec4f,
    @location(1) @interpolate(flat, either) chart_y: vec4f,
    @location(2) @interpolate(flat, either) chart_z: vec4f,
    // The fields of `Pattern`, four numbers at a time.
    @location(3) @interpolate(flat, either) core: vec4f,
    @location(4) @interpolate(flat, either) outline: vec4f,
    @location(5) @interpolate(flat, either) color: vec4f,
    @location(6) @interpolate(flat, either) channel: vec4f,
    @location(7) @interpolate(flat, either) tiling: vec4f,
    @location(8) @interpolate(flat, either) edges: vec4f,
    @location(9) @interpolate(flat, either) frame: vec4f,
    @location(10) @interpolate(flat, either) rest: vec4f,
}

fn carry(position: vec4f) -> Carried {
    let chart = uniforms.pixel_to_chart;
    let it = uniforms.pattern;
    return Carried(
        position,
        vec4(chart[0], uniforms.phase.x), vec4(chart[1], uniforms.phase.y), vec4(chart[2], uniforms.cells_per_unit),
        vec4(it.shape.core, it.shape.round), vec4(it.shape.squeeze, it.shape.sides, it.shape.half_stroke),
        vec4(it.color, it.opacity), it.channel, vec4(it.turn, it.repeat), vec4(it.tile_shift, it.bound, it.softness),
        vec4(it.frame_corner, it.frame_size), vec4(it.aspect, f32(it.tiled), f32(it.has_figure)),
    );
}

// Without the warp, which `warp` reads for itself.
fn pattern_of(it: Carried) -> Pattern {
    return Pattern(
        Shape(it.core.xyz, it.core.w, it.outline.xy, it.outline.z, it.outline.w),
        it.color.rgb, it.color.a, it.channel, it.tiling.xy, it.tiling.zw, it.edges.xy, it.edges.z, it.edges.w,
        it.frame.xy, it.frame.zw, it.rest.xy, 0.0, 0.0, u32(it.rest.z), u32(it.rest.w),
    );
}

// A strip round the hull, between its hole and its rim.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Carried {
    let sector = TAU / f32(uniforms.hull_sides);
    let angle = (f32(index / 2u % uniforms.hull_sides) + 0.5) * sector;
    let radius = select(1.0 / cos(sector / 2.0), uniforms.hull_hole, index % 2u == 0u);
    let clip = uniforms.hull_to_clip * vec3(radius * vec2(cos(angle), sin(angle)), 1.0);
    // z serves only to clip what is behind the camera.
    return carry(vec4(clip.x, -clip.y, 0.5 * clip.z - 0.001, clip.z));
}

fn chart(given: Carried, plane: vec2f) -> vec4f {
    let cell = plane * given.chart_z.w + select(vec2(0.0), vec2(given.chart_x.w, given.chart_y.w), FILL);
    return paint(pattern_of(given), cell + warp(cell));
}

@fragment
fn fragment(given: Carried) -> @location(0) vec4f {
    let pixel = vec3(given.position.xy, 1.0);
    let ray = normalize(mat3x3(given.chart_x.xyz, given.chart_y.xyz, given.chart_z.xyz) * pixel);
    var color: vec4f;
    if FILL {
        let second = ray * ray;
        let fourth = second * second;
        let weight = fourth * fourth / dot(fourth, fourth);
        color = weight.x * chart(given, ray.zy)
            + weight.y * chart(given, ray.xz)
            + weight.z * chart(given, ray.xy);
    } else {
        color = chart(given, ray.xy / max(ray.z, 0.001)) * f32(ray.z > 0.001);
    }
    if EXTRAS {
        let direction = normalize(uniforms.pixel_to_direction * pixel);
        color *= mask_coverage(MaskProbe(pixel.xy / uniforms.screen_size, direction, true, 0.0, 0.0));
    }
    return color * given.color.a;
}
