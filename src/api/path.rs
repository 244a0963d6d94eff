//! The way to one rule, such as `rules.foods.plum`.

use std::fmt;

use crate::game::{Text, ThingKind};
use crate::text::one_line;

/// One key on the way from `rules` to a rule: a name, or a number as in `rules.messages[100]`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RuleKey {
    Number(i64),
    Name(Text),
}

impl RuleKey {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Name(name) => Some(name),
            Self::Number(_) => None,
        }
    }

    /// Returns the path that leads on from `parent` by this key.
    pub fn under(self, parent: &[RuleKey]) -> Vec<RuleKey> {
        [parent, &[self]].concat()
    }
}

impl From<&str> for RuleKey {
    fn from(name: &str) -> Self {
        Self::Name(name.into())
    }
}

impl fmt::Display for RuleKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(out, "{number}"),
            Self::Name(name) => out.write_str(&one_line(name, 40)),
        }
    }
}

/// Writes a path as a script would: `rules.foods.plum`, `rules.messages[100]`.
pub fn spelled(path: &[RuleKey]) -> String {
    let mut spelled = String::from("rules");
    for key in path {
        spelled += &match key.name() {
            Some(name) if is_lua_name(name) => format!(".{key}"),
            Some(_) => format!("[\"{key}\"]"),
            None => format!("[{key}]"),
        };
    }
    spelled
}

fn is_lua_name(name: &str) -> bool {
    let starts_well = name.starts_with(|first: char| !first.is_ascii_digit());
    starts_well
        && name
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

/// The path of the setting that gives a kind of tile, food or creature its symbol in a map.
pub fn symbol_path(sort: ThingKind, name: &str) -> [RuleKey; 3] {
    let table = match sort {
        ThingKind::Food => "foods",
        ThingKind::Creature => "creatures",
        ThingKind::Tile => "tiles",
    };
    [table.into(), name.into(), "symbol".into()]
}
