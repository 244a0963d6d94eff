//! The settings of one kind of food.

use indoc::indoc;

use super::{LIFETIME, SHAPES, SIZE};
use crate::api::{DefaultValue, Field, Record, Signature, Type};
use crate::language::message_id;
use crate::limits;

pub static FOOD: Record = Record {
    class: "FoodRules",
    noun: message_id!("noun-food-setting"),
    fields: &[
        Field {
            name: "points",
            takes: Type::Whole(-limits::SCORE, limits::SCORE),
            preset: DefaultValue::Number(1.0),
            doc: message_id!("doc-food-setting-points"),
            example: "rules.foods.apple.points = 10",
        },
        Field {
            name: "grow",
            takes: Type::Whole(-limits::BOARD_CELLS, limits::BOARD_CELLS),
            preset: DefaultValue::Number(1.0),
            doc: message_id!("doc-food-setting-grow"),
            example: "rules.foods.cake = { grow = 5 }",
        },
        Field {
            name: "weight",
            takes: Type::Number(0.0, 1e9),
            preset: DefaultValue::Number(1.0),
            doc: message_id!("doc-food-setting-weight"),
            example: "rules.foods.cherry = { points = 20, weight = 0.1 }",
        },
        Field {
            name: "color",
            takes: Type::Color,
            preset: DefaultValue::Unset,
            doc: message_id!("doc-food-setting-color"),
            example: r#"rules.foods.apple.color = "lime""#,
        },
        Field {
            name: "shape",
            takes: Type::Word(&SHAPES),
            preset: DefaultValue::Unset,
            doc: message_id!("doc-food-setting-shape"),
            example: r#"rules.foods.apple.shape = "star""#,
        },
        Field {
            name: "image",
            takes: Type::Image,
            preset: DefaultValue::Unset,
            doc: message_id!("doc-food-setting-image"),
            example: r#"rules.foods.pizza = { image = "🍕" }"#,
        },
        Field {
            name: "size",
            takes: SIZE,
            preset: DefaultValue::Unset,
            doc: message_id!("doc-food-setting-size"),
            example: "rules.foods.apple.size = 0.4",
        },
        Field {
            name: "symbol",
            takes: Type::Symbol,
            preset: DefaultValue::Unset,
            doc: message_id!("doc-food-setting-symbol"),
            example: indoc! {r#"
                rules.foods.dot = { symbol = "o", size = 0.4, weight = 0 }
                rules.grid.map = [[
                ..oooooooo..
                ............
                ............
                ............
                ..oooooooo..
                ]]
            "#},
        },
        Field {
            name: "meal",
            takes: Type::Flag,
            preset: DefaultValue::Flag(true),
            doc: message_id!("doc-food-setting-meal"),
            example: r#"rules.foods.coin = { meal = false, grow = 0, color = "gold" }"#,
        },
        Field {
            name: "lifetime",
            takes: LIFETIME,
            preset: DefaultValue::Unset,
            doc: message_id!("doc-food-setting-lifetime"),
            example: "rules.foods.apple.lifetime = 25",
        },
        Field {
            name: "on_eat",
            takes: Type::Function(&Signature {
                parameters: &[("snake", "Snake"), ("food", "Food")],
                answer: None,
            }),
            preset: DefaultValue::Unset,
            doc: message_id!("doc-food-setting-on-eat"),
            example: indoc! {r#"
                rules.foods.pepper = { color = "red" }

                function rules.foods.pepper.on_eat(snake)
                  snake:reverse()
                end
            "#},
        },
    ],
};
