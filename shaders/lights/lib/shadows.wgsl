// How much of a light reaches a surface.
#import lights/lib/ray.wgsl

// An optical depth that lets through less than one level.
const DARK = 12.0;
// The share of a ray within which its end counts as on a box's face.
const ON_FACE = 2e-5;

// `casters` is the list of entity boxes for this light.
fn world_transmittance(origin: vec3f, source: vec3f, casters: u32) -> vec3f {
    let ray = ray_along(origin, source - origin);
    var walk = start_walk(ray);
    var boxes = box_range(casters);
    var optical_depth = vec3f(0.0);
    var blocked = false;
    let distance = length(ray.along);
    work.y++;
    // Boxes and steps have loops of their own, so that the rays of a SIMD group stay in step.
    loop {
        let is_block = walk.t > 0.0;
        var holds_source = ((walk.shape & EMITS) != 0u) & (walk.t >= 1.0);
        var hit = false;
        for (; boxes.x < boxes.y; boxes.x++) {
            let box = meet_box(ray, boxes.x, vec3f(walk.cell));
            let opaque = (box.kind == OPAQUE_BOX) & (box.enter < min(box.leave, 1.0 - ON_FACE));
            let round_source = box.leave > 1.0 + ON_FACE;
            holds_source |= opaque & round_source & is_block;
            hit |= opaque & !round_source & (box.enter > 0.0);
            let inside = max(min(box.leave, 1.0) - max(box.enter, 0.0), 0.0);
            optical_depth += unpack_color(box.extinction) * (inside * distance);
            work.z++;
        }
        blocked = (hit & !holds_source) | (smallest(optical_depth) > DARK) | !has_work_left();
        if blocked | (walk.t >= 1.0) {
            break;
        }
        walk_on(ray, &walk);
        // A cube that holds neither end of the ray needs no closer look.
        blocked = has_boxes(walk.shape) & ((walk.shape & SOLID) != 0u) & (walk.entered > 0.0) & (walk.t < 1.0);
        if blocked | !has_boxes(walk.shape) {
            break;
        }
        boxes = box_range(walk.shape);
    }
    return select(exp(-optical_depth), vec3f(0.0), blocked);
}

fn screen_transmittance(origin: vec3f, source: vec3f, samples: i32, bias: f32) -> f32 {
    var lit = 1.0;
    work.y++;
    for (var sample = 0; (sample < samples) & (lit > 0.0); sample++) {
        let position = mix(origin, source, (f32(sample) + 0.5) / f32(samples));
        let projected = frame.world_to_pixel * vec4f(position, 1.0);
        let at = floor(projected.xy / max(projected.w, 1e-9));
        let on_frame = clamp(at, vec2f(0.0), vec2f(frame.last_pixel));
        let depth = depth_at(vec2i(on_frame));
        let behind = distance(position, frame.camera) - distance(unproject(on_frame + 0.5, depth), frame.camera);
        let is_seen = (projected.w > 0.0) & all(at == on_frame) & (depth != frame.sky_depth);
        lit = select(lit, 0.0, is_seen & (behind > bias + 0.02) & (behind < 1.0));
        work.z++;
    }
    return lit;
}
