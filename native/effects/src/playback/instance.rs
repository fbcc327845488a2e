//! One play of one definition: its clock, its fades and its live edits.

use super::message::PlayOptions;
use crate::definition::{Child, Definition, Drawn};
use crate::easing::Easing;
use crate::library::Library;
use crate::params::{Expression, Keyframes, Param};
use crate::selector;
use crate::{Id, Scene, limits};
use glam::DVec3;
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Instance {
    pub effect: Id,
    pub definition: Arc<Drawn>,
    pub parent: Option<Parent>,
    pub number: i64,
    pub seed: u64,
    pub sound_pending: bool,
    pub easing: Option<Easing>,
    pub overrides: BTreeMap<String, f32>,
    /// Oldest first.
    pub edits: Vec<(Arc<str>, Edit)>,
    pub played_at: Option<DVec3>,
    pub moved_to: Option<DVec3>,
    pub points: Vec<DVec3>,
    /// The UUID for each entity anchor, once all are picked.
    pub entities: Vec<u128>,
    start: f64,
    duration: i32,
    /// Ticks that `start` and `end` params take, and after which a looping timeline wraps.
    length: Option<f64>,
    stopped_at_age: Option<f64>,
    /// Counted against `limits::LIVE_VALUES`.
    load: usize,
}

/// The entry of a collection that started an instance.
#[derive(Clone)]
pub struct Parent {
    pub collection: Id,
    pub index: usize,
    pub entry: Arc<Child>,
}

#[derive(Clone)]
pub enum Edit {
    Constant(f32),
    Expression(Expression),
    /// Along the timeline.
    Keyframes(Keyframes),
    /// Along the instance's age, which does not wrap.
    Glide(Keyframes),
}

impl Edit {
    pub fn load(&self) -> usize {
        match self {
            Self::Constant(_) => 1,
            Self::Expression(expression) => expression.steps(),
            Self::Keyframes(keys) | Self::Glide(keys) => keys.count(),
        }
    }
}

impl Parent {
    /// Takes the entry from the files that are loaded now. False if it is gone.
    pub fn rebind(&mut self, library: &Library) -> bool {
        let Some(Definition::Collection(collection)) = library.effect(&self.collection) else {
            return false;
        };
        let entry =
            collection.children.get(self.index).filter(|entry| entry.effect == self.entry.effect);
        entry.map(|entry| self.entry = entry.clone()).is_some()
    }
}

impl Instance {
    pub fn new(
        effect: Id,
        definition: Arc<Drawn>,
        options: PlayOptions,
        parent: Option<Parent>,
        start: f64,
        seed: u64,
    ) -> Self {
        let mut instance = Self {
            effect,
            sound_pending: definition.sound.is_some(),
            definition,
            number: options.instance,
            seed,
            easing: options.easing.as_deref().map(Easing::named),
            overrides: (options.params.into_iter())
                .filter(|(name, _)| name.len() <= limits::NAME_BYTES)
                .take(limits::PARAMS)
                .map(|(name, value)| (name.to_ascii_lowercase(), value))
                .collect(),
            edits: Vec::new(),
            played_at: options.position.map(DVec3::from),
            moved_to: None,
            points: options
                .positions
                .into_iter()
                .take(limits::POSITIONS)
                .map(DVec3::from)
                .collect(),
            entities: options
                .entities
                .iter()
                .take(limits::ENTITY_ANCHORS)
                .filter_map(|uuid| selector::parse_uuid(uuid))
                .collect(),
            start,
            duration: options.duration,
            parent,
            length: None,
            stopped_at_age: None,
            load: 0,
        };
        instance.load = instance.overrides.len() + instance.points.len();
        instance.measure();
        instance
    }

    /// Carries on with the files that are loaded now. False if its own is gone.
    pub fn rebind(&mut self, library: &Library) -> bool {
        let Some(Definition::Drawn(definition)) = library.effect(&self.effect) else {
            return false;
        };
        self.definition = definition.clone();
        self.parent.take_if(|parent| !parent.rebind(library));
        self.measure();
        true
    }

