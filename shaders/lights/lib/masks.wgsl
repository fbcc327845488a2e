// Sets of lights, as bit masks. A texel holds a *group* of 128 lights. Group g of every tile, or
// of every face to bake, forms one image, and a texture has 8 such images to a row.
#import lights/lib/records.wgsl
#import lib/packing.wgsl

const GROUP = 128;

struct MaskPlace {
    within_image: vec2i,
    image_size: vec2i,
}

fn mask_texel(place: MaskPlace, group: i32) -> vec2i {
    return place.within_image + vec2i(group & 7, group >> 3u) * place.image_size;
}

// The inverse of `mask_texel`: the place within the image, and the group's first light in z.
fn mask_at(at: vec2f, image_size: vec2i) -> vec3i {
    let image = vec2i(at / vec2f(image_size));
    return vec3i(vec2i(at) - image * image_size, (image.y * 8 + image.x) * GROUP);
}

// The first `count` lights of a group.
fn lights_before(count: i32) -> vec4u {
    let in_word = vec4u(clamp(count - vec4i(0, 32, 64, 96), vec4i(0), vec4i(32)));
    return select((vec4u(1u) << (in_word & vec4u(31u))) - 1u, vec4u(0xffffffffu), in_word == vec4u(32u));
}

fn only_light(index: i32) -> vec4u {
    return select(vec4u(0u), vec4u(1u << u32(index & 31)), vec4i(index >> 5u) == vec4i(0, 1, 2, 3));
}

fn has_lights(mask: vec4u) -> bool {
    return (mask.x | mask.y | mask.z | mask.w) != 0u;
}

// Any light of the group if the mask is empty.
fn first_light(mask: vec4u) -> i32 {
    let is_low = (mask.x | mask.y) != 0u;
    let pair = select(mask.zw, mask.xy, is_low);
    let word = select(pair.y, pair.x, pair.x != 0u);
    return select(64, 0, is_low) + select(32, 0, pair.x != 0u) + (lowest_set_bit(word) & 31);
}

fn count_lights(mask: vec4u) -> u32 {
    let halves = mask & vec4u(0xffffu);
    let others = mask >> vec4u(16u);
    return count_bits(halves.x) + count_bits(halves.y) + count_bits(halves.z) + count_bits(halves.w)
        + count_bits(others.x) + count_bits(others.y) + count_bits(others.z) + count_bits(others.w);
}

fn tile_is_lit(tile: vec2i) -> bool {
    var lights = vec4u(0u);
    var group = 0;
    loop {
        lights |= textureLoad(tile_lights, mask_texel(MaskPlace(tile, frame.tiles), group), 0);
        group++;
        if has_lights(lights) | (group * GROUP >= frame.light_count) {
            break;
        }
    }
    return has_lights(lights);
}
