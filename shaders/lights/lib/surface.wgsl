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
    // The game's block and sky light.
    levels: vec2f,
    // Change of depth per pixel, which holds across the surface's plane if it is sure.
    slope: vec2f,
    is_sure: bool,
    // Blocks per pixel along the plane, across and up the frame.
    pixel_size: vec2f,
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

// The four cells whose light levels meet at a point.
struct Surroundings {
    levels: vec2f,
    // The surface word of a plant among them, or 0.
    plant: u32,
}

fn surroundings(point: vec3f, across: vec3<bool>) -> Surroundings {
    let first = select(vec3i(1, 0, 0), vec3i(0, 1, 0), across.x);
    let second = select(vec3i(0, 0, 1), vec3i(0, 1, 0), across.z);
    let probe = point - 0.5 * vec3f(first + second);
    let cell = vec3i(floor(probe));
    let words = vec4u(cell_surface(cell), cell_surface(cell + first), cell_surface(cell + second), cell_surface(cell + first + second));
    let far = vec2f(dot(fract(probe), vec3f(first)), dot(fract(probe), vec3f(second)));
    let weights = select(bilinear_weights(far), vec4f(0.0), (words & vec4u(FULL)) != vec4u(0u));
    let block_light = vec4f(vec4i(words & vec4u(15u)));
    let sky_light = vec4f(vec4i((words >> vec4u(4u)) & vec4u(15u)));
    let levels = vec2f(dot(block_light, weights), dot(sky_light, weights)) / max(dot(weights, vec4f(1.0)), 1e-9);
    let plants = select(vec4u(0u), words, (words & vec4u(PLANT)) != vec4u(0u));
    return Surroundings(levels, max(max(plants.x, plants.y), max(plants.z, plants.w)));
}

fn surface_at(pixel: vec2i, depth: f32) -> Surface {
    let position = position_at(pixel, depth);
    let view = position - frame.eye;
    let across = depth_slope(pixel, depth, vec2i(1, 0));
    let up = depth_slope(pixel, depth, vec2i(0, 1));
    // Derivatives of the projective map: differences of positions would lose their precision.
    let step_x = frame.pixel_to_world[0] + frame.pixel_to_world[2] * across.x;
    let step_y = frame.pixel_to_world[1] + frame.pixel_to_world[2] * up.x;
    let scale = 1.0 / max((frame.pixel_to_world * vec4f(vec2f(pixel) + 0.5, depth, 1.0)).w, 1e-9);
    let tangents = mat2x3f((step_x.xyz - position * step_x.w) * scale, (step_y.xyz - position * step_y.w) * scale);
    let pixel_size = vec2f(length(tangents[0]), length(tangents[1]));
    let rough = normalize(cross(tangents[0] / pixel_size.x, tangents[1] / pixel_size.y));

    let slack = slack_at(position);
    let seen = surface_seen_at(position);
    let is_in_plant = (seen & PLANT) != 0u;
    let is_sure = max(across.y, up.y) <= depth_noise(depth);
    let off_grid = abs(position - round(position));
    let on_face = !is_sure & (smallest(off_grid) <= slack);
    let is_aligned = (on_face | (largest(abs(rough)) > 0.97)) & (is_sure | !is_in_plant);
    let axis = select(vec3(false, true, false), largest_axis(select(abs(rough), -off_grid, on_face)), is_aligned);
    let unturned = select(rough, vec3f(axis), is_aligned);
    let normal = select(unturned, -unturned, dot(unturned, view) > 0.0);

    let on_sixteenth = round(position * 16.0) * (1.0 / 16.0);
    let moves = axis & vec3(is_aligned) & (abs(on_sixteenth - position) <= vec3f(slack));
    let moved = select(position, on_sixteenth, moves);
    let around = surroundings(moved + 0.02 * normal, axis);
    // The game shifts grass and flowers off their cell's centre, so their tips stick out of it.
    let looks_like_plant = !is_sure | (max(abs(normal.y), abs(abs(normal.x) - abs(normal.z))) < 0.1);
    let is_plant_tip = !is_aligned & !is_in_plant & looks_like_plant & (around.plant != 0u);
    let receiver = Receiver(moved, normal, is_aligned, (!is_aligned & is_in_plant) | is_plant_tip, 1.0);
    let block = select(seen, around.plant, is_plant_tip);
    return Surface(receiver, position, block, around.levels, vec2f(across.x, up.x), is_sure, pixel_size);
}

