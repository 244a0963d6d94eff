//! `draw`: what `rules.on_draw` draws with.

use super::{Class, Method};

pub static PEN: Class = Class {
    name: "Pen",
    variable: "draw",
    is_global: false,
    noun: "a pen",
    doc: "Draws on the board. Places and sizes are in cells and may be fractions; a size is 1 and a colour white if left out.",
    fields: &[],
    methods: &[
        Method {
            name: "shape",
            parameters: &[
                ("shape", "Shape"),
                ("x", "number"),
                ("y", "number"),
                ("color", "string?"),
                ("size", "number?"),
            ],
            returns: "",
            doc: "Draws a shape, centred there.",
        },
        Method {
            name: "text",
            parameters: &[
                ("text", "string|number"),
                ("x", "number"),
                ("y", "number"),
                ("color", "string?"),
                ("size", "number?"),
            ],
            returns: "",
            doc: "Writes a text, centred there.",
        },
        Method {
            name: "behind",
            parameters: &[],
            returns: "Pen",
            doc: "A pen that draws under the snakes and the food.",
        },
        Method {
            name: "on",
            parameters: &[("thing", "Snake|Food")],
            returns: "Pen",
            doc: "A pen whose 0, 0 is that food or that snake's head, and glides with it.",
        },
    ],
};
