//! Defines the JSON that `run --json` and `replay --json` print for each step.

use serde::Serialize;

use crate::game::{Cause, Fate, Text, World};

/// The board after one step, in the form that is printed as a line of JSON.
#[derive(Serialize)]
pub struct StepLine<'a> {
    step: u64,
    over: bool,
    won: bool,
    speed: f64,
    message: Option<&'a str>,
    grid: Size,
    snakes: Vec<SnakeLine<'a>>,
    foods: Vec<FoodLine<'a>>,
    creatures: Vec<CreatureLine<'a>>,
    tiles: Vec<TileLine<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    prompts: Vec<PromptLine<'a>>,
}

#[derive(Serialize)]
struct PromptLine<'a> {
    text: &'a str,
    choices: &'a [Text],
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
struct TileLine<'a> {
    name: &'a str,
    x: i32,
    y: i32,
}

#[derive(Serialize)]
struct FoodLine<'a> {
    name: &'a str,
    x: i32,
    y: i32,
    label: Option<&'a str>,
}

#[derive(Serialize)]
struct CreatureLine<'a> {
    name: &'a str,
    x: i32,
    y: i32,
    direction: &'a str,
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
        let foods = world.foods.iter().map(|food| FoodLine {
            name: &food.kind.name,
            x: food.cell.x,
            y: food.cell.y,
            label: food.label().map(|label| &**label),
        });
        let creatures = world.creatures.iter().map(|creature| CreatureLine {
            name: &creature.kind.name,
            x: creature.cell().x,
            y: creature.cell().y,
            direction: creature.direction.word(),
        });
        let tiles = world.grid.tiles().iter().map(|(cell, tile)| TileLine {
            name: &tile.kind.name,
            x: cell.x,
            y: cell.y,
        });
        let prompts = world.agenda.prompts.iter().map(|prompt| PromptLine {
            text: &prompt.text,
            choices: &prompt.choices,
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
            creatures: creatures.collect(),
            tiles: tiles.collect(),
            prompts: prompts.collect(),
        }
    }
}
