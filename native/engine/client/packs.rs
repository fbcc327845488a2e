//! The lights that no mod holds: those of resource packs and of effects.

use super::{Client, Stats};
use ferrolux_effects::Scene;
use ferrolux_packs::{Files, Padded, Report, Rules};
use glam::{DVec3, IVec3};

impl Client {
    /// Replaces the rules, and forgets what matched them.
    pub fn load_pack_lights(&mut self, files: &Files) -> Report {
        let report;
        (self.rules, report) = Rules::load(files);
        for (level, blocks) in &mut self.block_lights {
            blocks.reset(self.levels.entry(*level).or_default());
        }
        report
    }

    pub fn shine_effects(&mut self, now: f64, scene: Scene) {
        self.effects.stage.lights(now, scene, &mut self.passing_lights);
    }

    /// Calls `need` for each section whose emitters are wanted. Block lights follow one camera in
    /// each level: that of its view with the lowest ordinal.
    pub fn follow_blocks(
        &mut self,
        level: u32,
        ordinal: usize,
        camera: DVec3,
        need: impl FnMut(IVec3),
    ) {
        let is_led = self.views.iter().any(|(&other, state)| {
            other < ordinal && state.level == level && state.last_frame + 1 >= self.frame
        });
        if !is_led {
            let blocks = self.block_lights.entry(level).or_default();
            let level = self.levels.entry(level).or_default();
            blocks.follow(camera, &self.rules, level, &self.clock).for_each(need);
        }
    }

    pub fn store_emitters(&mut self, level: u32, section: IVec3, states: Option<&Padded>) {
        if let Some((blocks, level)) =
            self.block_lights.get_mut(&level).zip(self.levels.get_mut(&level))
        {
            let is_solid = |state| self.shapes.cell(state).is_solid();
            blocks.store(section, states, is_solid, &self.rules, level, &self.clock);
        }
    }

    pub(super) fn count_block_lights(&self, stats: &mut Stats) {
        if let Some(blocks) = self.block_lights.get(&self.view.level) {
            stats.pending_sections += blocks.pending_sections();
            stats.counts.fading += u32::from(blocks.is_fading(&self.clock));
        }
    }
}
