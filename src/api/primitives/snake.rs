//! A snake, as scripts see it.

use crate::language::message_id;
use indoc::indoc;

use super::{Class, Method, Property};

pub static SNAKE: Class = Class {
    name: "Snake",
    variable: "snake",
    is_global: true,
    noun: message_id!("noun-snake"),
    doc: message_id!("doc-snake"),
    fields: &[
        Property {
            name: "name",
            kind: "string",
            can_be_set: false,
            doc: message_id!("doc-snake-name"),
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
            doc: message_id!("doc-snake-player"),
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
            doc: message_id!("doc-snake-x"),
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
            doc: message_id!("doc-snake-y"),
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
            doc: message_id!("doc-snake-direction"),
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
            doc: message_id!("doc-snake-length"),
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
            doc: message_id!("doc-snake-growing"),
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
            doc: message_id!("doc-snake-cells"),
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
            doc: message_id!("doc-snake-eaten"),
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
            doc: message_id!("doc-snake-alive"),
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
            doc: message_id!("doc-snake-score"),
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
            doc: message_id!("doc-snake-color"),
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
            doc: message_id!("doc-snake-pace"),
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
            doc: message_id!("doc-snake-is"),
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
            doc: message_id!("doc-snake-data"),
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
            doc: message_id!("doc-snake-holds"),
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
            doc: message_id!("doc-snake-grow"),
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
            doc: message_id!("doc-snake-kill"),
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
            doc: message_id!("doc-snake-reverse"),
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
            doc: message_id!("doc-snake-respawn"),
            example: indoc! {"
                function rules.on_die(snake)
                  snake:respawn()
                end
            "},
        },
    ],
};
