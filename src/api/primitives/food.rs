//! A food, as scripts see it.

use crate::language::message_id;
use indoc::indoc;

use super::{Class, Method, Property};

pub static FOOD: Class = Class {
    name: "Food",
    variable: "food",
    is_global: false,
    noun: message_id!("noun-food"),
    doc: message_id!("doc-food"),
    fields: &[
        Property {
            name: "name",
            kind: "string",
            can_be_set: false,
            doc: message_id!("doc-food-name"),
            example: indoc! {r#"
                rules.foods.plum = {}

                function rules.on_eat(_, food)
                  if food.name == "plum" then game:say("A plum!") end
                end
            "#},
        },
        Property {
            name: "rank",
            kind: "integer",
            can_be_set: false,
            doc: message_id!("doc-food-rank"),
            example: indoc! {"
                rules.foods.plum = { points = 5 }

                function rules.on_eat(snake, food)
                  snake:grow(food.rank)
                end
            "},
        },
        Property {
            name: "points",
            kind: "integer",
            can_be_set: true,
            doc: message_id!("doc-food-points"),
            example: indoc! {"
                function rules.on_food(food)
                  food.points = math.random(10)
                end
            "},
        },
        Property {
            name: "label",
            kind: "string|number|nil",
            can_be_set: true,
            doc: message_id!("doc-food-label"),
            example: indoc! {r#"
                function rules.on_food(food)
                  food.label = "A"
                end
            "#},
        },
        Property {
            name: "color",
            kind: "string?",
            can_be_set: true,
            doc: message_id!("doc-food-color"),
            example: indoc! {r#"
                function rules.on_food(food)
                  if food.x > 10 then food.color = "gold" end
                end
            "#},
        },
        Property {
            name: "image",
            kind: "string?",
            can_be_set: true,
            doc: message_id!("doc-food-image"),
            example: indoc! {r#"
                local FRUIT = { "🍌", "🍒", "🍉" }

                function rules.on_food(food)
                  food.image = FRUIT[math.random(#FRUIT)]
                end
            "#},
        },
        Property {
            name: "size",
            kind: "number",
            can_be_set: true,
            doc: message_id!("doc-food-size"),
            example: indoc! {"
                function rules.on_food(food)
                  food.points = math.random(3)
                  food.size = food.points / 2
                end
            "},
        },
        Property {
            name: "meal",
            kind: "boolean",
            can_be_set: false,
            doc: message_id!("doc-food-meal"),
            example: indoc! {r#"
                function rules.on_eat(_, food)
                  if food.meal then game:say("Yum") end
                end
            "#},
        },
        Property {
            name: "is",
            kind: "string",
            can_be_set: false,
            doc: message_id!("doc-food-is"),
            example: indoc! {r#"
                rules.creatures.bee = { image = "🐝", count = 5 }

                function rules.on_meet(bee, other)
                  if other.is == "food" then bee:remove() end
                end
            "#},
        },
        Property {
            name: "age",
            kind: "integer",
            can_be_set: false,
            doc: message_id!("doc-food-age"),
            example: indoc! {r#"
                function rules.on_eat(_, food)
                  if food.age < 10 then game:say("So fresh!") end
                end
            "#},
        },
        Property {
            name: "x",
            kind: "integer",
            can_be_set: false,
            doc: message_id!("doc-food-x"),
            example: indoc! {r#"
                function rules.on_eat(_, food)
                  game:say("Found in column " .. food.x)
                end
            "#},
        },
        Property {
            name: "y",
            kind: "integer",
            can_be_set: false,
            doc: message_id!("doc-food-y"),
            example: indoc! {r#"
                function rules.on_eat(_, food)
                  game:say("Found in row " .. food.y)
                end
            "#},
        },
        Property {
            name: "on_board",
            kind: "boolean",
            can_be_set: false,
            doc: message_id!("doc-food-on-board"),
            example: indoc! {r#"
                local prize

                function rules.on_start()
                  prize = game:add_food()
                end

                function rules.on_step()
                  if prize and not prize.on_board then game:finish("Got it!", true) end
                end
            "#},
        },
        Property {
            name: "data",
            kind: "table",
            can_be_set: false,
            doc: message_id!("doc-food-data"),
            example: indoc! {r#"
                function rules.on_start()
                  game.foods[1].data.lucky = true
                end

                function rules.on_eat(_, food)
                  if food.data.lucky then game:say("Lucky!") end
                end
            "#},
        },
    ],
    methods: &[
        Method {
            name: "move",
            parameters: &[("x", "integer?"), ("y", "integer?")],
            returns: "boolean",
            doc: message_id!("doc-food-move"),
            example: indoc! {"
                function rules.on_step()
                  for _, food in ipairs(game.foods) do
                    if game.step % 4 == 0 then food:move(food.x, food.y + 1) end
                  end
                end
            "},
        },
        Method {
            name: "remove",
            parameters: &[],
            returns: "",
            doc: message_id!("doc-food-remove"),
            example: indoc! {"
                function rules.on_step()
                  for _, food in ipairs(game.foods) do
                    if food.age > 20 then food:remove() end
                  end
                end
            "},
        },
    ],
};
