//! One view of one frame.

use super::Stage;
use crate::definition::SOUND_POSITION;
use crate::kinds::KINDS;
use crate::mask::MaskData;
use crate::params::Surroundings;
use crate::playback::instance::Instance;
use crate::playback::outbox::Sound;
use crate::playback::values::Values;
use crate::{Draw, Scene, View, limits, math};
use bytemuck::Zeroable;
use glam::Vec2;
use std::collections::HashMap;

/// How fast the camera turns, for `camera_yaw_delta` and `camera_pitch_delta`.
#[derive(Default)]
pub struct Turning {
    /// The time and the angles of the last frame.
    last: Option<(f64, Vec2)>,
    degrees_per_frame: Vec2,
}

impl Turning {
    /// Frames come only while something runs, so a longer gap than this is a fresh start.
    const LONGEST_FRAME_TICKS: f64 = 10.0;

    fn follow(&mut self, view: View, now: f64) {
        let angles = view.yaw_and_pitch();
        self.degrees_per_frame = match self.last.replace((now, angles)) {
            Some((then, before)) if (0.0..Self::LONGEST_FRAME_TICKS).contains(&(now - then)) => {
                let step = (angles - before).map(math::wrap_degrees);
                self.degrees_per_frame.lerp(step, 1.0 - (-8.0 * (now - then) as f32).exp())
            }
            _ => Vec2::ZERO,
        };
    }
}

impl Stage {
    /// Brings everything up to `now` and returns what to draw, in order.
    pub fn frame(&mut self, now: f64, scene: Scene) -> Vec<Draw> {
        self.advance(now, scene);
        self.draws(now)
    }

    /// Again at the same time, it changes nothing.
    pub(super) fn advance(&mut self, now: f64, scene: Scene) {
        self.scene = scene;
        self.steps.set(0);
        if !self.scene.view.nested {
            self.turning.follow(self.scene.view, now);
        }
        self.start_children(|due| due <= now);
        for index in 0..self.instances.len() {
            if self.steps.get() < limits::STEPS_PER_FRAME {
                let steps = self.instances[index].pick_entities(&self.scene);
                self.steps.update(|spent| spent + steps);
            }
            if std::mem::take(&mut self.instances[index].sound_pending)
                && self.sounds.len() < limits::SOUNDS_PER_FRAME
            {
                self.sounds.extend(self.sound_of(&self.instances[index], now));
            }
        }
        let running = self.instances.len();
        self.instances.retain(|instance| !instance.is_over(now));
        self.needs_are_stale |= self.instances.len() != running;
    }

    pub(super) fn surroundings(&self) -> Surroundings<'_> {
        Surroundings {
            scene: &self.scene,
            library: &self.library,
            scores: &self.scores,
            turn: self.turning.degrees_per_frame,
            warnings: &self.warnings,
            steps: &self.steps,
        }
    }

    pub(super) fn is_out_of_steps(&self) -> bool {
        let is_out = self.steps.get() > limits::STEPS_PER_FRAME;
        if is_out {
            self.warnings
                .add(format_args!("effects take too long to compute; the newest are not drawn"));
        }
        is_out
    }

    fn sound_of(&self, instance: &Instance, now: f64) -> Option<Sound> {
        let around = self.surroundings();
        let values = Values::new(instance, now, &around);
        let is_placed = SOUND_POSITION.iter().all(|name| values.has(name));
        Some(Sound {
            id: instance.definition.sound.clone()?,
            volume: values.get("volume").max(0.0),
            pitch: values.get("pitch").max(0.0),
            position: is_placed.then(|| values.vector(SOUND_POSITION).as_ivec3().into()),
        })
    }

    fn draws(&self, now: f64) -> Vec<Draw> {
        let around = self.surroundings();
        let no_mask = MaskData::zeroed();
        // All instances of a definition use the mask of the oldest.
        let mut masks = HashMap::new();
        let (mut ordered, mut own, mut screens) = (Vec::new(), Vec::new(), 0.0);
        let drawn = self.instances.iter().filter(|it| it.definition.kind.program.is_some());
        'instances: for instance in drawn {
            let definition = &instance.definition;
            let values = Values::new(instance, now, &around);
            let mask = definition.mask.as_ref().map(|mask| {
                &*masks.entry(&instance.effect).or_insert_with(|| mask.evaluate(&values))
            });
            definition.effect.draw(&values, mask.unwrap_or(&no_mask), &mut own);
            let kind = KINDS.iter().position(|&kind| std::ptr::eq(kind, definition.kind));
            let order = values.get("order");
            for draw in own.drain(..) {
                screens += draw.screens;
                if screens > limits::SCREENS_PER_FRAME || ordered.len() == limits::DRAWS_PER_FRAME {
                    self.warnings.add(format_args!(
                        "effects cover too much of the screen at once; the newest are not drawn"
                    ));
                    break 'instances;
                }
                ordered.push((kind, order, draw));
            }
            if self.is_out_of_steps() {
                break;
            }
        }
        ordered.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        ordered.into_iter().map(|(_, _, draw)| draw).collect()
    }
}
