//! `graph`, `subgraphs` and `inputs`: nodes that compute params from one another.
//!
//! [`sheet`] reads the graph and its macros as they are written, [`expand`] turns them into one
//! list in which each node follows its inputs, and [`node`] says what each kind computes.

mod expand;
mod node;
mod sheet;

use super::{Context, Form, Params, Wants};
use crate::json::{self, Error, Object, Result};
use crate::limits;
use node::{Input, Node};
use serde_json::Value;
use sheet::{Link, Sheet};
use std::collections::HashMap;

#[derive(Default)]
pub struct Graph {
    nodes: Vec<Node>,
    /// The nodes that the rest of the file can name.
    named: HashMap<Box<str>, usize>,
    /// From a param's name to the node that drives it.
    wires: HashMap<Box<str>, usize>,
}

impl Graph {
    /// Numbers in the file's `inputs` go into `params`.
    pub fn read(file: Object, params: &mut Params) -> Result<Self> {
        let macros = file.or("subgraphs", Vec::new(), sheet::read_macros)?;
        let mut graph = file.or("graph", Self::default(), |value| {
            expand::expand(&Sheet::read_main(value)?, &macros)
        })?;
        file.optional("inputs", |value| {
            Object::of(value)?.entries(limits::PARAMS, |name, value| {
                if value.is_number() {
                    let constant = Form::Constant(json::number(value)?);
                    params.insert(name.to_ascii_lowercase().into(), constant.into());
                    return Ok(());
                }
                if Object::of(value).is_ok_and(|it| it.has("field") || it.has("op")) {
                    return Err(Error::new(
                        "per-pixel fields are not supported; expected a number or {\"from\": node}",
                    ));
                }
                graph.wire(name, value)
            })
        })?;
        Ok(graph)
    }

    /// Drives a param from the node that `{"from": id}` names.
    pub fn wire(&mut self, param: &str, value: &Value) -> Result<()> {
        let link = Link::read(value)?;
        let name = link
            .output
            .map_or_else(|| link.from.into(), |output| format!("{}.{output}", link.from));
        let &node = self.named.get(name.as_str()).ok_or_else(|| {
            let mut known: Vec<_> = self.named.keys().map(|name| &**name).collect();
            known.sort_unstable();
            Error::unknown("graph node", &name, known).at("from")
        })?;
        self.wire_node(param, node)
    }

    fn wire_node(&mut self, param: &str, node: usize) -> Result<()> {
        match self.wires.insert(param.to_ascii_lowercase().into(), node) {
            Some(_) => Err(Error::new(format!(
                "the param {} has two sources; keep one",
                json::quoted(param)
            ))),
            None => Ok(()),
        }
    }

    pub fn driver(&self, param: &str) -> Option<usize> {
        self.wires.get(param).copied()
    }

    pub fn wired_params(&self) -> impl Iterator<Item = &str> {
        self.wires.keys().map(|name| &**name)
    }

    /// The value of every node, by index.
    pub fn evaluate(&self, context: &Context) -> Vec<f32> {
        let mut values: Vec<f32> = Vec::with_capacity(self.nodes.len());
        let mut inputs = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            inputs.clear();
            inputs.extend(node.inputs.iter().map(|input| match *input {
                Input::Number(number) => number,
                Input::Node(earlier) => values[earlier],
                Input::Time => context.time,
            }));
            context.spend(1 + inputs.len());
            values.push(node.operation.apply(&inputs, index, context));
        }
        values
    }

    pub fn add_wants(&self, wants: &mut Wants) {
        self.nodes.iter().for_each(|node| node.operation.add_wants(wants));
    }
}
