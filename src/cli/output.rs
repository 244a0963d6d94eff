//! Standard output: a board as text, and a step as a line of JSON.

use std::io::Write;

use serde::Serialize;

use super::Done;
use crate::game::{Cause, Fate, World};
use crate::limits;
use crate::text::{harmless, is_harmful, one_line, short_number};

pub fn print(text: &str) -> Done {
    Ok(writeln!(std::io::stdout(), "{}", harmless(text))?)
}

pub fn print_json(value: &impl Serialize) -> Done {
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

#[derive(Serialize)]
struct StepLine<'a> {
    step: u64,
    over: bool,
    won: bool,
    speed: f64,
    message: Option<&'a str>,
    grid: Size,
    snakes: Vec<SnakeLine<'a>>,
    foods: Vec<Thing<'a>>,
    tiles: Vec<Thing<'a>>,
}

#[derive(Serialize)]
struct Size {
    width: i32,
    height: i32,
}

#[derive(Serialize)]
struct SnakeLine<'a> {
    alive: bool,
    score: i64,
    cells: Vec<[i32; 2]>,
    name: &'a str,
    direction: &'a str,
    cause: Option<&'a str>,
}

#[derive(Serialize)]
struct Thing<'a> {
    name: &'a str,
    x: i32,
    y: i32,
}

pub fn print_step(world: &World) -> Done {
    let snakes = world.snakes.iter().map(|snake| SnakeLine {
        alive: snake.is_alive(),
        score: snake.score,
        cells: snake.cells().map(|cell| [cell.x, cell.y]).collect(),
        name: &snake.spec.name,
        direction: snake.direction.word(),
        cause: snake.cause_of_death.as_ref().map(Cause::word),
    });
    let foods = world.foods.iter().map(|food| Thing {
        name: &food.kind.name,
        x: food.cell.x,
        y: food.cell.y,
    });
    let tiles = world.grid.tiles().iter().map(|(cell, tile)| Thing {
        name: &tile.kind.name,
        x: cell.x,
        y: cell.y,
    });
    let fate = world.fate();
    print_json(&StepLine {
        step: world.step,
        over: fate.is_some(),
        won: fate == Some(Fate::Won),
        speed: world.speed,
        message: world.verdict().map(|text| &**text),
        grid: Size {
            width: world.grid.width(),
            height: world.grid.height(),
        },
        snakes: snakes.collect(),
        foods: foods.collect(),
        tiles: tiles.collect(),
    })
}

pub fn print_board(world: &World) -> Done {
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
