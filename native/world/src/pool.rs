//! Where sections sit on the GPU.
//!
//! ```text
//! table, 128^3 of u16                     pool, one row of 4,096 cells a slot
//! [section position mod 128] --slot-->    0  every section that has not arrived
//!                                         1  all uniform sections with one cell
//!                                         2  one varied section ...
//! ```
//!
//! The table wraps, so it never scrolls; only sections near the camera may be entered in it.

use crate::cell::Cell;
use glam::IVec3;
use rustc_hash::FxHashSet;

/// Sections along each side of the table: lights reach 1,008 blocks from the camera. 4 MiB.
pub const TABLE_SIDE: usize = 128;

pub(crate) struct Pool {
    capacity: usize,
    used: usize,
    free: Vec<u16>,
    /// The slots that uniform sections share. There are few, and they are never freed.
    pub uniform: Vec<(Cell, u16)>,
    table: Vec<u16>,
    changed_rows: FxHashSet<usize>,
}

impl Pool {
    pub fn new(capacity: usize) -> Self {
        Self {
            capacity: capacity.min(usize::from(u16::MAX)),
            used: 1,
            free: Vec::new(),
            uniform: vec![(Cell::unknown(15), 0)],
            table: vec![0; TABLE_SIDE.pow(3)],
            changed_rows: FxHashSet::default(),
        }
    }

    /// One more than the highest slot handed out.
    pub fn used(&self) -> usize {
        self.used
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    pub fn room(&self) -> usize {
        self.capacity - self.used + self.free.len()
    }

    pub fn allocate(&mut self) -> Option<u16> {
        self.free.pop().or_else(|| {
            (self.used < self.capacity).then(|| {
                self.used += 1;
                (self.used - 1) as u16
            })
        })
    }

    pub fn release(&mut self, slot: u16) {
        self.free.push(slot);
    }

    pub fn shared_slot(&mut self, cell: Cell) -> Option<u16> {
        if let Some(&(_, slot)) = self.uniform.iter().find(|(known, _)| *known == cell) {
            return Some(slot);
        }
        let slot = self.allocate()?;
        self.uniform.push((cell, slot));
        Some(slot)
    }

    /// Frees every slot. The table must be empty.
    pub fn reset(&mut self) {
        self.used = 1;
        self.free.clear();
        self.uniform.truncate(1);
    }

    pub fn enter(&mut self, section: IVec3, slot: u16) {
        let [x, y, z] = section.to_array().map(|value| value as usize % TABLE_SIDE);
        let row = z * TABLE_SIDE + y;
        if std::mem::replace(&mut self.table[row * TABLE_SIDE + x], slot) != slot {
            self.changed_rows.insert(row);
        }
    }

    /// Each changed row along x, with its y and z.
    pub fn take_changed_rows(&mut self) -> impl Iterator<Item = ([usize; 2], &[u16])> {
        self.changed_rows.drain().map(|row| {
            ([row % TABLE_SIDE, row / TABLE_SIDE], &self.table[row * TABLE_SIDE..][..TABLE_SIDE])
        })
    }
}
