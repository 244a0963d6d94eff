//! A food, as scripts see it.

use super::{Class, Method, Property};

pub static FOOD: Class = Class {
    name: "Food",
    variable: "food",
    is_global: false,
    noun: "a food",
    doc: "One food. It can still be read after it has left the board.",
    fields: &[
        Property {
            name: "name",
            kind: "string",
            can_be_set: false,
            doc: "Its kind's name in `rules.foods`.",
        },
        Property {
            name: "rank",
            kind: "integer",
            can_be_set: false,
            doc: "1 for the kind worth least, 2 for the next, and so on.",
        },
        Property {
            name: "points",
            kind: "integer",
            can_be_set: false,
            doc: "What it is worth.",
        },
        Property {
            name: "age",
            kind: "integer",
            can_be_set: false,
            doc: "Steps since it appeared.",
        },
        Property {
            name: "x",
            kind: "integer",
            can_be_set: false,
            doc: "Its column.",
        },
        Property {
            name: "y",
            kind: "integer",
            can_be_set: false,
            doc: "Its row.",
        },
        Property {
            name: "on_board",
            kind: "boolean",
            can_be_set: false,
            doc: "False once it has been eaten or has gone.",
        },
        Property {
            name: "data",
            kind: "table",
            can_be_set: false,
            doc: "For your own values about this food. They last over a save.",
        },
    ],
    methods: &[
        Method {
            name: "move",
            parameters: &[("x", "integer?"), ("y", "integer?")],
            returns: "boolean",
            doc: "Moves it, to a free cell only, and says whether it did.",
        },
        Method {
            name: "remove",
            parameters: &[],
            returns: "",
            doc: "Takes it off the board.",
        },
    ],
};
