//! `game`: the whole game, and what it says to the player.

use crate::language::message_id;
use indoc::indoc;

use super::{Class, Method, Property};

pub static GAME: Class = Class {
    name: "Game",
    variable: "game",
    is_global: true,
    noun: message_id!("noun-game"),
    doc: "The whole game.",
    fields: &[
        Property {
            name: "step",
            kind: "integer",
            can_be_set: false,
            doc: "The number of this step. The first step is 1.",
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
            doc: "How many seconds the game has been played for. Pauses do not count.",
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
            doc: "A list of the foods on the board. The oldest is first.",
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
            doc: "A list of all the snakes, dead ones too. Yours is first.",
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
            doc: "A list of the creatures on the board, oldest first.",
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
            doc: "The cell under the mouse or a finger, with its `x` and `y`. It is `nil` while \
                  nothing points at the board.",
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
            doc: "Values that last from one game to the next: numbers, texts, `true` and `false`, \
                  and tables of those. You can use it at the top of your file too.",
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
            doc: "Shows words across the board for a moment.",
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
            doc: "Shows words after this step, and waits until the player has read them. If you \
                  tell several things, they come one after another.",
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
            doc: "Shows a menu after this step, and waits for the player to choose. Your function \
                  runs as the next step begins, and is given the choice and its place in the list. \
                  A bot takes the first choice.",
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
            doc: "Runs your function once, that many steps from now, just before `rules.on_step`. \
                  The game goes on meanwhile.",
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
            doc: "Shows a value beside the score. It stays until you change it. Give `nil` to \
                  hide it.",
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
            doc: "Puts one more food on the board, and gives it to you. Leave out the name or the \
                  cell, and the game picks them. Gives `nil` if there is no room.",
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
            doc: "Puts a creature on the board, and returns it. Without `x, y`, it starts far \
                  from every head. You get `nil` if that cell is off the board. The direction can be \
                  a slant, such as `\"down-left\"`.",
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
            doc: "Plays a sound: `\"coin\"`, `\"pop\"`, `\"jump\"`, `\"laser\"`, `\"boom\"`, \
                  `\"hurt\"`, `\"power\"`, `\"bell\"`, `\"tick\"`, `\"win\"` or `\"lose\"`. Or \
                  give it notes, such as `\"C4 E4 - F#4\"`. A `-` is a rest.",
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
            doc: "Throws sparks from `x, y`. They are only to look at, and Less motion turns them off.",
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
            doc: "Shakes the board for a moment. Less motion turns it off.",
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
            doc: "In a game of turns, calls off the step that a person's key is taking, with all \
                  that it has done. A bot's step is taken all the same.",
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
            doc: "Ends the game after this step, and shows your words. Add `true` if the player \
                  has won.",
            example: indoc! {r#"
                function rules.on_eat(snake)
                  if snake.score >= 5 then game:finish("You win!", true) end
                end
            "#},
        },
    ],
};
