//! `pattern.texture`.

use crate::json::{self, Error, Object, Result};
use crate::{Id, math};
use glam::{Vec2, Vec4};
use serde::Serialize;
use serde_json::Value;

/// A picture that the game has to find.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct TextureSource {
    /// Without one, `id` is the full path of a PNG file in a resource pack.
    pub atlas: Option<Id>,
    pub id: Id,
}

pub struct Texture {
    pub source: TextureSource,
    /// The weights of red, green, blue and alpha in the coverage.
    pub channel: Vec4,
    /// Columns and rows.
    pub sheet: Vec2,
    pub preserve_aspect: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Block,
    Item,
    Atlas,
    Standalone,
}

const SOURCES: [(&str, Source); 4] = [
    ("block", Source::Block),
    ("item", Source::Item),
    ("atlas", Source::Atlas),
    ("standalone", Source::Standalone),
];

const CHANNELS: [(&str, Vec4); 5] = [
    ("r", Vec4::X),
    ("g", Vec4::Y),
    ("b", Vec4::Z),
    ("alpha", Vec4::W),
    ("luminance", Vec4::new(0.2126, 0.7152, 0.0722, 0.0)),
];

impl Texture {
    pub fn read(value: &Value) -> Result<Self> {
        let object = Object::of(value)?
            .allow_only(&["id", "source", "atlas", "channel", "sheet", "aspect"])?;
        let count = |value: &Value| match json::number(value).map(math::round) {
            Ok(count @ 1.0..=16.0) => Ok(count),
            _ => Err(Error::expected("a number from 1 to 16", value)),
        };
        Ok(Self {
            source: TextureSource::read(object)?,
            channel: object.or("channel", Vec4::W, |value| json::choice(value, &CHANNELS))?,
            sheet: object.or("sheet", [1.0; 2], |value| json::tuple(value, count))?.into(),
            preserve_aspect: object.or("aspect", true, |value| {
                json::choice(value, &[("preserve", true), ("stretch", false)])
            })?,
        })
    }
}

impl TextureSource {
    fn read(object: Object) -> Result<Self> {
        let id = object.required("id", Id::read)?;
        let read_source = |value| json::choice(value, &SOURCES);
        let source = match id.path() {
            path if path.contains("textures/") => {
                object.or("source", Source::Standalone, read_source)
            }
            path if path.starts_with("item/") => object.or("source", Source::Item, read_source),
            path if path.starts_with("block/") => object.or("source", Source::Block, read_source),
            _ => object.required("source", read_source),
        }?;
        if source != Source::Atlas {
            object.refuse("atlas", "only accepted with \"source\": \"atlas\"")?;
        }
        Ok(match source {
            Source::Block => Self { atlas: Id::parse("blocks"), id },
            Source::Item => Self { atlas: Id::parse("items"), id },
            Source::Atlas => Self { atlas: Some(object.required("atlas", Id::read)?), id },
            Source::Standalone if id.path().ends_with(".png") => Self { atlas: None, id },
            Source::Standalone => Self { atlas: None, id: id.with_suffix(".png") },
        })
    }
}
