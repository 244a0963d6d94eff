//! The rules that take a value.

use indoc::indoc;

use super::{DAILY, board, creature, food, snake};
use crate::api::{DefaultValue, Field, Type};
use crate::limits;

pub const TITLE: Field = Field {
    name: "title",
    takes: Type::Text,
    preset: DefaultValue::Unset,
    doc: "The name of your game, shown in the window. Without one, the file's name is shown.",
    example: r#"rules.title = "Hungry Harry""#,
};

pub const GRID: Field = Field {
    name: "grid",
    takes: Type::Record(&board::GRID),
    preset: DefaultValue::Table,
    doc: "The board's size and colours.",
    example: r#"rules.grid = { width = 30, height = 15, color = "navy" }"#,
};

pub const SNAKE: Field = Field {
    name: "snake",
    takes: Type::Record(&snake::SNAKE),
    preset: DefaultValue::Table,
    doc: "How your snake looks, and where it starts.",
    example: r#"rules.snake = { length = 5, color = "hotpink" }"#,
};

pub const SPEED_FACTOR: Field = Field {
    name: "speed_factor",
    takes: Type::Number(0.01, 100.0),
    preset: DefaultValue::Number(1.0),
    doc: "Makes the game go this many times as fast as `rules.speed` says, whatever sets that.",
    example: "rules.speed_factor = 2",
};

pub const TAIL_IS_SOLID: Field = Field {
    name: "tail_is_solid",
    takes: Type::Flag,
    preset: DefaultValue::Flag(false),
    doc: "You can follow right behind a tail, because it moves away in time. Set this to `true`, \
          and that is a crash.",
    example: "rules.tail_is_solid = true",
};

pub const FOODS: Field = Field {
    name: "foods",
    takes: Type::Named(&food::FOOD, "apple"),
    preset: DefaultValue::Entry("apple"),
    doc: "The kinds of food. You choose their names.",
    example: r#"rules.foods.plum = { points = 5, color = "purple" }"#,
};

pub const FOOD_COUNT: Field = Field {
    name: "food_count",
    takes: Type::Whole(0, limits::FOODS as i64),
    preset: DefaultValue::Number(1.0),
    doc: "How many foods are on the board at once.",
    example: "rules.food_count = 5",
};

pub const SHOW_SCORE: Field = Field {
    name: "show_score",
    takes: Type::Flag,
    preset: DefaultValue::Flag(true),
    doc: "Set this to `false` to hide the score and the points.",
    example: "rules.show_score = false",
};

pub const MUSIC: Field = Field {
    name: "music",
    takes: Type::Music,
    preset: DefaultValue::Unset,
    doc: "Notes that play round and round while the game moves. They are written as for \
          `game:play`, and come five a second. `\"\"` is silence.",
    example: r#"rules.music = "C4 E4 G4 - F4 D4 B3 -""#,
};

pub const TILES: Field = Field {
    name: "tiles",
    takes: Type::Named(&board::TILE, "wall"),
    preset: DefaultValue::Entry("wall"),
    doc: "The kinds of tile. A tile lies on a cell, like a wall or a patch of grass. Lay one with \
          `grid:set`, or draw a map.",
    example: indoc! {r#"
        rules.tiles.rock = { color = "gray" }

        function rules.on_start()
          grid:set(10, 3, "rock")
        end
    "#},
};

pub const RIVALS: Field = Field {
    name: "rivals",
    takes: Type::Named(&snake::RIVAL, "viper"),
    preset: DefaultValue::Table,
    doc: "More snakes. You choose their names. Each takes the same settings as `rules.snake`.",
    example: r#"rules.rivals.viper = { bot = "careful", color = "orange" }"#,
};

pub const CREATURES: Field = Field {
    name: "creatures",
    takes: Type::Named(&creature::CREATURE, "ghost"),
    preset: DefaultValue::Table,
    doc: "The kinds of creature. A creature moves by itself, like an enemy or a bullet. \
          You choose their names.",
    example: r#"rules.creatures.ghost = { image = "👻", move = "chase", pace = 0.5, deadly = true, count = 1 }"#,
};

pub const KEYS: Field = Field {
    name: "keys",
    takes: Type::Keys,
    preset: DefaultValue::Table,
    doc: "Your own keys. Give each a name, and say which key it is: a letter, a digit, or a word \
          such as `\"Space\"`, `\"Enter\"` or `\"Shift\"`. `rules.on_key` is told the name.",
    example: indoc! {r#"
        rules.keys = { flip = "Space" }

        function rules.on_key(snake, key)
          if key == "flip" then snake:reverse() end
        end
    "#},
};

pub const SEED: Field = Field {
    name: "seed",
    takes: Type::Either(&[Type::Whole(0, limits::SCORE), Type::Word(&DAILY)]),
    preset: DefaultValue::Unset,
    doc: "Makes every game the same: food comes in the same places, and `math.random` gives the \
          same numbers. With `\"daily\"`, everyone gets the same game on one date.",
    example: "rules.seed = 7",
};
