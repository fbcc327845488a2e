//! The two words that describe a block's cell, as `shaders/lights/lib/volume.wgsl` reads them.
//!
//! ```text
//! shape, if the cell has boxes   | 31 first box 14 | 13 count 6 | 5 EMITS | 4 SOLID | 3 zero 0 |
//! shape, if it has none          | eight clearances of 4 bits, 1 to 15: see `clearance`        |
//! surface                        | 31 map colour 11 | 10 PLANT | 9 TRANSLUCENT | 8 FULL | 7 sky 4 | 3 block 0 |
//! ```
//!
//! The map colour is three square roots of 7 bits, red lowest, so that dark colours keep their hue.

use glam::Vec3;

pub(crate) const SOLID: u32 = 1 << 4;
pub(crate) const EMITS: u32 = 1 << 5;
pub(crate) const FULL: u32 = 1 << 8;
pub(crate) const TRANSLUCENT: u32 = 1 << 9;
pub(crate) const PLANT: u32 = 1 << 10;
pub(crate) const LIGHT_MASK: u32 = 0xff;
pub(crate) const OPEN: u32 = u32::MAX;
const GREY: u32 = 90 << 11 | 90 << 18 | 90 << 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub shape: u32,
    pub surface: u32,
}

impl Cell {
    pub(crate) const AIR: Self = Self { shape: OPEN, surface: GREY };

    /// Stands for blocks that have not arrived. Solid, so that no light leaks through, and bright,
    /// so that the albedo estimate errs towards too little light.
    pub(crate) const UNKNOWN: Self = Self { shape: SOLID, surface: GREY | LIGHT_MASK };
}

/// A shape word for `count` boxes from index `first`.
pub fn box_list(first: usize, count: usize) -> u32 {
    (first as u32) << 14 | (count as u32) << 6
}

pub(crate) fn is_open(shape: u32) -> bool {
    shape & 15 != 0
}

pub(crate) fn map_color_bits(color: Vec3) -> u32 {
    let [red, green, blue] = color.to_array().map(|value| (value.sqrt() * 127.0).round() as u32);
    red << 11 | green << 18 | blue << 25
}
