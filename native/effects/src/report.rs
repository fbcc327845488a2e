//! What a server needs to know about files that it only passes on.

use crate::definition::Definition;
use crate::library::{Failure, Files, Shelf};
use crate::params::Score;
use crate::{Id, limits};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Serialize)]
pub struct Report {
    pub effects: BTreeMap<Id, Summary>,
    pub failures: Vec<Failure>,
    /// The params that each type reads, for suggestions.
    pub type_params: BTreeMap<&'static str, Vec<&'static str>>,
}

#[derive(Default, Serialize)]
pub struct Summary {
    pub kind: &'static str,
    /// Ticks that a plain play lasts; absent if it may last until stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lifetime: Option<f64>,
    /// The selector of each entity anchor.
    pub anchors: Vec<String>,
    /// A collection's own; those of its children are in their summaries.
    pub scores: BTreeSet<Score>,
    pub children: BTreeSet<Id>,
    /// Those of its mask.
    pub params: BTreeSet<String>,
}

pub fn check(files: &Files) -> Report {
    let mut shelf = Shelf::default();
    let failures = shelf.add(files);
    let summarise = |definition| {
        let mut children_left = limits::CHILDREN;
        let lifetime = lifetime(&shelf, definition, 0, &mut children_left);
        Summary { lifetime, ..Summary::of(definition) }
    };
    Report {
        effects: shelf.effects.iter().map(|(id, it)| (id.clone(), summarise(it))).collect(),
        failures,
        type_params: (crate::kinds::KINDS.iter())
            .map(|kind| (kind.name, kind.params().map(|(name, _)| name).collect()))
            .collect(),
    }
}

/// Of a play with this duration, or 0 for the definition's. Errs towards `None`.
fn lifetime(
    shelf: &Shelf,
    definition: &Definition,
    duration: i32,
    children_left: &mut usize,
) -> Option<f64> {
    match definition {
        Definition::Drawn(drawn) => {
            let duration = if duration == 0 { drawn.duration } else { duration };
            (!drawn.persistent && duration >= 0).then_some(duration.max(1).into())
        }
        Definition::Collection(collection) => {
            collection.children.iter().try_fold(1.0, |longest: f64, child| {
                *children_left = children_left.checked_sub(1)?;
                let definition = shelf.effects.get(&child.effect)?;
                let own = lifetime(shelf, definition, child.duration, children_left)?;
                Some(longest.max(child.delay + own))
            })
        }
    }
}

impl Summary {
    fn of(definition: &Definition) -> Self {
        match definition {
            Definition::Drawn(drawn) => Self {
                kind: drawn.kind.name,
                anchors: drawn
                    .positions
                    .anchors()
                    .map(|anchor| anchor.selector_text.clone())
                    .collect(),
                scores: drawn.wants.scores.clone(),
                params: (drawn.params.keys().map(|name| &**name).chain(drawn.graph.wired_params()))
                    .filter(|name| name.starts_with("mask."))
                    .map(String::from)
                    .collect(),
                ..Self::default()
            },
            Definition::Collection(collection) => Self {
                kind: "collection",
                scores: collection
                    .children
                    .iter()
                    .flat_map(|child| child.wants.scores.iter().cloned())
                    .collect(),
                children: collection.children.iter().map(|child| child.effect.clone()).collect(),
                ..Self::default()
            },
        }
    }
}
