// Copies the game's colour by drawing it: some drivers get texture-to-texture copies wrong.
#import lib/cover.wgsl

@group(0) @binding(0) var game_color: texture_2d<f32>;

@fragment
fn copy(@builtin(position) at: vec4f) -> @location(0) vec4f {
    return textureLoad(game_color, vec2i(at.xy), 0);
}
