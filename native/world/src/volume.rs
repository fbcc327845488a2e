//! The sections that one view's lights reach: which are wanted, which have arrived, what changed.
//!
//! A frame runs [`Volume::begin_frame`], [`Volume::require`] for each light,
//! [`Volume::take_requests`], [`Volume::store`] for each answer, then [`Volume::place`] and
//! [`Volume::upload`].

use crate::entry::Entry;
use crate::footprint::{Capsule, Footprint, section_at};
use crate::pool::{Pool, TABLE_SIDE};
use crate::section::{Blocks, Cells, LightLevels, Words};
use crate::{Bounds, Cell, Shapes};
use glam::{DVec3, IVec3};
use rustc_hash::FxHashMap;

/// Sections asked for in a frame beyond the urgent ones: about a millisecond of work.
const ALLOWANCE: usize = 16;
/// Sections read again in a frame because chunks or light levels changed, nearest first.
const REREADS: usize = 32;
/// The share of the pool that is kept for urgent sections, so that large lights cannot starve small ones.
const RESERVED_SHARE: usize = 8;
/// Frames for which a footprint outlives its last light, which may well come back.
const LINGER_FRAMES: u64 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    ThisFrame,
    AsTimeAllows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Request {
    pub section: IVec3,
    pub light_only: bool,
}

