//! What a `goals.lua` can use, besides all that rules can look at.

use indoc::indoc;

use super::Words;
use super::primitives::Property;
use crate::game::EventKind;
use crate::language::{MessageId, message_id};

/// The function that declares a goal.
pub const GOAL: &str = "goal";

/// The seed of a goal's game, unless its check asks for another.
pub const GOAL_SEED: u64 = 1;

pub static EVENT_KINDS: Words = Words {
    alias: "EventKind",
    words: EventKind::WORDS,
};

pub const GOAL_DOC: MessageId = message_id!("doc-goal");

/// What goes between the curly brackets, after the title. Each example is a whole `goals.lua`.
pub static GOAL_FIELDS: &[Property] = &[
    Property {
        name: "check",
        kind: "fun(play: Play): any, string?",
        can_be_set: false,
        doc: message_id!("doc-goal-check"),
        example: indoc! {r#"
            goal { "The second apple wins", check = function(play)
              play:feed("apple")
              if game.won then return false, "It was won after one." end
              play:feed("apple")
              return game.won, "Two apples did not win."
            end }
        "#},
    },
    Property {
        name: "hint",
        kind: "string?",
        can_be_set: false,
        doc: message_id!("doc-goal-hint"),
        example: indoc! {r#"
            goal { "There are five foods", hint = "Write `rules.food_count = 5`.",
                   check = function() return #game.foods == 5 end }
        "#},
    },
    Property {
        name: "score",
        kind: "integer?",
        can_be_set: false,
        doc: message_id!("doc-goal-score"),
        example: indoc! {r#"
            goal { "The speed is over 10 at 100 points", score = 100,
                   check = function() return rules.speed > 10, "It is " .. rules.speed .. "." end }
        "#},
    },
    Property {
        name: "feed",
        kind: "string[]?",
        can_be_set: false,
        doc: message_id!("doc-goal-feed"),
        example: indoc! {r#"
            goal { "A banana is worth 25", feed = { "banana" },
                   check = function() return snake.score == 25, "It gave " .. snake.score .. "." end }
        "#},
    },
    Property {
        name: "press",
        kind: "string[]?",
        can_be_set: false,
        doc: message_id!("doc-goal-press"),
        example: indoc! {r#"
            goal { "The fire key shoots", press = { "fire" },
                   check = function(play) return play:count("added", "shot") == 1 end }
        "#},
    },
    Property {
        name: "moves",
        kind: "string?",
        can_be_set: false,
        doc: message_id!("doc-goal-moves"),
        example: indoc! {r#"
            goal { "The snake bounces off the top", moves = ("U"):rep(500),
                   check = function(play) return play:count("bounced", "north") > 0 end }
        "#},
    },
];

/// The fields that `game` has only for a `check`.
pub static GAME_IN_GOALS: &[Property] = &[
    Property {
        name: "over",
        kind: "boolean",
        can_be_set: false,
        doc: message_id!("doc-game-over"),
        example: indoc! {r#"
            goal { "The time runs out after 50 steps", check = function(play)
              play:wait(49)
              if game.over then return false, "It ended in step " .. game.step .. "." end
              play:wait(1)
              return game.over, "It was still going after 50 steps."
            end }
        "#},
    },
    Property {
        name: "won",
        kind: "boolean",
        can_be_set: false,
        doc: message_id!("doc-game-won"),
        example: indoc! {r#"
            goal { "Five apples win", check = function(play)
              play:feed("apple", 4)
              if game.over then return false, "It ended before the fifth." end
              play:feed("apple")
              return game.won, "Five apples did not win."
            end }
        "#},
    },
    Property {
        name: "events",
        kind: "Event[]",
        can_be_set: false,
        doc: message_id!("doc-game-events"),
        example: indoc! {r#"
            goal { "A meal builds a wall", check = function(play)
              play:feed("apple")
              for _, event in ipairs(game.events) do
                if event.kind == "added" and event.name == "wall" and event.step > 0 then return true end
              end
              return false, "A meal built nothing."
            end }
        "#},
    },
    Property {
        name: "said",
        kind: "string[]",
        can_be_set: false,
        doc: message_id!("doc-game-said"),
        example: indoc! {r#"
            goal { "It says Yum", feed = { "apple" },
                   check = function() return game.said[1] == "Yum" end }
        "#},
    },
    Property {
        name: "shown",
        kind: "table<string, string>",
        can_be_set: false,
        doc: message_id!("doc-game-shown"),
        example: indoc! {r#"
            goal { "It counts meals", feed = { "apple", "apple" },
                   check = function() return game.shown.Meals == "2" end }
        "#},
    },
    Property {
        name: "played",
        kind: "string[]",
        can_be_set: false,
        doc: message_id!("doc-game-played"),
        example: indoc! {r#"
            goal { "A meal makes a sound", feed = { "apple" },
                   check = function() return #game.played > 0 end }
        "#},
    },
];

/// What an entry of `game.events` can hold, each with its type for the editor.
pub const EVENT_FIELDS: &[(&str, &str)] = &[
    ("step", "integer"),
    ("kind", "EventKind"),
    ("name", "string?"),
    ("snake", "Snake?"),
    ("amount", "integer?"),
    ("text", "string?"),
    ("is", "string?"),
    ("x", "integer?"),
    ("y", "integer?"),
];

/// What an event of this kind tells, besides its step. Only the English reference page has this.
pub fn event_doc(kind: EventKind) -> &'static str {
    match kind {
        EventKind::Ate => "`snake` ate the food `name`. `amount` is all that the meal scored.",
        EventKind::Scored => "The score of `snake` changed by `amount`.",
        EventKind::Grew => "`snake` grows by `amount`, or shrank if that is below 0.",
        EventKind::Wrapped => {
            "`snake` went out at the edge `name`, such as `\"east\"`, and in at the other."
        }
        EventKind::Bounced => "`snake` bounced off the edge `name`.",
        EventKind::Met => "`snake` and the creature `name` came on to one cell.",
        EventKind::Died => "`snake` died. `name` is the cause, as in `on_die`.",
        EventKind::Respawned => "`snake` started again.",
        EventKind::Added => {
            "`name` came on the board at `x`, `y`. It `is` a `\"food\"`, a `\"creature\"` or a `\"tile\"`."
        }
        EventKind::Removed => {
            "`name` left the board, and was not eaten. It has the same fields as `added`."
        }
        EventKind::Set => {
            "A function changed the rule `name`, such as `\"walls\"` or `\"foods.plum.points\"`."
        }
        EventKind::Said => "`text` was said, or the score reached a message.",
        EventKind::Told => "`game:tell` was given `text`.",
        EventKind::Asked => "`game:ask` was given `text`.",
        EventKind::Answered => "The choice `text` was taken.",
        EventKind::Clicked => "A cell was clicked.",
        EventKind::Played => "The sound `name` was played. A tune is called `\"notes\"`.",
        EventKind::Burst => "`game:burst` threw sparks.",
        EventKind::Shook => "`game:shake` shook the board.",
        EventKind::Printed => "`text` was printed.",
        EventKind::Finished => "The game ended, with the `text` that `game:finish` gave.",
    }
}
