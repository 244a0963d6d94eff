//! Prints to standard output: text, a board, or a step as a line of JSON.

use std::io::Write;

use serde::Serialize;

use super::CommandResult;
use crate::engine::{Game, StepLine};
use crate::game::{Fate, World};
use crate::language::tr;
use crate::limits;
use crate::text::{harmless, is_harmful, one_line, short_number};

pub fn print(text: &str) -> CommandResult {
    Ok(writeln!(std::io::stdout(), "{}", harmless(text))?)
}

pub fn print_json(value: &impl Serialize) -> CommandResult {
    let json = serde_json::to_string(value).expect("plain data can be written");
    // JSON lets a few characters through that a terminal would obey.
    let mut line = String::with_capacity(json.len() + 1);
    for character in json.chars() {
        if is_harmful(character) {
            line += &format!("\\u{:04x}", character as u32);
        } else {
            line.push(character);
        }
    }
    Ok(writeln!(std::io::stdout(), "{line}")?)
}

pub fn print_step(world: &World) -> CommandResult {
    print_json(&StepLine::of(world))
}

pub fn print_board(game: &Game) -> CommandResult {
    let (world, phrases) = (game.world(), game.script().phrases());
    let title = phrases.translate(&world.settings.title).on_one_line(80);
    let state = match world.fate() {
        None => tr!("command-run-playing"),
        Some(Fate::Won) => tr!("command-run-won"),
        Some(Fate::Died(cause)) => tr!("command-run-died", cause = cause_label(cause.word())),
        Some(Fate::Finished) => tr!("command-run-over"),
    };
    let summary = tr!(
        "command-run-summary",
        title,
        state,
        step = world.step,
        score = world.score(),
        length = world.snakes[0].body.len(),
        speed = short_number(world.speed),
        seed = world.seed
    );
    print(&format!("{world}\n{summary}"))?;
    match world.verdict() {
        Some(verdict) => print(
            &phrases
                .translate(verdict)
                .on_one_line(limits::TEXT)
                .to_string(),
        ),
        None => Ok(()),
    }
}

/// Labels a cause of death, given its name in JSON. One that the rules have named stays as it is.
pub fn cause_label(word: &str) -> String {
    match word {
        "wall" => tr!("command-cause-wall"),
        "self" => tr!("command-cause-self"),
        "snake" => tr!("command-cause-snake"),
        "no room" => tr!("command-cause-no-room"),
        own => one_line(own, 40),
    }
}
