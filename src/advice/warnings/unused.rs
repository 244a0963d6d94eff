//! Rivals, creatures and keys that the rules declare, and that nothing brings to life.

use super::{CheckedFile, LineWarning, paths};
use crate::advice::{Advice, ParsedFiles, guesses, lines};
use crate::api::RuleKey;
use crate::assist::{DeclaredType, NameKind};
use crate::game::{Button, Direction, Settings};
use crate::language::{Message, message};
use crate::problem::Problem;
use crate::source::outline::Value;
use crate::source::tokens::tokens;
use crate::text::one_line;

pub fn unused_declaration(files: ParsedFiles, settings: &Settings) -> Option<Problem> {
    rival_with_no_bot(files, settings)
        .or_else(|| creature_that_never_comes(files, settings))
        .or_else(|| key_that_does_nothing(files, settings))
}

fn rival_with_no_bot(files: ParsedFiles, settings: &Settings) -> Option<Problem> {
    let mut rivals = settings.snakes.iter().skip(1);
    let rival = rivals.find(|rival| rival.seat.is_none() && rival.pilot.is_none())?;
    if mention_any(files, &["steer", "next_cell", "pace", "cells"]) {
        return None;
    }
    let sentence = message!("warning-unsteered-rival", name = one_line(&rival.name, 40));
    at(files, "rivals", &rival.name, sentence)
}

fn creature_that_never_comes(files: ParsedFiles, settings: &Settings) -> Option<Problem> {
    let kind = settings.creatures.values().find(|kind| kind.count == 0)?;
    if mention_any(files, &["add_creature", "count", "symbol"]) {
        return None;
    }
    let name = one_line(&kind.name, 40);
    let sentence = message!("warning-absent-creature", name);
    at(files, "creatures", &kind.name, sentence)
}

fn key_that_does_nothing(files: ParsedFiles, settings: &Settings) -> Option<Problem> {
    let mut buttons = settings.snakes[0].keys.iter().map(|key| &key.button);
    let name = buttons
        .find(|button| matches!(button, Button::Named(_)))?
        .word();
    if mention_any(files, &["on_key", "holds"]) || settings.is_in_turns {
        return None;
    }
    let sentence = message!("warning-unheard-key", name = one_line(name, 40));
    at(files, "keys", name, sentence)
}

/// Whether the user's own files have one of these words anywhere in their code.
fn mention_any(files: ParsedFiles, words: &[&str]) -> bool {
    let mut code = files.own().flat_map(|file| tokens(&file.text));
    code.any(|token| words.contains(&token.text))
}

/// Puts the sentence on the line that sets an entry. Returns `None` unless the user wrote that
/// line.
fn at(files: ParsedFiles, table: &str, name: &str, sentence: Message) -> Option<Problem> {
    let path: [RuleKey; 2] = [table.into(), name.into()];
    let place = lines::last_setting(files, &path)?;
    Some(Problem::new(place.file, place.line, sentence))
}

/// Warns of `key == "space"`, where `on_key` is told the key's name and not what is written on it.
pub fn key_that_is_never_pressed(checked: &CheckedFile) -> Option<LineWarning> {
    let bindings = || {
        checked
            .settings
            .snakes
            .iter()
            .flat_map(|snake| &*snake.keys)
    };
    let names = || {
        let own = bindings().map(|binding| binding.button.word());
        own.chain(Direction::WORDS.iter().copied())
    };
    checked.outline.comparisons.iter().find_map(|comparison| {
        let (Value::Path(path), Value::Text(text)) = (&comparison.left, &comparison.right) else {
            return None;
        };
        let holds = paths::variable(checked, path)?.holds;
        let is_key = matches!(holds, DeclaredType::NameOf(NameKind::Key));
        if !is_key || !path.steps.is_empty() || names().any(|name| name == text) {
            return None;
        }
        // Play may be about to give a key this name.
        if tokens(&checked.file.text).any(|token| token.text == text) {
            return None;
        }
        let text = one_line(text, 40);
        let bound = bindings().find(|binding| binding.key.name().eq_ignore_ascii_case(&text));
        let guess = bound.map(|binding| binding.button.word());
        let advice = match guess.or_else(|| guesses::closest(&text, names())) {
            Some(name) => Advice::did_you_mean(&text, name),
            None => message!("warning-name-the-key").into(),
        };
        let start = message!("warning-never-this-text", path = &path.name, text);
        Some(LineWarning::at(comparison.line, advice.after(start)))
    })
}
