//! The lights of one section, which carry on from one reading of its blocks to the next.

use crate::Rules;
use crate::clusters::{CellSet, Cluster};
use ferrolux_files::light::{self, Stance};
use ferrolux_lights::{Change, Clock, Description, Level, Owner, Timing};
use glam::IVec3;

/// Of lights that come and go with their chunks. One that a player places or breaks does not fade.
pub const FADE_TICKS: f32 = 10.0;
/// Merged emitters are brighter by the cube root of their number, up to this.
const MAX_GAIN: f32 = 2.5;

/// Why a section has to be read.
#[derive(Clone, Copy, PartialEq)]
pub enum Due {
    Arrived,
    Edited,
    Reloaded,
}

pub struct Section {
    pub due: Option<Due>,
    pub emitters: Option<Box<CellSet>>,
    lights: Vec<BlockLight>,
}

struct BlockLight {
    id: u64,
    cluster: Cluster,
    fade_in: f32,
}

/// What it takes to change the lights of a level.
pub struct Wiring<'a> {
    pub rules: &'a Rules,
    pub level: &'a mut Level,
    pub clock: &'a Clock,
}

impl Section {
    pub fn unread(due: Due) -> Self {
        Self { due: Some(due), emitters: None, lights: Vec::new() }
    }

    /// Returns whether a light began to fade.
    pub fn replace(
        &mut self,
        position: IVec3,
        clusters: Vec<Cluster>,
        last_id: &mut u64,
        wiring: &mut Wiring,
    ) -> bool {
        let fades = self.due.take() == Some(Due::Arrived);
        let mut old = std::mem::take(&mut self.lights);
        let mut changed = clusters;
        changed.retain(|cluster| {
            let same = old.iter().position(|it| it.cluster == *cluster);
            self.lights.extend(same.map(|index| old.swap_remove(index)));
            same.is_none()
        });
        let mut has_new = false;
        for cluster in changed {
            let light = match predecessor(&cluster, &old) {
                Some(index) => BlockLight { cluster, ..old.swap_remove(index) },
                None => {
                    (*last_id, has_new) = (*last_id + 1, true);
                    let fade_in = if fades { FADE_TICKS } else { 0.0 };
                    BlockLight { id: Owner::Block.id(*last_id), cluster, fade_in }
                }
            };
            light.show(position, Change { smooth: true, renew: false }, wiring);
            self.lights.push(light);
        }
        for light in &old {
            match fades {
                true => wiring.level.remove(light.id, wiring.clock),
                false => wiring.level.extinguish(light.id),
            }
        }
        fades && (has_new || !old.is_empty())
    }

    pub fn move_circling(&self, position: IVec3, wiring: &mut Wiring) {
        for light in &self.lights {
            if wiring.rules.light(light.cluster.rule).is_some_and(|it| it.circle.radius != 0.0) {
                light.show(position, Change::default(), wiring);
            }
        }
    }

    pub fn light_ids(&self) -> impl Iterator<Item = u64> {
        self.lights.iter().map(|light| light.id)
    }
}

/// The nearest merged light that grew or shrank into `cluster`. It glides there.
fn predecessor(cluster: &Cluster, old: &[BlockLight]) -> Option<usize> {
    let related = |it: &Cluster| it.family() == cluster.family() && it.count.max(cluster.count) > 1;
    let candidates = old.iter().enumerate().filter(|(_, it)| related(&it.cluster));
    Some(candidates.min_by_key(|(_, it)| it.cluster.cell.distance_squared(cluster.cell))?.0)
}

impl BlockLight {
    fn show(&self, section: IVec3, change: Change, wiring: &mut Wiring) {
        let Cluster { rule, cell, step, count, spread } = self.cluster;
        let Some(&(mut template)) = wiring.rules.light(rule) else { return };
        let gain = (count as f32).cbrt().min(MAX_GAIN);
        template.brightness = light::BRIGHTNESS.clamp(template.brightness * gain);
        template.reach = light::LENGTH.clamp(template.reach + spread / 2.0);
        let stance = Stance::fixed((section * 16 + cell + step).as_dvec3() + 0.5);
        let timing = Timing { lifetime: None, fade_in: self.fade_in, fade_out: FADE_TICKS };
        let description = Description { timing, ..template.place(&stance, wiring.clock.now()) };
        wiring.level.set(self.id, &description, change, wiring.clock);
    }
}
