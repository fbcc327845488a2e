fn largest(v: vec3f) -> f32 {
    return max(v.x, max(v.y, v.z));
}

fn smallest(v: vec3f) -> f32 {
    return min(v.x, min(v.y, v.z));
}

fn sum(v: vec3f) -> f32 {
    return v.x + v.y + v.z;
}

// Which component is the largest; the first of equals.
fn largest_axis(v: vec3f) -> vec3<bool> {
    let x = v.x >= max(v.y, v.z);
    let y = !x & (v.y >= v.z);
    return vec3(x, y, !(x | y));
}
