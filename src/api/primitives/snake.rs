//! A snake, as scripts see it.

use super::{Class, Method, Property};

pub static SNAKE: Class = Class {
    name: "Snake",
    variable: "snake",
    is_global: true,
    noun: "a snake",
    doc: "A snake. The global `snake` is the first player's; a function's own `snake` is the one that it is about.",
    fields: &[
        Property {
            name: "name",
            kind: "string",
            can_be_set: false,
            doc: "\"player\", or its name in `rules.rivals`.",
        },
        Property {
            name: "player",
            kind: "boolean",
            can_be_set: false,
            doc: "Whether keys steer it.",
        },
        Property {
            name: "x",
            kind: "integer",
            can_be_set: false,
            doc: "The head's column.",
        },
        Property {
            name: "y",
            kind: "integer",
            can_be_set: false,
            doc: "The head's row.",
        },
        Property {
            name: "direction",
            kind: "Direction",
            can_be_set: false,
            doc: "The way it is heading.",
        },
        Property {
            name: "length",
            kind: "integer",
            can_be_set: false,
            doc: "How many cells it has.",
        },
        Property {
            name: "growing",
            kind: "integer",
            can_be_set: false,
            doc: "Growth owed: the steps for which its tail will stay put.",
        },
        Property {
            name: "cells",
            kind: "{ x: integer, y: integer }[]",
            can_be_set: false,
            doc: "Its cells, head first.",
        },
        Property {
            name: "eaten",
            kind: "integer",
            can_be_set: false,
            doc: "How many meals it has had, this one included.",
        },
        Property {
            name: "alive",
            kind: "boolean",
            can_be_set: false,
            doc: "Whether it lives, or is about to start again.",
        },
        Property {
            name: "score",
            kind: "integer",
            can_be_set: true,
            doc: "Its points.",
        },
        Property {
            name: "color",
            kind: "string?",
            can_be_set: true,
            doc: "Its colour. `nil` gives back the one in the rules.",
        },
        Property {
            name: "data",
            kind: "table",
            can_be_set: false,
            doc: "For your own values about this snake. They last over a save.",
        },
    ],
    methods: &[
        Method {
            name: "grow",
            parameters: &[("cells", "integer")],
            returns: "",
            doc: "The tail stays put for the next `cells` steps. Below 0 it cancels growth owed, then shrinks now.",
        },
        Method {
            name: "kill",
            parameters: &[("cause", "string?")],
            returns: "",
            doc: "Kills it, unless `rules.crash` says otherwise.",
        },
        Method {
            name: "reverse",
            parameters: &[],
            returns: "",
            doc: "Swaps head and tail.",
        },
        Method {
            name: "respawn",
            parameters: &[
                ("x", "integer?"),
                ("y", "integer?"),
                ("direction", "Direction?"),
            ],
            returns: "",
            doc: "Starts it again when this step ends, with its score: there, or where it has a clear run.",
        },
    ],
};
