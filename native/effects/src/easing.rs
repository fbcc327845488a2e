//! Easings: the ten built-in ones, custom curves, and names that are looked up at each use.

use crate::json::{self, Error, Object, Result};
use crate::math::{EPSILON, mix, saturate, smoothstep};
use crate::{Id, limits};
use serde_json::Value;
use std::sync::Arc;

type Formula = fn(f32) -> f32;

const BUILT_IN: [(&str, Formula); 10] = [
    ("linear", |x| x),
    ("smoothstep", |x| smoothstep(0.0, 1.0, x)),
    ("ease_in_quad", |x| x * x),
    ("ease_out_quad", |x| 1.0 - (1.0 - x).powi(2)),
    ("ease_in_out_quad", |x| if x < 0.5 { 2.0 * x * x } else { 1.0 - 2.0 * (1.0 - x).powi(2) }),
    ("ease_in_cubic", |x| x.powi(3)),
    ("ease_out_cubic", |x| 1.0 - (1.0 - x).powi(3)),
    (
        "ease_in_out_cubic",
        |x| if x < 0.5 { 4.0 * x.powi(3) } else { 1.0 - 4.0 * (1.0 - x).powi(3) },
    ),
    ("ease_in_expo", |x| (10.0 * x - 10.0).exp2()),
    ("ease_out_expo", |x| 1.0 - (-10.0 * x).exp2()),
];

#[derive(Clone, Default)]
pub enum Easing {
    #[default]
    Linear,
    BuiltIn(Formula),
    Inline(Arc<Curve>),
    /// Resolved at each use, so that the order in which files load cannot matter.
    Named(Id),
    /// Not even an id, so no curve can have this name.
    Unknown(Arc<str>),
}

impl Easing {
    pub fn named(name: &str) -> Self {
        match json::find_word(name, &BUILT_IN) {
            Some(formula) => Self::BuiltIn(formula),
            None => Id::parse(name.trim())
                .map_or_else(|| Self::Unknown(json::printable(name).into()), Self::Named),
        }
    }

    pub fn read(value: &Value) -> Result<Self> {
        match value {
            Value::String(name) => Ok(Self::named(name)),
            Value::Object(_) => Ok(Self::Inline(Arc::new(Curve::read(value, "curve")?))),
            _ => Err(Error::expected(
                "an easing's name, a curve's id, or an object with curve or cubicBezier",
                value,
            )),
        }
    }

    /// The error is the name of a curve that `find` does not know.
    pub fn apply<'a>(
        &self,
        x: f32,
        find: impl FnOnce(&Id) -> Option<&'a Curve>,
    ) -> std::result::Result<f32, &str> {
        let x = saturate(x);
        match self {
            Self::BuiltIn(formula) if x > 0.0 && x < 1.0 => Ok(formula(x)),
            Self::Linear | Self::BuiltIn(_) => Ok(x),
            Self::Inline(curve) => Ok(curve.at(x)),
            Self::Named(id) => find(id).map(|curve| curve.at(x)).ok_or(id.as_str()),
            Self::Unknown(name) => Err(name),
        }
    }
}

pub enum Curve {
    Polyline(Vec<[f32; 2]>),
    /// x1, y1, x2, y2, as in CSS.
    Bezier([f32; 4]),
}

impl Curve {
    pub fn parse_file(text: &str) -> Result<Self> {
        Self::read(&json::parse(text)?, "points")
    }

    fn read(value: &Value, polyline_key: &str) -> Result<Self> {
        let object = Object::of(value)?;
        match object.optional("cubicBezier", Self::read_bezier)? {
            Some(curve) => Ok(curve),
            None => object.optional(polyline_key, Self::read_polyline)?.ok_or_else(|| {
                Error::new(format!("expected the key {polyline_key} or cubicBezier"))
            }),
        }
    }

    fn read_bezier(value: &Value) -> Result<Self> {
        let handles = json::tuple(value, json::number)?;
        for x in [0, 2] {
            json::number_in(&value[x], 0.0, 1.0).map_err(|error| error.at_index(x))?;
        }
        Ok(Self::Bezier(handles))
    }

    fn read_polyline(value: &Value) -> Result<Self> {
        let points =
            json::list(value, limits::CURVE_POINTS, |point| json::tuple(point, json::number))?;
        match points[..] {
            [[first, _], .., [last, _]]
                if first.abs() <= EPSILON
                    && (last - 1.0).abs() <= EPSILON
                    && points.is_sorted_by(|a, b| a[0] < b[0]) =>
            {
                Ok(Self::Polyline(points))
            }
            _ => Err(Error::new(
                "expected at least two [x, value] pairs, with x strictly rising from 0 to 1",
            )),
        }
    }

    fn at(&self, x: f32) -> f32 {
        match self {
            Self::Polyline(points) => {
                let next = points.partition_point(|point| point[0] <= x).clamp(1, points.len() - 1);
                let ([x0, from], [x1, to]) = (points[next - 1], points[next]);
                mix(from, to, saturate((x - x0) / (x1 - x0)))
            }
            Self::Bezier(_) if x <= 0.0 || x >= 1.0 => x,
            &Self::Bezier([x1, y1, x2, y2]) => {
                let cubic = |a: f32, b: f32, s: f32| 3.0 * s * (1.0 - s) * mix(a, b, s) + s.powi(3);
                // x never falls along the curve, so halving finds its place to a float's precision.
                let (mut low, mut high) = (0.0, 1.0);
                for _ in 0..f32::MANTISSA_DIGITS {
                    let middle = f32::midpoint(low, high);
                    *(if cubic(x1, x2, middle) < x { &mut low } else { &mut high }) = middle;
                }
                cubic(y1, y2, f32::midpoint(low, high))
            }
        }
    }
}
