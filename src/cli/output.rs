//! Prints to standard output: text, a board, or a step as a line of JSON.

use std::io::Write;

use serde::Serialize;

use super::CommandResult;
use crate::engine::StepLine;
use crate::game::{Fate, World};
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

pub fn print_board(world: &World) -> CommandResult {
    let title = one_line(&world.settings.title, 80);
    let state = match world.fate() {
        None => "still playing".into(),
        Some(Fate::Won) => "won".into(),
        Some(Fate::Died(cause)) => format!("game over ({})", one_line(cause.word(), 40)),
        Some(Fate::Finished) => "game over".into(),
    };
    let figures = format!(
        "step {}, score {}, length {}, speed {}, seed {}",
        world.step,
        world.score(),
        world.snakes[0].body.len(),
        short_number(world.speed),
        world.seed
    );
    print(&format!("{world}\n{title}: {state}; {figures}"))?;
    match world.verdict() {
        Some(verdict) => print(&one_line(verdict, limits::TEXT)),
        None => Ok(()),
    }
}
