//! Reads JSON values, with errors that give the key's path and what is accepted there.

use crate::{FILE_BYTES, NAME_BYTES};
use glam::DVec3;
use serde_json::{Map, Value};
use std::fmt::{self, Display};

pub type Result<T> = std::result::Result<T, Error>;

/// The path grows from the leaf outward as the error passes each key, so success costs nothing.
#[derive(Debug)]
pub struct Error {
    path: String,
    message: String,
}

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self { path: String::new(), message: message.into() }
    }

    pub fn expected(accepted: impl Display, found: &Value) -> Self {
        let found = match found {
            Value::String(text) => quoted(text),
            Value::Array(items) => format!("a list of {}", items.len()),
            Value::Object(_) => "an object".into(),
            plain => plain.to_string(),
        };
        Self::new(format!("expected {accepted}, found {found}"))
    }

    pub fn unknown<'a>(
        what: &str,
        name: &str,
        accepted: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        const MOST_LISTED: usize = 40;
        let accepted: Vec<_> = accepted.into_iter().take(MOST_LISTED).map(printable).collect();
        let accepted = if accepted.is_empty() { "none".into() } else { accepted.join(", ") };
        Self::new(format!("unknown {what} {}; accepted: {accepted}", quoted(name)))
    }

    pub fn too_many(what: &str, most: usize) -> Self {
        Self::new(format!("too many {what}; the limit is {most}"))
    }

    pub fn at(self, key: &str) -> Self {
        self.inside(printable(key))
    }

    pub fn at_index(self, index: usize) -> Self {
        self.inside(format!("[{index}]"))
    }

    fn inside(mut self, step: String) -> Self {
        let dot = if self.path.is_empty() || self.path.starts_with('[') { "" } else { "." };
        self.path = format!("{step}{dot}{}", self.path);
        self
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)
    }
}

/// A stranger's text, made fit for one line of chat or log: short, with no control or format codes.
pub fn printable(text: &str) -> String {
    const MOST_SHOWN: usize = 80;
    let mut shown = String::new();
    for (index, letter) in text.chars().enumerate() {
        match letter {
            _ if index == MOST_SHOWN => return shown + "...",
            ' '..='~' => shown.push(letter),
            _ if letter.is_alphanumeric() => shown.push(letter),
            _ => shown.extend(letter.escape_unicode()),
        }
    }
    shown
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text))
}

pub fn parse(text: &str) -> Result<Value> {
    if text.len() > FILE_BYTES {
        return Err(Error::new(format!(
            "the file is larger than the limit of {} KiB",
            FILE_BYTES >> 10
        )));
    }
    serde_json::from_str(text.strip_prefix('\u{feff}').unwrap_or(text)).map_err(|cause| {
        let hint = if text.contains('\0') { "; save the file as UTF-8" } else { "" };
        Error::new(format!("not valid JSON: {cause}{hint}"))
    })
}

/// The letter case of its keys does not count.
#[derive(Clone, Copy)]
pub struct Object<'a>(&'a Map<String, Value>);

impl<'a> Object<'a> {
    pub fn of(value: &'a Value) -> Result<Self> {
        value.as_object().map(Self).ok_or_else(|| Error::expected("an object", value))
    }

    pub fn has(self, key: &str) -> bool {
        self.get(key).is_some()
    }

