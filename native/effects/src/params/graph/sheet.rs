//! A graph or a macro as it is written: nodes that name each other, with the edges joined in.

use super::node::{self, Input, Operation, Port};
use crate::json::{self, Error, Object, Result};
use crate::limits;
use serde_json::{Value, json};
use std::sync::LazyLock;

#[derive(Default)]
pub struct Sheet<'a> {
    /// Empty for the file's own graph.
    pub id: &'a str,
    pub nodes: Vec<Draft<'a>>,
    /// A macro's arguments, with their defaults.
    pub arguments: Vec<(&'a str, f32)>,
    /// A macro's outputs, or the params that the graph's edges drive.
    pub outputs: Vec<(&'a str, Link<'a>)>,
}

pub struct Draft<'a> {
    pub id: &'a str,
    pub body: Body<'a>,
    pub inputs: Vec<(&'a str, Feed<'a>)>,
}

pub enum Body<'a> {
    Operation(Operation, &'static [Port]),
    Macro(&'a str),
}

#[derive(Clone, Copy)]
pub enum Feed<'a> {
    Ready(Input),
    Link(Link<'a>),
    /// `"$name"` in a macro.
    Argument(&'a str),
}

#[derive(Clone, Copy)]
pub struct Link<'a> {
    pub from: &'a str,
    pub output: Option<&'a str>,
}

pub fn read_macros(value: &Value) -> Result<Vec<Sheet<'_>>> {
    let macros = json::list(value, limits::MACROS, Sheet::read_macro)?;
    refuse_repeated_ids(macros.iter().map(|sheet| sheet.id).collect())?;
    Ok(macros)
}

fn refuse_repeated_ids(ids: Vec<&str>) -> Result<()> {
    match (0..ids.len()).find(|&index| ids[..index].contains(&ids[index])) {
        Some(index) => Err(Error::new(format!("{} is used twice", json::quoted(ids[index])))
            .at("id")
            .at_index(index)),
        None => Ok(()),
    }
}

impl<'a> Link<'a> {
    pub fn read(value: &'a Value) -> Result<Self> {
        let object = Object::of(value)
            .map_err(|_| Error::expected("a number or {\"from\": node}", value))?;
        Ok(Self {
            from: object.required("from", json::name)?,
            output: object.optional("output", json::name)?,
        })
    }
}

impl<'a> Sheet<'a> {
    pub fn read_main(value: &'a Value) -> Result<Self> {
        let object = Object::of(value)?;
        object.optional("version", |value| {
            if value.as_f64() == Some(1.0) { Ok(()) } else { Err(Error::expected(1, value)) }
        })?;
        Self::default().read_nodes_and_edges(object)
    }

    fn read_macro(value: &'a Value) -> Result<Self> {
        let object = Object::of(value)?;
        let read_arguments = |value| {
            Object::of(value)?
                .entries(limits::NODE_INPUTS, |name, value| Ok((name, json::number(value)?)))
        };
        let read_outputs = |value| {
            let outputs = Object::of(value)?.entries(limits::NODE_INPUTS, |name, value| {
                Ok((name, Link { from: json::name(value)?, output: None }))
            })?;
            if outputs.is_empty() {
                Err(Error::new("expected at least one output"))
            } else {
                Ok(outputs)
            }
        };
        Self {
            id: object.required("id", json::name)?,
            arguments: object.or("inputs", Vec::new(), read_arguments)?,
            outputs: object.required("outputs", read_outputs)?,
            ..Self::default()
        }
        .read_nodes_and_edges(object)
    }

    fn read_nodes_and_edges(mut self, object: Object<'a>) -> Result<Self> {
        self.nodes = object.required("nodes", |value| {
            let nodes = json::list(value, limits::GRAPH_NODES, Draft::read)?;
            refuse_repeated_ids(nodes.iter().map(|node| node.id).collect())?;
            if nodes.is_empty() { Err(Error::new("expected at least one node")) } else { Ok(nodes) }
        })?;
        object.optional("edges", |value| {
            json::list(value, limits::GRAPH_EDGES, |edge| self.join(edge))
        })?;
        for (index, draft) in self.nodes.iter_mut().enumerate() {
            draft.order_inputs().map_err(|error| error.at("inputs").at_index(index).at("nodes"))?;
        }
        Ok(self)
    }

