//! `expr`: arithmetic over time, the camera and the player, compiled to postfix.

use super::binding::PlayerValue;
use super::{Context, noise};
use crate::json::{self, Error, Result};
use crate::{limits, math};
use glam::Vec3;
use std::f32::consts;
use std::sync::Arc;

#[derive(Clone)]
pub struct Expression(Arc<[Step]>);

#[derive(Clone, Copy)]
enum Step {
    Number(f32),
    Time,
    Camera(u8),
    Player(PlayerValue),
    Random,
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    /// An index into `FUNCTIONS`.
    Call(u8),
}

const VARIABLES: [(&str, Step); 6] = [
    ("t", Step::Time),
    ("x", Step::Camera(0)),
    ("y", Step::Camera(1)),
    ("z", Step::Camera(2)),
    ("pi", Step::Number(consts::PI)),
    ("e", Step::Number(consts::E)),
];

/// Name, number of arguments, body.
type Function = (&'static str, usize, fn(&[f32]) -> f32);

const FUNCTIONS: [Function; 24] = [
    ("sin", 1, |a| a[0].sin()),
    ("cos", 1, |a| a[0].cos()),
    ("tan", 1, |a| a[0].tan()),
    ("atan", 1, |a| a[0].atan()),
    ("atan", 2, |a| a[0].atan2(a[1])),
    ("abs", 1, |a| a[0].abs()),
    ("sign", 1, |a| if a[0] == 0.0 { 0.0 } else { a[0].signum() }),
    ("floor", 1, |a| a[0].floor()),
    ("ceil", 1, |a| a[0].ceil()),
    ("round", 1, |a| math::round(a[0])),
    ("fract", 1, |a| a[0] - a[0].floor()),
    ("sqrt", 1, |a| a[0].sqrt()),
    ("exp", 1, |a| a[0].exp()),
    ("log", 1, |a| a[0].ln()),
    ("min", 2, |a| a[0].min(a[1])),
    ("max", 2, |a| a[0].max(a[1])),
    ("pow", 2, |a| a[0].powf(a[1])),
    ("mod", 2, |a| math::floored_mod(a[0], a[1])),
    ("step", 2, |a| f32::from(a[1] >= a[0])),
    ("clamp", 3, |a| a[0].min(a[2]).max(a[1])),
    ("lerp", 3, |a| math::mix(a[0], a[1], a[2])),
    ("mix", 3, |a| math::mix(a[0], a[1], a[2])),
    ("smoothstep", 3, |a| math::smoothstep(a[0], a[1], a[2])),
    ("noise", 3, |a| noise::simplex(Vec3::from_slice(a))),
];

impl Expression {
    pub fn parse(text: &str, most_bytes: usize) -> Result<Self> {
        if text.len() > most_bytes {
            return Err(Error::too_many("characters", most_bytes));
        }
        let mut parser = Parser { text, rest: text.trim_start(), depth: 0, steps: Vec::new() };
        parser.sum()?;
        if !parser.rest.is_empty() {
            return Err(parser.expected("+, -, *, / or the end"));
        }
        Ok(Self(parser.steps.into()))
    }

    pub fn steps(&self) -> usize {
        self.0.len()
    }

    pub fn evaluate(&self, context: &Context) -> f32 {
        context.spend(self.steps());
        let scene = context.around.scene;
        let mut stack: Vec<f32> = Vec::with_capacity(8);
        for step in self.0.iter() {
            let (taken, value) = match (*step, &stack[..]) {
                (Step::Number(number), _) => (0, number),
                (Step::Time, _) => (0, context.time),
                (Step::Camera(axis), _) => (0, scene.view.camera[usize::from(axis)] as f32),
                (Step::Player(value), _) => {
                    (0, scene.player.as_ref().map_or(f32::NAN, |player| value.of(player)))
                }
                (Step::Random, _) => (0, context.random.borrow_mut().f32()),
                (Step::Negate, &[.., a]) => (1, -a),
                (Step::Add, &[.., a, b]) => (2, a + b),
                (Step::Subtract, &[.., a, b]) => (2, a - b),
                (Step::Multiply, &[.., a, b]) => (2, a * b),
                (Step::Divide, &[.., a, b]) => (2, a / b),
                (Step::Call(function), stack) => {
                    let (_, arguments, body) = FUNCTIONS[usize::from(function)];
                    (arguments, body(&stack[stack.len() - arguments..]))
                }
                _ => unreachable!("the parser puts operands before their operator"),
            };
            stack.truncate(stack.len() - taken);
            stack.push(value);
        }
        stack[0]
    }
}

struct Parser<'a> {
    text: &'a str,
    /// Never starts with white space.
    rest: &'a str,
    depth: usize,
    steps: Vec<Step>,
}

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Result<()> {
        self.chain([('+', Step::Add), ('-', Step::Subtract)], Self::product)
    }

    fn product(&mut self) -> Result<()> {
        self.chain([('*', Step::Multiply), ('/', Step::Divide)], Self::signed)
    }

    fn chain(
        &mut self,
        operators: [(char, Step); 2],
        operand: fn(&mut Self) -> Result<()>,
    ) -> Result<()> {
        operand(self)?;
        while let Some((_, step)) = operators.into_iter().find(|&(sign, _)| self.take(sign)) {
            operand(self)?;
            self.steps.push(step);
        }
        Ok(())
    }

    fn signed(&mut self) -> Result<()> {
        let signs = self.take_while(|letter| matches!(letter, '+' | '-') || letter.is_whitespace());
        self.depth += 1;
        if self.depth > limits::EXPRESSION_DEPTH {
            return Err(Error::too_many("nested parentheses", limits::EXPRESSION_DEPTH));
        }
        self.atom()?;
        self.depth -= 1;
        if signs.matches('-').count() % 2 == 1 {
            self.steps.push(Step::Negate);
        }
        Ok(())
    }

    fn atom(&mut self) -> Result<()> {
        if self.take('(') {
            self.sum()?;
            return self.close();
        }
        let name = self.take_while(|letter| letter.is_ascii_alphabetic() || letter == '_');
        let step = if name.is_empty() {
            self.number()?
        } else if self.take('(') {
            self.call(name)?
        } else {
            let player = PlayerValue::NAMES.map(|(name, value)| (name, Step::Player(value)));
            let known = || VARIABLES.into_iter().chain(player);
            let found = known().find(|&(known, _)| known == name);
            found.ok_or_else(|| Error::unknown("variable", name, known().map(|(name, _)| name)))?.1
        };
        self.steps.push(step);
        Ok(())
    }

    fn number(&mut self) -> Result<Step> {
        let start = self.rest;
        self.take_while(|letter| letter.is_ascii_digit() || letter == '.')
            .parse()
            .map(Step::Number)
            .map_err(|_| {
                self.rest = start;
                self.expected("a number, a name or (")
            })
    }

    fn call(&mut self, name: &str) -> Result<Step> {
        let mut arguments = 0;
        while if arguments == 0 { !self.rest.starts_with(')') } else { self.take(',') } {
            self.sum()?;
            arguments += 1;
        }
        self.close()?;
        if let Some(index) =
            FUNCTIONS.iter().position(|function| (function.0, function.1) == (name, arguments))
        {
            return Ok(Step::Call(index as u8));
        }
        if (name, arguments) == ("random", 0) {
            return Ok(Step::Random);
        }
        let signature =
            |name: &str, arguments: usize| format!("{name}({})", vec!["_"; arguments].join(","));
        let known: Vec<_> =
            FUNCTIONS.iter().map(|&(name, arguments, _)| signature(name, arguments)).collect();
        Err(Error::unknown(
            "function",
            &signature(name, arguments),
            known.iter().map(String::as_str).chain(["random()"]),
        ))
    }

    fn close(&mut self) -> Result<()> {
        if self.take(')') { Ok(()) } else { Err(self.expected(")")) }
    }

    fn take(&mut self, sign: char) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self
            .rest
            .split_at(self.rest.find(|letter| !belongs(letter)).unwrap_or(self.rest.len()));
        self.rest = rest.trim_start();
        taken
    }

    fn expected(&self, accepted: &str) -> Error {
        let found = if self.rest.is_empty() { "the end".into() } else { json::quoted(self.rest) };
        Error::new(format!(
            "expected {accepted} at character {}, found {found}",
            self.text.len() - self.rest.len() + 1
        ))
    }
}
