//! `game`: the whole game, and what it says to the player.

use crate::language::message_id;
use indoc::indoc;

use super::{Class, Method, Property};

pub static GAME: Class = Class {
    name: "Game",
    variable: "game",
    is_global: true,
    noun: message_id!("noun-game"),
    doc: message_id!("doc-game"),
    fields: &[
        Property {
            name: "step",
            kind: "integer",
            can_be_set: false,
            doc: message_id!("doc-game-step"),
            example: indoc! {r#"
                function rules.on_step()
                  if game.step == 20 then game:say("Twenty steps!") end
                end
            "#},
        },
        Property {
            name: "time",
            kind: "number",
            can_be_set: false,
            doc: message_id!("doc-game-time"),
            example: indoc! {r#"
                function rules.on_step()
                  if game.time > 30 then game:finish("Time is up!") end
                end
            "#},
        },
        Property {
            name: "foods",
            kind: "Food[]",
            can_be_set: false,
            doc: message_id!("doc-game-foods"),
            example: indoc! {"
                function rules.on_draw(draw)
                  for _, food in ipairs(game.foods) do
                    draw:text(food.name, food.x, food.y - 1)
                  end
                end
            "},
        },
        Property {
            name: "snakes",
            kind: "Snake[]",
            can_be_set: false,
            doc: message_id!("doc-game-snakes"),
            example: indoc! {r#"
                rules.rivals.viper = { bot = "careful" }

                function rules.on_step()
                  for _, each in ipairs(game.snakes) do
                    game:show(each.name, each.length)
                  end
                end
            "#},
        },
        Property {
            name: "creatures",
            kind: "Creature[]",
            can_be_set: false,
            doc: message_id!("doc-game-creatures"),
            example: indoc! {r#"
                rules.creatures.bee = { image = "🐝", count = 5 }

                function rules.on_step()
                  game:show("Bees", #game.creatures)
                end
            "#},
        },
        Property {
            name: "pointer",
            kind: "{ x: integer, y: integer }?",
            can_be_set: false,
            doc: message_id!("doc-game-pointer"),
            example: indoc! {r#"
                function rules.on_draw(draw)
                  local pointer = game.pointer
                  if pointer then draw:shape("ring", pointer.x, pointer.y, "red") end
                end
            "#},
        },
        Property {
            name: "kept",
            kind: "table",
            can_be_set: true,
            doc: message_id!("doc-game-kept"),
            example: indoc! {r#"
                function rules.on_eat()
                  game.kept.coins = (game.kept.coins or 0) + 1
                  game:show("Coins", game.kept.coins)
                end
            "#},
        },
    ],
    methods: &[
        Method {
            name: "say",
            parameters: &[("text", "string|number")],
            returns: "",
            doc: message_id!("doc-game-say"),
            example: indoc! {r#"
                function rules.on_eat()
                  game:say("Yum!")
                end
            "#},
        },
        Method {
            name: "tell",
            parameters: &[("text", "string|number")],
            returns: "",
            doc: message_id!("doc-game-tell"),
            example: indoc! {r#"
                function rules.on_start()
                  game:tell("Owl: The Moon Egg is gone!")
                  game:tell("Snake: I will find it.")
                end
            "#},
        },
        Method {
            name: "ask",
            parameters: &[
                ("text", "string|number"),
                ("choices", "(string|number)[]"),
                ("on_answer", "fun(choice: string, position: integer)"),
            ],
            returns: "",
            doc: message_id!("doc-game-ask"),
            example: indoc! {r#"
                function rules.on_eat(snake)
                  game:ask("Pick a prize", { "Points", "Shrink" }, function(choice)
                    if choice == "Points" then snake.score = snake.score + 10 end
                    if choice == "Shrink" then snake:grow(-2) end
                  end)
                end
            "#},
        },
        Method {
            name: "after",
            parameters: &[("steps", "integer"), ("action", "fun()")],
            returns: "",
            doc: message_id!("doc-game-after"),
            example: indoc! {r#"
                function rules.on_eat()
                  rules.walls = "wrap"
                  game:after(20, function() rules.walls = "solid" end)
                end
            "#},
        },
        Method {
            name: "show",
            parameters: &[("label", "string"), ("value", "string|number?")],
            returns: "",
            doc: message_id!("doc-game-show"),
            example: indoc! {r#"
                function rules.on_step()
                  game:show("Length", snake.length)
                end
            "#},
        },
        Method {
            name: "add_food",
            parameters: &[("name", "string?"), ("x", "integer?"), ("y", "integer?")],
            returns: "Food?",
            doc: message_id!("doc-game-add-food"),
            example: indoc! {r#"
                function rules.on_start()
                  game:add_food("apple", 10, 3)
                end
            "#},
        },
        Method {
            name: "add_creature",
            parameters: &[
                ("name", "string"),
                ("x", "integer?"),
                ("y", "integer?"),
                ("direction", "Heading?"),
            ],
            returns: "Creature?",
            doc: message_id!("doc-game-add-creature"),
            example: indoc! {r#"
                rules.keys.fire = "Space"
                rules.creatures.shot = { move = "straight", pace = 2 }

                function rules.on_key(snake, key)
                  if key == "fire" then game:add_creature("shot", snake.x, snake.y, snake.direction) end
                end
            "#},
        },
        Method {
            name: "play",
            parameters: &[("sound", "string")],
            returns: "",
            doc: message_id!("doc-game-play"),
            example: indoc! {r#"
                function rules.on_eat()
                  game:play("C4 E4 G4")
                end
            "#},
        },
        Method {
            name: "burst",
            parameters: &[("x", "number"), ("y", "number"), ("color", "string?")],
            returns: "",
            doc: message_id!("doc-game-burst"),
            example: indoc! {r#"
                function rules.on_eat(_, food)
                  game:burst(food.x, food.y, "gold")
                end
            "#},
        },
        Method {
            name: "shake",
            parameters: &[],
            returns: "",
            doc: message_id!("doc-game-shake"),
            example: indoc! {"
                function rules.on_eat()
                  game:shake()
                end
            "},
        },
        Method {
            name: "ignore_key",
            parameters: &[],
            returns: "",
            doc: message_id!("doc-game-ignore-key"),
            example: indoc! {r#"
                rules.speed = "turns"

                -- A push into a wall is no step.
                function rules.crash()
                  game:ignore_key()
                  return "stop"
                end
            "#},
        },
        Method {
            name: "finish",
            parameters: &[("text", "string?"), ("won", "boolean?")],
            returns: "",
            doc: message_id!("doc-game-finish"),
            example: indoc! {r#"
                function rules.on_eat(snake)
                  if snake.score >= 5 then game:finish("You win!", true) end
                end
            "#},
        },
    ],
};
