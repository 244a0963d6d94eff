//! The settings of the first player's snake, and of a rival.

use indoc::indoc;

use super::{BOTS, COORDINATE, DIRECTIONS, SNAKE_SHAPES};
use crate::api::{Field, Preset, Record, Signature, Type};
use crate::limits;

pub static SNAKE: Record = Record {
    class: "SnakeRules",
    noun: "a snake setting",
    fields: &[
        LENGTH, DIRECTION, X, Y, COLOR, HEAD_COLOR, TAIL_COLOR, SHAPE, BOT,
    ],
};

pub static RIVAL: Record = Record {
    class: "RivalRules",
    noun: "a rival setting",
    fields: &[
        LENGTH, DIRECTION, X, Y, COLOR, HEAD_COLOR, TAIL_COLOR, SHAPE, BOT, PLAYER,
    ],
};

const LENGTH: Field = Field {
    name: "length",
    takes: Type::Whole(1, limits::BOARD_CELLS),
    preset: Preset::Number(3.0),
    doc: "How many cells long it starts. If it is too long to fit, it starts shorter and grows as \
          it moves.",
    example: "rules.snake.length = 6",
};

const DIRECTION: Field = Field {
    name: "direction",
    takes: Type::Word(&DIRECTIONS),
    preset: Preset::Text("right"),
    doc: "The way that it faces at the start.",
    example: r#"rules.snake.direction = "up""#,
};

const X: Field = Field {
    name: "x",
    takes: COORDINATE,
    preset: Preset::Unset,
    doc: "The column that its head starts in. Column 1 is on the left.",
    example: "rules.snake.x = 10",
};

const Y: Field = Field {
    name: "y",
    takes: COORDINATE,
    preset: Preset::Unset,
    doc: "The row that its head starts in. Row 1 is at the top.",
    example: "rules.snake.y = 2",
};

const COLOR: Field = Field {
    name: "color",
    takes: Type::Color,
    preset: Preset::Unset,
    doc: "The colour of its body.",
    example: r#"rules.snake.color = "hotpink""#,
};

const HEAD_COLOR: Field = Field {
    name: "head_color",
    takes: Type::Color,
    preset: Preset::Unset,
    doc: "A different colour for its head.",
    example: r#"rules.snake.head_color = "white""#,
};

const TAIL_COLOR: Field = Field {
    name: "tail_color",
    takes: Type::Color,
    preset: Preset::Unset,
    doc: "A different colour for its last cell.",
    example: r#"rules.snake.tail_color = "orange""#,
};

const SHAPE: Field = Field {
    name: "shape",
    takes: Type::Word(&SNAKE_SHAPES),
    preset: Preset::Text("smooth"),
    doc: "Draws it as one smooth body, or as a square or a circle in each cell.",
    example: r#"rules.snake.shape = "circle""#,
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
    preset: Preset::Unset,
    doc: "Lets the computer steer. Name a built-in bot, or write a function that returns the way \
          to go.",
    example: indoc! {r#"
        function rules.snake.bot(snake)
          if snake.x == grid.width then return "down" end
        end
    "#},
};

const PLAYER: Field = Field {
    name: "player",
    takes: Type::Flag,
    preset: Preset::Flag(false),
    doc: "Lets a second person steer this snake, with W, A, S and D.",
    example: r#"rules.rivals.friend = { player = true, color = "orange" }"#,
};
