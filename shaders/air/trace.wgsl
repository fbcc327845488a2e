// For each ray of each glow: what it meets.
//
//   x   by `pack_marks`: where it enters the first tint, where it leaves the last, and where it ends
//   y   by `pack_color`: what the tints let through
#import air/lib/glow.wgsl
#import lights/lib/ray.wgsl

@vertex
fn cover_map(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return map_corner(index);
}

// Where the ray enters an opaque box that does not hold its start, or 1.
fn end_at(box: Meeting) -> f32 {
    return select(1.0, box.enter, (box.kind == OPAQUE_BOX) & (box.enter > -ON_FACE) & (max(box.enter, ON_FACE) < box.leave));
}

@fragment
fn trace(@builtin(position) at: vec4f) -> @location(0) vec2u {
    let map = vec2i(at.xy) / (2 * MAP_SIDE);
    let glow = glow_at(map.y * MAPS_PER_ROW + map.x);
    let own = ray_on_map(glow, fract(at.xy / f32(2 * MAP_SIDE)) * 2.0 - 1.0);
    let ray = ray_along(glow.centre + glow.axes * own[0], glow.axes * own[1] * glow.reach);

    var end = 1.0;
    let casters = box_range(glow.casters);
    for (var index = casters.x; index < casters.y; index++) {
        end = min(end, end_at(meet_box(ray, index, vec3f(0.0))));
    }

    var walk = start_walk(ray);
    var tinted = vec2f(1.0, 0.0);
    var in_boxes = vec3f(0.0);
    while (walk.t < end) & has_work_left() {
        let stop = walk_on(ray, walk, true);
        let left = min(stop.walk.t, 1.0);
        let in_media = dot(stop.walk.in_media - walk.in_media, vec2f(1.0));
        tinted = select(tinted, vec2f(min(tinted.x, left - in_media), left), in_media > 0.0);
        walk = stop.walk;

        let is_first = stop.entered == 0.0;
        let is_wall = has_boxes(stop.shape) & ((stop.shape & SOLID) != 0u) & !is_first;
        let boxes = box_range(select(0u, stop.shape, has_boxes(stop.shape) & !is_wall));
        var holds_source = is_first & ((stop.shape & EMITS) != 0u);
        var end_in_cell = select(1.0, stop.entered, is_wall);
        for (var index = boxes.x; index < boxes.y; index++) {
            let box = meet_box(ray, index, stop.corner);
            end_in_cell = min(end_in_cell, end_at(box));
            holds_source |= (box.kind == OPAQUE_BOX) & (box.enter <= -ON_FACE) & (box.leave > ON_FACE);
            let inside = vec2f(max(box.enter, 0.0), min(box.leave, end));
            let tints = (box.kind != OPAQUE_BOX) & (inside.x < inside.y);
            in_boxes += unpack_color(box.extinction) * select(0.0, inside.y - inside.x, tints);
            tinted = select(tinted, vec2f(min(tinted.x, inside.x), max(tinted.y, inside.y)), tints);
            work.w++;
        }
        end = min(end, select(end_in_cell, 1.0, holds_source));
    }
    let clear = exp(-min(optical_depth(walk, in_boxes) * glow.reach, vec3f(80.0)));
    return vec2u(pack_marks(vec3f(tinted, min(end, walk.t))), pack_color(clear));
}
