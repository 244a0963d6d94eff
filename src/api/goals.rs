//! What a `goals.lua` can use, besides all that rules can look at.

use indoc::indoc;

use super::primitives::Property;

/// The function that declares a goal.
pub const GOAL: &str = "goal";

pub const GOAL_DOC: &str = "Adds a task. Its title comes first. Each goal gets a fresh game of \
    the pupil's rules on seed 1, in which `score`, `feed`, `press` and `moves` happen in that \
    order. They stop if the game ends. Then `check` is asked.";

/// What goes between the curly brackets, after the title. Each example is a whole `goals.lua`.
pub static GOAL_FIELDS: &[Property] = &[
    Property {
        name: "check",
        kind: "fun(): any, string?",
        can_be_set: false,
        doc: "Returns `true` if the goal is met. It can look at `rules`, `game`, `grid` and \
              `snake`, but not change them. A text after `false` tells the pupil why not.",
        example: indoc! {r#"
            goal { "The board is wider", check = function()
              return grid.width > 20, "It is " .. grid.width .. " cells wide."
            end }
        "#},
    },
    Property {
        name: "hint",
        kind: "string?",
        can_be_set: false,
        doc: "Help that the pupil can ask for. Put code between backticks.",
        example: indoc! {r#"
            goal { "There are five foods", hint = "Write `rules.food_count = 5`.",
                   check = function() return #game.foods == 5 end }
        "#},
    },
    Property {
        name: "score",
        kind: "integer?",
        can_be_set: false,
        doc: "The score that the snake starts with.",
        example: indoc! {r#"
            goal { "It is faster at 100 points", score = 100,
                   check = function() return rules.speed > 10 end }
        "#},
    },
    Property {
        name: "feed",
        kind: "string[]?",
        can_be_set: false,
        doc: "Foods to eat, by name. Each is put in front of the head, and the snake moves on to \
              it. It turns first if something is in the way.",
        example: indoc! {r#"
            goal { "A banana is worth 25", feed = { "banana" },
                   check = function() return snake.score == 25 end }
        "#},
    },
    Property {
        name: "press",
        kind: "string[]?",
        can_be_set: false,
        doc: "Keys to press, one a step, by their names in `rules.keys`.",
        example: indoc! {r#"
            goal { "The fire key shoots", press = { "fire" },
                   check = function() return #game.creatures == 1 end }
        "#},
    },
    Property {
        name: "moves",
        kind: "string?",
        can_be_set: false,
        doc: "Steps to play, one letter each: `U`, `D`, `L` or `R`. A `.` is a step with no key, \
              in which the pupil's bot steers if there is one.",
        example: indoc! {r#"
            goal { "The edges wrap", moves = ("."):rep(30),
                   check = function() return snake.alive and game.step == 30 end }
        "#},
    },
];

/// The fields that `game` has only for a `check`.
pub static GAME_IN_GOALS: &[Property] = &[
    Property {
        name: "said",
        kind: "string[]",
        can_be_set: false,
        doc: "The banners so far: all that `game:say` has said, and each message that the score \
              has gone on to reach. Only in goals.",
        example: indoc! {r#"
            goal { "It says Yum", feed = { "apple" },
                   check = function() return game.said[1] == "Yum" end }
        "#},
    },
    Property {
        name: "shown",
        kind: "table<string, string>",
        can_be_set: false,
        doc: "What `game:show` is showing, by its label. Each value is a text. Only in goals.",
        example: indoc! {r#"
            goal { "It counts meals", feed = { "apple", "apple" },
                   check = function() return game.shown.Meals == "2" end }
        "#},
    },
    Property {
        name: "played",
        kind: "string[]",
        can_be_set: false,
        doc: "The sounds that `game:play` has played so far, by name. A tune of notes is listed \
              as `\"notes\"`. Only in goals.",
        example: indoc! {r#"
            goal { "A meal makes a sound", feed = { "apple" },
                   check = function() return #game.played > 0 end }
        "#},
    },
];
