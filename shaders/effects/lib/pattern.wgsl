// A `pattern` block. The shader that includes this declares `uniforms.pattern`; `PatternData` in
// native/effects/src/pattern.rs explains the fields.
#import effects/lib/shape.wgsl

override TEXTURED: bool;
// A mask, a warp, a polygon, or a figure that cuts a texture. Most patterns need none of them.
override EXTRAS: bool;

struct Pattern {
    shape: Shape,
    color: vec3f,
    opacity: f32,
    channel: vec4f,
    turn: vec2f,
    repeat: vec2f,
    tile_shift: vec2f,
    bound: f32,
    softness: f32,
    frame_corner: vec2f,
    frame_size: vec2f,
    aspect: vec2f,
    distort: f32,
    distort_phase: f32,
    tiled: u32,
    has_figure: u32,
}

@group(0) @binding(1) var picture: texture_2d<f32>;

fn warp(plane: vec2f) -> vec2f {
    if !EXTRAS {
        return vec2(0.0);
    }
    let along = 0.7 * (plane.x + plane.y);
    let phase = uniforms.pattern.distort_phase;
    return uniforms.pattern.distort * vec2(sin(along + phase), cos(along - phase));
}

// The colour at a cell coordinate, multiplied by its coverage, and that coverage.
fn paint(pattern: Pattern, cell: vec2f) -> vec4f {
    let turned = unturn(cell, pattern.turn);
    let point = select(turned, fract(turned * pattern.repeat + pattern.tile_shift) - 0.5, pattern.tiled != 0u);
    var coverage = step(max(abs(turned.x), abs(turned.y)), pattern.bound);
    var color = pattern.color;
    if !TEXTURED || (EXTRAS && pattern.has_figure != 0u) {
        coverage *= 1.0 - smoothstep(-pattern.softness, pattern.softness, flat_distance(pattern.shape, point, EXTRAS));
    }
    if TEXTURED {
        // From the middle of the frame's first texel to the middle of its last, so no neighbour shows.
        let inset = min(vec2(0.5), 0.49 * pattern.frame_size);
        let within = mix(inset, pattern.frame_size - inset, saturate(point * pattern.aspect + 0.5));
        let texel = textureLoad(picture, vec2i(pattern.frame_corner + within), 0);
        let outside = max(abs(point.x), abs(point.y)) - 0.5;
        coverage *= dot(texel, pattern.channel) * (1.0 - saturate(outside / pattern.softness));
        color *= texel.rgb;
    }
    return vec4(color, 1.0) * coverage;
}
