//! The rules that take a value.

use indoc::indoc;

use super::{DAILY, board, creature, food, snake};
use crate::api::{DefaultValue, Field, Type};
use crate::language::message_id;
use crate::limits;

pub const TITLE: Field = Field {
    name: "title",
    takes: Type::Text,
    preset: DefaultValue::Unset,
    doc: message_id!("doc-rule-title"),
    example: r#"rules.title = "Hungry Harry""#,
};

pub const GRID: Field = Field {
    name: "grid",
    takes: Type::Record(&board::GRID),
    preset: DefaultValue::Table,
    doc: message_id!("doc-rule-grid"),
    example: r#"rules.grid = { width = 30, height = 15, color = "navy" }"#,
};

pub const SNAKE: Field = Field {
    name: "snake",
    takes: Type::Record(&snake::SNAKE),
    preset: DefaultValue::Table,
    doc: message_id!("doc-rule-snake"),
    example: r#"rules.snake = { length = 5, color = "hotpink" }"#,
};

pub const SPEED_FACTOR: Field = Field {
    name: "speed_factor",
    takes: Type::Number(0.01, 100.0),
    preset: DefaultValue::Number(1.0),
    doc: message_id!("doc-rule-speed-factor"),
    example: "rules.speed_factor = 2",
};

pub const TAIL_IS_SOLID: Field = Field {
    name: "tail_is_solid",
    takes: Type::Flag,
    preset: DefaultValue::Flag(false),
    doc: message_id!("doc-rule-tail-is-solid"),
    example: "rules.tail_is_solid = true",
};

pub const FOODS: Field = Field {
    name: "foods",
    takes: Type::Named(&food::FOOD, "apple"),
    preset: DefaultValue::Entry("apple"),
    doc: message_id!("doc-rule-foods"),
    example: r#"rules.foods.plum = { points = 5, color = "purple" }"#,
};

pub const FOOD_COUNT: Field = Field {
    name: "food_count",
    takes: Type::Whole(0, limits::FOODS as i64),
    preset: DefaultValue::Number(1.0),
    doc: message_id!("doc-rule-food-count"),
    example: "rules.food_count = 5",
};

pub const SHOW_SCORE: Field = Field {
    name: "show_score",
    takes: Type::Flag,
    preset: DefaultValue::Flag(true),
    doc: message_id!("doc-rule-show-score"),
    example: "rules.show_score = false",
};

pub const MUSIC: Field = Field {
    name: "music",
    takes: Type::Music,
    preset: DefaultValue::Unset,
    doc: message_id!("doc-rule-music"),
    example: r#"rules.music = "C4 E4 G4 - F4 D4 B3 -""#,
};

pub const TILES: Field = Field {
    name: "tiles",
    takes: Type::Named(&board::TILE, "wall"),
    preset: DefaultValue::Entry("wall"),
    doc: message_id!("doc-rule-tiles"),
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
    doc: message_id!("doc-rule-rivals"),
    example: r#"rules.rivals.viper = { bot = "careful", color = "orange" }"#,
};

pub const CREATURES: Field = Field {
    name: "creatures",
    takes: Type::Named(&creature::CREATURE, "ghost"),
    preset: DefaultValue::Table,
    doc: message_id!("doc-rule-creatures"),
    example: r#"rules.creatures.ghost = { image = "👻", move = "chase", pace = 0.5, deadly = true, count = 1 }"#,
};

pub const KEYS: Field = Field {
    name: "keys",
    takes: Type::Keys,
    preset: DefaultValue::Table,
    doc: message_id!("doc-rule-keys"),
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
    doc: message_id!("doc-rule-seed"),
    example: "rules.seed = 7",
};