    fn join(&mut self, edge: &'a Value) -> Result<()> {
        let object = Object::of(edge)?;
        let link = Link::read(edge)?;
        let to = object.required("to", json::name)?;
        self.find(link.from).map_err(|error| error.at("from"))?;
        if self.id.is_empty() && !object.has("input") {
            self.outputs.push((to, link));
            return Ok(());
        }
        let input = object.required("input", json::name)?;
        let target = self.find(to).map_err(|error| error.at("to"))?;
        let inputs = &mut self.nodes[target].inputs;
        match inputs.iter_mut().find(|(name, _)| name.eq_ignore_ascii_case(input)) {
            // An editor keeps an input's last typed number under the wire.
            Some((_, feed @ Feed::Ready(_))) => *feed = Feed::Link(link),
            Some(_) => {
                return Err(Error::new(format!(
                    "{} has two sources; keep one",
                    json::quoted(input)
                ))
                .at("input"));
            }
            None => inputs.push((input, Feed::Link(link))),
        }
        Ok(())
    }

    pub fn find(&self, id: &str) -> Result<usize> {
        let ids = self.nodes.iter().map(|node| node.id);
        ids.clone().position(|known| known == id).ok_or_else(|| Error::unknown("node", id, ids))
    }
}

impl<'a> Draft<'a> {
    fn read(value: &'a Value) -> Result<Self> {
        static NO_INPUTS: LazyLock<Value> = LazyLock::new(|| json!({}));
        let object = Object::of(value)?;
        let id = object.required("id", json::name)?;
        let written = object.or("inputs", Object::of(&NO_INPUTS)?, Object::of)?;
        let (body, settings) =
            match object.required("kind", |value| json::choice(value, &node::KINDS))? {
                Some(kind) => {
                    const A_ALONE: &[Port] = &[("a", None), ("b", Some(Input::Number(0.0)))];
                    let ports = if kind.ports.last().is_some_and(|port| port.0 == "b")
                        && node::ignores_b(object)
                    {
                        A_ALONE
                    } else {
                        kind.ports
                    };
                    (Body::Operation((kind.read)(object, written)?, ports), kind.settings)
                }
                None => (Body::Macro(object.required("subgraph", json::name)?), &[][..]),
            };
        let inputs = written.entries(limits::NODE_INPUTS, |name, value| {
            let feed = match value.as_str().and_then(|text| text.strip_prefix('$')) {
                _ if settings.iter().any(|it| it.eq_ignore_ascii_case(name)) => return Ok(None),
                Some(argument) => Feed::Argument(argument),
                None if value.is_number() => Feed::Ready(Input::Number(json::number(value)?)),
                None => Feed::Link(Link::read(value)?),
            };
            Ok(Some((name, feed)))
        });
        Ok(Self {
            id,
            body,
            inputs: inputs.map_err(|error| error.at("inputs"))?.into_iter().flatten().collect(),
        })
    }

    /// Puts the inputs in the order of the ports, with defaults filled in and a switch's cases last.
    fn order_inputs(&mut self) -> Result<()> {
        let Body::Operation(operation, ports) = &mut self.body else { return Ok(()) };
        let mut rest = std::mem::take(&mut self.inputs);
        for &(name, default) in *ports {
            let feed = match rest.iter().position(|&(given, _)| given.eq_ignore_ascii_case(name)) {
                Some(index) => rest.remove(index).1,
                None => Feed::Ready(default.ok_or_else(|| {
                    Error::new("missing; expected a number, {\"from\": node} or an edge").at(name)
                })?),
            };
            self.inputs.push((name, feed));
        }
        let is_switch = matches!(operation, Operation::Switch(_));
        let cases = rest.iter().map(|&(name, _)| {
            let case = name
                .to_ascii_lowercase()
                .strip_prefix("case_")
                .and_then(|number| number.parse::<i32>().ok())
                .filter(|_| is_switch);
            let accepted = ports.iter().map(|port| port.0).chain(is_switch.then_some("case_<n>"));
            case.map(|case| case as f32)
                .ok_or_else(|| Error::unknown("input", name, accepted).at(name))
        });
        let cases = cases.collect::<Result<_>>()?;
        if is_switch {
            *operation = Operation::Switch(cases);
        }
        self.inputs.extend(rest);
        Ok(())
    }
}
