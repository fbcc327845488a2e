//! Params: every way in which a file can give a number.

mod binding;
mod context;
mod expression;
mod graph;
mod keyframes;
mod noise;

pub use binding::{Binding, Score, Source, Wants};
pub use context::{Context, Surroundings};
pub use expression::Expression;
pub use graph::Graph;
pub use keyframes::{Key, Keyframes};

use crate::easing::Easing;
use crate::json::{self, Error, Object, Result};
use crate::{limits, math};
use serde_json::Value;
use std::collections::HashMap;

/// The hasher is the seeded one because strangers choose the names.
pub type Params = HashMap<Box<str>, Param>;

pub struct Param {
    pub form: Form,
    multiply: Option<Box<Binding>>,
}

pub enum Form {
    Constant(f32),
    Binding(Box<Binding>),
    Expression(Expression),
    Keyframes(Keyframes),
    Ramp { start: f32, end: f32, easing: Option<Easing> },
}

pub fn read_params(value: &Value) -> Result<Params> {
    let params = Object::of(value)?.entries(limits::PARAMS, |name, value| {
        let name = name.to_ascii_lowercase();
        let param = match value {
            Value::String(_) if name == "sky_mode" => {
                Form::Constant(json::choice(value, &[("patch", 0.0), ("fill", 1.0)])?).into()
            }
            _ => Param::read(value)?,
        };
        Ok((name.into(), param))
    })?;
    Ok(params.into_iter().collect())
}

impl From<Form> for Param {
    fn from(form: Form) -> Self {
        Self { form, multiply: None }
    }
}

impl Param {
    pub fn read(value: &Value) -> Result<Self> {
        if value.is_number() {
            return Ok(Form::Constant(json::number(value)?).into());
        }
        let unknown = || {
            Error::expected(
                "a number, or an object with bind, expr, keyframes, start and end, or value",
                value,
            )
        };
        let object = Object::of(value).map_err(|_| unknown())?;
        let form = if object.has("bind") {
            Form::Binding(Box::new(Binding::read(value)?))
        } else if object.has("expr") {
            let expression = object.required("expr", |text| {
                Expression::parse(json::text(text)?, limits::EXPRESSION_BYTES)
            })?;
            // `multiply` has no effect beside `expr`.
            return Ok(Form::Expression(expression).into());
        } else if object.has("keyframes") {
            Form::Keyframes(object.required("keyframes", Keyframes::read)?)
        } else if object.has("start") && object.has("end") {
            Form::Ramp {
                start: object.required("start", json::number)?,
                end: object.required("end", json::number)?,
                easing: object.optional("easing", Easing::read)?,
            }
        } else {
            Form::Constant(object.optional("value", json::number)?.ok_or_else(unknown)?)
        };
        Ok(Self { form, multiply: object.optional("multiply", Binding::read)?.map(Box::new) })
    }

    /// `None` if it is bound to something that is not there.
    pub fn evaluate(&self, context: &Context) -> Option<f32> {
        let value = match &self.form {
            Form::Constant(value) => *value,
            Form::Binding(binding) => binding.evaluate(context)?,
            Form::Expression(expression) => expression.evaluate(context),
            Form::Keyframes(keyframes) => keyframes.at(context.time, context),
            Form::Ramp { start, end, easing } => {
                let progress = context.time / context.length;
                math::mix(
                    *start,
                    *end,
                    context.ease(easing.as_ref().unwrap_or(context.easing), progress),
                )
            }
        };
        Some(value * self.multiplier(context))
    }

    pub fn multiplier(&self, context: &Context) -> f32 {
        self.multiply.as_ref().and_then(|binding| binding.evaluate(context)).unwrap_or(1.0)
    }

    pub fn is_constant(&self) -> bool {
        matches!(self.form, Form::Constant(_)) && self.multiply.is_none()
    }

    /// Whether it gives a place in the world rather than the number of a block.
    pub fn is_exact(&self) -> bool {
        matches!(self.form, Form::Binding(_) | Form::Expression(_)) || self.multiply.is_some()
    }

    pub fn keyframes(&self) -> Option<&Keyframes> {
        if let Form::Keyframes(keyframes) = &self.form { Some(keyframes) } else { None }
    }

    pub fn add_wants(&self, wants: &mut Wants) {
        let bound = if let Form::Binding(binding) = &self.form { Some(binding) } else { None };
        bound.into_iter().chain(&self.multiply).for_each(|binding| binding.add_wants(wants));
    }
}
