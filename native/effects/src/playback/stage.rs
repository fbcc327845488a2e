//! Everything that runs on one client. Times are in ticks of a clock that stops when the game does.

mod drawing;
mod editing;
mod shining;

use super::instance::{Instance, Parent};
use super::message::{Aged, Message, PlayOptions, Target};
use super::outbox::{Needs, Outbox, Sound, Warnings};
use super::queue::{Action, Queue};
use crate::definition::Definition;
use crate::json;
use crate::library::{Files, Library, Origin};
use crate::params::Score;
use crate::{Id, Scene, limits};
use drawing::Turning;
use std::cell::Cell;
use std::collections::HashMap;

#[derive(Default)]
pub struct Stage {
    library: Library,
    /// Oldest first.
    instances: Vec<Instance>,
    queue: Queue,
    scores: HashMap<Score, i32>,
    /// Of the latest view.
    scene: Scene,
    turning: Turning,
    /// Seeds instances.
    plays: u64,
    /// A tick, and the changes made in it.
    changes: (f64, usize),
    /// Spent on params since the frame began.
    steps: Cell<usize>,
    warnings: Warnings,
    sounds: Vec<Sound>,
    needs: Needs,
    needs_are_stale: bool,
}

impl Stage {
    /// Acts on the JSON of a [`Message`]. One that cannot be read gives a warning and nothing else.
    pub fn receive(&mut self, origin: Origin, now: f64, message: &[u8]) {
        if self.changes.0 != now.floor() {
            self.changes = (now.floor(), 0);
        }
        match serde_json::from_slice(message) {
            Ok(Message::Replay(messages)) => self.replay(origin, now, messages),
            Ok(message) => self.apply(origin, now, message),
            Err(cause) => self.warnings.add(format_args!(
                "an effect message was not understood: {}",
                json::printable(&cause.to_string())
            )),
        }
        self.needs_are_stale = true;
    }

    pub fn take_outbox(&mut self) -> Outbox {
        let needs = std::mem::take(&mut self.needs_are_stale)
            .then(|| self.find_needs())
            .filter(|needs| *needs != self.needs);
        if let Some(needs) = &needs {
            self.needs = needs.clone();
        }
        Outbox {
            warnings: self.warnings.take_fresh(),
            sounds: std::mem::take(&mut self.sounds),
            needs,
        }
    }

    /// As [`Self::take_outbox`] last reported them.
    pub fn needs(&self) -> &Needs {
        &self.needs
    }

    /// The id of each running instance, oldest first.
    pub fn running(&self) -> impl Iterator<Item = &Id> {
        self.instances.iter().map(|instance| &instance.effect)
    }

    fn apply(&mut self, origin: Origin, now: f64, message: Message) {
        // A child that is due this very moment still waits, so a stop in the same tick cancels it.
        self.start_children(|due| due < now);
        self.instances.retain(|instance| instance.sound_pending || !instance.is_over(now));
        match message {
            Message::Files(files) => self.load(origin, &files, now),
            Message::Stop(target) => self.stop(&target, now),
            Message::StopAll {} => {
                self.queue = Queue::default();
                self.instances.retain_mut(|instance| instance.stop(now));
            }
            Message::Leave {} => {
                self.library.forget(Origin::Server);
                *self = Self {
                    library: std::mem::take(&mut self.library),
                    needs: self.needs.clone(),
                    ..Self::default()
                };
            }
            Message::Scores(scores) => {
                self.scores = scores
                    .into_iter()
                    .take(limits::SCORES)
                    .map(|score| (score.of, score.value))
                    .collect();
            }
            Message::Move { instance: number, position } => {
                let moved = self
                    .instances
                    .iter_mut()
                    .filter(|instance| number != 0 && instance.number == number);
                moved.for_each(|instance| instance.moved_to = Some(position.into()));
            }
            Message::Replay(_) => {
                self.warnings.add(format_args!("a replay inside a replay is ignored"))
            }
            _ if self.changes.1 > limits::CHANGES_PER_TICK => {
                self.warnings.add(format_args!(
                    "effects were changed more than {} times in a tick; the rest is dropped",
                    limits::CHANGES_PER_TICK
                ));
            }
            Message::Play(play) => self.play(play.effect, play.options, now),
            Message::Set { effect, params } => self.set(&effect, params, now),
            Message::SetExpression { effect, param, expression } => {
                self.set_expression(&effect, &param, &expression, now)
            }
            Message::Keyframe { effect, param, time, value, easing } => {
                self.add_keyframe(
                    &effect,
                    &param,
                    editing::key(time, value, easing.as_deref()),
                    now,
                );
            }
        }
    }

