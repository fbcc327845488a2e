//! What a param can see while it is evaluated.

use super::Score;
use crate::easing::Easing;
use crate::library::Library;
use crate::playback::Warnings;
use crate::selector::Selector;
use crate::{Entity, Scene, math};
use glam::{DVec3, Vec2};
use std::cell::{Cell, RefCell};
use std::collections::HashMap;

/// The same for all instances in one view.
pub struct Surroundings<'a> {
    pub scene: &'a Scene,
    pub library: &'a Library,
    pub scores: &'a HashMap<Score, i32>,
    /// Degrees of yaw and pitch per frame, smoothed.
    pub turn: Vec2,
    pub warnings: &'a Warnings,
    /// Counted against `limits::STEPS_PER_FRAME`.
    pub steps: &'a Cell<usize>,
}

/// One instance at one moment.
pub struct Context<'a> {
    pub around: &'a Surroundings<'a>,
    /// Ticks along the timeline; wraps in a looping effect.
    pub time: f32,
    /// Ticks that a `start` and `end` param takes.
    pub length: f32,
    pub easing: &'a Easing,
    /// Where the effect was played or moved to. It replaces each binding's `pos`.
    pub position: Option<DVec3>,
    pub seed: u64,
    pub random: RefCell<fastrand::Rng>,
}

impl Context<'_> {
    pub fn ease(&self, easing: &Easing, x: f32) -> f32 {
        easing.apply(x, |id| self.around.library.curve(id)).unwrap_or_else(|name| {
            self.around
                .warnings
                .add(format_args!("there is no easing or curve named {name}, so linear is used"));
            math::saturate(x)
        })
    }

    pub fn spend(&self, steps: usize) {
        self.around.steps.update(|spent| spent + steps);
    }

    pub fn find(&self, selector: &Selector) -> Option<&Entity> {
        self.spend(self.around.scene.entities.len() * selector.steps());
        selector.find(self.around.scene, self.seed)
    }
}
