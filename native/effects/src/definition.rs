//! One effect file: the fields that all types share.

use crate::easing::Easing;
use crate::json::{self, Error, Object, Result};
use crate::kinds::{Effect, KINDS, Kind};
use crate::mask::Mask;
use crate::params::{self, Form, Graph, Params, Wants};
use crate::position::Positions;
use crate::{Id, limits};
use serde_json::Value;
use std::sync::Arc;

pub const SOUND_POSITION: [&str; 3] = ["sound_pos_x", "sound_pos_y", "sound_pos_z"];

#[derive(Clone)]
pub enum Definition {
    Drawn(Arc<Drawn>),
    Collection(Arc<Collection>),
}

pub struct Drawn {
    pub kind: &'static Kind,
    pub effect: Box<dyn Effect>,
    /// Ticks; negative lasts until stopped.
    pub duration: i32,
    pub easing: Easing,
    pub looping: bool,
    pub persistent: bool,
    pub fade_ticks: f64,
    pub params: Params,
    pub graph: Graph,
    pub mask: Option<Mask>,
    pub positions: Positions,
    pub sound: Option<Id>,
    pub wants: Wants,
}

pub struct Collection {
    pub children: Vec<Arc<Child>>,
    pub sound: Option<Id>,
}

pub struct Child {
    pub effect: Id,
    pub delay: f64,
    pub duration: i32,
    pub easing: Option<Easing>,
    /// Replace the child's own, by name.
    pub params: Params,
    pub wants: Wants,
}

impl Definition {
    pub fn parse(text: &str) -> Result<Self> {
        let value = json::parse(text)?;
        let file = Object::of(&value)?;
        let kind = file.required("type", read_kind)?;
        if kind.is_none_or(|kind| !kind.has_anchor) {
            file.refuse("anchor", "only a sky_pattern can have an anchor")?;
        }
        let sound = file.optional("sound", Id::read)?;
        Ok(match kind {
            Some(kind) => Self::Drawn(Arc::new(Drawn::read(file, kind, sound)?)),
            None => {
                let children = file.required("effects", |value| {
                    json::list(value, limits::CHILDREN, Child::read)
                })?;
                Self::Collection(Arc::new(Collection { children, sound }))
            }
        })
    }
}

/// `None` for a collection.
fn read_kind(value: &Value) -> Result<Option<&'static Kind>> {
    let kinds: Vec<_> =
        KINDS.iter().map(|&kind| (kind.name, Some(kind))).chain([("collection", None)]).collect();
    json::choice(value, &kinds).map_err(|error| match value.as_str() {
        Some(name) => {
            let accepted: Vec<_> = kinds.iter().map(|&(name, _)| name).collect();
            Error::new(format!(
                "Ferrolux does not support the type {}; accepted: {}",
                json::quoted(name),
                accepted.join(", ")
            ))
        }
        None => error,
    })
}

fn wants_of(params: &Params) -> Wants {
    let mut wants = Wants::default();
    params.values().for_each(|param| param.add_wants(&mut wants));
    wants
}

impl Drawn {
    fn read(file: Object, kind: &'static Kind, sound: Option<Id>) -> Result<Self> {
        let duration = file.or("duration", 40, json::integer)?;
        let looping = file.or("loop", false, json::boolean)?;
        let persistent = file.or("persistent", false, json::boolean)? || looping;
        let mut params = file.or("params", Params::new(), params::read_params)?;
        let mut graph = Graph::read(file, &mut params)?;
        let mask = file.optional("mask", |value| Mask::read(value, &mut params, &mut graph))?;
        if let Some(position) =
            file.optional("sound_pos", |value| json::tuple::<3, _>(value, json::number))?
        {
            for (name, value) in SOUND_POSITION.into_iter().zip(position) {
                params.entry(name.into()).or_insert(Form::Constant(value).into());
            }
        }
        let positions = Positions::read(file)?;

        let mut wants = wants_of(&params);
        graph.add_wants(&mut wants);
        mask.iter().for_each(|mask| mask.add_wants(&mut wants));
        wants.entities |= positions.anchors().next().is_some();
        Ok(Self {
            kind,
            effect: (kind.read)(file, &positions)?,
            duration,
            easing: file.or("easing", Easing::Linear, Easing::read)?,
            looping,
            persistent,
            fade_ticks: file
                .or("fade_ticks", if persistent || duration < 0 { 10 } else { 0 }, json::integer)?
                .max(0)
                .into(),
            params,
            graph,
            mask,
            positions,
            sound,
            wants,
        })
    }
}

impl Child {
    fn read(value: &Value) -> Result<Arc<Self>> {
        let object = Object::of(value)?;
        let params = object.or("params", Params::new(), params::read_params)?;
        Ok(Arc::new(Self {
            effect: object.required("effect", Id::read)?,
            delay: object.or("delay", 0.0, json::double)?.max(0.0),
            duration: object.or("duration", 0, json::integer)?,
            easing: object.optional("easing", Easing::read)?,
            wants: wants_of(&params),
            params,
        }))
    }
}
