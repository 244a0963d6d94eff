//! Reads the files of `tests/cases`. The heading of each says what its kinds of case mean.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::helpers::Folder;

const FILES: &[&str] = &[
    include_str!("../cases/mistakes.toml"),
    include_str!("../cases/more_mistakes.toml"),
    include_str!("../cases/warnings.toml"),
    include_str!("../cases/guesses.toml"),
    include_str!("../cases/faults.toml"),
];

/// A case of any other kind is refused, so that none is left unrun.
#[derive(Clone, Copy, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Mistake,
    Warning,
    Runaway,
    Fine,
    Save,
    Lua,
    Command,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    pub name: String,
    /// The text of `rules.lua`.
    pub source: String,
    /// The files beside it.
    pub files: BTreeMap<String, String>,
    /// The file that is to blame, if not `rules.lua`.
    pub blames: Option<String>,
    pub lines: Vec<usize>,
    pub mentions: Vec<String>,
    pub avoids: Vec<String>,
    pub run: String,
    pub status: Option<i32>,
    pub has: Vec<String>,
    pub lacks: Vec<String>,
    pub tries: usize,
}

pub fn of_kind(kind: Kind) -> Vec<Case> {
    let mut cases = Vec::new();
    for text in FILES {
        let mut by_kind: BTreeMap<Kind, Vec<Case>> = toml::from_str(text).unwrap();
        cases.extend(by_kind.remove(&kind).unwrap_or_default());
    }
    assert!(!cases.is_empty());
    cases
}

impl Case {
    pub fn folder(&self) -> Folder {
        let folder = Folder::with(&[("rules.lua", &self.source)]);
        for (name, text) in &self.files {
            folder.write(name, text);
        }
        folder
    }
}
