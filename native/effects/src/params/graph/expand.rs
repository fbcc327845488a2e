//! Expands macros and sorts the nodes so that each follows its inputs.

use super::Graph;
use super::node::{Input, Node, Operation};
use super::sheet::{Body, Feed, Link, Sheet};
use crate::json::{self, Error, Result};
use crate::limits;

pub fn expand(main: &Sheet, macros: &[Sheet]) -> Result<Graph> {
    let mut expander = Expander { macros, nodes: Vec::new(), depths: Vec::new(), open: Vec::new() };
    let mut scope = Scope::new(main, Vec::new());
    expander.build_all(&mut scope)?;
    let mut graph = Graph::default();
    for &(param, link) in &main.outputs {
        let node = expander.follow(&scope, link).and_then(|node| graph.wire_node(param, node));
        node.map_err(|error| error.at("edges"))?;
    }
    for (draft, state) in main.nodes.iter().zip(&scope.states) {
        let State::Built(outputs) = state else { continue };
        graph.named.insert(draft.id.into(), outputs[0].1);
        for &(output, node) in outputs.iter().filter(|(output, _)| !output.is_empty()) {
            graph.named.insert(format!("{}.{output}", draft.id).into(), node);
        }
    }
    graph.nodes = expander.nodes;
    Ok(graph)
}

struct Expander<'a> {
    macros: &'a [Sheet<'a>],
    nodes: Vec<Node>,
    /// Of each node: the longest chain that ends in it.
    depths: Vec<usize>,
    /// The macros being expanded, outermost first.
    open: Vec<&'a str>,
}

/// One use of a sheet.
struct Scope<'a> {
    sheet: &'a Sheet<'a>,
    arguments: Vec<(&'a str, Input)>,
    states: Vec<State<'a>>,
}

#[derive(Clone)]
enum State<'a> {
    Waiting,
    /// Its inputs are being built, so reaching it again is a cycle.
    Building,
    /// Its outputs; a plain node has one, with no name.
    Built(Vec<(&'a str, usize)>),
}

impl<'a> Scope<'a> {
    fn new(sheet: &'a Sheet<'a>, arguments: Vec<(&'a str, Input)>) -> Self {
        Self { sheet, arguments, states: vec![State::Waiting; sheet.nodes.len()] }
    }
}

impl<'a> Expander<'a> {
    /// Works through an explicit stack, so that an error's path names the node at fault alone.
    fn build_all(&mut self, scope: &mut Scope<'a>) -> Result<()> {
        let mut stack: Vec<usize> = (0..scope.states.len()).rev().collect();
        while let Some(&index) = stack.last() {
            match self.try_build(scope, index).map_err(|error| error.at_index(index).at("nodes"))? {
                Some(missing) => stack.push(missing),
                None => drop(stack.pop()),
            }
        }
        Ok(())
    }

    /// Returns a node that has to be built first, if there is one.
    fn try_build(&mut self, scope: &mut Scope<'a>, index: usize) -> Result<Option<usize>> {
        if matches!(scope.states[index], State::Built(_)) {
            return Ok(None);
        }
        scope.states[index] = State::Building;
        let draft = &scope.sheet.nodes[index];
        let mut inputs = Vec::new();
        for &(name, feed) in &draft.inputs {
            let here = |error: Error| error.at(name).at("inputs");
            let input = match feed {
                Feed::Ready(input) => input,
                Feed::Argument(argument) => {
                    *lookup("macro argument", &scope.arguments, argument).map_err(here)?
                }
                Feed::Link(link) => match scope.sheet.find(link.from).map_err(here)? {
                    source if matches!(scope.states[source], State::Waiting) => {
                        return Ok(Some(source));
                    }
                    _ => Input::Node(self.follow(scope, link).map_err(here)?),
                },
            };
            inputs.push((name, input));
        }
        scope.states[index] = State::Built(match &draft.body {
            Body::Operation(operation, _) => vec![("", self.add(operation, &inputs)?)],
            Body::Macro(id) => self.use_macro(id, &inputs)?,
        });
        Ok(None)
    }

    fn follow(&self, scope: &Scope<'a>, link: Link) -> Result<usize> {
        match (&scope.states[scope.sheet.find(link.from)?], link.output) {
            (State::Built(outputs), Some(output)) if !outputs[0].0.is_empty() => {
                lookup("output", outputs, output).copied()
            }
            (State::Built(outputs), _) => Ok(outputs[0].1),
            _ => Err(Error::new(format!(
                "a cycle runs through the node {}",
                json::quoted(link.from)
            ))),
        }
    }

    fn add(&mut self, operation: &Operation, inputs: &[(&str, Input)]) -> Result<usize> {
        let inputs: Vec<_> = inputs.iter().map(|&(_, input)| input).collect();
        let below = inputs
            .iter()
            .map(|input| if let Input::Node(node) = input { self.depths[*node] } else { 0 });
        let depth = 1 + below.max().unwrap_or(0);
        if depth > limits::GRAPH_DEPTH {
            return Err(Error::too_many("nodes in one chain", limits::GRAPH_DEPTH));
        }
        if self.nodes.len() == limits::GRAPH_NODES {
            return Err(Error::too_many("nodes once macros are expanded", limits::GRAPH_NODES));
        }
        self.depths.push(depth);
        self.nodes.push(Node { operation: operation.clone(), inputs });
        Ok(self.nodes.len() - 1)
    }

    fn use_macro(
        &mut self,
        id: &'a str,
        given: &[(&'a str, Input)],
    ) -> Result<Vec<(&'a str, usize)>> {
        let ids = self.macros.iter().map(|sheet| sheet.id);
        let sheet = self
            .macros
            .iter()
            .find(|sheet| sheet.id == id)
            .ok_or_else(|| Error::unknown("macro", id, ids).at("subgraph"))?;
        if self.open.contains(&id) {
            return Err(
                Error::new(format!("the macro {} uses itself", json::quoted(id))).at("subgraph")
            );
        }
        if self.open.len() == limits::MACRO_DEPTH {
            return Err(Error::too_many("nested macros", limits::MACRO_DEPTH));
        }
        let mut arguments: Vec<_> =
            sheet.arguments.iter().map(|&(name, default)| (name, Input::Number(default))).collect();
        for &(name, _) in given {
            lookup("macro argument", &arguments, name)
                .map_err(|error| error.at(name).at("inputs"))?;
        }
        arguments.splice(0..0, given.iter().copied());

        self.open.push(id);
        let mut scope = Scope::new(sheet, arguments);
        let outputs = self.build_all(&mut scope).and_then(|()| {
            let follow = |&(name, link)| {
                Ok((name, self.follow(&scope, link).map_err(|error| error.at(name).at("outputs"))?))
            };
            sheet.outputs.iter().map(follow).collect()
        });
        self.open.pop();
        outputs.map_err(|error| Error::new(format!("in the macro {}: {error}", json::quoted(id))))
    }
}

fn lookup<'a, T>(what: &str, entries: &'a [(&str, T)], name: &str) -> Result<&'a T> {
    let found = entries.iter().find(|(known, _)| *known == name);
    found
        .map(|(_, entry)| entry)
        .ok_or_else(|| Error::unknown(what, name, entries.iter().map(|entry| entry.0)))
}
