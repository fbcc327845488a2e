// All light at one point.
#import faces/lib/table.wgsl
#import lights/lib/gather.wgsl
#import lights/lib/sample.wgsl

// Looking faces up costs time even where there are none.
override STILL_LIGHTS = true;

struct Shaded {
    // Gain and prior.
    sample: vec2u,
    slope: vec2f,
    is_sure: bool,
    pixel_size: vec2f,
    shadow_hash: u32,
}

// A point that is not wanted, or shows no part of the world, gets zeros.
fn shade(point: vec2i, is_wanted: bool) -> Shaded {
    let pixel = pixel_of(point);
    let depth = depth_at(pixel);
    if !is_wanted | !is_world(depth, frame.world_depths) | any(pixel > frame.last_pixel) {
        return Shaded();
    }
    work.x = 1;
    let surface = surface_at(pixel, depth);
    let receivers = receivers_of(surface);
    var receiver = receivers.front;
    var total = Gathered(vec3f(0.0), i32(receiver.weight < 1.0));
    var receivers_left = 1 + i32(receivers.behind.weight > 0.0);
    loop {
        var still = Baked();
        if STILL_LIGHTS {
            still = baked_light(receiver);
        }
        total.light += unpack_color(still.root) * unpack_color(still.root) * receiver.weight;
        total.shadow_hash += bitcast<i32>(still.root);
        let end = select(frame.light_count, frame.first_still_light, still.is_baked);
        gather(tile_lights, MaskPlace(point >> vec2u(4u), frame.tiles), vec2i(0, end), receiver, &total);
        receiver = receivers.behind;
        receivers_left--;
        if receivers_left == 0 {
            break;
        }
    }

    let own_light = illumination(surface);
    let gain = light_or_count(pack_color(sqrt(total.light) / own_light));
    let prior = pack_prior(map_color(surface.block), own_light);
    return Shaded(vec2u(gain, prior), surface.slope, surface.is_sure, surface.pixel_size, u32(total.shadow_hash));
}
