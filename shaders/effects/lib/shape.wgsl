// The figures of patterns and masks. `Shape` in native/effects/src/shape.rs explains the fields.

const TAU = 6.283185307;

struct Shape {
    core: vec3f,
    round: f32,
    squeeze: vec2f,
    sides: f32,
    half_stroke: f32,
}

// Into the frame of a figure whose rotation has this cosine and sine.
fn unturn(point: vec2f, turn: vec2f) -> vec2f {
    return vec2(dot(point, turn), point.y * turn.x - point.x * turn.y);
}

// Distances are negative inside.
fn flat_distance(shape: Shape, point: vec2f, may_be_polygon: bool) -> f32 {
    let beyond = abs(point * shape.squeeze) - shape.core.xy;
    var to_core = length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0);
    if may_be_polygon && shape.sides > 0.0 {
        let sector = TAU / shape.sides;
        // atan2 is undefined at the origin.
        let edge = sector * floor(atan2(point.y, point.x + 1e-12) / sector + 0.5);
        to_core = dot(point, vec2(cos(edge), sin(edge)));
    }
    return outlined(shape, to_core);
}

fn solid_distance(shape: Shape, point: vec3f) -> f32 {
    let beyond = abs(point) - shape.core;
    return outlined(shape, length(max(beyond, vec3(0.0))) + min(max(beyond.x, max(beyond.y, beyond.z)), 0.0));
}

fn outlined(shape: Shape, to_core: f32) -> f32 {
    let to_edge = to_core - shape.round;
    return select(to_edge, abs(to_edge) - shape.half_stroke, shape.half_stroke >= 0.0);
}
