//! `play`, with which a goal's `check` plays its game. The code is in `rules/primitives/play.rs`.

use crate::language::message_id;
use indoc::indoc;

use super::primitives::{Class, Method};

/// Each example is a whole `goals.lua`.
pub static PLAY: Class = Class {
    name: "Play",
    variable: "play",
    is_global: false,
    noun: message_id!("noun-play"),
    doc: "A `check` is given `play`, so that it can compare before with after. Whatever takes \
          steps stops when the game is over, and then returns `false`.",
    fields: &[],
    methods: &[
        Method {
            name: "feed",
            parameters: &[("name", "string"), ("times", "integer?")],
            returns: "boolean",
            doc: "Puts a food in front of the head, and moves the snake on to it. It turns first \
                  if something is in the way, it eats nothing else, and creatures leave it alone. \
                  It returns `false` if the snake is shut in.",
            example: indoc! {r#"
                goal { "A banana is worth 25", check = function(play)
                  local before = snake.score
                  play:feed("banana")
                  return snake.score - before == 25, "It gave " .. snake.score - before .. "."
                end }
            "#},
        },
        Method {
            name: "wait",
            parameters: &[("steps", "integer?")],
            returns: "boolean",
            doc: "Lets steps pass with the snake out of harm's way. It stays where it is, and \
                  creatures leave it alone.",
            example: indoc! {r#"
                goal { "Each step gives a point", check = function(play)
                  play:wait(30)
                  return snake.score == 30, "30 steps gave " .. snake.score .. "."
                end }
            "#},
        },
        Method {
            name: "press",
            parameters: &[("key", "string")],
            returns: "boolean",
            doc: "Takes one step with this key pressed: a name from `rules.keys`, or a direction. \
                  Food is taken out of the snake's way first.",
            example: indoc! {r#"
                goal { "The fire key shoots, and the arrows do not", check = function(play)
                  play:press("up")
                  if play:count("added", "shot") > 0 then return false, "An arrow fired." end
                  play:press("fire")
                  return play:count("added", "shot") == 1, "The fire key made no shot."
                end }
            "#},
        },
        Method {
            name: "answer",
            parameters: &[("choice", "string|integer")],
            returns: "boolean",
            doc: "Takes one step, in which the open menu gets this choice: its words, or its place \
                  in the list. The snake waits meanwhile. Any other step takes the first choice.",
            example: indoc! {r#"
                goal { "The second prize is 10 points", check = function(play)
                  play:feed("apple")
                  local before = snake.score
                  play:answer(2)
                  return snake.score - before == 10, "It gave " .. snake.score - before .. "."
                end }
            "#},
        },
        Method {
            name: "click",
            parameters: &[("x", "integer"), ("y", "integer")],
            returns: "boolean",
            doc: "Takes one step with a click on this cell, and the pointer on it. The snake waits \
                  meanwhile.",
            example: indoc! {r#"
                goal { "A click lays a wall", check = function(play)
                  play:click(2, 3)
                  return grid:get(2, 3) == "wall", "There is no wall where the click was."
                end }
            "#},
        },
        Method {
            name: "move",
            parameters: &[("moves", "string")],
            returns: "boolean",
            doc: "Plays steps as a player would, one letter each: `U`, `D`, `L` or `R`. A `.` is \
                  a step with no key, in which the pupil's bot steers if there is one. The snake \
                  eats and hits whatever it comes upon.",
            example: indoc! {r#"
                goal { "The edges wrap", check = function(play)
                  play:move(("R"):rep(500))
                  return play:count("wrapped") > 0, "The snake did not come back at the other edge."
                end }
            "#},
        },
        Method {
            name: "meet",
            parameters: &[("name", "string")],
            returns: "boolean",
            doc: "Puts a creature or a tile in front of the head, and moves the snake on to it. \
                  No creature moves meanwhile.",
            example: indoc! {r#"
                goal { "A ghost is deadly", check = function(play)
                  play:meet("ghost")
                  return play:count("died", "ghost") == 1, "The snake met a ghost, and lived."
                end }
            "#},
        },
        Method {
            name: "set_score",
            parameters: &[("score", "integer")],
            returns: "",
            doc: "Gives the snake this score, and asks for the speed and the message again. It \
                  takes no step.",
            example: indoc! {r#"
                goal { "It is faster at 100 points", check = function(play)
                  local at_first = rules.speed
                  play:set_score(100)
                  return rules.speed > at_first, "The speed went from " .. at_first .. " to " .. rules.speed .. "."
                end }
            "#},
        },
        Method {
            name: "count",
            parameters: &[("kind", "EventKind"), ("name", "string?")],
            returns: "integer",
            doc: "How many [events](#events-in-a-goal) of this kind there have been, with this \
                  name or text if you give one. What happened to a rival is left out.",
            example: indoc! {r#"
                goal { "A meal plays the coin sound", check = function(play)
                  play:wait(5)
                  if play:count("played", "coin") > 0 then return false, "It plays with no meal." end
                  play:feed("apple")
                  return play:count("played", "coin") == 1, "A meal did not play it."
                end }
            "#},
        },
        Method {
            name: "restart",
            parameters: &[("seed", "integer?")],
            returns: "",
            doc: "Starts a fresh game of the pupil's rules, with no events. The seed is 1 unless \
                  you give another.",
            example: indoc! {r#"
                goal { "The snake starts in different places", check = function(play)
                  local x, y = snake.x, snake.y
                  for seed = 2, 5 do
                    play:restart(seed)
                    if snake.x ~= x or snake.y ~= y then return true end
                  end
                  return false, "Five games started in the same place."
                end }
            "#},
        },
        Method {
            name: "restart_with",
            parameters: &[("lua", "string"), ("seed", "integer?")],
            returns: "",
            doc: "Starts a fresh game with your own Lua after the pupil's, to try their rules on \
                  something that they have not seen.",
            example: indoc! {r#"
                goal { "It says the name of any food", check = function(play)
                  play:restart_with("rules.foods.kiwi = {}")
                  play:feed("kiwi")
                  return table.concat(game.said):find("kiwi"), "After a kiwi, it did not say kiwi."
                end }
            "#},
        },
        Method {
            name: "restart_as_bot",
            parameters: &[("seed", "integer?")],
            returns: "",
            doc: "Starts a game as the league does: classic, with the pupil's file as its bot and \
                  nothing more.",
            example: indoc! {r#"
                goal { "The bot lasts for 100 steps", check = function(play)
                  play:restart_as_bot()
                  play:move(("."):rep(100))
                  return snake.alive
                end }
            "#},
        },
    ],
};
