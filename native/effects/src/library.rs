//! The definitions and curves that are loaded, by where they came from.

use crate::definition::Definition;
use crate::easing::Curve;
use crate::json::{self, Error, Result};
use crate::{Id, limits};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};

/// Where two give the same id, the first here wins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Server,
    /// Other mods on this client.
    Code,
    ResourcePacks,
}

/// The text of files, by id.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Files {
    pub effects: BTreeMap<String, String>,
    pub curves: BTreeMap<String, String>,
    /// Further files follow, and all take effect together.
    pub more: bool,
}

/// A file that was refused.
#[derive(Debug, Serialize)]
pub struct Failure {
    pub id: String,
    pub is_curve: bool,
    pub error: String,
}

/// All that one origin gave.
#[derive(Default)]
pub struct Shelf {
    pub effects: HashMap<Id, Definition>,
    pub curves: HashMap<Id, Curve>,
    files: usize,
    bytes: usize,
}

impl Shelf {
    pub fn add(&mut self, files: &Files) -> Vec<Failure> {
        let mut failures = Vec::new();
        for (is_curve, texts) in [(true, &files.curves), (false, &files.effects)] {
            for (id, text) in texts {
                if let Err(error) = self.add_file(id, text, is_curve) {
                    let id = if Id::parse(id).is_some() { id.clone() } else { json::printable(id) };
                    failures.push(Failure { id, is_curve, error: error.to_string() });
                }
            }
        }
        failures
    }

    fn add_file(&mut self, id: &str, text: &str, is_curve: bool) -> Result<()> {
        let id = Id::read(&id.into())?;
        if self.files == limits::FILES {
            return Err(Error::too_many("files", limits::FILES));
        }
        if self.bytes + text.len() > limits::LIBRARY_BYTES {
            return Err(Error::too_many("MiB of files in all", limits::LIBRARY_BYTES >> 20));
        }
        if is_curve {
            self.curves.insert(id, Curve::parse_file(text)?);
        } else {
            self.effects.insert(id, Definition::parse(text)?);
        }
        self.files += 1;
        self.bytes += text.len();
        Ok(())
    }
}

#[derive(Default)]
pub struct Library {
    shelves: [Shelf; 3],
    arriving: [Shelf; 3],
}

impl Library {
    /// With the last of its files, replaces all that `origin` gave before.
    pub fn load(&mut self, origin: Origin, files: &Files) -> Vec<Failure> {
        let arriving = &mut self.arriving[origin as usize];
        let failures = arriving.add(files);
        if !files.more {
            self.shelves[origin as usize] = std::mem::take(arriving);
        }
        failures
    }

    pub fn forget(&mut self, origin: Origin) {
        self.shelves[origin as usize] = Shelf::default();
        self.arriving[origin as usize] = Shelf::default();
    }

    pub fn effect(&self, id: &Id) -> Option<&Definition> {
        self.shelves.iter().find_map(|shelf| shelf.effects.get(id))
    }

    pub fn curve(&self, id: &Id) -> Option<&Curve> {
        self.shelves.iter().find_map(|shelf| shelf.curves.get(id))
    }
}
