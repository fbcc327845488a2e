//! The cells of one 16 x 16 x 16 section, indexed `y * 256 + z * 16 + x` as in the game.

use crate::cell::{Cell, LIGHT_MASK, own_shape};
use crate::{Bounds, Shapes, clearance};
use glam::IVec3;

pub const CELLS: usize = 4096;

pub type Words = [u32; CELLS];

/// Block state ids.
#[derive(Clone, Copy, Hash)]
pub enum Blocks<'a> {
    All(u32),
    Each(&'a Words),
}

/// Light levels from 0 to 15.
#[derive(Clone, Copy, Hash)]
pub enum Levels<'a> {
    All(u8),
    /// Two cells a byte, the even one in the low half.
    Each(&'a [u8; CELLS / 2]),
}

#[derive(Clone, Copy, Hash)]
pub struct LightLevels<'a> {
    pub block: Levels<'a>,
    pub sky: Levels<'a>,
}

pub(crate) struct Cells {
    pub shapes: Words,
    pub surfaces: Words,
}

impl Cells {
    pub fn filled(cell: Cell) -> Box<Self> {
        Box::new(Self { shapes: [cell.shape; CELLS], surfaces: [cell.surface; CELLS] })
    }
}

pub(crate) enum Section {
    /// Open sky and unloaded chunks: most of what a large light reaches.
    Uniform(Cell),
    Varied(Box<Cells>),
}

impl Section {
    /// With light levels of 0, and clearances still to be measured.
    pub fn new(blocks: Blocks, shapes: &Shapes) -> Self {
        match blocks {
            Blocks::All(state) => Self::Uniform(shapes.cell(state)),
            Blocks::Each(states) => {
                let mut cells = Cells::filled(Cell::AIR);
                for (index, &state) in states.iter().enumerate() {
                    let cell = shapes.cell(state);
                    (cells.shapes[index], cells.surfaces[index]) = (cell.shape, cell.surface);
                }
                Self::Varied(cells)
            }
        }
    }

    pub fn set_light(&mut self, light: LightLevels) {
        if let (Self::Uniform(cell), Levels::All(block), Levels::All(sky)) =
            (&mut *self, light.block, light.sky)
        {
            cell.surface = cell.surface & !LIGHT_MASK | u32::from(block & 15 | sky << 4);
            return;
        }
        let [block, sky] = [light.block, light.sky].map(|levels| match levels {
            Levels::All(level) => [(level & 15) * 0x11; CELLS / 2],
            Levels::Each(pairs) => *pairs,
        });
        for (index, [even, odd]) in self.vary().surfaces.as_chunks_mut().0.iter_mut().enumerate() {
            let (block, sky) = (u32::from(block[index]), u32::from(sky[index]));
            *even = *even & !LIGHT_MASK | block & 0x0f | (sky & 0x0f) << 4;
            *odd = *odd & !LIGHT_MASK | block >> 4 | sky & 0xf0;
        }
    }

    /// Keeps the cell's light levels, and leaves clearances to be measured.
    pub fn set_block(&mut self, position: IVec3, cell: Cell) {
        let index = index_of(position);
        let cells = self.vary();
        cells.shapes[index] = cell.shape;
        cells.surfaces[index] = cells.surfaces[index] & LIGHT_MASK | cell.surface;
    }

    pub fn sky_light(&self, position: IVec3) -> u32 {
        let surface = match self {
            Self::Uniform(cell) => cell.surface,
            Self::Varied(cells) => cells.surfaces[index_of(position)],
        };
        (surface & LIGHT_MASK) >> 4
    }

    /// Round the cells that rays would meet otherwise than in `other`.
    pub fn difference(&self, other: &Self, corner: IVec3) -> Bounds {
        let differs =
            |&index: &usize| own_shape(self.shape(index)) != own_shape(other.shape(index));
        let cell = |index| IVec3::new(index as i32, index as i32 >> 8, index as i32 >> 4) & 15;
        let cubes = (0..CELLS).filter(differs).map(|it| Bounds::of_cube(corner + cell(it), 1));
        cubes.fold(Bounds::NOTHING, Bounds::union)
    }

    fn shape(&self, index: usize) -> u32 {
        match self {
            Self::Uniform(cell) => cell.shape,
            Self::Varied(cells) => cells.shapes[index],
        }
    }

    pub fn measure_clearances(&mut self) {
        if let Self::Varied(cells) = self {
            clearance::measure(&mut cells.shapes);
        }
    }

    fn vary(&mut self) -> &mut Cells {
        match self {
            Self::Varied(cells) => cells,
            Self::Uniform(cell) => {
                *self = Self::Varied(Cells::filled(*cell));
                self.vary()
            }
        }
    }
}

fn index_of(position: IVec3) -> usize {
    (position & 15).dot(IVec3::new(1, 256, 16)) as usize
}