pub enum Upload<'a> {
    Shapes { slot: u16, words: &'a Words },
    Surfaces { slot: u16, words: &'a Words },
    TableRow { y: usize, z: usize, slots: &'a [u16] },
}

struct Interest {
    last_frame: u64,
    /// With their distance from the light, nearest last.
    missing: Vec<(f32, IVec3)>,
}

pub struct Volume {
    entries: FxHashMap<IVec3, Entry>,
    interests: FxHashMap<Footprint, Interest>,
    pool: Pool,
    /// Whether light levels are enough, for each section to ask for.
    requests: FxHashMap<IVec3, bool>,
    /// Likewise, for those that are held but out of date.
    stale: FxHashMap<IVec3, bool>,
    changed: Vec<IVec3>,
    uniform_uploaded: usize,
    /// The light of the sections that have not arrived has changed.
    guess_is_due: bool,
    refresh_queue: Vec<IVec3>,
    refreshes_due: f32,
    allowance: usize,
    cheap_answers: usize,
    camera: IVec3,
    frame: u64,
}

impl Volume {
    /// Sections that find no room in `capacity` slots stay solid.
    pub fn new(capacity: usize) -> Self {
        Self {
            entries: FxHashMap::default(),
            interests: FxHashMap::default(),
            pool: Pool::new(capacity),
            requests: FxHashMap::default(),
            stale: FxHashMap::default(),
            changed: Vec::new(),
            uniform_uploaded: 0,
            guess_is_due: false,
            refresh_queue: Vec::new(),
            refreshes_due: 0.0,
            allowance: 0,
            cheap_answers: 0,
            camera: IVec3::ZERO,
            frame: 0,
        }
    }

    pub fn clear(&mut self) {
        self.release_footprints(|_, _| true);
        self.pool.reset();
        self.uniform_uploaded = 0;
    }

    pub fn begin_frame(&mut self, camera: DVec3) {
        self.frame += 1;
        // Uniform sections cost next to nothing, and come in runs.
        self.allowance = ALLOWANCE + std::mem::take(&mut self.cheap_answers) * 7 / 8;
        let camera = section_at(camera);
        if std::mem::replace(&mut self.camera, camera) != camera || self.frame.is_multiple_of(16) {
            let oldest = self.frame.saturating_sub(LINGER_FRAMES);
            self.release_footprints(|footprint, last_frame| {
                last_frame < oldest || !fits_table(footprint, camera)
            });
        }
    }

    /// Keeps the sections in `capsule` and asks for those that are missing.
    pub fn require(&mut self, capsule: &Capsule, urgency: Urgency) {
        let footprint = Footprint::of(capsule);
        if let Some(interest) = self.interests.get_mut(&footprint)
            && interest.missing.is_empty()
        {
            interest.last_frame = self.frame;
            return;
        }
        if !fits_table(&footprint, self.camera) {
            return;
        }
        let interest = self.interests.entry(footprint).or_insert_with(|| {
            let mut missing = Vec::new();
            for section in footprint.sections() {
                let entry = self.entries.entry(section).or_default();
                entry.footprints += 1;
                if !entry.has_arrived() {
                    missing.push((capsule.gap_to(section), section));
                }
            }
            missing.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
            Interest { last_frame: 0, missing }
        });
        interest.last_frame = self.frame;
        interest.drop_arrived(&self.entries);
        let is_crowded = self.pool.room() <= self.pool.capacity() / RESERVED_SHARE;
        for &(_, section) in interest.missing.iter().rev() {
            // The corners of a footprint are out of reach, so they can wait.
            let urgent = urgency == Urgency::ThisFrame && capsule.touches(section);
            if !urgent && (self.allowance == 0 || is_crowded) {
                match urgency {
                    Urgency::ThisFrame => continue,
                    Urgency::AsTimeAllows => break,
                }
            }
            let is_missing = !self.entries[&section].has_arrived();
            if is_missing && self.requests.insert(section, false).is_none() {
                self.allowance = self.allowance.saturating_sub(1);
            }
        }
    }

    /// How far from the capsule's segment all blocks have arrived: infinite if all of it has.
    pub fn known_radius(&mut self, capsule: &Capsule) -> f32 {
        self.interests.get_mut(&Footprint::of(capsule)).map_or(0.0, |interest| {
            interest.drop_arrived(&self.entries);
            interest.missing.last().map_or(f32::INFINITY, |&(gap, _)| gap)
        })
    }

    /// Asks again for `share` of all sections, taking them in turn, as far as time allows.
    pub fn refresh(&mut self, share: f32) {
        let due = self.refreshes_due + share * self.entries.len() as f32;
        self.refreshes_due = due.fract();
        for _ in 0..(due as usize).min(self.allowance) {
            if self.refresh_queue.is_empty() {
                self.refresh_queue.extend(self.entries.keys());
            }
            if let Some(section) = self.refresh_queue.pop() {
                self.invalidate(section, false);
            }
        }
    }

    /// Asks again for a section, if it is held.
    pub fn invalidate(&mut self, section: IVec3, light_only: bool) {
        if self.entries.get(&section).is_some_and(Entry::has_arrived) {
            *self.stale.entry(section).or_insert(true) &= light_only;
        }
    }

    /// Asks again for the sections held at this section's x and z.
    pub fn invalidate_column(&mut self, section: IVec3) {
        let half = TABLE_SIDE as i32 / 2;
        for y in self.camera.y - half..self.camera.y + half {
            self.invalidate(section.with_y(y), false);
        }
    }

    pub fn take_requests(&mut self) -> impl Iterator<Item = Request> {
        let mut nearest: Vec<_> = self.stale.keys().copied().collect();
        if nearest.len() > REREADS {
            nearest.select_nth_unstable_by_key(REREADS, |it| it.distance_squared(self.camera));
            nearest.truncate(REREADS);
        }
        self.requests.extend(nearest.iter().filter_map(|it| self.stale.remove_entry(it)));
        self.requests.drain().map(|(section, light_only)| Request { section, light_only })
    }

    /// Without `blocks`, only the light levels change. A section that is not wanted is ignored.
    pub fn store(
        &mut self,
        section: IVec3,
        blocks: Option<Blocks>,
        light: LightLevels,
        shapes: &Shapes,
    ) {
        let Some(entry) = self.entries.get_mut(&section) else { return };
        if entry.store(section, blocks, light, shapes) {
            self.cheap_answers += usize::from(entry.is_uniform());
            list(entry, section, &mut self.changed);
        }
    }

    pub fn set_block(&mut self, position: IVec3, cell: Cell) {
        let section = position >> 4;
        if let Some(entry) = self.entries.get_mut(&section)
            && entry.set_block(position, cell)
        {
            list(entry, section, &mut self.changed);
        }
    }

    /// Gives changed sections their slots, and reports where rays will meet other shapes.
    pub fn place(&mut self, mut on_reshaped: impl FnMut(Bounds)) {
        for section in &self.changed {
            let Some(entry) = self.entries.get_mut(section) else { continue };
            let reshaped = entry.place(*section, &mut self.pool);
            if reshaped != Bounds::NOTHING {
                on_reshaped(reshaped);
            }
        }
    }

    /// Takes the sky light at `position`, if that has arrived, for all that have not.
    pub fn guess_light_from(&mut self, position: DVec3) {
        let cell = position.floor().as_ivec3();
        let Some(sky) = self.entries.get(&(cell >> 4)).and_then(|it| it.sky_light(cell)) else {
            return;
        };
        let guess = Cell::unknown(sky);
        self.guess_is_due |= std::mem::replace(&mut self.pool.uniform[0].0, guess) != guess;
    }

    /// How many slots the GPU needs.
    pub fn slots(&self) -> usize {
        self.pool.used()
    }

    /// Hands over what changed since the last call.
    pub fn upload(&mut self, mut write: impl FnMut(Upload)) {
        let mut write_cells = |slot: u16, cells: &Cells, with_shapes: bool| {
            if with_shapes {
                write(Upload::Shapes { slot, words: &cells.shapes });
            }
            write(Upload::Surfaces { slot, words: &cells.surfaces });
        };
        if std::mem::take(&mut self.guess_is_due) {
            let (cell, slot) = self.pool.uniform[0];
            write_cells(slot, &Cells::filled(cell), false);
        }
        for &(cell, slot) in &self.pool.uniform[self.uniform_uploaded..] {
            write_cells(slot, &Cells::filled(cell), true);
        }
        self.uniform_uploaded = self.pool.uniform.len();
        for section in self.changed.drain(..) {
            let Some(entry) = self.entries.get_mut(&section) else { continue };
            entry.is_listed = false;
            if let Some((slot, cells, shapes_are_due)) = entry.take_upload() {
                write_cells(slot, cells, shapes_are_due);
            }
        }
        for ([y, z], slots) in self.pool.take_changed_rows() {
            write(Upload::TableRow { y, z, slots });
        }
    }

    /// How many sections have arrived, and how many more lights are waiting for.
    pub fn section_counts(&self) -> (usize, usize) {
        let arrived = self.entries.values().filter(|entry| entry.has_arrived()).count();
        let waiting = |interest: &&Interest| interest.last_frame == self.frame;
        let missing = self.interests.values().filter(waiting).flat_map(|it| &it.missing);
        let pending = missing.filter(|(_, section)| !self.entries[section].has_arrived());
        (arrived, pending.count().min(self.entries.len() - arrived) + self.stale.len())
    }

    fn release_footprints(&mut self, is_over: impl Fn(&Footprint, u64) -> bool) {
        let over = self.interests.extract_if(|footprint, it| is_over(footprint, it.last_frame));
        for section in over.flat_map(|(footprint, _)| footprint.sections()) {
            let Some(entry) = self.entries.get_mut(&section) else { continue };
            entry.footprints -= 1;
            if entry.footprints == 0 {
                entry.give_up_slot(&mut self.pool);
                self.pool.enter(section, 0);
                self.entries.remove(&section);
            }
        }
        self.changed.retain(|section| self.entries.contains_key(section));
        for asked in [&mut self.requests, &mut self.stale] {
            asked.retain(|section, _| self.entries.contains_key(section));
        }
    }
}

fn list(entry: &mut Entry, section: IVec3, changed: &mut Vec<IVec3>) {
    if !std::mem::replace(&mut entry.is_listed, true) {
        changed.push(section);
    }
}

impl Interest {
    fn drop_arrived(&mut self, entries: &FxHashMap<IVec3, Entry>) {
        while self.missing.pop_if(|(_, section)| entries[&*section].has_arrived()).is_some() {}
    }
}

fn fits_table(footprint: &Footprint, camera: IVec3) -> bool {
    let furthest = (footprint.min - camera).abs().max((footprint.max - camera).abs());
    furthest.max_element() < TABLE_SIDE as i32 / 2
}
