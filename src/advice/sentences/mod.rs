//! Puts each [`ScriptError`] into words.

mod primitives;
mod rules;
mod values;

use std::fmt;

pub use rules::unknown_setting;

use super::mistake::{KeptValueError, Limit, ScriptError};
use super::{Advice, modules, other_languages};
use crate::language::{Message, message};
use crate::limits;

/// This is what `pcall` gives to Lua. It is English, so that a game is the same in every language.
impl fmt::Display for ScriptError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message().in_english())
    }
}

impl ScriptError {
    pub fn message(&self) -> Message {
        self.advice().sentence
    }

    pub(super) fn advice(&self) -> Advice {
        let sentence = match self {
            Self::InRule { path, fault } => return rules::explain(path, fault),
            Self::InPrimitive { class, fault } => return primitives::explain(class, fault),
            Self::UnsetGlobal { name, .. } => message!("unset-no-value", name),
            Self::LeftOut(name) => message!("unset-not-here", name)
                .then(other_languages::instead_of(name).unwrap_or_default()),
            Self::TooTangled => message!("script-too-tangled"),
            Self::BadAnswer { rule, value_error } => {
                return value_error.advice(message!("subject-answer", rule));
            }
            Self::TooMany(limit) => too_many(*limit),
            Self::NotForKeeping(fault) => fault.message(),
            Self::HooksTooDeep => message!("script-hooks-too-deep", limit = limits::HOOK_DEPTH),
            Self::RequireInPlay => message!("script-require-in-play"),
            Self::BadModuleName(value_error) => value_error.about(message!("subject-module-name")),
            Self::NoModule { name, reason } => return modules::missing(name, reason),
            Self::BadRandomBound(value_error) => {
                value_error.about(message!("subject-random-bound"))
            }
            Self::TooManyRandomBounds => {
                message!("script-random-too-many")
            }
            Self::EmptyRandomRange { lowest, highest } => {
                message!("script-random-empty", lowest, highest)
            }
        };
        sentence.into()
    }
}

impl KeptValueError {
    fn message(&self) -> Message {
        match self {
            Self::Value { path, given } => {
                message!("unkeepable-value", path, given = given.phrase())
            }
            Self::Key { path, given } => message!("unkeepable-key", path, given = given.phrase()),
            Self::TooBig => message!("unkeepable-size", limit = limits::KEPT_BYTES / 1024),
            Self::TooDeep => message!("unkeepable-depth", limit = limits::KEPT_NESTING),
        }
    }
}

impl fmt::Display for KeptValueError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for KeptValueError {}

fn too_many(limit: Limit) -> Message {
    match limit {
        Limit::Files => message!("too-many-files", limit = limits::FILES),
        Limit::Functions => message!("too-many-functions", limit = limits::FUNCTIONS),
        Limit::Foods => message!("too-many-foods", limit = limits::FOODS),
        Limit::Creatures => message!("too-many-creatures", limit = limits::CREATURES),
        Limit::Labels => message!("too-many-labels", limit = limits::GAUGES),
        Limit::Prompts => message!("too-many-prompts", limit = limits::PROMPTS),
        Limit::Timers => message!("too-many-timers", limit = limits::TIMERS),
        Limit::Marks => message!("too-many-drawn-things", limit = limits::MARKS),
        Limit::DrawnText => message!("too-many-drawn-characters", limit = limits::DRAWN_TEXT),
    }
}
