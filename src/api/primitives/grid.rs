//! `grid`: questions about cells, and the tiles on them.

use super::{CELL, Class, Method, Property};

pub static GRID: Class = Class {
    name: "Grid",
    variable: "grid",
    is_global: true,
    noun: "the grid",
    doc: "The board as it is now. Cells count from 1, `x` to the right and `y` down.",
    fields: &[
        Property {
            name: "width",
            kind: "integer",
            can_be_set: false,
            doc: "Cells across.",
        },
        Property {
            name: "height",
            kind: "integer",
            can_be_set: false,
            doc: "Cells down.",
        },
    ],
    methods: &[
        Method {
            name: "is_free",
            parameters: CELL,
            returns: "boolean",
            doc: "Whether the cell is on the board and holds no snake, food or tile.",
        },
        Method {
            name: "is_safe",
            parameters: CELL,
            returns: "boolean",
            doc: "Whether a head could enter the cell in the next step and live.",
        },
        Method {
            name: "near_head",
            parameters: CELL,
            returns: "boolean",
            doc: "Whether a head is so close that a new hazard there would leave no time to turn.",
        },
        Method {
            name: "random_free",
            parameters: &[],
            returns: "integer?, integer?",
            doc: "A free cell, or `nil` on a full board.",
        },
        Method {
            name: "random_fair",
            parameters: &[],
            returns: "integer?, integer?",
            doc: "A free cell that is fair for a hazard: not near a head, and where a block closes no way. `nil` if there is none.",
        },
        Method {
            name: "neighbor",
            parameters: &[
                ("x", "integer"),
                ("y", "integer"),
                ("direction", "Direction"),
            ],
            returns: "integer?, integer?",
            doc: "The next cell that way, through an edge if it wraps. `nil` at any other edge.",
        },
        Method {
            name: "food_at",
            parameters: CELL,
            returns: "Food?",
            doc: "The food on the cell.",
        },
        Method {
            name: "get",
            parameters: CELL,
            returns: "string?",
            doc: "The name of the tile on the cell.",
        },
        Method {
            name: "set",
            parameters: &[("x", "integer"), ("y", "integer"), ("name", "string?")],
            returns: "",
            doc: "Lays a tile from `rules.tiles`, or clears the cell with `nil`. Food moves off a solid one. A snake there is unharmed: only entering is a crash.",
        },
        Method {
            name: "find",
            parameters: &[("name", "string")],
            returns: "{ x: integer, y: integer, age: integer }[]",
            doc: "Every tile of that name, with the steps since it was laid.",
        },
    ],
};
