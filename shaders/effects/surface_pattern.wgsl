// A figure or a texture on whatever the game drew, found from its depth.
// `Uniforms` in native/effects/src/kinds/surface_pattern.rs explains the fields.
#import lib/cover.wgsl
#import effects/lib/mask.wgsl
#import effects/lib/pattern.wgsl

struct Surface {
    pixel_to_position: mat4x4f,
    anchor: vec3f,
    cells_per_block: f32,
    warp_origin: vec3f,
    fade_radius: f32,
    band_min: vec3f,
    band_softness: f32,
    band_max: vec3f,
    normal_mask: f32,
    world_depths: vec2f,
    faces: u32,
    stitch: u32,
    pattern: Pattern,
    mask: Mask,
}

@group(0) @binding(0) var<uniform> uniforms: Surface;
@group(0) @binding(2) var depth: texture_2d<f32>;

// Depth cannot place a face exactly, and a hard band often ends exactly on one. In blocks per block
// of distance.
const BAND_TOLERANCE = 2e-4;

// What is drawn at a pixel, relative to the camera; w is 0 for the sky, for the hand and off the screen.
fn drawn_at(pixel: vec2f) -> vec4f {
    let texel = vec2i(floor(pixel));
    let on_screen = clamp(texel, vec2(0), vec2i(textureDimensions(depth)) - 1);
    let stored = textureLoad(depth, on_screen, 0).r;
    let point = uniforms.pixel_to_position * vec4(pixel, stored, 1.0);
    let is_world = stored == clamp(stored, uniforms.world_depths.x, uniforms.world_depths.y);
    return vec4(point.xyz / point.w, f32(is_world && all(texel == on_screen)));
}

// At an edge, the shorter step is the one that stays on the surface.
fn tangent(pixel: vec2f, here: vec3f, along: vec2f) -> vec3f {
    let next = drawn_at(pixel + along);
    let previous = drawn_at(pixel - along);
    let ahead = next.xyz - here;
    let behind = here - previous.xyz;
    let sizes = select(vec2(1e18), vec2(length(ahead), length(behind)), vec2(next.w, previous.w) > vec2(0.0));
    let shorter = select(behind, ahead, sizes.x < sizes.y);
    let even = next.w * previous.w > 0.0 && abs(sizes.x - sizes.y) <= 0.5 * max(sizes.x, sizes.y);
    return select(shorter, ahead + behind, even);
}

fn band(point: vec3f, axis: vec3f) -> f32 {
    let past = vec2(dot(point - uniforms.band_min, axis), dot(uniforms.band_max - point, axis));
    let softness = max(uniforms.band_softness, 1e-6);
    let hard = step(vec2(-BAND_TOLERANCE * length(point)), past);
    let inside = select(hard, smoothstep(vec2(-softness), vec2(softness), past), uniforms.band_softness > 0.0);
    return inside.x * inside.y;
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let drawn = drawn_at(position.xy);
    let point = drawn.xyz;
    let steps = mat2x3(tangent(position.xy, point, vec2(1.0, 0.0)), tangent(position.xy, point, vec2(0.0, 1.0)));
    let either_way = normalize(cross(steps[0], steps[1]) + vec3(0.0, 1e-18, 0.0));
    let normal = faceForward(either_way, point, either_way);

    let size = abs(normal);
    let is_level = size.y >= max(size.x, size.z);
    let face_axis = select(select(vec3(0.0, 0.0, 1.0), vec3(1.0, 0.0, 0.0), size.x >= size.z), vec3(0.0, 1.0, 0.0), is_level);
    let facing = face_axis * sign(normal);
    let face = u32(dot(face_axis, vec3(0.0, 2.0, 4.0))) + u32(dot(normal, face_axis) < 0.0);

    let from_above = is_level || uniforms.stitch != 0u;
    let u = select(vec3(facing.z, 0.0, -facing.x), vec3(1.0, 0.0, 0.0), from_above);
    let v = select(vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, 1.0), from_above);
    let to_plane = mat2x3(u, v);
    var offset = point - uniforms.anchor;
    let color = paint(uniforms.pattern, (offset * to_plane + warp((point + uniforms.warp_origin) * to_plane)) * uniforms.cells_per_block);

    var strength = uniforms.pattern.opacity * f32(uniforms.faces >> face & 1u);
    strength *= band(point, select(face_axis, vec3(0.0, 1.0, 0.0), from_above));
    if uniforms.fade_radius > 0.0 {
        offset.y *= f32(uniforms.stitch == 0u);
        strength *= 1.0 - smoothstep(uniforms.fade_radius / 2.0, uniforms.fade_radius, length(offset));
    }
    if uniforms.normal_mask >= 1.0 {
        strength *= f32(is_level);
    } else if uniforms.normal_mask > 0.0 {
        strength *= smoothstep(uniforms.normal_mask, min(uniforms.normal_mask + 0.2, 1.0), size.y);
    }
    if EXTRAS {
        let direction = normalize(point);
        // The tangents mostly span two pixels.
        let distance_step = dot(abs(direction * steps), vec2(0.5));
        let screen = position.xy / vec2f(textureDimensions(depth));
        strength *= mask_coverage(MaskProbe(screen, direction, false, length(point), distance_step));
    }
    return select(vec4(0.0), color * strength, drawn.w > 0.0);
}
