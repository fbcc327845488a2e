//! One section that a volume wants: its cells once they have arrived, and what the GPU lacks.

use crate::pool::Pool;
use crate::section::{Blocks, Cells, LightLevels, Section};
use crate::{Bounds, Cell, Shapes};
use glam::IVec3;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::mem::take;

#[derive(Default)]
pub(crate) struct Entry {
    pub footprints: u32,
    /// Whether the volume's list of changed sections has it.
    pub is_listed: bool,
    content: Option<Section>,
    /// Of what was last stored, so that a refresh that changes nothing costs little.
    digest: Option<u64>,
    /// Only for a varied section.
    own_slot: Option<u16>,
    is_unmeasured: bool,
    shapes_are_due: bool,
    reshaped: Bounds,
}

impl Entry {
    pub fn has_arrived(&self) -> bool {
        self.content.is_some()
    }

    pub fn is_uniform(&self) -> bool {
        matches!(self.content, Some(Section::Uniform(_)))
    }

    pub fn sky_light(&self, position: IVec3) -> Option<u32> {
        self.content.as_ref().map(|content| content.sky_light(position))
    }

    /// Returns whether anything may have changed.
    pub fn store(
        &mut self,
        section: IVec3,
        blocks: Option<Blocks>,
        light: LightLevels,
        shapes: &Shapes,
    ) -> bool {
        let digest = blocks.map(|blocks| FxBuildHasher.hash_one((blocks, light)));
        if std::mem::replace(&mut self.digest, digest) == digest && digest.is_some() {
            return false;
        }
        if let Some(blocks) = blocks {
            let new = Section::new(blocks, shapes);
            self.reshape(match &self.content {
                Some(old) => old.difference(&new, section * 16),
                None => Bounds::of_cube(section * 16, 16),
            });
            self.content = Some(new);
        }
        self.content.as_mut().map(|content| content.set_light(light)).is_some()
    }

    /// Returns whether the section has arrived; if not, it will come with the block.
    pub fn set_block(&mut self, position: IVec3, cell: Cell) -> bool {
        let Some(content) = &mut self.content else { return false };
        content.set_block(position, cell);
        self.digest = None;
        self.reshape(Bounds::of_cube(position, 1));
        true
    }

    /// Enters the section in the table, and returns where rays will now meet other shapes.
    pub fn place(&mut self, section: IVec3, pool: &mut Pool) -> Bounds {
        // Now and not at the upload, which waits until a light is on screen.
        if let Some(content) = self.content.as_mut().filter(|_| take(&mut self.is_unmeasured)) {
            content.measure_clearances();
        }
        let slot = match self.content {
            None => None,
            Some(Section::Uniform(cell)) => {
                self.give_up_slot(pool);
                pool.shared_slot(cell)
            }
            Some(Section::Varied(_)) => {
                self.shapes_are_due |= self.own_slot.is_none();
                self.own_slot = self.own_slot.or_else(|| pool.allocate());
                self.own_slot
            }
        };
        pool.enter(section, slot.unwrap_or(0));
        let reshaped = take(&mut self.reshaped);
        if slot.is_none() && self.has_arrived() {
            // It is solid for now, and the next refresh tries again.
            (self.digest, self.reshaped) = (None, Bounds::of_cube(section * 16, 16));
            return self.reshaped;
        }
        reshaped
    }

    /// Its slot and cells if it has a slot of its own, and whether its shapes are due there too.
    pub fn take_upload(&mut self) -> Option<(u16, &Cells, bool)> {
        let shapes_are_due = take(&mut self.shapes_are_due);
        let (content, slot) = self.content.as_ref().zip(self.own_slot)?;
        match content {
            Section::Varied(cells) => Some((slot, cells, shapes_are_due)),
            Section::Uniform(_) => None,
        }
    }

    pub fn give_up_slot(&mut self, pool: &mut Pool) {
        if let Some(slot) = self.own_slot.take() {
            pool.release(slot);
        }
    }

    fn reshape(&mut self, bounds: Bounds) {
        (self.is_unmeasured, self.shapes_are_due) = (true, true);
        self.reshaped = self.reshaped.union(bounds);
    }
}
