//! What collections have yet to start.

use super::instance::Parent;
use super::message::{PlayOptions, Target};
use super::outbox::Warnings;
use crate::definition::{Collection, Definition};
use crate::library::Library;
use crate::{Id, limits};
use std::sync::Arc;

/// Sorted by time. Nested collections are unfolded when the outermost is played.
#[derive(Default)]
pub struct Queue(Vec<Queued>);

pub struct Queued {
    pub due: f64,
    pub action: Action,
    /// The collections that led to it, outermost first.
    ancestors: Arc<[Id]>,
    /// The number under which the outermost was played.
    number: i64,
}

pub enum Action {
    Start { parent: Parent, position: Option<[f64; 3]> },
    Sound(Id),
}

/// One play of a collection, being unfolded.
struct Unfolding<'a> {
    queue: &'a mut Vec<Queued>,
    options: &'a PlayOptions,
    library: &'a Library,
    warnings: &'a Warnings,
    visited: usize,
}

impl Queue {
    /// Returns how many children it looked at.
    pub fn add(
        &mut self,
        id: &Id,
        collection: &Collection,
        options: &PlayOptions,
        now: f64,
        library: &Library,
        warnings: &Warnings,
    ) -> usize {
        let mut unfolding =
            Unfolding { queue: &mut self.0, options, library, warnings, visited: 0 };
        unfolding.unfold(collection, [id.clone()].into(), now);
        unfolding.visited
    }

    pub fn take_while_due(&mut self, is_due: impl Fn(f64) -> bool) -> Vec<Queued> {
        self.0.drain(..self.0.partition_point(|queued| is_due(queued.due))).collect()
    }

    pub fn cancel(&mut self, target: &Target) {
        self.0.retain(|queued| match target {
            Target::Effect(id) => !queued.ancestors.contains(id),
            Target::Instance(number) => queued.number != *number || *number == 0,
        });
    }

    pub fn rebind(&mut self, library: &Library) {
        self.0.retain_mut(|queued| match &mut queued.action {
            Action::Start { parent, .. } => parent.rebind(library),
            Action::Sound(_) => true,
        });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn parents(&self) -> impl Iterator<Item = &Parent> {
        self.0.iter().filter_map(|queued| {
            if let Action::Start { parent, .. } = &queued.action { Some(parent) } else { None }
        })
    }
}

impl Unfolding<'_> {
    fn unfold(&mut self, collection: &Collection, ancestors: Arc<[Id]>, start: f64) {
        let id = &ancestors[ancestors.len() - 1];
        if let Some(sound) = &collection.sound {
            self.push(start, Action::Sound(sound.clone()), &ancestors);
        }
        for (index, entry) in collection.children.iter().enumerate() {
            if self.visited == limits::CHILDREN {
                return self.warnings.add(format_args!(
                    "{}: descendants past the first {} are left out",
                    ancestors[0],
                    limits::CHILDREN
                ));
            }
            self.visited += 1;
            let (child, due, position) =
                (&entry.effect, start + entry.delay, self.options.position);
            match self.library.effect(child) {
                None => self
                    .warnings
                    .add(format_args!("{id}: there is no effect {child}, so it is left out")),
                Some(Definition::Collection(_)) if ancestors.len() == limits::COLLECTION_DEPTH => {
                    self.warnings.add(format_args!(
                        "{id}: {child} is left out, because collections nest {} deep at most",
                        limits::COLLECTION_DEPTH
                    ))
                }
                Some(Definition::Collection(inner)) => {
                    self.unfold(inner, ancestors.iter().chain([child]).cloned().collect(), due)
                }
                Some(Definition::Drawn(drawn))
                    if position.is_none() && drawn.positions.anchors().next().is_some() =>
                {
                    self.warnings.add(format_args!("{id}: {child} follows an entity, so in a collection it needs a play position"));
                }
                Some(Definition::Drawn(_)) => {
                    let parent = Parent { collection: id.clone(), index, entry: entry.clone() };
                    self.push(due, Action::Start { parent, position }, &ancestors);
                }
            }
        }
    }

    fn push(&mut self, due: f64, action: Action, ancestors: &Arc<[Id]>) {
        if self.queue.len() == limits::QUEUED_CHILDREN {
            return self.warnings.add(format_args!(
                "{} children of collections are waiting; more are left out",
                limits::QUEUED_CHILDREN
            ));
        }
        let place = self.queue.partition_point(|queued| queued.due <= due);
        self.queue.insert(
            place,
            Queued { due, action, ancestors: ancestors.clone(), number: self.options.instance },
        );
    }
}
