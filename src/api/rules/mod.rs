//! The one declaration of what `rules` takes: each rule's name, type, default, doc and example.
//!
//! A new rule goes in `settings`, `questions` or `events`, and is listed in `RULES`. A function is
//! listed in `Hook` too.

mod board;
mod creature;
mod events;
mod food;
mod questions;
mod settings;
mod snake;
mod words;

pub use board::{GRID, TILE, WALLS_BY_SIDE};
pub use creature::CREATURE;
pub use food::FOOD;
pub use snake::{RIVAL, SNAKE};
pub use words::{
    ALIGNS, ALL_WORDS, BOTS, DAILY, DIRECTIONS, GAITS, HEADINGS, OUTCOMES, SHAPES, SIDES,
    SNAKE_SHAPES, TURNS, WALLS,
};

use super::{Record, Type};
use crate::language::message_id;
use crate::limits;

crate::game::words! {
    /// The rules that can be functions, whose definitions add up.
    Hook {
        Speed = "speed", Walls = "walls", PlaceFood = "place_food", Messages = "messages",
        Steer = "steer", NextCell = "next_cell", Crash = "crash", Eats = "eats", Paint = "paint",
        OnStart = "on_start", OnLoad = "on_load", OnStep = "on_step", OnEat = "on_eat",
        OnKey = "on_key", OnClick = "on_click", OnFood = "on_food", OnMeet = "on_meet",
        OnDie = "on_die", OnDraw = "on_draw",
    }
}

/// One step in 100 seconds. Anything slower would look like a freeze.
pub const SLOWEST: f64 = 0.01;
const COORDINATE: Type = Type::Whole(1, limits::BOARD_SIDE);
const PACE: Type = Type::Number(0.0, limits::PACE);
const SIZE: Type = Type::Number(0.0, limits::SIZE);
const LIFETIME: Type = Type::Whole(1, 1_000_000_000);

pub static RULES: Record = Record {
    class: "Rules",
    noun: message_id!("noun-rule"),
    fields: &[
        settings::TITLE,
        settings::GRID,
        settings::SNAKE,
        questions::SPEED,
        settings::SPEED_FACTOR,
        questions::WALLS,
        settings::TAIL_IS_SOLID,
        settings::FOODS,
        settings::FOOD_COUNT,
        questions::PLACE_FOOD,
        questions::MESSAGES,
        settings::SHOW_SCORE,
        settings::MUSIC,
        settings::TILES,
        settings::RIVALS,
        settings::CREATURES,
        settings::KEYS,
        settings::SEED,
        questions::STEER,
        questions::NEXT_CELL,
        questions::CRASH,
        questions::EATS,
        questions::PAINT,
        events::ON_START,
        events::ON_LOAD,
        events::ON_STEP,
        events::ON_KEY,
        events::ON_CLICK,
        events::ON_FOOD,
        events::ON_EAT,
        events::ON_MEET,
        events::ON_DIE,
        events::ON_DRAW,
    ],
};

pub static ALL_RECORDS: &[&Record] = &[
    &RULES,
    &GRID,
    &SNAKE,
    &WALLS_BY_SIDE,
    &FOOD,
    &TILE,
    &RIVAL,
    &CREATURE,
];
