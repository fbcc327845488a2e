use super::Context;
use crate::easing::Easing;
use crate::json::{self, Error, Object, Result};
use crate::{limits, math};
use serde_json::Value;

/// Sorted by time.
#[derive(Clone, Default)]
pub struct Keyframes(Vec<Key>);

#[derive(Clone)]
pub struct Key {
    pub time: f32,
    pub value: f32,
    /// Of the stretch from this key to the next.
    pub easing: Easing,
}

impl Key {
    fn read(value: &Value) -> Result<Self> {
        let object = Object::of(value)?;
        Ok(Self {
            time: object.required("time", json::number)?,
            value: object.required("value", json::number)?,
            easing: object.or("easing", Easing::Linear, Easing::read)?,
        })
    }
}

impl Keyframes {
    pub fn read(value: &Value) -> Result<Self> {
        let mut keys = json::list(value, limits::KEYFRAMES, Key::read)?;
        keys.sort_by(|a, b| a.time.total_cmp(&b.time));
        Ok(Self(keys))
    }

    /// The points of a graph's `curve` node, which must already be in order.
    pub fn read_points(value: &Value) -> Result<Self> {
        let keys = json::list(value, limits::GRAPH_CURVE_POINTS, Key::read)?;
        if keys.is_empty() || !keys.is_sorted_by(|a, b| a.time < b.time) {
            return Err(Error::new("expected at least one point, with strictly rising times"));
        }
        Ok(Self(keys))
    }

    /// Replaces a key at the same time.
    pub fn insert(&mut self, key: Key) {
        self.0.retain(|old| old.time != key.time);
        self.0.insert(self.0.partition_point(|old| old.time < key.time), key);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn last(&self) -> Option<&Key> {
        self.0.last()
    }

    /// Past the end the last stretch holds at its easing's final value, which need not be 1.
    pub fn at(&self, time: f32, context: &Context) -> f32 {
        match &self.0[..] {
            [] => 0.0,
            [only] => only.value,
            [first, ..] if time < first.time => first.value,
            keys => {
                let next = keys.partition_point(|key| key.time <= time).clamp(1, keys.len() - 1);
                let (from, to) = (&keys[next - 1], &keys[next]);
                let progress =
                    if time >= to.time { 1.0 } else { (time - from.time) / (to.time - from.time) };
                math::mix(from.value, to.value, context.ease(&from.easing, progress))
            }
        }
    }

    /// As [`Self::at`], but the plain end values hold outside the keys.
    pub fn at_clamped(&self, time: f32, context: &Context) -> f32 {
        match &self.0[..] {
            [first, ..] if time <= first.time => first.value,
            [.., last] if time >= last.time => last.value,
            _ => self.at(time, context),
        }
    }
}
