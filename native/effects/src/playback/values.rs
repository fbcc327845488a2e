//! The params of one instance at one moment.

use super::instance::{Edit, Instance};
use crate::params::{Context, Param, Surroundings};
use crate::position::{Position, Positions};
use crate::{Entity, Scene, limits};
use glam::{DVec3, IVec3, Vec3};
use std::cell::RefCell;

pub const POSITION: [&str; 3] = ["pos_x", "pos_y", "pos_z"];

/// Keeps products of a few params finite.
const LARGEST: f32 = 1e9;

pub struct Place<'a> {
    pub point: DVec3,
    pub follows: Option<&'a Entity>,
}

impl From<DVec3> for Place<'_> {
    fn from(point: DVec3) -> Self {
        Self { point, follows: None }
    }
}

pub struct Values<'a> {
    instance: &'a Instance,
    pub context: Context<'a>,
    nodes: Vec<f32>,
    /// In ticks; never wraps.
    pub age: f64,
    /// The fade in or out, from 0 to 1.
    pub weight: f32,
}

impl<'a> Values<'a> {
    pub(super) fn new(instance: &'a Instance, now: f64, around: &'a Surroundings<'a>) -> Self {
        let inherited = instance.parent.as_ref().and_then(|parent| parent.entry.easing.as_ref());
        let context = Context {
            around,
            time: instance.time(now),
            length: instance.length() as f32,
            easing: instance.easing.as_ref().or(inherited).unwrap_or(&instance.definition.easing),
            position: instance.moved_to.or(instance.played_at),
            seed: instance.seed,
            // Seeded by the clock too, so that `random()` stands still while the game does.
            random: RefCell::new(fastrand::Rng::with_seed(instance.seed ^ now.to_bits())),
        };
        Self {
            instance,
            nodes: instance.definition.graph.evaluate(&context),
            context,
            age: instance.age(now),
            weight: instance.weight(now),
        }
    }

    pub fn scene(&self) -> &'a Scene {
        self.context.around.scene
    }

    /// Once, with the effect's id.
    pub fn warn(&self, warning: &str) {
        self.context.around.warnings.add(format_args!("{}: {warning}", self.instance.effect));
    }

    /// Always finite: the type's default stands in for a value that is absent, unresolved or NaN.
    pub fn get(&self, name: &str) -> f32 {
        let default = || self.instance.definition.kind.params().find(|&(known, _)| known == name);
        self.given(name).or_else(|| Some(default()?.1)).unwrap_or(0.0)
    }

    pub fn vector(&self, names: [&str; 3]) -> Vec3 {
        names.map(|name| self.get(name)).into()
    }

    /// Whether anything gives this param, even if that is unresolved now.
    pub fn has(&self, name: &str) -> bool {
        self.is_driven(name)
            || self.instance.overrides.contains_key(name)
            || self.instance.param(name).is_some()
    }

    fn is_driven(&self, name: &str) -> bool {
        self.instance.edit_of(name).is_some()
            || self.instance.definition.graph.driver(name).is_some()
    }

    /// As [`Self::get`], with no default.
    pub fn given(&self, name: &str) -> Option<f32> {
        let (instance, context) = (self.instance, &self.context);
        context.spend(2 + instance.edits.len() / 8);
        let value = if let Some(edit) = instance.edit_of(name) {
            match edit {
                Edit::Constant(value) => *value,
                Edit::Expression(expression) => expression.evaluate(context),
                Edit::Keyframes(keys) => keys.at(context.time, context),
                Edit::Glide(keys) => keys.at_clamped(self.age as f32, context),
            }
        } else if let Some(node) = instance.definition.graph.driver(name) {
            self.nodes[node]
        } else if let Some(value) = instance.overrides.get(name) {
            value * instance.param(name).map_or(1.0, |param| param.multiplier(context))
        } else {
            instance.param(name)?.evaluate(context)?
        };
        (!value.is_nan()).then(|| value.clamp(-LARGEST, LARGEST))
    }

    pub fn played_at(&self) -> Option<DVec3> {
        self.instance.played_at
    }

    pub fn moved_to(&self) -> Option<DVec3> {
        self.instance.moved_to
    }

    pub fn positions(&self) -> &Positions {
        &self.instance.definition.positions
    }

    /// Where it stands in the world; a block counts as its corner plus `in_block`. Empty while an
    /// anchored entity is not known here.
    pub fn places(&self, in_block: DVec3) -> Vec<Place<'_>> {
        let instance = self.instance;
        let is_fixed = |name: &&str| {
            !self.is_driven(name)
                && (instance.overrides.contains_key(*name)
                    || instance.param(name).is_some_and(Param::is_constant))
        };
        let live = || self.vector(POSITION).as_dvec3();
        let points = if !instance.points.is_empty() {
            instance.points.iter().map(|&point| point.into()).collect()
        } else if let Some(point) = instance.moved_to {
            vec![point.into()]
        } else if let Some(point) = instance.played_at {
            vec![(point.floor() + in_block).into()]
        } else if POSITION.iter().all(is_fixed) {
            vec![(live().trunc() + in_block).into()]
        } else if self.positions().first_block().is_some() || !self.positions().listed.is_empty() {
            self.listed_places(in_block).unwrap_or_default()
        } else if instance.param(POSITION[0]).is_some_and(Param::is_exact) {
            vec![live().into()]
        } else {
            vec![(live() + in_block).into()]
        };
        self.context.spend(points.len());
        points
    }

    fn listed_places(&self, in_block: DVec3) -> Option<Vec<Place<'_>>> {
        let on_block = |block: IVec3| Some((block.as_dvec3() + in_block).into());
        let entities = &self.scene().entities;
        self.context
            .spend(self.positions().listed.len() + self.instance.entities.len() * entities.len());
        let mut picked = self.instance.entities.iter();
        let listed = self.positions().listed.iter().map(|position| match position {
            Position::Block(block) => on_block(*block),
            Position::Entity(anchor) => {
                let uuid = *picked.next()?;
                let entity = entities.iter().find(|entity| entity.uuid == uuid)?;
                let point = anchor.point.on(entity) + entity.look.as_dvec3() * anchor.along_look;
                Some(Place { point, follows: Some(entity) })
            }
        });
        let all = listed.chain(self.positions().region_blocks().map(on_block));
        let mut points: Vec<_> = all.take(limits::POSITIONS + 1).collect::<Option<_>>()?;
        if points.len() > limits::POSITIONS {
            points.pop();
            self.warn(&format!("positions past the first {} are left out", limits::POSITIONS));
        }
        Some(points)
    }
}
