//! From the blocks of one section to a few lights.
//!
//! Emitters of one rule that touch, within one eighth of the section, become one light. Buried
//! ones count for nothing, so a lava lake gets one light for each 8 x 8 blocks of its surface.

use crate::{RuleId, Rules};
use glam::{IVec3, Vec3};

/// A section's state ids with a layer of its neighbours round them: 18 cells a side, x running
/// fastest and y slowest. Of that layer, only cells that share a face with an emitter are read.
pub type Padded = [u32; PADDED_CELLS];
pub const PADDED_CELLS: usize = 18 * 18 * 18;
/// In place of a state id.
pub const UNLOADED: u32 = i32::MAX as u32;

pub const FACES: [IVec3; 6] =
    [IVec3::Y, IVec3::NEG_Y, IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z];
/// With more in a section, emitters merge even where they do not touch.
const MAX_CLUSTERS: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub struct Cluster {
    pub rule: RuleId,
    /// Within the section: the emitter nearest to the middle of them all.
    pub cell: IVec3,
    /// From there to the light: into the open, for emitters that would shadow each other.
    pub step: IVec3,
    pub count: usize,
    /// In blocks from `cell` to the furthest emitter.
    pub spread: f32,
}

#[derive(Clone, Copy)]
struct Emitter {
    rule: RuleId,
    cell: IVec3,
    /// A bit for each of [`FACES`].
    open: u8,
}

/// One bit for each cell of a section.
pub struct CellSet([u64; 64]);

impl CellSet {
    /// Only the low four bits of each coordinate count.
    pub fn contains(&self, cell: IVec3) -> bool {
        self.0[index(cell) / 64] >> (index(cell) % 64) & 1 != 0
    }

    fn insert(&mut self, cell: IVec3) {
        self.0[index(cell) / 64] |= 1 << (index(cell) % 64);
    }
}

impl Cluster {
    /// Only clusters with the same can ever merge.
    pub fn family(&self) -> (RuleId, [i32; 3]) {
        family(self.rule, self.cell)
    }

    fn of(members: &[Emitter]) -> Option<Self> {
        let count = members.len();
        let middle = members.iter().map(|it| it.cell).sum::<IVec3>().as_vec3() / count as f32;
        let off_centre = |it: &Emitter| it.cell.as_vec3().distance_squared(middle);
        let centre = members.iter().min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)))?;
        let outwards: IVec3 = members.iter().flat_map(Emitter::open_faces).sum();
        let step = (centre.open_faces().max_by_key(|face| face.dot(outwards)))
            .filter(|face| count > 1 && 2 * face.dot(outwards) >= count as i32);
        let distances = members.iter().map(|it| Vec3::length((it.cell - centre.cell).as_vec3()));
        let spread = distances.fold(0.0, f32::max);
        let step = step.unwrap_or_default();
        Some(Self { rule: centre.rule, cell: centre.cell, step, count, spread })
    }
}

impl Emitter {
    fn open_faces(&self) -> impl Iterator<Item = IVec3> {
        (0..FACES.len()).filter(|face| self.open >> face & 1 != 0).map(|face| FACES[face])
    }
}

/// Also returns the cells of all emitters, buried or not.
pub fn find(
    states: &Padded,
    rules: &Rules,
    is_solid: impl Fn(u32) -> bool,
) -> (Vec<Cluster>, CellSet) {
    let padded = |cell: IVec3| (cell + 1).dot(IVec3::new(1, 18 * 18, 18)) as usize;
    let (mut all, mut exposed) = (CellSet([0; 64]), Vec::new());
    for start in (0..256).map(|row| IVec3::new(0, row >> 4, row & 15)) {
        for (x, &state) in (0..).zip(&states[padded(start)..][..16]) {
            let Some(rule) = rules.of_state(state) else { continue };
            let cell = start.with_x(x);
            all.insert(cell);
            let is_open = |face: &usize| {
                let state = states[padded(cell + FACES[*face])];
                state != UNLOADED && rules.of_state(state) != Some(rule) && !is_solid(state)
            };
            let open = (0..FACES.len()).filter(is_open).map(|face| 1 << face).sum();
            exposed.extend((open != 0).then_some(Emitter { rule, cell, open }));
        }
    }
    exposed.sort_by_key(|it| family(it.rule, it.cell));
    let families = || exposed.chunk_by(|a, b| family(a.rule, a.cell) == family(b.rule, b.cell));
    let touching = families().flat_map(split).take(MAX_CLUSTERS + 1);
    let mut clusters: Vec<_> = touching.filter_map(|members| Cluster::of(&members)).collect();
    if clusters.len() > MAX_CLUSTERS {
        clusters = families().filter_map(Cluster::of).collect();
        clusters.sort_by_key(|cluster| std::cmp::Reverse(cluster.count));
        clusters.truncate(MAX_CLUSTERS);
    }
    (clusters, all)
}

/// Into groups whose members touch, if only at a corner.
fn split(family: &[Emitter]) -> impl Iterator<Item = Vec<Emitter>> {
    let mut left = family.to_vec();
    std::iter::from_fn(move || {
        let mut group = vec![left.pop()?];
        let mut searched = 0;
        while let Some(&Emitter { cell, .. }) = group.get(searched) {
            group.extend(left.extract_if(.., |it| (it.cell - cell).abs().max_element() <= 1));
            searched += 1;
        }
        Some(group)
    })
}

fn family(rule: RuleId, cell: IVec3) -> (RuleId, [i32; 3]) {
    (rule, (cell >> 3i32).to_array())
}

fn index(cell: IVec3) -> usize {
    (cell & 15i32).dot(IVec3::new(1, 256, 16)) as usize
}
