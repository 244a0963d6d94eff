//! A food, as scripts see it.

use crate::language::message_id;
use indoc::indoc;

use super::{Class, Method, Property};

pub static FOOD: Class = Class {
    name: "Food",
    variable: "food",
    is_global: false,
    noun: message_id!("noun-food"),
    doc: "One food. `on_eat` gives you one, and `game.foods` lists them all.",
    fields: &[
        Property {
            name: "name",
            kind: "string",
            can_be_set: false,
            doc: "Which kind it is: its name in `rules.foods`.",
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
            doc: "1 for the kind with the fewest points, 2 for the next, and so on.",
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
            doc: "How many points it is worth.",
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
            doc: "A few letters or a number to write on it.",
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
            doc: "Its own colour. It is `nil` while the food has the colour of its kind.",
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
            doc: "An emoji, a picture or pixel art to show it as.",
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
            doc: "How many cells wide it is drawn. `nil` gives it the size of its kind again.",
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
            doc: "Whether it counts in `snake.eaten`.",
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
            doc: "Always `\"food\"`. In `rules.on_meet`, it tells you what was met.",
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
            doc: "How many steps ago it appeared.",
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
            doc: "The column that it is in.",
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
            doc: "The row that it is in.",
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
            doc: "`true` until it is eaten or goes away.",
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
            doc: "A table for anything that you want to remember about this food.",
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
            doc: "Moves it to another cell, if that cell is empty. Gives `true` if it moved.",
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
            doc: "Takes it off the board.",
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