    fn get(self, key: &str) -> Option<&'a Value> {
        let in_any_case = || Some(self.0.iter().find(|(own, _)| own.eq_ignore_ascii_case(key))?.1);
        self.0.get(key).or_else(in_any_case)
    }

    pub fn optional<T>(
        self,
        key: &str,
        read: impl FnOnce(&'a Value) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(key).map(|value| read(value).map_err(|error| error.at(key))).transpose()
    }

    pub fn or<T>(
        self,
        key: &str,
        default: T,
        read: impl FnOnce(&'a Value) -> Result<T>,
    ) -> Result<T> {
        Ok(self.optional(key, read)?.unwrap_or(default))
    }

    pub fn required<T>(self, key: &str, read: impl FnOnce(&'a Value) -> Result<T>) -> Result<T> {
        match self.get(key) {
            Some(value) => read(value),
            // What the reader says about null tells the author what belongs here.
            None => Err(Error::new(match read(&Value::Null) {
                Err(error) => {
                    format!("missing; {}", error.message.trim_end_matches(", found null"))
                }
                Ok(_) => "missing".into(),
            })),
        }
        .map_err(|error| error.at(key))
    }

    pub fn allow_only(self, keys: &[&str]) -> Result<Self> {
        match self.0.keys().find(|key| !keys.iter().any(|it| it.eq_ignore_ascii_case(key))) {
            Some(key) => Err(Error::unknown("key", key, keys.iter().copied()).at(key)),
            None => Ok(self),
        }
    }

    pub fn refuse(self, key: &str, why: &str) -> Result<()> {
        if self.has(key) { Err(Error::new(why).at(key)) } else { Ok(()) }
    }

    /// Reads every entry, in the file's order.
    pub fn entries<T>(
        self,
        most: usize,
        mut read: impl FnMut(&'a str, &'a Value) -> Result<T>,
    ) -> Result<Vec<T>> {
        if self.0.len() > most {
            return Err(Error::too_many("entries", most));
        }
        self.0.iter().map(|(key, value)| read(key, value).map_err(|error| error.at(key))).collect()
    }
}

pub fn list<'a, T>(
    value: &'a Value,
    most: usize,
    mut read: impl FnMut(&'a Value) -> Result<T>,
) -> Result<Vec<T>> {
    let items = value.as_array().ok_or_else(|| Error::expected("a list", value))?;
    if items.len() > most {
        return Err(Error::too_many("items", most));
    }
    items
        .iter()
        .enumerate()
        .map(|(index, item)| read(item).map_err(|error| error.at_index(index)))
        .collect()
}

pub fn tuple<const N: usize, T>(
    value: &Value,
    read: impl FnMut(&Value) -> Result<T>,
) -> Result<[T; N]> {
    let wrong = || Error::expected(format_args!("a list of {N} numbers"), value);
    if value.as_array().is_none_or(|items| items.len() != N) {
        return Err(wrong());
    }
    list(value, N, read)?.try_into().map_err(|_| wrong())
}

pub fn double(value: &Value) -> Result<f64> {
    match value.as_f64() {
        Some(number) if (number as f32).is_finite() => Ok(number),
        Some(_) => Err(Error::expected("a number that fits a 32-bit float", value)),
        None => Err(Error::expected("a number", value)),
    }
}

pub fn number(value: &Value) -> Result<f32> {
    double(value).map(|number| number as f32)
}

/// A fraction is cut off, as the game does.
pub fn integer(value: &Value) -> Result<i32> {
    double(value).map(|number| number as i32)
}

pub fn number_in(value: &Value, least: f32, most: f32) -> Result<f32> {
    number(value)
        .ok()
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| Error::expected(format_args!("a number from {least} to {most}"), value))
}

pub fn point(value: &Value) -> Result<DVec3> {
    tuple(value, double).map(DVec3::from_array)
}

pub fn boolean(value: &Value) -> Result<bool> {
    value.as_bool().ok_or_else(|| Error::expected("true or false", value))
}

pub fn text(value: &Value) -> Result<&str> {
    value.as_str().ok_or_else(|| Error::expected("a string", value))
}

pub fn name(value: &Value) -> Result<&str> {
    value.as_str().filter(|name| !name.trim().is_empty() && name.len() <= NAME_BYTES).ok_or_else(
        || {
            Error::expected(
                format_args!("a string of 1 to {} bytes that is not blank", NAME_BYTES),
                value,
            )
        },
    )
}

/// Whether an author's word is `known`: outer spaces and case do not count, and `-` is `_`.
pub fn is_word(word: &str, known: &str) -> bool {
    let plain = |byte: u8| if byte == b'-' { b'_' } else { byte.to_ascii_lowercase() };
    word.trim().bytes().map(plain).eq(known.bytes())
}

pub fn find_word<T: Copy>(word: &str, choices: &[(&str, T)]) -> Option<T> {
    choices.iter().find(|(known, _)| is_word(word, known)).map(|&(_, meaning)| meaning)
}

pub fn choice<T: Copy>(value: &Value, choices: &[(&str, T)]) -> Result<T> {
    value.as_str().and_then(|word| find_word(word, choices)).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        Error::expected(format_args!("one of {}", names.join(", ")), value)
    })
}
