//! A snake, as scripts see it.

use crate::language::message_id;
use indoc::indoc;

use super::{Class, Method, Property};

pub static SNAKE: Class = Class {
    name: "Snake",
    variable: "snake",
    is_global: true,
    noun: message_id!("noun-snake"),
    doc: "A snake. On its own, `snake` is your snake. In a function such as \
          `rules.on_eat(snake)`, it is the snake that ate.",
    fields: &[
        Property {
            name: "name",
            kind: "string",
            can_be_set: false,
            doc: "Your snake is called `\"player\"`. A rival has its name from `rules.rivals`.",
            example: indoc! {r#"
                rules.rivals.viper = { bot = "careful" }

                function rules.on_eat(snake)
                  game:say(snake.name .. " got it!")
                end
            "#},
        },
        Property {
            name: "player",
            kind: "boolean",
            can_be_set: false,
            doc: "`true` if a person steers it.",
            example: indoc! {r#"
                rules.rivals.viper = { bot = "careful" }

                function rules.on_eat(snake)
                  if not snake.player then game:say("Too slow!") end
                end
            "#},
        },
        Property {
            name: "x",
            kind: "integer",
            can_be_set: false,
            doc: "The column that its head is in.",
            example: indoc! {r#"
                function rules.on_step()
                  game:show("Column", snake.x)
                end
            "#},
        },
        Property {
            name: "y",
            kind: "integer",
            can_be_set: false,
            doc: "The row that its head is in.",
            example: indoc! {r#"
                function rules.on_step()
                  game:show("Row", snake.y)
                end
            "#},
        },
        Property {
            name: "direction",
            kind: "Direction",
            can_be_set: false,
            doc: "The way that it is going.",
            example: indoc! {r#"
                function rules.on_step()
                  if snake.direction == "up" then snake.score = snake.score + 1 end
                end
            "#},
        },
        Property {
            name: "length",
            kind: "integer",
            can_be_set: false,
            doc: "How many cells long it is.",
            example: indoc! {r#"
                function rules.on_step()
                  if snake.length >= 10 then game:finish("Fully grown!", true) end
                end
            "#},
        },
        Property {
            name: "growing",
            kind: "integer",
            can_be_set: false,
            doc: "How many cells it still has to grow. It grows one at each step.",
            example: indoc! {r#"
                rules.foods.apple.grow = 5

                function rules.on_step()
                  game:show("Still to grow", snake.growing)
                end
            "#},
        },
        Property {
            name: "cells",
            kind: "{ x: integer, y: integer }[]",
            can_be_set: true,
            doc: "A list of its cells, from head to tail. Each has an `x` and a `y`. Give it a \
                  new list to put the snake somewhere else.",
            example: indoc! {"
                -- A meal puts you back in the corner.
                function rules.on_eat(snake)
                  snake.cells = { { x = 2, y = 1 }, { x = 1, y = 1 } }
                end
            "},
        },
        Property {
            name: "eaten",
            kind: "integer",
            can_be_set: false,
            doc: "How many foods it has eaten. In `on_eat`, the new one is already counted.",
            example: indoc! {r#"
                function rules.on_eat(snake)
                  if snake.eaten == 3 then game:say("Hat trick!") end
                end
            "#},
        },
        Property {
            name: "alive",
            kind: "boolean",
            can_be_set: false,
            doc: "`true` if it is alive, or is about to start again.",
            example: indoc! {r#"
                rules.rivals.viper = { bot = "careful" }

                function rules.on_step()
                  if not game.snakes[2].alive then game:finish("You win!", true) end
                end
            "#},
        },
        Property {
            name: "score",
            kind: "integer",
            can_be_set: true,
            doc: "Its points.",
            example: indoc! {"
                function rules.on_eat(snake)
                  snake.score = snake.score + snake.length
                end
            "},
        },
        Property {
            name: "color",
            kind: "string|string[]|nil",
            can_be_set: true,
            doc: "Its colour, or a list of colours for stripes. `nil` gives it back the colour \
                  from the rules.",
            example: indoc! {r#"
                function rules.on_eat(snake)
                  snake.color = "gold"
                end
            "#},
        },
        Property {
            name: "pace",
            kind: "number?",
            can_be_set: true,
            doc: "How many cells it moves in a step. `nil` gives it back the pace from the rules.",
            example: indoc! {"
                -- A long snake is a fast snake.
                function rules.on_eat(snake)
                  if snake.length >= 10 then snake.pace = 1.5 end
                end
            "},
        },
        Property {
            name: "is",
            kind: "string",
            can_be_set: false,
            doc: "Always `\"snake\"`. In `rules.on_meet`, it tells you what was met.",
            example: indoc! {r#"
                rules.creatures.bee = { image = "🐝", count = 5 }

                function rules.on_meet(bee, other)
                  if other.is == "snake" then bee:remove() end
                end
            "#},
        },
        Property {
            name: "data",
            kind: "table",
            can_be_set: false,
            doc: "A table for anything that you want to remember about this snake.",
            example: indoc! {r#"
                function rules.on_eat(snake)
                  snake.data.coins = (snake.data.coins or 0) + 2
                  game:show("Coins", snake.data.coins)
                end
            "#},
        },
    ],
    methods: &[
        Method {
            name: "holds",
            parameters: &[("key", "string")],
            returns: "boolean",
            doc: "Says whether its player is holding a key down. The key is a name from \
                  `rules.keys`, or a direction.",
            example: indoc! {r#"
                rules.keys.boost = "Shift"

                function rules.on_step()
                  snake.pace = snake:holds("boost") and 2 or 1
                end
            "#},
        },
        Method {
            name: "grow",
            parameters: &[("cells", "integer")],
            returns: "",
            doc: "Makes it longer, by one cell at each step. A number below 0 makes it shorter.",
            example: indoc! {"
                function rules.on_step()
                  if game.step % 10 == 0 then snake:grow(1) end
                end
            "},
        },
        Method {
            name: "kill",
            parameters: &[("cause", "string?")],
            returns: "",
            doc: "Kills it, unless `rules.crash` saves it. You can give a word that says why.",
            example: indoc! {r#"
                function rules.on_step()
                  if game.step == 50 and snake.eaten == 0 then snake:kill("hunger") end
                end
            "#},
        },
        Method {
            name: "reverse",
            parameters: &[],
            returns: "",
            doc: "Swaps its head and its tail.",
            example: indoc! {"
                function rules.on_eat(snake)
                  snake:reverse()
                end
            "},
        },
        Method {
            name: "respawn",
            parameters: &[
                ("x", "integer?"),
                ("y", "integer?"),
                ("direction", "Direction?"),
            ],
            returns: "",
            doc: "Starts it again when this step ends. It keeps its score. Say where, or let the \
                  game find a safe place.",
            example: indoc! {"
                function rules.on_die(snake)
                  snake:respawn()
                end
            "},
        },
    ],
};
