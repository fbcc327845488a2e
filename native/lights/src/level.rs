//! The lights of one level, and the clock that they run on.

use crate::light::Light;
use crate::selection::{Selection, Standing, Viewer};
use crate::{Description, Entities};
use rustc_hash::FxHashMap;

/// In ticks. A longer step is the server setting the time, as it does just after a join.
const LONGEST_FRAME: f64 = 1200.0;

/// After so many frames at one time, the game is paused or its ticks are frozen.
const STOPPED_FRAMES: u32 = 30;
/// What a frame then counts for in the fades that a view needs, as the player may still move.
const STOPPED_FRAME_TICKS: f32 = 1.0 / 3.0;

/// Game time that neither runs backwards nor leaps, though the server may correct the game's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    now: f64,
    game_ticks: f64,
    frames_at_rest: u32,
}

impl Clock {
    /// `game_ticks` includes the partial tick.
    pub fn advance_to(&mut self, game_ticks: f64) {
        let elapsed = game_ticks - self.game_ticks;
        self.now += if (0.0..=LONGEST_FRAME).contains(&elapsed) { elapsed } else { 0.0 };
        self.game_ticks = game_ticks;
        self.frames_at_rest =
            if elapsed == 0.0 { self.frames_at_rest.saturating_add(1) } else { 0 };
    }

    pub fn now(&self) -> f64 {
        self.now
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.frames_at_rest >= STOPPED_FRAMES
    }

    pub(crate) fn tick_start(&self) -> f64 {
        self.now - (self.game_ticks - self.game_ticks as i64 as f64)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Change {
    /// Glide from the previous description over one tick.
    pub smooth: bool,
    /// Start the lifetime again.
    pub renew: bool,
}

/// Whose a light is. Each counts its own ids.
#[derive(Clone, Copy)]
pub enum Owner {
    Block = 1,
    Entity,
    Effect,
}

impl Owner {
    /// The ids of mods' handles, which count from 0, never get this high.
    pub fn id(self, own: u64) -> u64 {
        (self as u64) << 62 | own & u64::MAX >> 2
    }
}

#[derive(Default)]
pub struct Level {
    lights: Vec<Light>,
    indices: FxHashMap<u64, usize>,
    /// For each view, when it last selected and one standing for each of `lights`.
    views: Vec<(f64, Vec<Standing>)>,
    /// The ids of the latest `set_passing`, sorted, and room for the next.
    passing: [Vec<u64>; 2],
}

impl Level {
    pub fn is_empty(&self) -> bool {
        self.lights.is_empty()
    }

    /// Adds the light, or replaces its description.
    #[inline]
    pub fn set(&mut self, id: u64, description: &Description, change: Change, clock: &Clock) {
        if let Some(&index) = self.indices.get(&id) {
            self.lights[index].change(description, change, clock);
            return;
        }
        self.indices.insert(id, self.lights.len());
        self.lights.push(Light::new(id, description, clock.now()));
        self.views.iter_mut().for_each(|(_, standings)| standings.push(Standing::default()));
    }

    /// The light stays for as long as it takes to fade out.
    pub fn remove(&mut self, id: u64, clock: &Clock) {
        if let Some(&index) = self.indices.get(&id) {
            self.lights[index].remove(clock.now());
            if self.lights[index].end() <= clock.now() {
                self.discard(index);
            }
        }
    }

    /// Removes the light with no fade.
    pub fn extinguish(&mut self, id: u64) {
        if let Some(&index) = self.indices.get(&id) {
            self.discard(index);
        }
    }

    /// For lights that are described anew for each view: those of the call before that are not
    /// among them go out.
    pub fn set_passing(&mut self, lights: &[(u64, Description)], clock: &Clock) {
        let [before, mut ids] = std::mem::take(&mut self.passing);
        ids.clear();
        for (id, description) in lights {
            self.set(*id, description, Change::default(), clock);
            ids.push(*id);
        }
        ids.sort_unstable();
        for &id in before.iter().filter(|id| ids.binary_search(id).is_err()) {
            self.extinguish(id);
        }
        self.passing = [ids, before];
    }

    /// Drops the lights that have ended, and reports those that nobody had removed.
    pub fn expire(&mut self, clock: &Clock, mut on_expired: impl FnMut(u64)) {
        for index in (0..self.lights.len()).rev() {
            let light = &self.lights[index];
            if light.end() <= clock.now() {
                if !light.is_removed() {
                    on_expired(light.id);
                }
                self.discard(index);
            }
        }
    }

    /// Fills `selection` with what `viewer` sees now.
    pub fn select(
        &mut self,
        viewer: &Viewer,
        entities: &Entities,
        clock: &Clock,
        selection: &mut Selection,
    ) {
        while self.views.len() <= viewer.ordinal {
            self.views.push((clock.now(), vec![Standing::default(); self.lights.len()]));
        }
        let (last_time, standings) = &mut self.views[viewer.ordinal];
        let elapsed = (clock.now() - std::mem::replace(last_time, clock.now())) as f32;
        let elapsed = if clock.is_stopped() { STOPPED_FRAME_TICKS } else { elapsed };
        selection.update(&mut self.lights, standings, viewer, entities, clock.now(), elapsed);
    }

    /// Shrinks each selected light to the radius within which `known_radius` says that its blocks
    /// have arrived, and lets it grow smoothly from there. Call it straight after `select`.
    pub fn reveal(
        &mut self,
        viewer: &Viewer,
        selection: &mut Selection,
        known_radius: impl FnMut(&crate::Selected) -> f32,
    ) {
        selection.reveal(&mut self.views[viewer.ordinal].1, known_radius);
    }

    fn discard(&mut self, index: usize) {
        self.indices.remove(&self.lights.swap_remove(index).id);
        if let Some(moved) = self.lights.get(index) {
            self.indices.insert(moved.id, index);
        }
        for (_, standings) in &mut self.views {
            standings.swap_remove(index);
        }
    }
}
