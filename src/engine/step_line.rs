//! One step of a game, as `run --json` gives it.

use serde::Serialize;

use crate::game::{Cause, Fate, World};

#[derive(Serialize)]
pub struct StepLine<'a> {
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

impl<'a> StepLine<'a> {
    pub fn of(world: &'a World) -> Self {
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
        Self {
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
        }
    }
}
