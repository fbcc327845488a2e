// For each tile: whether any of its lines of sight has gathered light.
#import air/lib/sight.wgsl
#import lib/cover.wgsl

@fragment
fn find(@builtin(position) at: vec4f) -> @location(0) u32 {
    let first = vec2i(at.xy) * 4;
    var light = 0u;
    for (var index = 0; index < 25; index++) {
        light |= textureLoad(air_lines, first + vec2i(index % 5, index / 5), 0).z;
    }
    return light;
}
