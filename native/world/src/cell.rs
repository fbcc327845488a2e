//! The two words that describe a block's cell, as `shaders/lights/lib/volume.wgsl` reads them.
//!
//! ```text
//! shape, if the cell has boxes   | 31 first box 14 | 13 count 6 | 5 EMITS | 4 SOLID | 3 zero |
//! shape, if it has none          | 11 LEAVES | 7 WATER | 3 NO_BOXES |, and a clearance in the low 3 bits of each nibble
//! surface                        | 31 map colour 11 | 10 PLANT | 9 TRANSLUCENT | 8 FULL | 7 sky 4 | 3 block 0 |
//! ```
//!
//! The map colour is three square roots of 7 bits, red lowest, so that dark colours keep their hue.

use glam::Vec3;

pub(crate) const NO_BOXES: u32 = 1 << 3;
pub(crate) const WATER: u32 = 1 << 7;
pub(crate) const LEAVES: u32 = 1 << 11;
pub(crate) const CLEARANCES: u32 = 0x7777_7777;
pub(crate) const SOLID: u32 = 1 << 4;
pub(crate) const EMITS: u32 = 1 << 5;
pub(crate) const FULL: u32 = 1 << 8;
pub(crate) const TRANSLUCENT: u32 = 1 << 9;
pub(crate) const PLANT: u32 = 1 << 10;
pub(crate) const LIGHT_MASK: u32 = 0xff;
const GREY: u32 = 90 << 11 | 90 << 18 | 90 << 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub shape: u32,
    pub surface: u32,
}

impl Cell {
    pub(crate) const AIR: Self = Self { shape: NO_BOXES | CLEARANCES, surface: GREY };

    /// Stands for blocks that have not arrived. Solid, so that no shadowed light leaks through.
    pub(crate) fn unknown(sky_light: u32) -> Self {
        Self { shape: SOLID, surface: GREY | sky_light << 4 }
    }

    /// An opaque cube.
    pub fn is_solid(self) -> bool {
        self.shape & (NO_BOXES | SOLID) == SOLID
    }
}

/// A shape word for `count` boxes from index `first`.
#[inline]
pub fn box_list(first: usize, count: usize) -> u32 {
    (first as u32) << 14 | (count as u32) << 6
}

/// A shape word without what depends on the cell's neighbours.
pub(crate) fn own_shape(shape: u32) -> u32 {
    if shape & NO_BOXES == 0 { shape } else { shape & !CLEARANCES }
}

pub(crate) fn map_color_bits(color: Vec3) -> u32 {
    let [red, green, blue] = color.to_array().map(|value| (value.sqrt() * 127.0).round() as u32);
    red << 11 | green << 18 | blue << 25
}
