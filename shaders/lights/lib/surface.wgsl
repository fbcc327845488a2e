// What is seen at a pixel: "Surface" and "Albedo" in docs/lighting-model.md.
#import lights/lib/ray.wgsl

// Where light is gathered.
struct Receiver {
    position: vec3f,
    normal: vec3f,
    is_aligned: bool,
    is_diffuse: bool,
    weight: f32,
}

struct Surface {
    receiver: Receiver,
    // As rebuilt from depth.
    unmoved: vec3f,
    // The surface word of its block.
    block: u32,
    // Change of depth per pixel, which holds across the surface's plane if it is sure.
    slope: vec2f,
    is_sure: bool,
}

// The slope of depth along one screen axis, and by how much it misses the centre.
fn depth_slope(pixel: vec2i, depth: f32, axis: vec2i) -> vec2f {
    let before = vec2f(depth_at(max(pixel - axis, vec2i(0))), depth_at(max(pixel - 2 * axis, vec2i(0))));
    let after = vec2f(depth_at(pixel + axis), depth_at(pixel + 2 * axis));
    let miss_before = abs(2.0 * before.x - before.y - depth);
    let miss_after = abs(2.0 * after.x - after.y - depth);
    let at = dot(pixel, axis);
    let takes_before = (at > 0) & ((miss_before <= miss_after) | (at == dot(frame.last_pixel, axis)));
    return select(vec2f(after.x - depth, miss_after), vec2f(depth - before.x, miss_before), takes_before);
}

// The largest error of a depth that was extrapolated across a plane by a few pixels.
fn depth_noise(depth: f32) -> f32 {
    return 3e-7 + 2e-4 * min(depth, 1.0 - depth);
}

fn surface_at(pixel: vec2i, depth: f32) -> Surface {
    let position = position_at(pixel, depth);
    let view = position - frame.eye;
    let across = depth_slope(pixel, depth, vec2i(1, 0));
    let up = depth_slope(pixel, depth, vec2i(0, 1));
    // Derivatives of the projective map: differences of positions would lose their precision.
    let step_x = frame.pixel_to_world[0] + frame.pixel_to_world[2] * across.x;
    let step_y = frame.pixel_to_world[1] + frame.pixel_to_world[2] * up.x;
    let rough = normalize(cross((step_x.xyz - position * step_x.w) * 1e3, (step_y.xyz - position * step_y.w) * 1e3));

    let slack = slack_at(position);
    let is_sure = max(across.y, up.y) <= depth_noise(depth);
    let off_grid = abs(position - round(position));
    let on_face = !is_sure & (smallest(off_grid) <= slack);
    let is_aligned = on_face | (largest(abs(rough)) > 0.97);
    let axis = largest_axis(select(abs(rough), -off_grid, on_face));
    let unturned = select(rough, vec3f(axis), is_aligned);
    let normal = select(unturned, -unturned, dot(unturned, view) > 0.0);

    let on_sixteenth = round(position * 16.0) * (1.0 / 16.0);
    let moves = axis & vec3(is_aligned) & (abs(on_sixteenth - position) <= vec3f(slack));
    let block = surface_seen_at(position);
    let is_diffuse = !is_aligned & ((block & PLANT) != 0u);
    let receiver = Receiver(select(position, on_sixteenth, moves), normal, is_aligned, is_diffuse, 1.0);
    return Surface(receiver, position, block, vec2f(across.x, up.x), is_sure);
}

// What lies behind water or stained glass. Its weight is 0 if that is too far.
struct Behind {
    receiver: Receiver,
    is_seen_through: bool,
}

fn look_behind(surface: Surface) -> Behind {
    let may_be_translucent = ((surface.block & TRANSLUCENT) != 0u)
        & (surface.receiver.is_aligned | (abs(surface.receiver.normal.y) > 0.8));
    let along = normalize(surface.unmoved - frame.eye) * SEE_THROUGH;
    let ray = ray_along(surface.unmoved, along);
    var walk = start_walk(ray);
    var nearest = 1.0;
    var entries = vec3f(0.0);
    while may_be_translucent & (walk.t < nearest) & has_work_left() {
        walk_on(ray, &walk);
        for (var boxes = box_range(select(0u, walk.shape, has_boxes(walk.shape))); boxes.x < boxes.y; boxes.x++) {
            let box = meet_box(ray, boxes.x, vec3f(walk.cell));
            let is_nearer = (box.kind != TRANSLUCENT_BOX) & (box.leave > 0.0) & (box.enter < min(box.leave, nearest));
            nearest = select(nearest, box.enter, is_nearer);
            entries = select(entries, box.entries, is_nearer);
            work.z++;
        }
    }
    let normal = -ray.sign * vec3f(largest_axis(entries));
    let weight = min((1.0 - nearest) * SEE_THROUGH / 4.0, 1.0);
    let receiver = Receiver(surface.unmoved + along * nearest, normal, true, false, weight);
    return Behind(receiver, may_be_translucent & (nearest * SEE_THROUGH >= 0.05));
}

// Block level, sky level and 1, times the weight; nothing for a full cube.
fn weighed_levels(cell: vec3i, weight: f32) -> vec3f {
    let word = cell_surface(cell);
    let levels = vec3f(f32(i32(word & 15u)), f32(i32((word >> 4u) & 15u)), 1.0);
    return levels * select(weight, 0.0, (word & FULL) != 0u);
}

// What the game multiplied the surface's texture by.
fn illumination(receiver: Receiver) -> vec3f {
    let normal = receiver.normal;
    let across = largest_axis(abs(normal));
    let first = select(vec3i(1, 0, 0), vec3i(0, 1, 0), across.x);
    let second = select(vec3i(0, 0, 1), vec3i(0, 1, 0), across.z);
    let probe = receiver.position + 0.02 * normal - 0.5 * vec3f(first + second);
    let cell = vec3i(floor(probe));
    let u = dot(fract(probe), vec3f(first));
    let v = dot(fract(probe), vec3f(second));
    let total = weighed_levels(cell, (1.0 - u) * (1.0 - v)) + weighed_levels(cell + first, u * (1.0 - v))
        + weighed_levels(cell + second, (1.0 - u) * v) + weighed_levels(cell + first + second, u * v);
    let levels = total.xy / max(total.z, 1e-9);
    let light = textureSampleLevel(lightmap, lightmap_sampler, (levels + 0.5) / 16.0, 0.0).rgb;
    let shade = dot(normal * normal, select(frame.shade_negative, frame.shade_positive, normal > vec3f(0.0)));
    return max(light * select(shade, 1.0, receiver.is_diffuse), vec3f(1.0 / 255.0));
}
