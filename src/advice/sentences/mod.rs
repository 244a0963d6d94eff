//! Puts each [`ScriptError`] into words.

mod primitives;
mod rules;
mod values;

use std::fmt;

pub use rules::unknown_setting;

use super::mistake::{KeptValueError, Limit, ScriptError};
use super::{Advice, modules};
use crate::limits;

impl fmt::Display for ScriptError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.advice().sentence)
    }
}

impl ScriptError {
    pub(super) fn advice(&self) -> Advice {
        let sentence = match self {
            Self::InRule { path, fault } => return rules::explain(path, fault),
            Self::InPrimitive { class, fault } => return primitives::explain(class, fault),
            Self::UnsetGlobal { name, .. } => format!("Nothing gives `{name}` a value."),
            Self::LeftOut(name) => format!("There is no `{name}` here. {}", super::other_languages::instead_of(name).unwrap_or_default()),
            Self::TooTangled => "These rules make a long chain of tables that are each other's keys, which a save cannot carry over. Restart to play the new rules.".into(),
            Self::BadAnswer { rule, value_error } => {
                return value_error
                    .advice()
                    .after(format!("The answer that `{rule}` returned"));
            }
            Self::TooMany(limit) => too_many(*limit),
            Self::NotForKeeping(fault) => fault.to_string(),
            Self::HooksTooDeep => format!(
                "These functions set each other off without end: the limit is {} deep. \
                 Does `on_die` kill a snake again, or `on_food` or `place_food` add a food?",
                limits::HOOK_DEPTH
            ),
            Self::RequireInPlay => "`require` can only load a file before the game starts. \
                                    Move it to the top of the file."
                .into(),
            Self::BadModuleName(value_error) => format!("The name after `require` {value_error}"),
            Self::NoModule { name, reason } => return modules::missing(name, reason),
            Self::BadRandomBound(value_error) => format!("Each number for `math.random` {value_error}"),
            Self::TooManyRandomBounds => {
                "`math.random` takes two numbers at the most: the lowest and the highest.".into()
            }
            Self::EmptyRandomRange { lowest, highest } => format!(
                "`math.random` has nothing to pick from {lowest} up to {highest}. \
                 The lowest comes first."
            ),
        };
        sentence.into()
    }
}

impl fmt::Display for KeptValueError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sentence = match self {
            Self::Value { path, given } => format!(
                "`game.kept{path}` is {given}, which cannot be kept between games. \
             Keep numbers, texts, `true` and `false`, and tables of those."
            ),
            Self::Key { path, given } => format!(
                "`game.kept{path}` has {given} as a key. Its keys must be names or whole numbers."
            ),
            Self::TooBig => format!(
                "`game.kept` holds too much: the limit is {} KB.",
                limits::KEPT_BYTES / 1024
            ),
            Self::TooDeep => format!(
                "`game.kept` has too many tables inside each other: the limit is {}. \
             Does one of them hold itself?",
                limits::KEPT_NESTING
            ),
        };
        out.write_str(&sentence)
    }
}

impl std::error::Error for KeptValueError {}

fn too_many(limit: Limit) -> String {
    let (value_error, number, unit) = match limit {
        Limit::Files => ("There are too many files", limits::FILES, ""),
        Limit::Functions => ("The rules have too many functions", limits::FUNCTIONS, ""),
        Limit::Foods => ("There are too many foods on the board", limits::FOODS, ""),
        Limit::Creatures => (
            "There are too many creatures on the board",
            limits::CREATURES,
            "",
        ),
        Limit::Labels => (
            "`game:show` has too many different labels",
            limits::GAUGES,
            "",
        ),
        Limit::Prompts => (
            "Too many of `game:ask` and `game:tell` are waiting",
            limits::PROMPTS,
            "",
        ),
        Limit::Timers => ("Too many of `game:after` are waiting", limits::TIMERS, ""),
        Limit::Marks => ("Too much is drawn in one step", limits::MARKS, " things"),
        Limit::DrawnText => (
            "Too much text is drawn in one step",
            limits::DRAWN_TEXT,
            " characters",
        ),
    };
    format!("{value_error}: the limit is {number}{unit}.")
}