// Where a pixel's light is gathered. `behind` has no weight unless water or glass hides something near.
struct Receivers {
    front: Receiver,
    behind: Receiver,
}

fn receivers_of(surface: Surface) -> Receivers {
    let may_be_translucent = ((surface.block & TRANSLUCENT) != 0u)
        & (surface.receiver.is_aligned | (abs(surface.receiver.normal.y) > 0.8));
    let along = normalize(surface.unmoved - frame.eye) * SEE_THROUGH;
    let ray = ray_along(surface.unmoved, along);
    var walk = start_walk(ray);
    // The entries of the nearest box, and where the ray enters it.
    var nearest = vec4f(1.0);
    // If not, it is an entity in the water or beside a pane.
    var is_translucent = false;
    if may_be_translucent {
        let margin = slack_at(surface.unmoved) + 0.01;
        let cell = cell_seen_at(surface.unmoved);
        let is_on_grid = smallest(abs(surface.unmoved - round(surface.unmoved))) <= margin;
        is_translucent = is_open_water(cell) & (is_on_grid | !is_open_water(cell + vec3i(0, 1, 0)));
        loop {
            let stop = walk_on(ray, walk, true);
            walk = stop.walk;
            let no_boxes = select(0u, WHOLE_CELL, (stop.shape & LEAVES) != 0u);
            var boxes = box_range(select(no_boxes, stop.shape, has_boxes(stop.shape)));
            loop {
                let box = meet_box(ray, boxes.x, stop.corner);
                let is_met = (boxes.x < boxes.y) & (box.kind != TRANSLUCENT_BOX) & (box.leave > 0.0);
                nearest = select(nearest, vec4f(box.entries, box.enter), is_met & (box.enter < min(box.leave, nearest.w)));
                let touches = largest(max(box.low - surface.unmoved, surface.unmoved - box.high)) <= margin;
                is_translucent |= (boxes.x < boxes.y) & (box.kind == TRANSLUCENT_BOX) & touches;
                boxes.x++;
                work.w++;
                if boxes.x >= boxes.y {
                    break;
                }
            }
            if (walk.t >= nearest.w) | !has_work_left() {
                break;
            }
        }
    }
    let is_seen_through = is_translucent & (nearest.w * SEE_THROUGH >= 0.05);
    var front = surface.receiver;
    front.is_diffuse |= is_seen_through;
    front.weight = select(1.0, 0.5, is_seen_through);

    let axis = largest_axis(nearest.xyz);
    let position = surface.unmoved + along * nearest.w;
    let on_sixteenth = select(position, round(position * 16.0) * (1.0 / 16.0), axis);
    let weight = select(0.0, min((1.0 - nearest.w) * SEE_THROUGH / 4.0, 1.0), is_seen_through);
    return Receivers(front, Receiver(on_sixteenth, -ray.sign * vec3f(axis), true, false, weight));
}

fn lightmap_at(levels: vec2i) -> vec3f {
    return textureLoad(lightmap, levels, 0).rgb;
}

// What the game multiplied the surface's texture by.
fn illumination(surface: Surface) -> vec3f {
    let normal = surface.receiver.normal;
    // Not a sampler, which may round to 8 bits: in the dark that is a large share.
    let low = min(vec2i(surface.levels), vec2i(14));
    let corners = mat4x3f(lightmap_at(low), lightmap_at(low + vec2i(1, 0)), lightmap_at(low + vec2i(0, 1)), lightmap_at(low + 1));
    let light = corners * bilinear_weights(surface.levels - vec2f(low));
    let shade = dot(normal * normal, select(frame.shade_negative, frame.shade_positive, normal > vec3f(0.0)));
    return max(light * select(shade, 1.0, surface.receiver.is_diffuse), vec3f(1.0 / 255.0));
}
