//! What each block state looks like to a ray: a cell, and a list of boxes that equal states share.

use crate::cell::{self, Cell, box_list};
use crate::pack_color;
use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use rustc_hash::FxHashMap;

/// Box indices below this are left for entities, so that rays meet both kinds in one loop.
pub const CASTER_BOXES: usize = 8192;
/// What a shape word's 18 bits can point at.
const MAX_BOXES: usize = 1 << 18;
/// Bounds a ray's work in one cell. No collision shape of the game has more than 15.
const MAX_BOXES_PER_BLOCK: usize = 128;
/// Large mod packs have about a million states.
const MAX_STATES: u32 = 1 << 24;

/// Per block of path.
pub const WATER_EXTINCTION: Vec3 = Vec3::new(0.30, 0.10, 0.05);
pub const LEAVES_EXTINCTION: f32 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material {
    Opaque,
    Leaves,
    Water,
    Glass { tint: Vec3 },
}

/// In blocks from the cell's corner.
#[derive(Clone, Copy, Debug)]
pub struct ShapeBox {
    pub min: Vec3,
    pub max: Vec3,
    pub material: Material,
}

#[derive(Default)]
pub struct Block {
    pub map_color: Option<Vec3>,
    pub emits: bool,
    pub plant: bool,
    pub boxes: Vec<ShapeBox>,
}

/// Two texels, as `shaders/lights/lib/ray.wgsl` reads them.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct BoxRecord {
    pub min: Vec3,
    pub kind: u32,
    pub max: Vec3,
    /// Per block of path, by [`pack_color`].
    pub extinction: u32,
}

impl BoxRecord {
    pub const OPAQUE: u32 = 0;
    pub const LEAVES: u32 = 1;
    pub const TRANSLUCENT: u32 = 2;

    #[inline]
    pub fn opaque(min: Vec3, max: Vec3) -> Self {
        Self { min, kind: Self::OPAQUE, max, extinction: 0 }
    }

    /// None if nothing of the box is in its cell.
    fn of(shape: &ShapeBox) -> Option<Self> {
        let in_cell = |sixteenths: Vec3| (sixteenths / 16.0).max(Vec3::ZERO).min(Vec3::ONE);
        let mut min = in_cell((shape.min * 16.0 + 1.0 / 16.0).floor());
        let mut max = in_cell((shape.max * 16.0 - 1.0 / 16.0).ceil());
        let (kind, extinction) = match shape.material {
            Material::Opaque => (Self::OPAQUE, Vec3::ZERO),
            Material::Leaves => (Self::LEAVES, Vec3::splat(LEAVES_EXTINCTION)),
            Material::Water => {
                (min, max) = (Vec3::ZERO, Vec3::ONE);
                (Self::TRANSLUCENT, WATER_EXTINCTION)
            }
            Material::Glass { tint } => {
                let passed = (tint / tint.max_element().max(0.25)).max(Vec3::splat(0.15));
                let thickness = (max - min).min_element().max(0.125);
                (Self::TRANSLUCENT, passed.map(f32::ln).abs() * 2.0 / thickness)
            }
        };
        let extinction = pack_color(extinction);
        min.cmplt(max).all().then_some(Self { min, kind, max, extinction })
    }

    fn fills_cell(&self) -> bool {
        self.min == Vec3::ZERO && self.max == Vec3::ONE
    }
}

#[derive(Debug, thiserror::Error)]
#[error("block state id {0} is past the limit of {MAX_STATES}")]
pub struct ShapeError(u32);

/// 0xRRGGBB as values from 0 to 1.
pub fn rgb(color: u32) -> Vec3 {
    let [_, red, green, blue] = color.to_be_bytes();
    Vec3::new(red.into(), green.into(), blue.into()) / 255.0
}

pub struct Shapes {
    cells: Vec<Cell>,
    /// Only ever grows, so that a copy on the GPU needs only the tail. Starts with the full cube.
    boxes: Vec<BoxRecord>,
    lists: FxHashMap<Vec<u32>, u32>,
}

impl Default for Shapes {
    fn default() -> Self {
        let boxes = vec![BoxRecord::opaque(Vec3::ZERO, Vec3::ONE)];
        Self { cells: Vec::new(), boxes, lists: FxHashMap::default() }
    }
}

impl Shapes {
    pub fn define(&mut self, state: u32, block: &Block) -> Result<(), ShapeError> {
        if state >= MAX_STATES {
            return Err(ShapeError(state));
        }
        let boxes = records(&block.boxes);
        let full =
            boxes.iter().any(|record| record.kind == BoxRecord::OPAQUE && record.fills_cell());
        let translucent = boxes.iter().any(|record| record.kind == BoxRecord::TRANSLUCENT);
        let flag = |set: bool, bit: u32| if set { bit } else { 0 };
        let is_all = |material| {
            matches!(block.boxes[..], [only] if only.material == material) && boxes[0].fills_cell()
        };
        let shape = if boxes.is_empty() {
            Cell::AIR.shape
        } else if full {
            box_list(CASTER_BOXES, 1) | cell::SOLID | flag(block.emits, cell::EMITS)
        } else if is_all(Material::Water) {
            cell::NO_BOXES | cell::WATER | cell::CLEARANCES
        } else if is_all(Material::Leaves) {
            cell::NO_BOXES | cell::LEAVES
        } else {
            self.list_of(&boxes) | flag(block.emits, cell::EMITS)
        };
        let map_color = block.map_color.unwrap_or(Vec3::splat(0.5)).max(Vec3::splat(0.04));
        let surface = cell::map_color_bits(map_color)
            | flag(full, cell::FULL)
            | flag(translucent, cell::TRANSLUCENT)
            | flag(block.plant, cell::PLANT);

        let index = state as usize;
        self.cells.resize(self.cells.len().max(index + 1), Cell::AIR);
        self.cells[index] = Cell { shape, surface };
        Ok(())
    }

    /// Forgets which state has which cell. The boxes stay, and serve again under new ids.
    pub fn forget_states(&mut self) {
        self.cells = Vec::new();
    }

    /// A state that was never defined is air.
    pub fn cell(&self, state: u32) -> Cell {
        self.cells.get(state as usize).copied().unwrap_or(Cell::AIR)
    }

    /// The boxes from index [`CASTER_BOXES`] on.
    pub fn boxes(&self) -> &[BoxRecord] {
        &self.boxes
    }

    /// Once the table is full, a new shape shadows as a cube.
    fn list_of(&mut self, boxes: &[BoxRecord]) -> u32 {
        let key: &[u32] = bytemuck::cast_slice(boxes);
        if let Some(&list) = self.lists.get(key) {
            return list;
        }
        let first = CASTER_BOXES + self.boxes.len();
        if first + boxes.len() > MAX_BOXES {
            return box_list(CASTER_BOXES, 1);
        }
        let list = box_list(first, boxes.len());
        self.boxes.extend_from_slice(boxes);
        self.lists.insert(key.to_vec(), list);
        list
    }
}

/// Boxes past the limit grow the last one that is kept.
fn records(boxes: &[ShapeBox]) -> Vec<BoxRecord> {
    let mut all = boxes.iter().filter_map(BoxRecord::of);
    let mut kept: Vec<_> = all.by_ref().take(MAX_BOXES_PER_BLOCK).collect();
    if let Some(last) = kept.last_mut() {
        for extra in all.filter(|extra| extra.kind != BoxRecord::TRANSLUCENT) {
            (last.min, last.max) = (last.min.min(extra.min), last.max.max(extra.max));
        }
    }
    kept
}
