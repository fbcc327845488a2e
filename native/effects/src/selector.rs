//! The part of the game's entity selectors that a client can answer by itself.

use crate::{Entity, Id, Scene};

const PLAYER: &str = "minecraft:player";

#[derive(Clone)]
pub enum Selector {
    Uuid(u128),
    Search {
        tests: Vec<Test>,
        sort: Sort,
    },
    /// Uses an argument that only the server can answer, so it matches nothing.
    Unanswerable,
}

#[derive(Clone)]
pub enum Test {
    IsViewer,
    Kind { id: String, wanted: bool },
    Name { name: String, wanted: bool },
    Distance { least: f64, most: f64 },
    Always(bool),
}

#[derive(Clone, Copy)]
pub enum Sort {
    Nearest,
    Furthest,
    Random,
    Arbitrary,
}

pub fn parse_uuid(text: &str) -> Option<u128> {
    let groups: Vec<_> = text.split('-').collect();
    groups
        .iter()
        .map(|group| group.len())
        .eq([8, 4, 4, 4, 12])
        .then(|| u128::from_str_radix(&groups.concat(), 16).ok())?
}

impl Selector {
    pub fn parse(text: &str) -> Self {
        let text = text.trim();
        parse_uuid(text)
            .map(Self::Uuid)
            .or_else(|| Self::parse_search(text))
            .unwrap_or(Self::Unanswerable)
    }

    fn parse_search(text: &str) -> Option<Self> {
        let player = Test::Kind { id: PLAYER.into(), wanted: true };
        if !text.starts_with('@') {
            let tests = vec![Test::Name { name: text.into(), wanted: true }];
            return Some(Self::Search { tests, sort: Sort::Nearest });
        }
        let (head, arguments) = text.split_at_checked(2)?;
        let (mut tests, mut sort) = match head {
            "@s" => (vec![Test::IsViewer], Sort::Arbitrary),
            "@p" => (vec![player], Sort::Nearest),
            "@a" => (vec![player], Sort::Arbitrary),
            "@r" => (vec![player], Sort::Random),
            "@e" => (vec![], Sort::Arbitrary),
            "@n" => (vec![], Sort::Nearest),
            _ => return None,
        };
        let arguments = if arguments.is_empty() {
            ""
        } else {
            arguments.strip_prefix('[')?.strip_suffix(']')?
        };
        let mut in_quotes = false;
        let separator = |letter| {
            in_quotes ^= letter == '"';
            letter == ',' && !in_quotes
        };
        for argument in arguments.split(separator).filter(|argument| !argument.trim().is_empty()) {
            let (key, value) = argument.split_once('=')?;
            let value = value.trim();
            let (wanted, value) =
                value.strip_prefix('!').map_or((true, value), |rest| (false, rest.trim()));
            match key.trim() {
                "type" => tests.push(Test::Kind { id: Id::parse(value)?.to_string(), wanted }),
                "name" => tests.push(Test::Name { name: value.trim_matches('"').into(), wanted }),
                // The game never tells a client about tags, so there every entity has none.
                "tag" => tests.push(Test::Always(value.is_empty() == wanted)),
                "distance" => {
                    let (least, most) = value.split_once("..").unwrap_or((value, value));
                    let bound = |text: &str, open: f64| {
                        if text.is_empty() { Some(open) } else { text.parse().ok() }
                    };
                    tests.push(Test::Distance {
                        least: bound(least, 0.0)?,
                        most: bound(most, f64::INFINITY)?,
                    });
                }
                "limit" => tests.push(Test::Always(value.parse::<u32>().ok()? > 0)),
                "sort" => {
                    sort = match value {
                        "nearest" => Sort::Nearest,
                        "furthest" => Sort::Furthest,
                        "random" => Sort::Random,
                        "arbitrary" => Sort::Arbitrary,
                        _ => return None,
                    }
                }
                _ => return None,
            }
        }
        Some(Self::Search { tests, sort })
    }

    /// How many checks it makes of each entity.
    pub fn steps(&self) -> usize {
        if let Self::Search { tests, .. } = self { tests.len() + 1 } else { 1 }
    }

    /// The first match. With one `seed`, a random pick stays the same from frame to frame.
    pub fn find<'a>(&self, scene: &'a Scene, seed: u64) -> Option<&'a Entity> {
        let (tests, sort) = match self {
            Self::Uuid(uuid) => return scene.entities.iter().find(|entity| entity.uuid == *uuid),
            Self::Search { tests, sort } => (tests, sort),
            Self::Unanswerable => return None,
        };
        let viewer = scene.player.as_ref().map(|player| &player.body);
        let distance = |entity: &Entity| {
            entity.feet.distance(viewer.map_or(scene.view.camera, |viewer| viewer.feet))
        };
        let mut matches = scene.entities.iter().filter(|entity| {
            tests.iter().all(|test| match test {
                Test::IsViewer => viewer.is_some_and(|viewer| viewer.uuid == entity.uuid),
                Test::Kind { id, wanted } => (entity.kind == *id) == *wanted,
                Test::Name { name, wanted } => (entity.name == *name) == *wanted,
                Test::Distance { least, most } => (*least..=*most).contains(&distance(entity)),
                Test::Always(answer) => *answer,
            })
        });
        match sort {
            Sort::Nearest => matches.min_by(|a, b| distance(a).total_cmp(&distance(b))),
            Sort::Furthest => matches.max_by(|a, b| distance(a).total_cmp(&distance(b))),
            Sort::Random => matches
                .min_by_key(|entity| fastrand::Rng::with_seed(seed ^ entity.uuid as u64).u64(..)),
            Sort::Arbitrary => matches.next(),
        }
    }
}
