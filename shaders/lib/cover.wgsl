// The vertex shader of a pass that draws its whole target.
#import lib/corners.wgsl

@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return cover_corner(index);
}
