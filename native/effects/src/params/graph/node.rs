//! The kinds of node: their inputs and what they compute.

use crate::json::{self, Object, Result};
use crate::params::{Binding, Context, Expression, Keyframes, Wants, noise};
use crate::{limits, math};
use glam::Vec3;
use serde_json::Value;
use std::sync::Arc;

pub struct Node {
    pub operation: Operation,
    pub inputs: Vec<Input>,
}

#[derive(Clone, Copy)]
pub enum Input {
    Number(f32),
    Node(usize),
    Time,
}

/// An input's name and default. Without a default it is required.
pub type Port = (&'static str, Option<Input>);

type Formula = fn(&[f32]) -> f32;

/// Cheap to clone, since each use of a macro clones its nodes.
#[derive(Clone)]
pub enum Operation {
    Formula(Formula),
    Time,
    Random,
    Noise,
    Curve(Arc<Keyframes>),
    Bind(Arc<Binding>),
    Expression(Expression),
    /// The numbers of its cases, whose inputs follow `index` and `default`.
    Switch(Arc<[f32]>),
}

#[derive(Clone, Copy)]
pub struct Kind {
    pub ports: &'static [Port],
    /// Keys of `inputs` that `read` takes for itself.
    pub settings: &'static [&'static str],
    /// Given the node and its `inputs`.
    pub read: fn(Object, Object) -> Result<Operation>,
}

const fn port(name: &'static str, default: f32) -> Port {
    (name, Some(Input::Number(default)))
}

const fn kind(
    ports: &'static [Port],
    read: fn(Object, Object) -> Result<Operation>,
) -> Option<Kind> {
    Some(Kind { ports, settings: &[], read })
}

const A_AND_B: &[Port] = &[("a", None), ("b", None)];
const TIME: Option<Input> = Some(Input::Time);
const BINDING_KEYS: &[&str] = &[
    "bind",
    "derive",
    "pos",
    "scale",
    "range",
    "invert",
    "yaw",
    "pitch",
    "objective",
    "holder",
    "selector",
    "uuid",
    "point",
    "offset",
];

/// `None` stands for the use of a macro.
pub const KINDS: [(&str, Option<Kind>); 16] = [
    ("constant", kind(&[port("value", 0.0)], |_, _| Ok(Operation::Formula(|i| i[0])))),
    ("time", kind(&[port("speed", 1.0), port("offset", 0.0)], |_, _| Ok(Operation::Time))),
    (
        "random",
        kind(&[port("min", 0.0), port("max", 1.0), port("index", 0.0)], |_, _| {
            Ok(Operation::Random)
        }),
    ),
    (
        "noise",
        kind(
            &[
                ("x", TIME),
                port("y", 0.0),
                port("z", 0.0),
                port("scale", 1.0),
                port("octaves", 1.0),
                port("gain", 0.5),
                port("lacunarity", 2.0),
            ],
            |_, _| Ok(Operation::Noise),
        ),
    ),
    ("curve", Some(Kind { ports: &[("time", TIME)], settings: &["points"], read: read_curve })),
    ("math", kind(A_AND_B, |node, _| read_op(node, &MATH))),
    (
        "mix",
        kind(&[("a", None), ("b", None), port("factor", 0.5)], |_, _| {
            Ok(Operation::Formula(|i| math::mix(i[0], i[1], i[2])))
        }),
    ),
    (
        "clamp",
        kind(&[("value", None), port("min", 0.0), port("max", 1.0)], |_, _| {
            Ok(Operation::Formula(|i| i[0].min(i[2]).max(i[1])))
        }),
    ),
    (
        "remap",
        kind(
            &[
                ("value", None),
                port("in_min", 0.0),
                port("in_max", 1.0),
                port("out_min", 0.0),
                port("out_max", 1.0),
            ],
            |_, _| {
                Ok(Operation::Formula(|i| math::mix(i[3], i[4], divide(i[0] - i[1], i[2] - i[1]))))
            },
        ),
    ),
    (
        "bind",
        Some(Kind { ports: &[port("fallback", 0.0)], settings: BINDING_KEYS, read: read_bind }),
    ),
    ("expr", Some(Kind { ports: &[], settings: &["expr"], read: read_expression })),
    ("compare", kind(A_AND_B, |node, _| read_op(node, &COMPARE))),
    ("boolean", kind(A_AND_B, |node, _| read_op(node, &BOOLEAN))),
    (
        "if",
        kind(&[("condition", None), port("then", 0.0), port("else", 0.0)], |_, _| {
            Ok(Operation::Formula(|i| if i[0] != 0.0 { i[1] } else { i[2] }))
        }),
    ),
    (
        "switch",
        kind(&[("index", None), port("default", 0.0)], |_, _| {
            Ok(Operation::Switch(Arc::default()))
        }),
    ),
    ("subgraph", None),
];

