// For each tile: one past its last slot.
#import lib/cover.wgsl
#import lights/lib/frame.wgsl

@fragment
fn sum_all(@builtin(position) at: vec4f) -> @location(0) u32 {
    var total = textureLoad(row_sums, vec2i(at.xy), 0).x;
    for (var row = frame.first_tile.y; row < i32(at.y); row++) {
        total += textureLoad(row_sums, vec2i(frame.last_tile.x, row), 0).x;
    }
    return total;
}
