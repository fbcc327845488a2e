//! A level that answers a volume's requests, and a GPU that keeps its uploads.

use ferrolux_world::*;
use glam::{DVec3, IVec3, Vec3};
use proptest::test_runner::{Config, RngSeed};
use std::collections::HashMap;

pub const AIR: u32 = 0;
pub const STONE: u32 = 1;
pub const SLAB: u32 = 2;
pub const WATER: u32 = 3;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub fn block(material: Material, min: [f32; 3], max: [f32; 3]) -> Block {
    Block {
        boxes: vec![ShapeBox { min: min.into(), max: max.into(), material }],
        ..Block::default()
    }
}

pub fn sphere(centre: DVec3, radius: f64) -> Capsule {
    Capsule { ends: [centre; 2], radius }
}

pub fn cells_between(min: IVec3, max: IVec3) -> impl Iterator<Item = IVec3> {
    (min.y..=max.y).flat_map(move |y| {
        (min.z..=max.z).flat_map(move |z| (min.x..=max.x).map(move |x| IVec3::new(x, y, z)))
    })
}

/// The inverse of `pack_color`, from its drawing.
pub fn unpack_color(word: u32) -> Vec3 {
    Vec3::from([0, 9, 18].map(|shift| (word >> shift & 511) as f32))
        * 2f32.powi((word >> 27) as i32 - 24)
}

pub struct Rig {
    pub volume: Volume,
    pub shapes: Shapes,
    pub terrain: fn(IVec3) -> u32,
    pub edits: HashMap<IVec3, u32>,
    pub block_light: u8,
    table: HashMap<[usize; 2], Vec<u16>>,
    shape_rows: HashMap<u16, Words>,
    surface_rows: HashMap<u16, Words>,
}

#[derive(Default)]
pub struct Traffic {
    pub requests: Vec<Request>,
    pub reshaped: Vec<Bounds>,
    pub shape_rows: usize,
    pub surface_rows: usize,
}

impl Rig {
    pub fn new(capacity: usize, terrain: fn(IVec3) -> u32) -> Self {
        let mut shapes = Shapes::default();
        shapes.define(STONE, &block(Material::Opaque, [0.0; 3], [1.0; 3])).unwrap();
        shapes.define(SLAB, &block(Material::Opaque, [0.0; 3], [1.0, 0.5, 1.0])).unwrap();
        shapes.define(WATER, &block(Material::Water, [0.0; 3], [1.0, 0.9, 1.0])).unwrap();
        Self {
            volume: Volume::new(capacity),
            shapes,
            terrain,
            edits: HashMap::new(),
            block_light: 0,
            table: HashMap::new(),
            shape_rows: HashMap::new(),
            surface_rows: HashMap::new(),
        }
    }

    pub fn state(&self, cell: IVec3) -> u32 {
        self.edits.get(&cell).copied().unwrap_or_else(|| (self.terrain)(cell))
    }

    pub fn edit(&mut self, cell: IVec3, state: u32) {
        self.edits.insert(cell, state);
        self.volume.set_block(cell, self.shapes.cell(state));
    }

    pub fn frame(&mut self, camera: DVec3, lights: &[(Capsule, Urgency)]) -> Traffic {
        self.volume.begin_frame(camera);
        for (capsule, urgency) in lights {
            self.volume.require(capsule, *urgency);
        }
        self.finish_frame()
    }

    pub fn finish_frame(&mut self) -> Traffic {
        let mut traffic =
            Traffic { requests: self.volume.take_requests().collect(), ..Traffic::default() };
        traffic.requests.iter().for_each(|request| self.answer(request));
        self.volume.place(|bounds| traffic.reshaped.push(bounds));
        self.volume.upload(|upload| match upload {
            Upload::Shapes { slot, words } => {
                traffic.shape_rows += 1;
                self.shape_rows.insert(slot, *words);
            }
            Upload::Surfaces { slot, words } => {
                traffic.surface_rows += 1;
                self.surface_rows.insert(slot, *words);
            }
            Upload::TableRow { y, z, slots } => {
                self.table.insert([y, z], slots.to_vec());
            }
        });
        traffic
    }

    /// As a shader reads it.
    pub fn on_gpu(&self, cell: IVec3) -> Cell {
        let [x, y, z] =
            (cell >> 4i32).to_array().map(|it| it.rem_euclid(TABLE_SIDE as i32) as usize);
        let slot = self.table.get(&[y, z]).map_or(0, |row| row[x]);
        let index = (cell & 15).dot(IVec3::new(1, 256, 16)) as usize;
        Cell { shape: self.shape_rows[&slot][index], surface: self.surface_rows[&slot][index] }
    }

    /// Unknown cells are solid, as stone is.
    pub fn state_on_gpu(&self, cell: IVec3) -> u32 {
        match self.on_gpu(cell).shape {
            shape if shape & 0x88 == 0x88 => WATER,
            shape if shape & 8 != 0 => AIR,
            shape if shape & 16 != 0 => STONE,
            _ => SLAB,
        }
    }

    fn answer(&mut self, request: &Request) {
        let corner = request.section * 16;
        let states: Vec<_> = cells_between(corner, corner + 15).map(|it| self.state(it)).collect();
        let blocks = if states.iter().all(|&state| state == states[0]) {
            Blocks::All(states[0])
        } else {
            Blocks::Each(states.as_array().unwrap())
        };
        let light = LightLevels { block: Levels::All(self.block_light), sky: Levels::All(15) };
        let blocks = (!request.light_only).then_some(blocks);
        self.volume.store(request.section, blocks, light, &self.shapes);
    }
}

/// About one cell in twenty is a block.
pub fn scattered(cell: IVec3) -> u32 {
    let mixed = cell.as_uvec3().wrapping_mul([73_856_093, 19_349_663, 83_492_791].into());
    match ((mixed.x ^ mixed.y ^ mixed.z).wrapping_mul(2_654_435_761) >> 16) % 40 {
        0 => STONE,
        1 => SLAB,
        _ => AIR,
    }
}
