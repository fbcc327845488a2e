//! Live edits.

use super::Stage;
use crate::easing::Easing;
use crate::params::{Expression, Key, Keyframes};
use crate::playback::instance::{Edit, Instance};
use crate::playback::message::PlayOptions;
use crate::playback::values::Values;
use crate::{Id, json, limits};
use std::collections::BTreeMap;
use std::sync::Arc;

pub fn key(time: f32, value: f32, easing: Option<&str>) -> Key {
    Key { time, value, easing: easing.map(Easing::named).unwrap_or_default() }
}

impl Stage {
    pub(super) fn set(&mut self, effect: &Id, params: BTreeMap<String, f32>, now: f64) {
        for (param, value) in params.into_iter().take(limits::PARAMS) {
            self.edit(effect, &param, now, |_, _| Edit::Constant(value));
        }
    }

    pub(super) fn set_expression(&mut self, effect: &Id, param: &str, text: &str, now: f64) {
        match Expression::parse(text, limits::EXPRESSION_BYTES) {
            Ok(expression) => {
                self.edit(effect, param, now, |_, _| Edit::Expression(expression.clone()))
            }
            Err(error) => self.warnings.add(format_args!(
                "{effect}: the expression for {} is ignored: {error}",
                json::quoted(param)
            )),
        }
    }

    pub(super) fn add_keyframe(&mut self, effect: &Id, param: &str, key: Key, now: f64) {
        let param = &param.to_ascii_lowercase();
        self.edit(effect, param, now, |stage, instance| {
            if key.time < 0.0 {
                return Edit::Glide(stage.glide(instance, param, &key, now));
            }
            let mut keys = match instance.edit_of(param) {
                Some(Edit::Keyframes(keys)) => keys.clone(),
                _ => instance
                    .param(param)
                    .and_then(|param| param.keyframes())
                    .cloned()
                    .unwrap_or_default(),
            };
            keys.insert(key.clone());
            Edit::Keyframes(keys)
        });
    }

    fn glide(&self, instance: &Instance, param: &str, to: &Key, now: f64) -> Keyframes {
        let age = instance.age(now) as f32;
        let around = self.surroundings();
        let mut keys = Keyframes::default();
        keys.insert(Key {
            time: age,
            value: Values::new(instance, now, &around).get(param),
            easing: to.easing.clone(),
        });
        keys.insert(Key { time: age - to.time, ..to.clone() });
        keys
    }

    /// Edits every instance of the effect that is not fading out, and starts one if there is none.
    fn edit(
        &mut self,
        effect: &Id,
        param: &str,
        now: f64,
        make: impl Fn(&Self, &Instance) -> Edit,
    ) {
        if param.len() > limits::NAME_BYTES || self.changes.1 > limits::CHANGES_PER_TICK {
            return;
        }
        let is_target = |instance: &Instance| instance.effect == *effect && !instance.is_stopping();
        if !self.instances.iter().any(is_target) {
            self.start(effect.clone(), PlayOptions::default(), None, now);
        }
        let param: Arc<str> = param.to_ascii_lowercase().into();
        let mut load = self.load_in_use();
        self.changes.1 += self.instances.len() / 64;
        for index in 0..self.instances.len() {
            if is_target(&self.instances[index]) {
                self.steps.set(0);
                let edit = make(self, &self.instances[index]);
                self.changes.1 += edit.load() + self.steps.get() / 8;
                load += edit.load();
                if load > limits::LIVE_VALUES || self.changes.1 > limits::CHANGES_PER_TICK {
                    return self.warnings.add(format_args!(
                        "{effect}: there are too many live edits; the rest are dropped"
                    ));
                }
                self.instances[index].edit(param.clone(), edit);
            }
        }
    }
}
