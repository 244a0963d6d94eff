//! What `rules.crash` is asked about.

use super::{Class, Property};

pub static HIT: Class = Class {
    name: "Hit",
    variable: "hit",
    is_global: false,
    noun: "a hit",
    doc: "Something that is about to kill a snake.",
    fields: &[
        Property {
            name: "cause",
            kind: "string",
            can_be_set: false,
            doc: "\"wall\", \"self\", \"snake\", a tile's name, or the word given to `snake:kill`.",
        },
        Property {
            name: "x",
            kind: "integer",
            can_be_set: false,
            doc: "The column where it happens.",
        },
        Property {
            name: "y",
            kind: "integer",
            can_be_set: false,
            doc: "The row where it happens.",
        },
        Property {
            name: "other",
            kind: "Snake?",
            can_be_set: false,
            doc: "The snake that it runs into, which may be itself.",
        },
        Property {
            name: "head_on",
            kind: "boolean",
            can_be_set: false,
            doc: "Whether both heads are entering the same cell.",
        },
    ],
    methods: &[],
};
