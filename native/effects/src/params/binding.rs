//! `bind`: numbers that come from the camera, the player, an entity or the scoreboard.

use super::Context;
use crate::json::{self, Error, Object, Result};
use crate::position::{BodyPart, BodyPoint};
use crate::selector::{self, Selector};
use crate::{Player, math};
use glam::{BVec3, DVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeSet;

pub struct Binding {
    quantity: Quantity,
    source: Option<Source>,
    score: Option<Score>,
    scale: f32,
    range: f32,
    invert: bool,
    /// For `look`.
    aim: Vec3,
}

/// A point in the world.
pub enum Source {
    Camera,
    Player,
    /// The plain form's `pos`, which a play position or a move replaces.
    Played(DVec3),
    Fixed(DVec3),
    Entity(Selector, BodyPoint),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    pub objective: String,
    /// Without one, the viewer.
    pub holder: Option<String>,
}

/// What bindings need that the game sends only on request.
#[derive(Default)]
pub struct Wants {
    pub entities: bool,
    pub scores: BTreeSet<Score>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PlayerValue {
    Position(u8),
    Health,
    Hunger,
    Speed,
    LightLevel,
    TimeOfDay,
}

impl PlayerValue {
    pub const NAMES: [(&str, Self); 8] = [
        ("player_x", Self::Position(0)),
        ("player_y", Self::Position(1)),
        ("player_z", Self::Position(2)),
        ("health", Self::Health),
        ("hunger", Self::Hunger),
        ("speed", Self::Speed),
        ("light_level", Self::LightLevel),
        ("time_of_day", Self::TimeOfDay),
    ];

    pub fn of(self, player: &Player) -> f32 {
        match self {
            Self::Position(axis) => player.body.feet[usize::from(axis)] as f32,
            Self::Health => player.health,
            Self::Hunger => player.hunger,
            Self::Speed => player.speed,
            Self::LightLevel => player.light_level,
            Self::TimeOfDay => player.time_of_day,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Quantity {
    Screen(usize),
    Distance,
    Proximity,
    Look,
    LookAt,
    LookAxis(usize),
    Turn(usize),
    Player(PlayerValue),
    Score,
}

const QUANTITIES: [(&str, Quantity); 12] = [
    ("screen_x", Quantity::Screen(0)),
    ("screen_y", Quantity::Screen(1)),
    ("distance", Quantity::Distance),
    ("proximity", Quantity::Proximity),
    ("look", Quantity::Look),
    ("look_at", Quantity::LookAt),
    ("look_x", Quantity::LookAxis(0)),
    ("look_y", Quantity::LookAxis(1)),
    ("look_z", Quantity::LookAxis(2)),
    ("camera_yaw_delta", Quantity::Turn(0)),
    ("camera_pitch_delta", Quantity::Turn(1)),
    ("scoreboard", Quantity::Score),
];

type SourceReader = fn(Object) -> Result<Source>;

const SOURCES: [(&str, SourceReader); 5] = [
    ("camera", |_| Ok(Source::Camera)),
    ("player", |_| Ok(Source::Player)),
    ("point", |object| Ok(Source::Fixed(object.required("pos", json::point)?))),
    ("block", |object| Ok(Source::Fixed(object.required("pos", json::point)?.floor() + 0.5))),
    ("entity", Source::read_entity),
];

#[derive(Clone, Copy)]
enum Bound {
    Quantity(Quantity),
    Source(SourceReader),
}

impl Binding {
    pub fn read(value: &Value) -> Result<Self> {
        Self::read_keys(Object::of(value)?)
    }

    pub fn read_keys(object: Object) -> Result<Self> {
        let quantities = QUANTITIES
            .into_iter()
            .chain(PlayerValue::NAMES.map(|(name, value)| (name, Quantity::Player(value))));
        let names: Vec<_> =
            (quantities.clone().map(|(name, quantity)| (name, Bound::Quantity(quantity))))
                .chain(SOURCES.map(|(name, read)| (name, Bound::Source(read))))
                .collect();
        let (quantity, source) =
            match object.required("bind", |value| json::choice(value, &names))? {
                Bound::Source(read) => {
                    let derive = |value| json::choice(value, &quantities.collect::<Vec<_>>());
                    (object.or("derive", Quantity::Distance, derive)?, Some(read(object)?))
                }
                Bound::Quantity(
                    quantity @ (Quantity::Screen(_)
                    | Quantity::Distance
                    | Quantity::Proximity
                    | Quantity::LookAt),
                ) => (quantity, Some(Source::Played(object.required("pos", json::point)?))),
                Bound::Quantity(quantity) => (quantity, None),
            };
        let usual_range = match quantity {
            Quantity::Look | Quantity::LookAt => 90.0,
            Quantity::Player(PlayerValue::Speed) => 5.0,
            _ => 16.0,
        };
        let read_score = || {
            Ok(Score {
                objective: object.required("objective", json::name)?.into(),
                holder: object.optional("holder", json::name)?.map(String::from),
            })
        };
        Ok(Self {
            quantity,
            source,
            score: (quantity == Quantity::Score).then(read_score).transpose()?,
            // The format reads a scale of 0 as 1.
            scale: object
                .optional("scale", json::number)?
                .filter(|&scale| scale != 0.0)
                .unwrap_or(1.0),
            range: object.or("range", usual_range, json::number)?.max(math::EPSILON),
            invert: object.or("invert", false, json::boolean)?,
            aim: math::direction(
                object.or("yaw", 0.0, json::number)?,
                object.or("pitch", 0.0, json::number)?,
            ),
        })
    }

    /// `None` if the entity or the player is not there.
    pub fn evaluate(&self, context: &Context) -> Option<f32> {
        let around = context.around;
        let view = around.scene.view;
        let point =
            self.source.as_ref().map_or(Some(view.camera), |source| source.locate(context))?;
        let flip = |value: f32| if self.invert { 1.0 - value } else { value };
        let nearness = |amount: f32| flip(1.0 - (amount / self.range).min(1.0));
        let facing = |aim: Vec3| {
            nearness(f32::atan2(view.look().cross(aim).length(), view.look().dot(aim)).to_degrees())
        };
        let value = match self.quantity {
            Quantity::Screen(axis) => view.on_screen(point).map_or(-1.0, |screen| screen[axis]),
            Quantity::Distance => view.relative(point).length(),
            Quantity::Proximity if !self.invert && view.on_screen(point).is_none() => 0.0,
            Quantity::Proximity => nearness(view.relative(point).length()),
            Quantity::Look => facing(self.aim),
            Quantity::LookAt => facing(view.relative(point)),
            Quantity::LookAxis(axis) => view.look()[axis],
            Quantity::Turn(axis) => around.turn[axis],
            Quantity::Player(PlayerValue::Speed) => {
                flip((around.scene.player.as_ref()?.speed / self.range).min(1.0))
            }
            Quantity::Player(value) => flip(value.of(around.scene.player.as_ref()?)),
            Quantity::Score => (around.scores.get(self.score.as_ref()?))
                .map_or(0.0, |&score| flip(math::saturate(score as f32 / self.range))),
        };
        Some(value * self.scale)
    }

    pub fn add_wants(&self, wants: &mut Wants) {
        self.source.iter().for_each(|source| source.add_wants(wants));
        wants.scores.extend(self.score.clone());
    }
}

impl Source {
    /// A binding that stands for a point, from which nothing but `derived` may be derived.
    pub fn read(value: &Value, derived: &str) -> Result<Self> {
        let object = Object::of(value)?;
        object.optional("derive", |value| json::choice(value, &[(derived, ())]))?;
        object.required("bind", |value| json::choice(value, &SOURCES))?(object)
    }

    fn read_entity(object: Object) -> Result<Self> {
        let read_uuid = |value: &Value| {
            let uuid = value.as_str().and_then(selector::parse_uuid);
            uuid.map(Selector::Uuid)
                .ok_or_else(|| Error::expected("a UUID with its four hyphens", value))
        };
        let selector = match object.optional("uuid", read_uuid)? {
            Some(selector) => selector,
            None => Selector::parse(object.required("selector", json::name)?),
        };
        Ok(Self::Entity(selector, BodyPoint::read(object, BodyPart::Center)?))
    }

    pub fn locate(&self, context: &Context) -> Option<DVec3> {
        let scene = context.around.scene;
        Some(match self {
            Self::Camera => scene.view.camera,
            Self::Player => scene.player.as_ref()?.body.feet,
            Self::Played(point) => context.position.unwrap_or(*point),
            Self::Fixed(point) => *point,
            Self::Entity(selector, point) => point.on(context.find(selector)?),
        })
    }

    /// The centre and half size on screen of an entity's box.
    pub fn screen_rect(&self, context: &Context) -> Option<(Vec2, Vec2)> {
        let Self::Entity(selector, _) = self else { return None };
        let entity = context.find(selector)?;
        let size = Vec3::new(entity.width, entity.height, entity.width).as_dvec3();
        let low = entity.feet - size.with_y(0.0) / 2.0;
        let (low, high) = (0..8)
            .map(|corner| {
                DVec3::select(
                    BVec3::new(corner & 1 != 0, corner & 2 != 0, corner & 4 != 0),
                    low + size,
                    low,
                )
            })
            .filter_map(|corner| context.around.scene.view.on_screen(corner))
            .map(|corner| (corner, corner))
            .reduce(|(low, high), (corner, _)| (low.min(corner), high.max(corner)))?;
        Some((low.midpoint(high), (high - low) / 2.0))
    }

    pub fn add_wants(&self, wants: &mut Wants) {
        wants.entities |= matches!(self, Self::Entity(..));
    }
}