    /// Lives through the messages at their own times, in silence, so that each effect is where it
    /// would have been had the player stayed.
    fn replay(&mut self, origin: Origin, now: f64, messages: Vec<Aged>) {
        let sounds = self.sounds.len();
        for Aged { age, message } in messages.into_iter().take(limits::REPLAYED_MESSAGES) {
            if !matches!(message, Message::Files(_)) {
                self.apply(origin, now - age.clamp(0.0, f32::MAX.into()), message);
                self.silence();
            }
        }
        self.start_children(|due| due <= now);
        self.silence();
        self.sounds.truncate(sounds);
    }

    fn silence(&mut self) {
        self.instances.iter_mut().for_each(|instance| instance.sound_pending = false);
    }

    fn load(&mut self, origin: Origin, files: &Files, now: f64) {
        for failure in self.library.load(origin, files) {
            let kind = if failure.is_curve { "curve" } else { "effect" };
            self.warnings
                .add(format_args!("the {kind} {} is not loaded: {}", failure.id, failure.error));
        }
        if !files.more {
            self.warnings.allow_again(now);
            self.instances.retain_mut(|instance| instance.rebind(&self.library));
            self.queue.rebind(&self.library);
        }
    }

    fn play(&mut self, effect: Id, options: PlayOptions, now: f64) {
        if options.instance != 0 {
            self.instances.retain(|instance| instance.number != options.instance);
            self.queue.cancel(&Target::Instance(options.instance));
        }
        match self.library.effect(&effect) {
            Some(Definition::Collection(collection)) => {
                self.changes.1 += self.queue.add(
                    &effect,
                    collection,
                    &options,
                    now,
                    &self.library,
                    &self.warnings,
                );
            }
            _ => self.start(effect, options, None, now),
        }
    }

    fn start(&mut self, effect: Id, options: PlayOptions, parent: Option<Parent>, start: f64) {
        let Some(Definition::Drawn(definition)) = self.library.effect(&effect) else {
            return self.warnings.add(format_args!("there is no effect {effect} to start"));
        };
        self.plays += 1;
        self.changes.1 += 1 + definition.params.len() / 8;
        let seed = fastrand::Rng::with_seed(self.plays ^ start.to_bits()).u64(..);
        let instance = Instance::new(effect, definition.clone(), options, parent, start, seed);
        while self.instances.len() == limits::INSTANCES
            || instance.load() > 0 && self.load_in_use() + instance.load() > limits::LIVE_VALUES
        {
            self.instances.remove(0);
        }
        self.instances.push(instance);
    }

    fn load_in_use(&self) -> usize {
        self.instances.iter().map(Instance::load).sum()
    }

    fn start_children(&mut self, is_due: impl Fn(f64) -> bool) {
        for queued in self.queue.take_while_due(is_due) {
            self.needs_are_stale = true;
            match queued.action {
                Action::Sound(id) => {
                    self.add_sound(Sound { id, volume: 1.0, pitch: 1.0, position: None })
                }
                Action::Start { parent, position } => {
                    let options = PlayOptions {
                        duration: parent.entry.duration,
                        position,
                        ..PlayOptions::default()
                    };
                    self.start(parent.entry.effect.clone(), options, Some(parent), queued.due);
                }
            }
        }
    }

    fn add_sound(&mut self, sound: Sound) {
        if self.sounds.len() < limits::SOUNDS_PER_FRAME {
            self.sounds.push(sound);
        }
    }

    fn stop(&mut self, target: &Target, now: f64) {
        self.queue.cancel(target);
        self.instances.retain_mut(|instance| {
            let is_target = match target {
                Target::Effect(id) => instance.effect == *id,
                Target::Instance(number) => instance.number == *number && *number != 0,
            };
            !is_target || instance.stop(now)
        });
    }

    /// Counts queued children too, so that their textures and entities are there when they start.
    fn find_needs(&self) -> Needs {
        let mut needs = Needs {
            frames: !self.instances.is_empty() || !self.queue.is_empty(),
            ..Needs::default()
        };
        let running =
            self.instances.iter().map(|instance| (&instance.definition, instance.parent.as_ref()));
        let waiting = self.queue.parents().filter_map(|parent| {
            match self.library.effect(&parent.entry.effect)? {
                Definition::Drawn(definition) => Some((definition, Some(parent))),
                Definition::Collection(_) => None,
            }
        });
        for (definition, parent) in running.chain(waiting) {
            needs.lights |= definition.kind.program.is_none();
            needs.entities |= definition.wants.entities
                || parent.is_some_and(|parent| parent.entry.wants.entities);
            if let Some(texture) =
                definition.effect.texture().filter(|texture| !needs.textures.contains(texture))
            {
                if needs.textures.len() < limits::TEXTURES {
                    needs.textures.insert(texture.clone());
                } else {
                    self.warnings.add(format_args!(
                        "effects use {} textures at most; those with others are not drawn",
                        limits::TEXTURES
                    ));
                }
            }
        }
        needs
    }
}
