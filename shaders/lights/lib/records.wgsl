// Lights and boxes. The layout is drawn in native/engine/passes/lights/records.rs.
#import lights/lib/frame.wgsl

const TEXELS_PER_LIGHT = 5;
const FIRST_CHANGE_TEXEL = 20480;
const FIRST_GLOW_TEXEL = 22016;
const MAX_GLOWS = 32;
const FIRST_BOX_TEXEL = 22528;

fn record(texel: i32) -> vec4u {
    return textureLoad(records, vec2i(texel & 511, texel >> 9u), 0);
}

fn float_record(texel: i32) -> vec4f {
    return bitcast<vec4f>(record(texel));
}

// A sphere round all that a light reaches.
fn light_bounds(light: i32) -> vec4f {
    return float_record(light * TEXELS_PER_LIGHT + 4);
}
