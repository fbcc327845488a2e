// How much of a light reaches a surface.
#import lights/lib/ray.wgsl

// An optical depth that lets through less than one level.
const DARK = 12.0;
// How far a surface may stick out of an entity's box and still count as that entity's own.
const ENTITY_SKIN = 0.05;

// `casters` is the list of entity boxes for this light, and `surface` the point that is lit.
fn world_transmittance(surface: vec3f, is_floor: bool, origin: vec3f, source: vec3f, casters: u32) -> vec3f {
    let ray = ray_along(origin, source - origin);
    let distance = length(ray.along);
    var walk = start_walk(ray);
    var casters_left = box_range(casters);
    var in_boxes = vec3f(0.0);
    work.z++;
    // Boxes and steps have loops of their own, so that the rays of a SIMD group stay in step.
    loop {
        let stop = walk_on(ray, walk, false);
        walk = stop.walk;
        // A cube that holds neither end of the ray needs no closer look.
        let is_wall = has_boxes(stop.shape) & ((stop.shape & SOLID) != 0u) & (stop.entered > 0.0) & (walk.t < 1.0);
        var boxes = box_range(select(0u, stop.shape, has_boxes(stop.shape) & !is_wall));
        var holds_source = ((stop.shape & EMITS) != 0u) & (walk.t >= 1.0);
        var hits_block = false;
        var hits_entity = false;
        loop {
            let is_block = boxes.x < boxes.y;
            let is_entity = !is_block & !is_wall & (casters_left.x < casters_left.y);
            let box = meet_box(ray, select(casters_left.x, boxes.x, is_block), select(vec3f(0.0), stop.corner, is_block));
            let opaque = (box.kind == OPAQUE_BOX) & (box.enter < min(box.leave, 1.0 - ON_FACE));
            let round_source = box.leave > 1.0 + ON_FACE;
            let hits = opaque & !round_source & (box.enter > 0.0);
            holds_source |= is_block & opaque & round_source;
            hits_block |= is_block & hits;
            let is_apart = largest(max(box.low - surface, surface - box.high)) > ENTITY_SKIN;
            let is_ground = is_floor & (surface.y < box.low.y + ENTITY_SKIN);
            hits_entity |= is_entity & select(hits & is_apart, opaque & !round_source & (box.leave > 0.0), is_ground);
            let inside = max(min(box.leave, 1.0) - max(box.enter, 0.0), 0.0);
            in_boxes += unpack_color(box.extinction) * select(0.0, inside, is_block);
            boxes.x += i32(is_block);
            casters_left.x += i32(is_entity);
            work.w += i32(is_block | is_entity);
            if (boxes.x >= boxes.y) & (is_wall | (casters_left.x >= casters_left.y)) {
                break;
            }
        }
        in_boxes += select(0.0, 1e6, is_wall | (hits_block & !holds_source) | hits_entity | !has_work_left());
        if (walk.t >= 1.0) | (smallest(in_boxes) * distance > DARK) {
            break;
        }
    }
    return exp(-min(optical_depth(walk, in_boxes) * distance, vec3f(80.0)));
}

fn screen_transmittance(origin: vec3f, source: vec3f, samples: i32, bias: f32) -> f32 {
    let world_depths = frame.world_depths;
    var lit = 1.0;
    work.z++;
    for (var sample = 0; (sample < samples) & (lit > 0.0); sample++) {
        let position = mix(origin, source, (f32(sample) + 0.5) / f32(samples));
        let projected = frame.world_to_pixel * vec4f(position, 1.0);
        let at = floor(projected.xy / max(projected.w, 1e-9));
        let on_frame = clamp(at, vec2f(0.0), vec2f(frame.last_pixel));
        let depth = depth_at(vec2i(on_frame));
        let behind = distance(position, frame.camera) - distance(unproject(on_frame + 0.5, depth), frame.camera);
        let is_seen = (projected.w > 0.0) & all(at == on_frame) & is_world(depth, world_depths);
        lit = select(lit, 0.0, is_seen & (behind > bias + 0.02) & (behind < 1.0));
        work.w++;
    }
    return lit;
}
