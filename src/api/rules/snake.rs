//! The settings of the first player's snake, and of a rival.

use indoc::indoc;

use super::{BOTS, COORDINATE, DIRECTIONS, SNAKE_SHAPES};
use crate::api::{DefaultValue, Field, Record, Signature, Type};
use crate::language::message_id;
use crate::limits;

pub static SNAKE: Record = Record {
    class: "SnakeRules",
    noun: message_id!("noun-snake-setting"),
    fields: &[
        LENGTH, DIRECTION, X, Y, COLOR, HEAD_COLOR, TAIL_COLOR, IMAGE, SHAPE, LABEL, PACE, BOT,
    ],
};

pub static RIVAL: Record = Record {
    class: "RivalRules",
    noun: message_id!("noun-rival-setting"),
    fields: &[
        LENGTH, DIRECTION, X, Y, COLOR, HEAD_COLOR, TAIL_COLOR, IMAGE, SHAPE, LABEL, PACE, BOT,
        PLAYER, KEYS,
    ],
};

const LENGTH: Field = Field {
    name: "length",
    takes: Type::Whole(1, limits::BOARD_CELLS),
    preset: DefaultValue::Number(3.0),
    doc: message_id!("doc-snake-setting-length"),
    example: "rules.snake.length = 6",
};

const DIRECTION: Field = Field {
    name: "direction",
    takes: Type::Word(&DIRECTIONS),
    preset: DefaultValue::Text("right"),
    doc: message_id!("doc-snake-setting-direction"),
    example: r#"rules.snake.direction = "up""#,
};

const X: Field = Field {
    name: "x",
    takes: COORDINATE,
    preset: DefaultValue::Unset,
    doc: message_id!("doc-snake-setting-x"),
    example: "rules.snake.x = 10",
};

const Y: Field = Field {
    name: "y",
    takes: COORDINATE,
    preset: DefaultValue::Unset,
    doc: message_id!("doc-snake-setting-y"),
    example: "rules.snake.y = 2",
};

const COLOR: Field = Field {
    name: "color",
    takes: Type::Either(&[Type::Color, Type::Stripes]),
    preset: DefaultValue::Unset,
    doc: message_id!("doc-snake-setting-color"),
    example: r#"rules.snake.color = { "hotpink", "white" }"#,
};

const HEAD_COLOR: Field = Field {
    name: "head_color",
    takes: Type::Color,
    preset: DefaultValue::Unset,
    doc: message_id!("doc-snake-setting-head-color"),
    example: r#"rules.snake.head_color = "white""#,
};

const TAIL_COLOR: Field = Field {
    name: "tail_color",
    takes: Type::Color,
    preset: DefaultValue::Unset,
    doc: message_id!("doc-snake-setting-tail-color"),
    example: r#"rules.snake.tail_color = "orange""#,
};

const SHAPE: Field = Field {
    name: "shape",
    takes: Type::Word(&SNAKE_SHAPES),
    preset: DefaultValue::Text("smooth"),
    doc: message_id!("doc-snake-setting-shape"),
    example: r#"rules.snake.shape = "circle""#,
};

const LABEL: Field = Field {
    name: "label",
    takes: Type::Text,
    preset: DefaultValue::Unset,
    doc: message_id!("doc-snake-setting-label"),
    example: indoc! {r#"
        rules.snake.label = "Green"
        rules.rivals.friend = { player = true, color = "orange", label = "Orange" }
    "#},
};

const BOT: Field = Field {
    name: "bot",
    takes: Type::Either(&[
        Type::Word(&BOTS),
        Type::Function(&Signature {
            parameters: &[("snake", "Snake")],
            answer: Some("Direction?"),
        }),
    ]),
    preset: DefaultValue::Unset,
    doc: message_id!("doc-snake-setting-bot"),
    example: indoc! {r#"
        function rules.snake.bot(snake)
          if snake.x == grid.width then return "down" end
        end
    "#},
};

const PLAYER: Field = Field {
    name: "player",
    takes: Type::Flag,
    preset: DefaultValue::Flag(false),
    doc: message_id!("doc-snake-setting-player"),
    example: r#"rules.rivals.friend = { player = true, color = "orange" }"#,
};

const IMAGE: Field = Field {
    name: "image",
    takes: Type::Image,
    preset: DefaultValue::Unset,
    doc: message_id!("doc-snake-setting-image"),
    example: r#"rules.snake.image = "🐸""#,
};

const PACE: Field = Field {
    name: "pace",
    takes: super::PACE,
    preset: DefaultValue::Number(1.0),
    doc: message_id!("doc-snake-setting-pace"),
    example: r#"rules.rivals.slug = { bot = "careful", pace = 0.5 }"#,
};

const KEYS: Field = Field {
    name: "keys",
    takes: Type::Keys,
    preset: DefaultValue::Table,
    doc: message_id!("doc-snake-setting-keys"),
    example: indoc! {r#"
        rules.rivals.pink = { player = true, color = "pink" }
        rules.rivals.pink.keys = { up = "I", left = "J", down = "K", right = "L" }
    "#},
};
