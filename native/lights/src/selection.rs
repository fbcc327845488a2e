//! Which lights a view draws, and how strongly: render distance first, then influence.
//!
//! The view's direction plays no part, so turning round never starts a fade.

use crate::light::Light;
use crate::{Entities, Pose, Shadow, ShadowMode, Shape};
use ferrolux_world::Capsule;
use glam::DVec3;

/// The cap on both budgets, and on lights drawn, counting those that fade out.
pub const MAX_LIGHTS: usize = 4096;
/// The cap on lights that show in the air, counting those that fade out.
pub const MAX_GLOWS: usize = 32;
/// So many get a place, which leaves room for the fading ones.
const GLOW_BUDGET: usize = 24;
/// Ticks that a light or its shadow takes to cross a budget, or to grow to its full reach.
const FADE_TICKS: f32 = 6.0;
/// How much more influence it takes to displace a light, so that near ties do not flicker.
const INCUMBENCY: f32 = 1.25;
/// Blocks of a beam that are drawn each way from its point nearest to the camera: 32 chunks.
const BEAM_ARM: f64 = 512.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Budgets {
    pub visible: usize,
    pub shadowed: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Viewer {
    /// Tells apart the views of one frame; each has fades of its own.
    pub ordinal: usize,
    pub camera: DVec3,
    pub budgets: Budgets,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub active: u32,
    pub visible: u32,
    pub rendered: u32,
    pub shadowed: u32,
    pub shadow_budget_culled: u32,
    /// Lights that are crossing a budget or still growing.
    pub fading: u32,
}

/// A light to draw, with every fade applied to its brightness, its shadow and its glow.
#[derive(Clone, Copy, Debug)]
pub struct Selected {
    pub shape: Shape,
    pub pose: Pose,
    pub shadow: Option<Shadow>,
    pub volumetric: f32,
    pub attached_to: [Option<i32>; 2],
    pub id: u64,
    /// It is as it was, and likely to stay so.
    pub is_still: bool,
    index: u32,
}

impl Selected {
    #[inline]
    pub fn capsule(&self) -> Capsule {
        self.pose.capsule(&self.shape)
    }

    /// Whether blocks stop any of its light.
    pub fn meets_blocks(&self) -> bool {
        self.volumetric > 0.0 || self.shadow.is_some_and(|it| it.mode == ShadowMode::World)
    }
}

/// Whether something is within a budget, and how far it has faded in.
#[derive(Clone, Copy, Default)]
struct Place {
    held: bool,
    /// None until it first competes: a newcomer starts where it belongs.
    level: Option<f32>,
}

impl Place {
    fn advance(&mut self, step: f32) -> f32 {
        let target = f32::from(self.held);
        let level = self.level.map_or(target, |level| target.clamp(level - step, level + step));
        *self.level.insert(level)
    }

    fn is_fading(&self) -> bool {
        self.level.is_some_and(|level| level != f32::from(self.held))
    }
}

/// What one view remembers about one light.
#[derive(Clone, Copy, Default)]
pub(crate) struct Standing {
    light: Place,
    shadow: Place,
    glow: Place,
    /// The share of its reach that it shows; none until it is first drawn.
    revealed: Option<f32>,
}

#[derive(Default)]
pub struct Selection {
    pub lights: Vec<Selected>,
    pub counts: Counts,
    /// Influence, and index into `lights`.
    ranks: Vec<(f32, u32)>,
    contest: Vec<(f32, u32)>,
    step: f32,
}

impl Selection {
    pub(crate) fn update(
        &mut self,
        lights: &mut [Light],
        standings: &mut [Standing],
        viewer: &Viewer,
        entities: &Entities,
        now: f64,
        elapsed: f32,
    ) {
        self.step = elapsed / FADE_TICKS;
        self.counts = Counts::default();
        self.lights.clear();
        self.ranks.clear();
        let mut has_glows = false;
        for (index, light) in lights.iter_mut().enumerate() {
            self.counts.active += u32::from(!light.is_removed());
            match in_range(light, index, viewer.camera, entities, now) {
                Some((selected, influence)) => {
                    self.ranks.push((influence, index as u32));
                    has_glows |= selected.volumetric > 0.0;
                    self.lights.push(selected);
                }
                None => standings[index] = Standing::default(),
            }
        }

        self.award(viewer.budgets.visible, standings, |standing, _| Some(&mut standing.light));
        self.award(viewer.budgets.shadowed, standings, |standing, index| {
            let competes = standing.light.held && lights[index].description.shadow.is_some();
            competes.then_some(&mut standing.shadow)
        });
        if has_glows {
            self.award(GLOW_BUDGET, standings, |standing, index| {
                let competes = standing.light.held && lights[index].description.volumetric > 0.0;
                competes.then_some(&mut standing.glow)
            });
        }

        let Self { counts, step, .. } = self;
        self.lights.retain_mut(|selected| {
            let standing = &mut standings[selected.index as usize];
            if !lights[selected.index as usize].is_removed() {
                counts.add(standing, selected.shadow.is_some());
            }
            standing.apply(selected, *step, counts)
        });
        if self.lights.len() > MAX_LIGHTS {
            self.lights.sort_by_key(|selected| !standings[selected.index as usize].light.held);
            self.lights.truncate(MAX_LIGHTS);
        }
    }

    pub(crate) fn reveal(
        &mut self,
        standings: &mut [Standing],
        mut known_radius: impl FnMut(&Selected) -> f32,
    ) {
        for selected in &mut self.lights {
            let revealed = &mut standings[selected.index as usize].revealed;
            if *revealed == Some(1.0) {
                continue;
            }
            let known = (known_radius(selected) / selected.pose.reach).min(1.0);
            let share = revealed.map_or(known, |share| known.clamp(share, share + self.step));
            *revealed = Some(share);
            selected.pose.reach *= share;
            selected.is_still &= share == 1.0;
            self.counts.fading += u32::from(share < known);
        }
    }

    /// Gives the `budget` most influential of those that compete their place.
    fn award(
        &mut self,
        budget: usize,
        standings: &mut [Standing],
        place_of: impl Fn(&mut Standing, usize) -> Option<&mut Place>,
    ) {
        self.contest.clear();
        for &(influence, index) in &self.ranks {
            if let Some(place) = place_of(&mut standings[index as usize], index as usize) {
                self.contest.push((influence * if place.held { INCUMBENCY } else { 1.0 }, index));
            }
        }
        let budget = budget.min(MAX_LIGHTS);
        if budget < self.contest.len() {
            self.contest
                .select_nth_unstable_by(budget, |a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        }
        for (rank, &(_, index)) in self.contest.iter().enumerate() {
            if let Some(place) = place_of(&mut standings[index as usize], index as usize) {
                place.held = rank < budget;
            }
        }
    }
}

impl Standing {
    /// Advances the fades and applies them. Returns whether any of the light is left.
    fn apply(&mut self, selected: &mut Selected, step: f32, counts: &mut Counts) -> bool {
        let level = self.light.advance(step);
        selected.pose.brightness *= level * level;
        match &mut selected.shadow {
            // A light that fades out keeps the shadow that it had.
            Some(shadow) if level > 0.0 => shadow.strength *= self.shadow.advance(step),
            _ => self.shadow = Place::default(),
        }
        selected.shadow = selected.shadow.filter(|shadow| shadow.strength > 0.0);
        if selected.volumetric > 0.0 && level > 0.0 {
            selected.volumetric *= self.glow.advance(step).powi(2);
        } else {
            self.glow = Place::default();
        }
        let is_fading = self.light.is_fading() || self.shadow.is_fading();
        counts.fading += u32::from(is_fading || self.glow.is_fading());
        selected.is_still &= !is_fading;
        if level == 0.0 {
            self.revealed = None;
        }
        level > 0.0
    }
}

impl Counts {
    fn add(&mut self, standing: &Standing, wants_shadow: bool) {
        self.visible += 1;
        if standing.light.held {
            self.rendered += 1;
            self.shadowed += u32::from(wants_shadow && standing.shadow.held);
            self.shadow_budget_culled += u32::from(wants_shadow && !standing.shadow.held);
        }
    }
}

/// The light as it is now and its influence, unless it is beyond its render distance.
fn in_range(
    light: &mut Light,
    index: usize,
    camera: DVec3,
    entities: &Entities,
    now: f64,
) -> Option<(Selected, f32)> {
    let mut pose = light.pose(now, entities)?;
    let description = &light.description;
    let nearest = match description.shape {
        Shape::Beam => {
            let nearest = pose.capsule(&Shape::Beam).nearest(camera);
            let shorten = |end: DVec3| nearest + (end - nearest).clamp_length_max(BEAM_ARM);
            (pose.position, pose.end) = (shorten(pose.position), shorten(pose.end));
            nearest
        }
        _ => pose.position,
    };
    let distance = (nearest - camera).as_vec3().length();
    let limit = description.max_render_distance;
    if distance > limit {
        return None;
    }
    // Without flicker and fades, which would shuffle the ranking.
    let strength = pose.brightness * pose.color.max_element() * pose.reach * pose.reach;
    let influence = strength / (1.0 + distance * distance);
    // Squared, because the eye sees the square root of linear light.
    let fade = light.fade(now) * (10.0 * (1.0 - distance / limit)).min(1.0);
    pose.brightness *= fade * fade * light.flicker(now);
    let &crate::Description { shape, shadow, volumetric, attached_to, bearer, .. } = description;
    let attached_to = [attached_to[0].or(bearer), attached_to[1]];
    let is_still = light.is_still(now) && fade == 1.0 && description.flicker.amount == 0.0;
    Some((
        Selected {
            shape,
            pose,
            shadow,
            volumetric,
            attached_to,
            id: light.id,
            is_still,
            index: index as u32,
        },
        influence,
    ))
}
