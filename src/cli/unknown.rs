//! What to say of a `--mod` or a `--bot` that is not there.

use crate::game::bots::BotKind;
use crate::source::builtin::{self, Kind};
use crate::text::nearest;

pub fn unknown(kind: Kind, name: &str) -> String {
    let mut names = Vec::new();
    if kind == Kind::Bot {
        names.extend(BotKind::WORDS);
    }
    names.extend(builtin::of_kind(kind).map(|script| script.name));
    let advice = match nearest(name, &names) {
        Some(guess) => format!("Did you mean `{guess}`?"),
        None => format!("It can be {}, or a Lua file.", names.join(", ")),
    };
    format!("There is no {} called `{name}`. {advice}", kind.word())
}
