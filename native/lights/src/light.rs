//! One light over time: gliding, fading, flickering, ending.

use crate::{Change, Clock, Description, Entities, Pose};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

const TICKS_PER_SECOND: f64 = 20.0;
/// Ticks without a change after which a new light counts as still, and one that has changed before.
const SETTLING_TICKS: [f64; 2] = [2.0, 40.0];

/// Each is read twice in every frame, so what few lights need is boxed.
pub(crate) struct Light {
    pub id: u64,
    pub description: Description,
    /// Where a glide to the description's pose began, and when.
    glide: Option<Box<(Pose, f64)>>,
    /// For a light that follows an entity: where it was last seen.
    last_pose: Option<Box<Pose>>,
    born: f64,
    renewed: f64,
    still_from: f64,
    /// When its fade-out ends, once it has been removed.
    gone: Option<f64>,
}

impl Light {
    pub fn new(id: u64, description: &Description, now: f64) -> Self {
        Self {
            id,
            description: *description,
            glide: None,
            last_pose: None,
            born: now,
            renewed: now,
            still_from: now + SETTLING_TICKS[0],
            gone: None,
        }
    }

    #[inline]
    pub fn change(&mut self, description: &Description, change: Change, clock: &Clock) {
        if self.is_removed() {
            return;
        }
        // Starting at the tick's start keeps the speed even, as the game does for entities.
        let same_frame_of_reference = description.attached_to == self.description.attached_to;
        if change.smooth && same_frame_of_reference && !clock.is_stopped() {
            let glide = (self.own_pose(clock.tick_start()), clock.tick_start());
            **self.glide.get_or_insert_default() = glide;
        } else {
            self.glide = None;
        }
        if change.renew || self.description.timing.lifetime.is_none() {
            self.renewed = clock.now();
        }
        if (description.pose, description.shape) != (self.description.pose, self.description.shape)
        {
            self.still_from = clock.now() + SETTLING_TICKS[1];
        }
        self.description = *description;
    }

    pub fn remove(&mut self, now: f64) {
        self.gone.get_or_insert(now + f64::from(self.description.timing.fade_out));
    }

    pub fn is_still(&self, now: f64) -> bool {
        now >= self.still_from && self.description.attached_to == [None; 2]
    }

    pub fn is_removed(&self) -> bool {
        self.gone.is_some()
    }

    pub fn end(&self) -> f64 {
        let lifetime = self.description.timing.lifetime.unwrap_or(f32::INFINITY);
        (self.renewed + f64::from(lifetime)).min(self.gone.unwrap_or(f64::INFINITY))
    }

    /// In the world; none while an entity that it follows is not there. A light that ended with
    /// its entity fades out where that was.
    #[inline]
    pub fn pose(&mut self, now: f64, entities: &Entities) -> Option<Pose> {
        if self.description.attached_to == [None; 2] {
            return Some(self.own_pose(now));
        }
        let pose = self.attached_pose(now, entities);
        if let Some(pose) = pose {
            **self.last_pose.get_or_insert_default() = pose;
        }
        if self.is_removed() { self.last_pose.as_deref().copied() } else { pose }
    }

    fn attached_pose(&self, now: f64, entities: &Entities) -> Option<Pose> {
        let mut pose = self.own_pose(now);
        if let Some(id) = self.description.attached_to[0] {
            let entity = entities.get(id)?;
            pose.position += entity.feet;
            pose.direction = entity.gaze.normalize_or(pose.direction);
        }
        if let Some(id) = self.description.attached_to[1] {
            pose.end += entities.get(id)?.feet;
        }
        Some(pose)
    }

    /// How far it has faded in and not yet out, from 0 to 1.
    #[inline]
    pub fn fade(&self, now: f64) -> f32 {
        let ramp = |ticks: f64, length: f32| {
            if length > 0.0 { (ticks as f32 / length).clamp(0.0, 1.0) } else { 1.0 }
        };
        let timing = &self.description.timing;
        ramp(now - self.born, timing.fade_in).min(ramp(self.end() - now, timing.fade_out))
    }

    /// The share of its brightness that flicker leaves: smooth noise, different for each light.
    pub fn flicker(&self, now: f64) -> f32 {
        let flicker = &self.description.flicker;
        if flicker.amount == 0.0 {
            return 1.0;
        }
        let noise = |step: u64| {
            let mixed = FxBuildHasher.hash_one((self.id, step));
            f32::from(FxBuildHasher.hash_one(mixed ^ mixed >> 29) as u16) / f32::from(u16::MAX)
        };
        let seconds = (now - self.born) / TICKS_PER_SECOND;
        let steps = seconds * f64::from(flicker.changes_per_second) + f64::from(noise(u64::MAX));
        let (step, share) = (steps as u64, steps.fract() as f32);
        let eased = share * share * (3.0 - 2.0 * share);
        1.0 - flicker.amount * (noise(step) * (1.0 - eased) + noise(step + 1) * eased)
    }

    fn own_pose(&self, now: f64) -> Pose {
        match self.glide.as_deref() {
            Some((from, start)) if now - start < 1.0 => {
                from.towards(&self.description.pose, (now - start).max(0.0) as f32)
            }
            _ => self.description.pose,
        }
    }
}
