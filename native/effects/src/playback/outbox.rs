//! What a [`Stage`](super::Stage) has to tell the game.

use crate::{Id, TextureSource, limits};
use serde::Serialize;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashSet};
use std::fmt::Arguments;

#[derive(Default, Serialize)]
pub struct Outbox {
    /// Each is one line for the log.
    pub warnings: Vec<String>,
    pub sounds: Vec<Sound>,
    /// Present if they changed.
    pub needs: Option<Needs>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Sound {
    pub id: Id,
    pub volume: f32,
    pub pitch: f32,
    /// A block. Without one, it plays like a sound of the interface.
    pub position: Option<[i32; 3]>,
}

/// What the game has to supply from now on.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Needs {
    /// False while nothing runs or waits, and the game need not call at all.
    pub frames: bool,
    /// Whether it has to ask for [`Stage::lights`](super::Stage::lights) too.
    pub lights: bool,
    pub entities: bool,
    pub textures: BTreeSet<TextureSource>,
}

impl Outbox {
    pub fn is_empty(&self) -> bool {
        self.warnings.is_empty() && self.sounds.is_empty() && self.needs.is_none()
    }
}

/// Gives each warning once.
#[derive(Default)]
pub struct Warnings {
    given: RefCell<HashSet<String>>,
    fresh: RefCell<Vec<String>>,
    /// A tick, and how many were given since.
    recent: (f64, Cell<usize>),
}

impl Warnings {
    pub fn add(&self, warning: Arguments) {
        let mut given = self.given.borrow_mut();
        if given.len().max(self.recent.1.get()) < limits::WARNINGS
            && given.insert(warning.to_string())
        {
            self.recent.1.update(|count| count + 1);
            self.fresh.borrow_mut().push(warning.to_string());
        }
    }

    pub fn take_fresh(&self) -> Vec<String> {
        self.fresh.take()
    }

    pub fn allow_again(&mut self, now: f64) {
        self.given.take();
        if now >= self.recent.0 + limits::WARNING_TICKS {
            self.recent = (now, Cell::new(0));
        }
    }
}