    fn measure(&mut self) {
        let definition = &self.definition;
        self.length = if self.duration > 0 && !definition.looping {
            Some(self.duration.min(limits::PLAY_TICKS).into())
        } else if definition.duration < 0 && definition.looping {
            let names = definition
                .params
                .keys()
                .chain(self.parent.iter().flat_map(|parent| parent.entry.params.keys()));
            let last_keys = names.filter_map(|name| self.param(name)?.keyframes()?.last());
            last_keys.map(|key| f64::from(key.time)).filter(|&time| time > 0.0).reduce(f64::max)
        } else {
            Some(definition.duration.max(1).into())
        };
    }

    /// As its collection or its file gives it.
    pub fn param(&self, name: &str) -> Option<&Param> {
        self.parent
            .as_ref()
            .and_then(|parent| parent.entry.params.get(name))
            .or_else(|| self.definition.params.get(name))
    }

    pub fn age(&self, now: f64) -> f64 {
        (now - self.start).max(0.0)
    }

    pub fn length(&self) -> f64 {
        self.length.unwrap_or(1.0)
    }

    pub fn time(&self, now: f64) -> f32 {
        (self.length.filter(|_| self.definition.looping))
            .map_or(self.age(now), |period| self.age(now) % period) as f32
    }

    pub fn weight(&self, now: f64) -> f32 {
        let (age, fade) = (self.age(now), self.definition.fade_ticks);
        if fade == 0.0 {
            return f32::from(self.stopped_at_age.is_none());
        }
        let leaving = self.stopped_at_age.map_or(1.0, |stopped| 1.0 - (age - stopped) / fade);
        (age / fade).min(leaving).clamp(0.0, 1.0) as f32
    }

    pub fn is_stopping(&self) -> bool {
        self.stopped_at_age.is_some()
    }

    /// Returns whether it stays, to fade out.
    pub fn stop(&mut self, now: f64) -> bool {
        self.definition.fade_ticks > 0.0 && self.stopped_at_age.replace(self.age(now)).is_none()
    }

    pub fn is_over(&self, now: f64) -> bool {
        let age = self.age(now);
        let until_stopped = self.definition.persistent
            || self.duration < 0
            || self.duration == 0 && self.definition.duration < 0;
        let rests_at_zero = |(_, edit): &(_, Edit)| match edit {
            Edit::Constant(value) => *value == 0.0,
            Edit::Expression(_) => false,
            Edit::Keyframes(keys) | Edit::Glide(keys) => {
                keys.last().is_some_and(|key| key.value == 0.0 && age >= key.time.into())
            }
        };
        self.stopped_at_age.is_some_and(|stopped| age - stopped >= self.definition.fade_ticks)
            || !until_stopped
                && (age >= self.length()
                    || !self.edits.is_empty() && self.edits.iter().all(rests_at_zero))
    }

    pub fn edit_of(&self, param: &str) -> Option<&Edit> {
        self.edits.iter().find(|(name, _)| **name == *param).map(|(_, edit)| edit)
    }

    pub fn edit(&mut self, param: Arc<str>, edit: Edit) {
        let replaced = self.edits.iter().position(|(name, _)| *name == param);
        if let Some(index) = replaced.or((self.edits.len() == limits::PARAMS).then_some(0)) {
            self.load -= self.edits.remove(index).1.load();
        }
        self.load += edit.load();
        self.edits.push((param, edit));
    }

    pub fn load(&self) -> usize {
        self.load
    }

    /// Picks the anchors' entities where no server has. Returns the steps that it took.
    pub fn pick_entities(&mut self, scene: &Scene) -> usize {
        let anchors = || self.definition.positions.anchors();
        if !self.definition.wants.entities || self.entities.len() == anchors().count() {
            return 0;
        }
        let picks = anchors()
            .map(|anchor| anchor.selector.find(scene, self.seed).map(|entity| entity.uuid));
        self.entities = picks.collect::<Option<_>>().unwrap_or_default();
        anchors().map(|anchor| anchor.selector.steps() * scene.entities.len()).sum()
    }
}
