//! `play`, with which a goal's `check` plays its game. The code is in `rules/primitives/play.rs`.

use indoc::indoc;

use super::primitives::{Class, Method};
use crate::language::message_id;

/// Each example is a whole `goals.lua`.
pub static PLAY: Class = Class {
    name: "Play",
    variable: "play",
    is_global: false,
    noun: message_id!("noun-play"),
    doc: message_id!("doc-play"),
    fields: &[],
    methods: &[
        Method {
            name: "feed",
            parameters: &[("name", "string"), ("times", "integer?")],
            returns: "boolean",
            doc: message_id!("doc-play-feed"),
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
            doc: message_id!("doc-play-wait"),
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
            doc: message_id!("doc-play-press"),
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
            doc: message_id!("doc-play-answer"),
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
            doc: message_id!("doc-play-click"),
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
            doc: message_id!("doc-play-move"),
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
            doc: message_id!("doc-play-meet"),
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
            doc: message_id!("doc-play-set-score"),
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
            doc: message_id!("doc-play-count"),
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
            doc: message_id!("doc-play-restart"),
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
            doc: message_id!("doc-play-restart-with"),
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
            doc: message_id!("doc-play-restart-as-bot"),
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
