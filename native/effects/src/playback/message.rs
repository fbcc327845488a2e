//! All that can be asked of a [`Stage`](super::Stage). A server's packets and the client's own API
//! both carry these as JSON; `dev.ferrolux.shim.effects.Messages` writes them.

use crate::params::Score;
use crate::{Files, Id};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    Files(Files),
    Play(Play),
    Stop(Target),
    StopAll {},
    /// Edits every instance, and starts one if none runs.
    Set {
        effect: Id,
        params: BTreeMap<String, f32>,
    },
    SetExpression {
        effect: Id,
        param: String,
        expression: String,
    },
    /// A time of -n goes from the present value to this one in n ticks.
    Keyframe {
        effect: Id,
        param: String,
        time: f32,
        value: f32,
        easing: Option<String>,
    },
    Move {
        instance: i64,
        position: [f64; 3],
    },
    /// Replaces all scores that the client knows.
    Scores(Vec<KnownScore>),
    /// What the server sent earlier, oldest first, for a player who comes back.
    Replay(Vec<Aged>),
    /// The player left the server: stops everything at once and forgets the server's files.
    Leave {},
}

#[derive(Deserialize)]
pub struct Play {
    pub effect: Id,
    #[serde(flatten)]
    pub options: PlayOptions,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct PlayOptions {
    /// A running instance with the same number is replaced. 0 is none.
    pub instance: i64,
    /// 0 for the definition's, negative to last until stopped.
    pub duration: i32,
    pub easing: Option<String>,
    pub params: BTreeMap<String, f32>,
    pub position: Option<[f64; 3]>,
    pub positions: Vec<[f64; 3]>,
    /// The UUID that the server picked for each entity anchor.
    pub entities: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Effect(Id),
    Instance(i64),
}

#[derive(Deserialize)]
pub struct KnownScore {
    pub of: Score,
    pub value: i32,
}

#[derive(Deserialize)]
pub struct Aged {
    /// In ticks.
    pub age: f64,
    pub message: Message,
}