const MATH: [(&str, Formula); 9] = [
    ("add", |i| i[0] + i[1]),
    ("subtract", |i| i[0] - i[1]),
    ("multiply", |i| i[0] * i[1]),
    ("divide", |i| divide(i[0], i[1])),
    ("min", |i| i[0].min(i[1])),
    ("max", |i| i[0].max(i[1])),
    ("pow", |i| i[0].powf(i[1])),
    ("mod", |i| math::floored_mod(i[0], i[1])),
    ("floor", |i| i[0].floor()),
];

const COMPARE: [(&str, Formula); 6] = [
    ("eq", |i| f32::from(i[0] == i[1])),
    ("ne", |i| f32::from(i[0] != i[1])),
    ("lt", |i| f32::from(i[0] < i[1])),
    ("le", |i| f32::from(i[0] <= i[1])),
    ("gt", |i| f32::from(i[0] > i[1])),
    ("ge", |i| f32::from(i[0] >= i[1])),
];

const BOOLEAN: [(&str, Formula); 4] = [
    ("and", |i| f32::from(i[0] != 0.0 && i[1] != 0.0)),
    ("or", |i| f32::from(i[0] != 0.0 || i[1] != 0.0)),
    ("xor", |i| f32::from((i[0] != 0.0) != (i[1] != 0.0))),
    ("not", |i| f32::from(i[0] == 0.0)),
];

fn divide(a: f32, b: f32) -> f32 {
    if b == 0.0 { 0.0 } else { a / b }
}

fn read_op(node: Object, ops: &[(&str, Formula)]) -> Result<Operation> {
    node.required("op", |value| json::choice(value, ops)).map(Operation::Formula)
}

/// Whether the node's `op` takes `a` alone.
pub fn ignores_b(node: Object) -> bool {
    let op = node.required("op", json::text);
    op.is_ok_and(|op| json::is_word(op, "floor") || json::is_word(op, "not"))
}

/// Settings belong in `inputs`, but are also found beside it.
fn read_setting<T>(
    node: Object,
    inputs: Object,
    key: &str,
    read: impl FnOnce(Object) -> Result<T>,
) -> Result<T> {
    if node.has(key) { read(node) } else { read(inputs).map_err(|error| error.at("inputs")) }
}

fn read_curve(node: Object, inputs: Object) -> Result<Operation> {
    let points = read_setting(node, inputs, "points", |holder| {
        holder.required("points", Keyframes::read_points)
    })?;
    Ok(Operation::Curve(Arc::new(points)))
}

fn read_bind(node: Object, inputs: Object) -> Result<Operation> {
    Ok(Operation::Bind(Arc::new(read_setting(node, inputs, "bind", Binding::read_keys)?)))
}

fn read_expression(node: Object, inputs: Object) -> Result<Operation> {
    let parse = |text: &Value| Expression::parse(json::text(text)?, limits::GRAPH_EXPRESSION_BYTES);
    read_setting(node, inputs, "expr", |holder| holder.required("expr", parse))
        .map(Operation::Expression)
}

impl Operation {
    /// `node` is the node's place in its graph, which keeps two `random` nodes apart.
    pub fn apply(&self, i: &[f32], node: usize, context: &Context) -> f32 {
        match self {
            Self::Formula(formula) => formula(i),
            Self::Time => context.time * i[0] + i[1],
            Self::Random => {
                let stream =
                    fastrand::Rng::with_seed((node as u64) << 32 | u64::from(i[2] as i32 as u32))
                        .u64(..);
                math::mix(i[0], i[1], fastrand::Rng::with_seed(context.seed ^ stream).f32())
            }
            Self::Noise => {
                let octaves = (math::round(i[4]) as i32).clamp(1, 8);
                context.spend(4 * octaves as usize);
                let (sum, weights) = (0..octaves).fold((0.0, 0.0), |(sum, weights), octave| {
                    let weight = i[5].powi(octave);
                    (
                        sum + weight
                            * noise::simplex(Vec3::from_slice(i) * i[3] * i[6].powi(octave)),
                        weights + weight,
                    )
                });
                divide(sum, weights)
            }
            Self::Curve(points) => points.at_clamped(i[0], context),
            Self::Bind(binding) => binding.evaluate(context).unwrap_or(i[0]),
            Self::Expression(expression) => expression.evaluate(context),
            Self::Switch(cases) => cases
                .iter()
                .position(|&case| case == math::round(i[0]))
                .map_or(i[1], |case| i[2 + case]),
        }
    }

    pub fn add_wants(&self, wants: &mut Wants) {
        if let Self::Bind(binding) = self {
            binding.add_wants(wants);
        }
    }
}
