//! What a file applies to: `minecraft:furnace[lit=true]`, `#minecraft:candles`, `*[on_fire=true]`.

use ferrolux_files::json::{Error, Result};
use ferrolux_files::{Id, NAME_BYTES};
use serde_json::Value;

/// The name that everything has.
pub const ANY: &str = "*";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Block,
    Item,
    Entity,
}

/// A block state, an item or an entity, as the game describes it.
pub struct Candidate<'a> {
    pub id: &'a str,
    /// Their ids, with spaces between.
    pub tags: &'a str,
    /// Any text that ends in its properties, if it has some, as `[name=value,name=value]`.
    pub state: &'a str,
}

pub struct Selector {
    /// An id, a tag's id after `#`, or [`ANY`].
    pub name: String,
    pub conditions: Vec<Condition>,
}

pub struct Condition {
    property: String,
    /// With `|` between.
    values: String,
}

impl Subject {
    pub const ALL: [Self; 3] = [Self::Block, Self::Item, Self::Entity];

    pub fn key(self) -> &'static str {
        ["block", "item", "entity"][self as usize]
    }

    fn accepted(self) -> &'static str {
        match self {
            Self::Block => {
                "an id or a #tag, with any conditions, as in \"minecraft:candle[lit=true,candles=3|4]\""
            }
            Self::Item => "an id or a #tag, as in \"minecraft:torch\"",
            Self::Entity => {
                "an id, a #tag or *, with [on_fire=true] or [on_fire=false] if you like, as in \"minecraft:blaze\""
            }
        }
    }
}

impl Selector {
    pub fn read(value: &Value, subject: Subject) -> Result<Self> {
        let text = value.as_str().filter(|text| text.len() <= NAME_BYTES);
        text.and_then(|text| Self::parse(&text.to_ascii_lowercase(), subject))
            .ok_or_else(|| Error::expected(subject.accepted(), value))
    }

    fn parse(text: &str, subject: Subject) -> Option<Self> {
        let (name, conditions) = match text.trim().split_once('[') {
            Some((name, rest)) => (name.trim(), rest.strip_suffix(']')?.trim()),
            None => (text.trim(), ""),
        };
        let name = match name.strip_prefix('#') {
            Some(tag) => format!("#{}", Id::parse(tag)?),
            None if name == ANY && subject == Subject::Entity => ANY.into(),
            None => Id::parse(name)?.to_string(),
        };
        let conditions = conditions.split_terminator(',').map(|it| Condition::parse(it, subject));
        Some(Self { name, conditions: conditions.collect::<Option<_>>()? })
    }
}

impl Condition {
    fn parse(text: &str, subject: Subject) -> Option<Self> {
        let (property, values) = text.split_once('=')?;
        let (property, values) = (property.trim(), values.split('|').map(str::trim));
        let is_word = |word: &str| {
            !word.is_empty() && word.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_')
        };
        let is_known = |value| match subject {
            Subject::Block => is_word(property) && is_word(value),
            Subject::Item => false,
            Subject::Entity => property == "on_fire" && matches!(value, "true" | "false"),
        };
        let values: Vec<_> = values.map(|it| is_known(it).then_some(it)).collect::<Option<_>>()?;
        Some(Self { property: property.into(), values: values.join("|") })
    }

    pub fn holds_for(&self, candidate: &Candidate) -> bool {
        let listed = candidate.state.rsplit_once('[').and_then(|(_, rest)| rest.strip_suffix(']'));
        let mut properties = listed.unwrap_or("").split(',').filter_map(|it| it.split_once('='));
        properties.any(|(property, value)| {
            property == self.property && self.values.split('|').any(|accepted| accepted == value)
        })
    }
}
