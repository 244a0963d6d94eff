//! `draw`: what `rules.on_draw` draws with.

use indoc::indoc;

use super::{Class, Method};

pub static PEN: Class = Class {
    name: "Pen",
    variable: "draw",
    is_global: false,
    noun: "a pen",
    doc: "The pen that `rules.on_draw` gives you. Places and sizes are in cells, and can be \
          fractions such as 2.5. Leave out the colour for white, and the size for 1.",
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
            doc: "Draws a shape with its middle at `x, y`.",
            example: indoc! {r#"
                function rules.on_draw(draw)
                  draw:shape("star", 10, 3, "gold", 2)
                end
            "#},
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
            doc: "Writes words or a number with their middle at `x, y`.",
            example: indoc! {r#"
                function rules.on_draw(draw)
                  draw:text("Hello!", 10, 3, "pink", 2)
                end
            "#},
        },
        Method {
            name: "behind",
            parameters: &[],
            returns: "Pen",
            doc: "Gives a pen that draws under the snakes and the food.",
            example: indoc! {r#"
                function rules.on_draw(draw)
                  draw:behind():shape("circle", 10, 10, "navy", 8)
                end
            "#},
        },
        Method {
            name: "on",
            parameters: &[("thing", "Snake|Food")],
            returns: "Pen",
            doc: "Gives a pen that moves along with a food or a snake's head. For this pen, that \
                  food or head is at 0, 0.",
            example: indoc! {r#"
                function rules.on_draw(draw)
                  draw:on(snake):text("Me", 0, -1)
                end
            "#},
        },
    ],
};
