//! How far a ray may jump from each cell of air or water.
//!
//! A clearance is the side of the largest cube of like cells that has the cell at its corner and
//! grows into one octant. An octant's number has bit 0, 1 or 2 set if it runs towards -x, -y or
//! -z, and its clearance sits at bit `4 * octant`: 0 to 6 for a side of at least 1 to 7, and 7 for
//! 16. Cubes that grow away from a floor stay large, where a distance field would be 1. Rays stop
//! at each section's edge, so all beyond it counts as alike and an edit touches one section.

use crate::cell::{CLEARANCES, NO_BOXES, WATER, own_shape};
use crate::section::{CELLS, Words};
use std::array::from_fn;

const LARGEST: u8 = 16;

/// Sixteen cells along x; the compiler makes one vector of it.
type Row = [u8; 16];

pub(crate) fn measure(shapes: &mut Words) {
    *shapes = shapes.map(own_shape);
    for medium in [NO_BOXES, NO_BOXES | WATER] {
        if shapes.contains(&medium) {
            measure_in(medium, shapes);
        }
    }
}

fn measure_in(medium: u32, shapes: &mut Words) {
    let runs = open_runs(medium, shapes);
    let mut bytes = [[[0; 16]; 256]; 4];
    for octant in 0..8 {
        add_octant(octant, &runs[octant & 1], &mut bytes[octant / 2]);
    }
    let [a, b, c, d] = bytes.each_ref().map(|rows| rows.as_flattened());
    for cell in 0..CELLS {
        let word = u32::from_le_bytes([a[cell], b[cell], c[cell], d[cell]]);
        shapes[cell] |= if shapes[cell] == medium { word & CLEARANCES } else { 0 };
    }
}

/// For each cell, the cells of `medium` in a line from it towards +x, and towards -x.
fn open_runs(medium: u32, shapes: &Words) -> [[Row; 256]; 2] {
    let mut runs = [[[0; 16]; 256]; 2];
    for (index, cells) in shapes.as_chunks::<16>().0.iter().enumerate() {
        let mut ahead: Row = from_fn(|x| if cells[x] == medium { LARGEST } else { 0 });
        let mut behind = ahead;
        for cells in [1, 2, 4, 8] {
            ahead = least(ahead, shifted(ahead, cells, false).map(|run| run + cells));
            behind = least(behind, shifted(behind, cells, true).map(|run| run + cells));
        }
        (runs[0][index], runs[1][index]) = (ahead, behind);
    }
    runs
}

/// A cube of side n is a run of n along x, and cubes of n - 1 at the six cells in the next rows.
fn add_octant(octant: usize, runs: &[Row; 256], nibbles: &mut [Row; 256]) {
    let [mirror_y, mirror_z] = [2, 4].map(|bit| if octant & bit == 0 { 15 } else { 0 });
    // The smaller clearance of each cell and the next along x, with an open row at index 0.
    let mut pairs = [[LARGEST; 16]; 17];
    for y in 0..16 {
        let last_layer = pairs;
        for z in 0..16 {
            let index = (y ^ mirror_y) * 16 + (z ^ mirror_z);
            let beyond = least(pairs[z], least(last_layer[z], last_layer[z + 1]));
            let sides = least(runs[index], beyond.map(|side| side + 1));
            pairs[z + 1] = least(sides, shifted(sides, 1, octant & 1 != 0));
            nibbles[index] = from_fn(|x| nibbles[index][x] >> 4 | code(sides[x]) << 4);
        }
    }
}

fn code(side: u8) -> u8 {
    side.min(7).saturating_sub(1) + u8::from(side == LARGEST)
}

fn least(a: Row, b: Row) -> Row {
    from_fn(|x| a[x].min(b[x]))
}

/// Each cell takes the value `cells` further along; beyond the row all is open.
fn shifted(row: Row, cells: u8, backwards: bool) -> Row {
    let open = u128::from_le_bytes([LARGEST; 16]);
    let closed = u128::from_le_bytes(row) ^ open;
    let moved = if backwards { closed << (8 * cells) } else { closed >> (8 * cells) };
    (moved ^ open).to_le_bytes()
}
