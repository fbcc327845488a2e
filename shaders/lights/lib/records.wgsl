// Lights and boxes. The layout is drawn in native/engine/passes/lights/records.rs.
#import lights/lib/frame.wgsl

const TEXELS_PER_LIGHT = 5;
const FIRST_BOX_TEXEL = 20480;

fn record(texel: i32) -> vec4u {
    return textureLoad(records, vec2i(texel & 511, texel >> 9u), 0);
}

fn float_record(texel: i32) -> vec4f {
    return bitcast<vec4f>(record(texel));
}

// A tile's lights are a bit mask. Word w of every tile forms one image, 8 images to a row.
fn tile_light_word(tile: vec2i, word: i32) -> u32 {
    return textureLoad(tile_lights, tile + vec2i(word & 7, word >> 3u) * frame.tiles, 0).x;
}
