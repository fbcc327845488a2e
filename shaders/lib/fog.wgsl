#import lib/vectors.wgsl

// The game's fog at `offset` from the camera. `ramps` is `fog_ramps` in lights/lib/frame.wgsl.
fn fog_over(offset: vec3f, ramps: vec4f, opacity: f32) -> f32 {
    let squares = offset * offset;
    let shares = sqrt(vec2f(sum(squares), max(squares.x + squares.z, squares.y))) * ramps.xz + ramps.yw;
    return min(saturate(max(shares.x, shares.y)) * opacity, 0.99);
}
