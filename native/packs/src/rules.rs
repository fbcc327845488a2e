//! The files `assets/<namespace>/ferrolux/lights/<name>.json`, and which of them something matches.

use crate::selector::{ANY, Candidate, Condition, Selector, Subject};
use ferrolux_files::json::{self, Error, Object, Result};
use ferrolux_files::light::Template;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MAX_FILES: usize = 8192;
/// In one file.
const MAX_SELECTORS: usize = 2048;
/// In all files: bounds the time that a match takes.
const MAX_ALL_SELECTORS: usize = 65_536;
/// Blocks further away are not read: this far is 6,600 sections.
const MAX_BLOCK_DISTANCE: f32 = 160.0;
/// Large mod packs have about a million states.
const MAX_STATES: usize = 1 << 24;

const DYNAMIC_SET: &str = "ferrolux:dynamic/";
const BLOCK_SET: &str = "ferrolux:blocks/";

pub type RuleId = u16;

#[derive(Default, Deserialize)]
pub struct Files {
    /// By id.
    pub texts: BTreeMap<String, String>,
    /// Whether the built-in sets are on.
    pub dynamic: bool,
    pub blocks: bool,
}

#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub loaded: usize,
    /// Each is one line.
    pub refusals: Vec<String>,
    /// Whether the game has to offer its blocks, and its entities.
    pub wants_blocks: bool,
    pub wants_entities: bool,
}

struct Entry {
    rule: RuleId,
    is_built_in: bool,
    conditions: Vec<Condition>,
}

#[derive(Default)]
pub struct Rules {
    lights: Vec<Template>,
    /// For each subject, by the selector's name.
    entries: [FxHashMap<String, Vec<Entry>>; 3],
    selectors: usize,
    /// By block-state id; the outer `None` for one that has not been matched.
    states: Vec<Option<Option<RuleId>>>,
    pub(crate) block_distance: f32,
    pub(crate) blocks_circle: bool,
}

impl Rules {
    pub fn load(files: &Files) -> (Self, Report) {
        let (mut rules, mut report) = (Self::default(), Report::default());
        let sets = [(DYNAMIC_SET, files.dynamic), (BLOCK_SET, files.blocks)];
        for (id, text) in &files.texts {
            let set = sets.iter().find(|(prefix, _)| id.starts_with(prefix));
            if set.is_none_or(|&(_, is_on)| is_on)
                && let Err(error) = rules.add(text, set.is_some())
            {
                let (namespace, name) = id.split_once(':').unwrap_or(("minecraft", id));
                let [namespace, name] = [namespace, name].map(json::printable);
                let path = format!("assets/{namespace}/ferrolux/lights/{name}.json");
                report.refusals.push(format!("{path} is not loaded: {error}"));
            }
        }
        report.loaded = rules.lights.len();
        report.wants_blocks = rules.wants_blocks();
        report.wants_entities = [Subject::Item, Subject::Entity]
            .iter()
            .any(|&subject| !rules.entries[subject as usize].is_empty());
        (rules, report)
    }

    fn add(&mut self, text: &str, is_built_in: bool) -> Result<()> {
        if self.lights.len() == MAX_FILES {
            return Err(Error::too_many("files", MAX_FILES));
        }
        let value = json::parse(text)?;
        let file = Object::of(&value)?;
        file.allow_only(&["block", "item", "entity", "light", "$schema"])?;
        let mut subjects = Subject::ALL.into_iter().filter(|subject| file.has(subject.key()));
        let (Some(subject), None) = (subjects.next(), subjects.next()) else {
            return Err(Error::new("expected exactly one of the keys block, item and entity"));
        };
        let selectors = file.required(subject.key(), |value| match value.is_array() {
            true => json::list(value, MAX_SELECTORS, |item| Selector::read(item, subject)),
            false => Ok(vec![Selector::read(value, subject)?]),
        })?;
        let mut light = file.required("light", Template::read)?;
        if self.selectors + selectors.len() > MAX_ALL_SELECTORS {
            return Err(Error::too_many("ids and tags in all files", MAX_ALL_SELECTORS));
        }
        self.selectors += selectors.len();

        if subject == Subject::Block && light.brightness > 0.0 && !selectors.is_empty() {
            light.max_render_distance = light.max_render_distance.min(MAX_BLOCK_DISTANCE);
            let strays = light.offset.length() + light.end.length() + light.circle.radius.abs();
            let distance = (light.max_render_distance + strays).min(MAX_BLOCK_DISTANCE);
            self.block_distance = self.block_distance.max(distance);
            self.blocks_circle |= light.circle.radius != 0.0;
        }
        let rule = self.lights.len() as RuleId;
        self.lights.push(light);
        for Selector { name, conditions } in selectors {
            let entry = Entry { rule, is_built_in, conditions };
            self.entries[subject as usize].entry(name).or_default().push(entry);
        }
        Ok(())
    }

    pub fn wants_blocks(&self) -> bool {
        self.block_distance > 0.0
    }

    /// A pack's file beats a built-in one; then an id beats a tag, which beats `*`; then more
    /// conditions win; then the last file. A winner without brightness means no light.
    pub fn find(&self, subject: Subject, candidate: &Candidate) -> Option<RuleId> {
        let tags = candidate.tags.split_whitespace().map(|tag| (1, format!("#{tag}")));
        let names = [(2, candidate.id.into()), (0, ANY.into())].into_iter().chain(tags);
        let entries = names.flat_map(|(precision, name)| {
            let entries = self.entries[subject as usize].get(&name).into_iter().flatten();
            entries.map(move |entry| (precision, entry))
        });
        entries
            .filter(|(_, entry)| entry.conditions.iter().all(|it| it.holds_for(candidate)))
            .max_by_key(|&(precision, it)| {
                (!it.is_built_in, precision, it.conditions.len(), it.rule)
            })
            .map(|(_, entry)| entry.rule)
            .filter(|&rule| self.lights[usize::from(rule)].brightness > 0.0)
    }

    /// As [`Self::find`], and remembers the answer for sections that hold the state.
    pub fn find_for_state(&mut self, state: u32, candidate: &Candidate) -> Option<RuleId> {
        let index = Some(state as usize).filter(|&index| index < MAX_STATES)?;
        self.states.resize(self.states.len().max(index + 1), None);
        let rule = self.find(Subject::Block, candidate);
        *self.states[index].insert(rule)
    }

    pub(crate) fn of_state(&self, state: u32) -> Option<RuleId> {
        self.states.get(state as usize).copied()??
    }

    pub(crate) fn may_shine(&self, state: u32) -> bool {
        self.states.get(state as usize) != Some(&Some(None))
    }

    pub(crate) fn light(&self, rule: RuleId) -> Option<&Template> {
        self.lights.get(usize::from(rule))
    }
}
