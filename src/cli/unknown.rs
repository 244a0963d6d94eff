//! Words the message for rules, a `--mod` or a `--bot` that cannot be found.

use crate::game::bots::BotKind;
use crate::language::{Message, tr};
use crate::source::LocateError;
use crate::source::builtin::{self, BuiltInKind};
use crate::terminal;
use crate::text::nearest;

pub fn unknown_mod(name: &str) -> String {
    let mods = builtin::of_kind(BuiltInKind::Mod).map(|script| script.name);
    tr!(
        "command-no-such-mod",
        name,
        advice = advice(name, mods.collect())
    )
}

pub fn unknown_bot(name: &str) -> String {
    let mut bots = BotKind::WORDS.to_vec();
    bots.extend(builtin::of_kind(BuiltInKind::Bot).map(|script| script.name));
    tr!("command-no-such-bot", name, advice = advice(name, bots))
}

fn advice(name: &str, known: Vec<&str>) -> String {
    match nearest(name, &known) {
        Some(guess) => tr!("command-did-you-mean", guess),
        None => tr!("command-it-can-be-a-file", choices = Message::list(&known)),
    }
}

/// Only the terminal names a command, since whoever gets a dialog has nowhere to type it.
pub fn note_no_rules(no_rules: &LocateError) {
    let mut sentences = vec![no_rules.to_string()];
    if let LocateError::Unknown { guess: None, .. } = no_rules {
        sentences.push(tr!("command-see-list"));
    }
    terminal::note(&Message::sentences(sentences).to_string());
}
