//! The rules that the game asks, and whose answers it uses.

use indoc::indoc;

use super::{SLOWEST, TURNS, WALLS_BY_SIDE};
use crate::api::{DefaultValue, Field, Signature, Type};
use crate::language::message_id;
use crate::limits;

pub const SPEED: Field = Field {
    name: "speed",
    takes: Type::Either(&[
        Type::Number(SLOWEST, limits::SPEED),
        Type::Word(&TURNS),
        Type::Function(&Signature {
            parameters: &[("score", "integer"), ("speed", "number")],
            answer: Some("number?"),
        }),
    ]),
    preset: DefaultValue::Number(8.0),
    doc: message_id!("doc-rule-speed"),
    example: indoc! {"
        function rules.speed(score)
          return 6 + score / 2
        end
    "},
};

pub const WALLS: Field = Field {
    name: "walls",
    takes: Type::Either(&[
        Type::Word(&super::WALLS),
        Type::Record(&WALLS_BY_SIDE),
        Type::Function(&Signature {
            parameters: &[("snake", "Snake"), ("side", "Side"), ("wall", "Wall")],
            answer: Some("Wall?"),
        }),
    ]),
    preset: DefaultValue::Text("solid"),
    doc: message_id!("doc-rule-walls"),
    example: r#"rules.walls = "wrap""#,
};

pub const PLACE_FOOD: Field = Field {
    name: "place_food",
    takes: Type::Function(&Signature {
        parameters: &[("name", "string"), ("x", "integer?"), ("y", "integer?")],
        answer: Some("integer?, integer?"),
    }),
    preset: DefaultValue::Unset,
    doc: message_id!("doc-rule-place-food"),
    example: indoc! {"
        -- Food comes only in row 3.
        function rules.place_food()
          return math.random(grid.width), 3
        end
    "},
};

pub const MESSAGES: Field = Field {
    name: "messages",
    takes: Type::Either(&[
        Type::ByScore,
        Type::Function(&Signature {
            parameters: &[("score", "integer"), ("message", "string?")],
            answer: Some("string?"),
        }),
    ]),
    preset: DefaultValue::Table,
    doc: message_id!("doc-rule-messages"),
    example: r#"rules.messages = { [5] = "Good", [20] = "Amazing!" }"#,
};

pub const STEER: Field = Field {
    name: "steer",
    takes: Type::Function(&Signature {
        parameters: &[("snake", "Snake"), ("direction", "Direction")],
        answer: Some("Direction?"),
    }),
    preset: DefaultValue::Unset,
    doc: message_id!("doc-rule-steer"),
    example: indoc! {r#"
        -- A wind blows you down at every tenth step.
        function rules.steer()
          if game.step % 10 == 0 then return "down" end
        end
    "#},
};

pub const NEXT_CELL: Field = Field {
    name: "next_cell",
    takes: Type::Function(&Signature {
        parameters: &[("snake", "Snake"), ("x", "integer"), ("y", "integer")],
        answer: Some("integer?, integer?"),
    }),
    preset: DefaultValue::Unset,
    doc: message_id!("doc-rule-next-cell"),
    example: indoc! {"
        -- Column 18 sends you back to column 2.
        function rules.next_cell(_, x, y)
          if x == 18 then return 2, y end
        end
    "},
};

pub const CRASH: Field = Field {
    name: "crash",
    takes: Type::Function(&Signature {
        parameters: &[("snake", "Snake"), ("hit", "Hit"), ("outcome", "Outcome")],
        answer: Some("Outcome?"),
    }),
    preset: DefaultValue::Unset,
    doc: message_id!("doc-rule-crash"),
    example: indoc! {r#"
        -- You can cross your own body.
        function rules.crash(_, hit)
          if hit.cause == "self" then return "pass" end
        end
    "#},
};

pub const EATS: Field = Field {
    name: "eats",
    takes: Type::Function(&Signature {
        parameters: &[("snake", "Snake"), ("food", "Food"), ("eats", "boolean")],
        answer: Some("boolean?"),
    }),
    preset: DefaultValue::Unset,
    doc: message_id!("doc-rule-eats"),
    example: indoc! {r#"
        -- Gold is only for long snakes.
        rules.foods.gold = { points = 10, color = "gold" }

        function rules.eats(snake, food)
          if food.name == "gold" and snake.length < 6 then return false end
        end
    "#},
};

pub const PAINT: Field = Field {
    name: "paint",
    takes: Type::Function(&Signature {
        parameters: &[
            ("snake", "Snake"),
            ("position", "integer"),
            ("color", "string"),
            ("x", "integer"),
            ("y", "integer"),
        ],
        answer: Some("string?"),
    }),
    preset: DefaultValue::Unset,
    doc: message_id!("doc-rule-paint"),
    example: indoc! {r#"
        function rules.paint(_, position)
          if position % 5 == 0 then return "white" end
        end
    "#},
};
