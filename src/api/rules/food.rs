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
            doc: "How many points you get for eating it. A number below 0 takes points away.",
            example: "rules.foods.apple.points = 10",
        },
        Field {
            name: "grow",
            takes: Type::Whole(-limits::BOARD_CELLS, limits::BOARD_CELLS),
            preset: DefaultValue::Number(1.0),
            doc: "How many cells longer it makes you. A number below 0 makes you shorter.",
            example: "rules.foods.cake = { grow = 5 }",
        },
        Field {
            name: "weight",
            takes: Type::Number(0.0, 1e9),
            preset: DefaultValue::Number(1.0),
            doc: "How often it comes. A food with weight 2 comes twice as often as one with \
                  weight 1. With 0, it comes only when you call `game:add_food`.",
            example: "rules.foods.cherry = { points = 20, weight = 0.1 }",
        },
        Field {
            name: "color",
            takes: Type::Color,
            preset: DefaultValue::Unset,
            doc: "The food's colour. Without one, the game picks it.",
            example: r#"rules.foods.apple.color = "lime""#,
        },
        Field {
            name: "shape",
            takes: Type::Word(&SHAPES),
            preset: DefaultValue::Unset,
            doc: "The food's shape. Without one, the game picks it.",
            example: r#"rules.foods.apple.shape = "star""#,
        },
        Field {
            name: "image",
            takes: Type::Image,
            preset: DefaultValue::Unset,
            doc: "Shown in place of its shape. An emoji such as `\"🍕\"`, a picture in the game's \
                  folder such as `\"me.png\"`, or pixel art.",
            example: r#"rules.foods.pizza = { image = "🍕" }"#,
        },
        Field {
            name: "size",
            takes: SIZE,
            preset: DefaultValue::Unset,
            doc: "How many cells wide it is drawn. Without a size, it is 1. It is eaten on its own \
                  cell, however large it looks.",
            example: "rules.foods.apple.size = 0.4",
        },
        Field {
            name: "symbol",
            takes: Type::Symbol,
            preset: DefaultValue::Unset,
            doc: "The character that stands for this food in `rules.grid.map`. Those foods are \
                  extra to `rules.food_count`, and do not come back.",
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
            doc: "Set this to `false` for a thing that is picked up, such as a key. It is then \
                  not counted in `snake.eaten`.",
            example: r#"rules.foods.coin = { meal = false, grow = 0, color = "gold" }"#,
        },
        Field {
            name: "lifetime",
            takes: LIFETIME,
            preset: DefaultValue::Unset,
            doc: "The food goes away after this many steps. Without a lifetime, it waits to be \
                  eaten.",
            example: "rules.foods.apple.lifetime = 25",
        },
        Field {
            name: "on_eat",
            takes: Type::Function(&Signature {
                parameters: &[("snake", "Snake"), ("food", "Food")],
                answer: None,
            }),
            preset: DefaultValue::Unset,
            doc: "Runs when this kind of food is eaten, just before `rules.on_eat`.",
            example: indoc! {r#"
                rules.foods.pepper = { color = "red" }

                function rules.foods.pepper.on_eat(snake)
                  snake:reverse()
                end
            "#},
        },
    ],
};
