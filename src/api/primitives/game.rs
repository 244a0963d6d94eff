//! `game`: the whole game, and what it says to the player.

use super::{Class, Method, Property};

pub static GAME: Class = Class {
    name: "Game",
    variable: "game",
    is_global: true,
    noun: "the game",
    doc: "The game that is being played.",
    fields: &[
        Property {
            name: "step",
            kind: "integer",
            can_be_set: false,
            doc: "How many steps have been taken, this one included.",
        },
        Property {
            name: "time",
            kind: "number",
            can_be_set: false,
            doc: "Seconds of play.",
        },
        Property {
            name: "foods",
            kind: "Food[]",
            can_be_set: false,
            doc: "The foods on the board, oldest first.",
        },
        Property {
            name: "snakes",
            kind: "Snake[]",
            can_be_set: false,
            doc: "All snakes, dead ones too. The first player's comes first.",
        },
    ],
    methods: &[
        Method {
            name: "say",
            parameters: &[("text", "string|number")],
            returns: "",
            doc: "Shows a banner for a moment.",
        },
        Method {
            name: "show",
            parameters: &[("label", "string"), ("value", "string|number?")],
            returns: "",
            doc: "Shows a value beside the score, until it is changed or set to `nil`.",
        },
        Method {
            name: "add_food",
            parameters: &[("name", "string?"), ("x", "integer?"), ("y", "integer?")],
            returns: "Food?",
            doc: "Puts a food on the board, on top of `food_count`. What is left out is picked as for any food. Returns `nil` if there is no room.",
        },
        Method {
            name: "finish",
            parameters: &[("text", "string?"), ("won", "boolean?")],
            returns: "",
            doc: "Ends the game after this step, with `text` as the verdict.",
        },
    ],
};
