// Lays the air's light over the frame, which the blend state screens it onto.
#import air/lib/sight.wgsl
#import lib/packing.wgsl
#import lights/lib/patches.wgsl

struct Pixel {
    @builtin(position) at: vec4f,
    // Its dot product with the pixel, its depth and 1 is the inverse of the range.
    @location(0) @interpolate(flat) nearness: vec4f,
    @location(1) @interpolate(flat) point_shift: u32,
}

fn tile_is_shown(tile: vec2i) -> bool {
    return textureLoad(air_found, tile, 0).x != 0u;
}

@vertex
fn cover_patch(@builtin(vertex_index) index: u32) -> Pixel {
    return Pixel(patch_corner(index), transpose(frame.pixel_to_world)[3], frame.point_shift);
}

fn light_before(corner: vec2i, range: f32) -> vec3f {
    let line = textureLoad(air_lines, corner, 0);
    let span = unpack_pair(line.w);
    let share = saturate((range - span.x) / (span.y - span.x + 1e-6)) * 2.0 - 1.0;
    return mix(unpack_color(line.y), unpack_color(select(line.x, line.z, share > 0.0)), abs(share));
}

@fragment
fn composite(pixel: Pixel) -> @location(0) vec4f {
    let depth = textureLoad(game_depth, vec2i(pixel.at.xy), 0).x;
    let range = 1.0 / max(dot(pixel.nearness, vec4f(pixel.at.xy, depth, 1.0)), 1e-6);
    let place = pixel.at.xy / f32(4 << pixel.point_shift);
    let quad = vec2i(place);
    let corners = mat4x3f(
        light_before(quad, range),
        light_before(quad + vec2i(1, 0), range),
        light_before(quad + vec2i(0, 1), range),
        light_before(quad + 1, range),
    );
    let light = corners * bilinear_weights(fract(place));
    return vec4f(sqrt(light / (1.0 + largest(light))), 0.0);
}
