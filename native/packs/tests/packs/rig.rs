//! A world of a few kinds of block, read as the shim reads it.

use ferrolux_lights::{Budgets, Clock, Entities, Level, Pose, Selected, Selection, Viewer};
use ferrolux_packs::{BlockLights, Candidate, Files, Padded, Report, Rules, UNLOADED};
use glam::{DVec3, IVec3};
use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Value, json};

pub const AIR: u32 = 0;
pub const STONE: u32 = 1;
pub const LAVA: u32 = 2;
pub const TORCH: u32 = 3;
const NAMES: [&str; 4] = ["minecraft:air", "minecraft:stone", "minecraft:lava", "minecraft:torch"];

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// From files by id, with the dynamic set on.
pub fn load(files: Value) -> (Rules, Report) {
    let texts = files.as_object().unwrap().iter().map(|(id, file)| (id.clone(), file.to_string()));
    Rules::load(&Files { texts: texts.collect(), dynamic: true, blocks: false })
}

pub struct Rig {
    pub camera: DVec3,
    pub cells: FxHashMap<IVec3, u32>,
    /// Sections with y = 0.
    pub unloaded: FxHashSet<IVec3>,
    pub blocks: BlockLights,
    rules: Rules,
    level: Level,
    clock: Clock,
}

impl Rig {
    /// Lava and torches have this light.
    pub fn new(light: Value) -> Self {
        let file = |block| json!({"block": block, "light": light});
        let (mut rules, _) = load(json!({"t:lava": file("lava"), "t:torch": file("torch")}));
        for (state, id) in (0..).zip(NAMES) {
            rules.find_for_state(state, &Candidate { id, tags: "", state: "" });
        }
        let (cells, unloaded, blocks, level, clock) = Default::default();
        Self { camera: DVec3::splat(8.0), cells, unloaded, blocks, rules, level, clock }
    }

    pub fn set(&mut self, cell: IVec3, state: u32) {
        self.cells.insert(cell, state);
        self.blocks.block_changed(cell, state, &self.rules);
    }

    pub fn fill(&mut self, low: [i32; 3], high: [i32; 3], state: u32) {
        let size = IVec3::from(high) - IVec3::from(low) + 1;
        for i in 0..size.element_product() {
            self.set(
                IVec3::from(low) + IVec3::new(i, i / size.x, i / size.x / size.y) % size,
                state,
            );
        }
    }

    /// Returns how many sections were asked for.
    pub fn frame(&mut self, ticks: f64) -> usize {
        let Self { blocks, rules, level, clock, .. } = self;
        clock.advance_to(clock.now() + ticks);
        let needs: Vec<_> = blocks.follow(self.camera, rules, level, clock).collect();
        let emitters = self.cells.iter().filter(|(_, state)| **state >= LAVA);
        let shining: FxHashSet<_> = emitters.map(|(&cell, _)| cell >> 4i32).collect();
        let is_loaded = |section: IVec3| !self.unloaded.contains(&section.with_y(0));
        for &section in &needs {
            let states = (shining.contains(&section) && is_loaded(section)).then(|| -> Padded {
                std::array::from_fn(|i| {
                    let i = i as i32;
                    let cell = section * 16 - 1 + IVec3::new(i, i / 324, i / 18) % 18;
                    let state = self.cells.get(&cell).copied().unwrap_or(AIR);
                    if is_loaded(cell >> 4) { state } else { UNLOADED }
                })
            });
            blocks.store(section, states.as_ref(), |it| it == STONE, rules, level, clock);
        }
        needs.len()
    }

    /// Once everything is read and has faded, in order of position.
    pub fn settled(&mut self) -> Vec<Pose> {
        while self.frame(0.0) > 0 {}
        self.frame(20.0);
        let mut poses: Vec<_> = self.lights().iter().map(|light| light.pose).collect();
        poses.sort_by_key(|pose| (pose.position.as_ivec3().to_array(), pose.reach.to_bits()));
        poses
    }

    pub fn lights(&mut self) -> Vec<Selected> {
        let budgets = Budgets { visible: 4096, shadowed: 4096 };
        let mut selection = Selection::default();
        self.level.expire(&self.clock, |_| panic!("block lights have no lifetime"));
        let viewer = Viewer { ordinal: 0, camera: self.camera, budgets };
        self.level.select(&viewer, &Entities::default(), &self.clock, &mut selection);
        selection.lights
    }
}
