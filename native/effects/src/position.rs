//! A definition's `positions` and `region`.

use crate::json::{self, Error, Object, Result};
use crate::selector::Selector;
use crate::{Entity, limits};
use glam::{DVec3, IVec3};
use serde_json::Value;

#[derive(Default)]
pub struct Positions {
    pub listed: Vec<Position>,
    /// The lowest and the highest corner. Never expanded in memory.
    region: Option<(IVec3, IVec3)>,
}

pub enum Position {
    Block(IVec3),
    Entity(Box<EntityAnchor>),
}

pub struct EntityAnchor {
    /// For the server, which picks the entity once per play.
    pub selector_text: String,
    /// For a play that the client starts by itself.
    pub selector: Selector,
    pub point: BodyPoint,
    pub along_look: f64,
}

#[derive(Clone, Copy)]
pub struct BodyPoint {
    part: BodyPart,
    offset: DVec3,
}

#[derive(Clone, Copy)]
pub enum BodyPart {
    Feet,
    Center,
    Eyes,
}

impl BodyPoint {
    pub fn read(object: Object, default: BodyPart) -> Result<Self> {
        let parts =
            [("feet", BodyPart::Feet), ("center", BodyPart::Center), ("eyes", BodyPart::Eyes)];
        Ok(Self {
            part: object.or("point", default, |value| json::choice(value, &parts))?,
            offset: object.or("offset", DVec3::ZERO, json::point)?,
        })
    }

    pub fn on(self, entity: &Entity) -> DVec3 {
        let height = match self.part {
            BodyPart::Feet => 0.0,
            BodyPart::Center => entity.height / 2.0,
            BodyPart::Eyes => entity.eye_height,
        };
        entity.feet + DVec3::Y * f64::from(height) + self.offset
    }
}

impl Position {
    fn read(value: &Value) -> Result<Self> {
        if value.is_array() {
            return Ok(Self::Block(json::tuple(value, json::integer)?.into()));
        }
        let object = Object::of(value)
            .map_err(|_| Error::expected("[x, y, z] or an object with entity", value))?;
        let selector_text = object.required("entity", json::name)?;
        let follows_look = object
            .or("dir", false, |value| json::choice(value, &[("none", false), ("look", true)]))?;
        let distance = object.or("distance", 0.0, json::double)?;
        Ok(Self::Entity(Box::new(EntityAnchor {
            selector_text: selector_text.into(),
            selector: Selector::parse(selector_text),
            point: BodyPoint::read(object, BodyPart::Feet)?,
            along_look: if follows_look { distance } else { 0.0 },
        })))
    }
}

impl Positions {
    pub fn read(file: Object) -> Result<Self> {
        let positions = Self {
            listed: file.or("positions", Vec::new(), |value| {
                json::list(value, usize::MAX, Position::read)
            })?,
            region: file.optional("region", |value| {
                let corners: [i32; 6] = json::tuple(value, json::integer)?;
                let (a, b) = (IVec3::from_slice(&corners), IVec3::from_slice(&corners[3..]));
                Ok((a.min(b), a.max(b)))
            })?,
        };
        if positions.anchors().count() > limits::ENTITY_ANCHORS {
            return Err(Error::too_many("entity anchors", limits::ENTITY_ANCHORS).at("positions"));
        }
        Ok(positions)
    }

    pub fn anchors(&self) -> impl Iterator<Item = &EntityAnchor> {
        self.listed.iter().filter_map(|position| match position {
            Position::Entity(anchor) => Some(&**anchor),
            Position::Block(_) => None,
        })
    }

    pub fn region_blocks(&self) -> impl Iterator<Item = IVec3> {
        self.region.into_iter().flat_map(|(low, high)| {
            (low.x..=high.x).flat_map(move |x| {
                (low.y..=high.y)
                    .flat_map(move |y| (low.z..=high.z).map(move |z| IVec3::new(x, y, z)))
            })
        })
    }

    pub fn first_block(&self) -> Option<IVec3> {
        match self.listed.first() {
            Some(Position::Block(block)) => Some(*block),
            _ => self.region.map(|(low, _)| low),
        }
    }
}
