//! Words the message for rules, a `--mod` or a `--bot` that cannot be found.

use crate::game::bots::BotKind;
use crate::source::LocateError;
use crate::source::builtin::{self, BuiltInKind};
use crate::terminal;
use crate::text::nearest;

pub fn unknown(kind: BuiltInKind, name: &str) -> String {
    let mut names = Vec::new();
    if kind == BuiltInKind::Bot {
        names.extend(BotKind::WORDS);
    }
    names.extend(builtin::of_kind(kind).map(|script| script.name));
    let advice = match nearest(name, &names) {
        Some(guess) => format!("Did you mean `{guess}`?"),
        None => format!("It can be {}, or a Lua file.", names.join(", ")),
    };
    format!("There is no {} called `{name}`. {advice}", kind.word())
}

/// Only the terminal names a command, since whoever gets a dialog has nowhere to type it.
pub fn note_no_rules(no_rules: &LocateError) {
    let advice = match no_rules {
        LocateError::Unknown { guess: None, .. } => " `moonsnake list` shows the built-in ones.",
        _ => "",
    };
    terminal::note(&format!("{no_rules}{advice}"));
}
