use crate::NAME_BYTES;
use crate::json::{Error, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::fmt::{self, Display};
use std::sync::Arc;

const RULE: &str = "an id such as \"mypack:sky/ring\", made of a-z, 0-9, _, - and ., with no empty, \".\" or \"..\" part";

/// A `namespace:path` that the game accepts and that cannot name anything outside a pack.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(Arc<str>);

impl Id {
    /// Without a namespace, it is `minecraft`.
    pub fn parse(text: &str) -> Option<Self> {
        let (namespace, path) = match text.split_once(':') {
            Some(("", path)) => ("minecraft", path),
            Some(parts) => parts,
            None => ("minecraft", text),
        };
        let sound = |part: &str| {
            !matches!(part, "" | "." | "..")
                && part
                    .bytes()
                    .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.'))
        };
        (text.len() <= NAME_BYTES && sound(namespace) && path.split('/').all(sound))
            .then(|| Self(format!("{namespace}:{path}").into()))
    }

    pub fn read(value: &Value) -> Result<Self> {
        value.as_str().and_then(Self::parse).ok_or_else(|| Error::expected(RULE, value))
    }

    pub fn path(&self) -> &str {
        self.0.split_once(':').map_or("", |(_, path)| path)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn with_suffix(&self, suffix: &str) -> Self {
        Self(format!("{self}{suffix}").into())
    }
}

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(text: String) -> std::result::Result<Self, String> {
        Self::read(&Value::String(text)).map_err(|error| error.to_string())
    }
}

impl Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
