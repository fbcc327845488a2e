//! The lights of one level's blocks. A section is read when it comes into range, when its chunk
//! comes or goes, and after an edit at or beside an emitter: a quiet frame reads nothing.

use crate::Rules;
use crate::clusters::{self, FACES, Padded};
use crate::section::{Due, FADE_TICKS, Section, Wiring};
use ferrolux_lights::{Clock, Level};
use glam::{DVec3, IVec3};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// Asked for in one frame. Most have no emitter, which their palette tells at once.
const REQUESTS: usize = 48;
/// Edited sections that go before the others, which constant edits must not starve.
const EDITS_FIRST: usize = 2;

#[derive(Default)]
pub struct BlockLights {
    /// All that are in range, read or not.
    sections: FxHashMap<IVec3, Section>,
    /// The camera's section.
    centre: Option<IVec3>,
    /// From the centre to each section in range, nearest first.
    range: Vec<IVec3>,
    edited: VecDeque<IVec3>,
    arrived: VecDeque<IVec3>,
    is_reloaded: bool,
    last_id: u64,
    fading_until: f64,
}

impl BlockLights {
    /// Puts out every light, because the rules have changed. The new ones will not fade in.
    pub fn reset(&mut self, level: &mut Level) {
        self.sections.values().flat_map(Section::light_ids).for_each(|id| level.extinguish(id));
        *self = Self { last_id: self.last_id, is_reloaded: true, ..Self::default() };
    }

    /// Once a frame. Returns the sections to read, the most pressing first. Those that are not
    /// stored are asked for again.
    pub fn follow(
        &mut self,
        camera: DVec3,
        rules: &Rules,
        level: &mut Level,
        clock: &Clock,
    ) -> impl Iterator<Item = IVec3> + use<'_> {
        let centre = (camera.clamp(DVec3::splat(-1e9), DVec3::splat(1e9)) / 16.0).floor();
        let mut wiring = Wiring { rules, level, clock };
        if self.centre != Some(centre.as_ivec3()) {
            self.move_to(centre.as_ivec3(), &mut wiring);
        }
        if rules.blocks_circle {
            self.sections.iter().for_each(|(&at, section)| section.move_circling(at, &mut wiring));
        }
        let sections = &self.sections;
        let is_due = move |at: &IVec3| sections.get(at).is_some_and(|it| it.due.is_some());
        for queue in [&mut self.edited, &mut self.arrived] {
            while queue.pop_front_if(|at| !is_due(at)).is_some() {}
        }
        let (edited, arrived) = (self.edited.iter().copied(), self.arrived.iter().copied());
        let first = edited.clone().take(EDITS_FIRST);
        let later = edited.skip(EDITS_FIRST).take(REQUESTS);
        first.chain(arrived.take(REQUESTS)).chain(later).filter(is_due)
    }

    fn move_to(&mut self, centre: IVec3, wiring: &mut Wiring) {
        let distance = wiring.rules.block_distance;
        if self.centre.replace(centre).is_none() {
            self.range = offsets_within(distance);
        }
        // Further than they are asked for, so that pacing over a border reads nothing twice.
        let far = self.sections.extract_if(|&at, _| gap(at - centre) > distance + 16.0);
        for (_, section) in far {
            section.light_ids().for_each(|id| wiring.level.remove(id, wiring.clock));
        }
        let due = if std::mem::take(&mut self.is_reloaded) { Due::Reloaded } else { Due::Arrived };
        self.arrived.clear();
        for at in self.range.iter().map(|&offset| centre + offset) {
            let section = self.sections.entry(at).or_insert_with(|| Section::unread(due));
            if section.due.is_some() {
                self.arrived.push_back(at);
            }
        }
    }

    /// `states` is `None` for a section that has no emitter or is not loaded.
    pub fn store(
        &mut self,
        position: IVec3,
        states: Option<&Padded>,
        is_solid: impl Fn(u32) -> bool,
        rules: &Rules,
        level: &mut Level,
        clock: &Clock,
    ) {
        let Some(section) = self.sections.get_mut(&position) else { return };
        let (clusters, emitters) = states.map(|it| clusters::find(it, rules, is_solid)).unzip();
        section.emitters = emitters.map(Box::new);
        let (clusters, mut wiring) = (clusters.unwrap_or_default(), Wiring { rules, level, clock });
        if section.replace(position, clusters, &mut self.last_id, &mut wiring) {
            self.fading_until = clock.now() + f64::from(FADE_TICKS);
        }
    }

    pub fn block_changed(&mut self, position: IVec3, state: u32, rules: &Rules) {
        for cell in [IVec3::ZERO].iter().chain(&FACES).map(|&face| position + face) {
            let Some(section) = self.sections.get_mut(&(cell >> 4)) else { continue };
            let matters = cell == position && rules.may_shine(state)
                || section.emitters.as_ref().is_some_and(|emitters| emitters.contains(cell));
            if matters && section.due.is_none() {
                section.due = Some(Due::Edited);
                self.edited.push_back(cell >> 4);
            }
        }
    }

    /// The chunk at this section's x and z came or went, which also bares or buries its neighbours.
    pub fn chunk_changed(&mut self, section: IVec3) {
        let Some(centre) = self.centre else { return };
        let height = self.range.last().map_or(0, |it| it.as_vec3().length() as i32) + 1;
        for side in [IVec3::ZERO].iter().chain(&FACES[2..]) {
            for at in (-height..=height).map(|y| (section + *side).with_y(centre.y + y)) {
                if let Some(section) = self.sections.get_mut(&at)
                    && section.due.is_none()
                    && (*side == IVec3::ZERO || section.emitters.is_some())
                {
                    section.due = Some(Due::Arrived);
                    self.arrived.push_back(at);
                }
            }
        }
    }

    /// At least as many as still have to be read.
    pub fn pending_sections(&self) -> usize {
        self.edited.len() + self.arrived.len()
    }

    pub fn is_fading(&self, clock: &Clock) -> bool {
        clock.now() < self.fading_until
    }
}

/// In blocks, between the nearest points of two sections that are `offset` apart.
fn gap(offset: IVec3) -> f32 {
    (offset.abs() - 1).max(IVec3::ZERO).as_vec3().length() * 16.0
}

fn offsets_within(distance: f32) -> Vec<IVec3> {
    let arm = distance as i32 / 16 + 1;
    let side = 2 * arm + 1;
    let cube = (0..side.pow(3)).map(|i| IVec3::new(i % side, i / side % side, i / side / side));
    let mut offsets: Vec<_> = cube.map(|it| it - arm).filter(|&it| gap(it) <= distance).collect();
    offsets.sort_by_key(|offset| offset.length_squared());
    offsets
}
