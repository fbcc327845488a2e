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

// Of a square's corners, in the order 00, 10, 01, 11.
fn bilinear_weights(at: vec2f) -> vec4f {
    let near = 1.0 - at;
    return vec4f(near.x * near.y, at.x * near.y, near.x * at.y, at.x * at.y);
}

// Narrows a span of t to where all three of `starts + t * rates` are at least 0.
fn narrow_span(span: vec2f, starts: vec3f, rates: vec3f) -> vec2f {
    let rises = rates >= vec3f(0.0);
    let crossings = -starts / select(rates, rates + 1e-9, rises);
    return vec2f(largest(select(span.xxx, max(crossings, span.xxx), rises)), smallest(select(min(crossings, span.yyy), span.yyy, rises)));
}
