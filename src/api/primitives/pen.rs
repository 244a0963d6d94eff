//! `draw`: what `rules.on_draw` draws with.

use indoc::indoc;

use super::{Class, Method};
use crate::api::Words;
use crate::language::message_id;

/// The names that the table given to `draw:text` can have.
pub static TEXT_STYLE: Words = Words {
    alias: "TextStyle",
    words: &["color", "size", "align", "width"],
};

pub static PEN: Class = Class {
    name: "Pen",
    variable: "draw",
    is_global: false,
    noun: message_id!("noun-pen"),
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
                (
                    "color",
                    "string|{ color?: string, size?: number, align?: Align, width?: number }?",
                ),
                ("size", "number?"),
            ],
            returns: "",
            doc: "Writes words or a number with their middle at `x, y`. In place of the colour you \
                  can give a table with `color`, `size`, `align` and `width`. The words then wrap \
                  at that width, and go on downwards. With `align = \"left\"` they start in cell \
                  `x`, and with `\"right\"` they end there.",
            example: indoc! {r#"
                function rules.on_draw(draw)
                  draw:text("Hello!", 10, 3, "pink", 2)
                  draw:text("Eat the apples, and mind the walls.", 2, 16, { align = "left", width = 8 })
                end
            "#},
        },
        Method {
            name: "rect",
            parameters: &[
                ("x", "number"),
                ("y", "number"),
                ("width", "number"),
                ("height", "number"),
                ("color", "string?"),
            ],
            returns: "",
            doc: "Fills a rectangle of cells. `x, y` is the cell at its top left.",
            example: indoc! {r#"
                function rules.on_draw(draw)
                  draw:behind():rect(1, 1, 5, 3, "navy")
                end
            "#},
        },
        Method {
            name: "line",
            parameters: &[
                ("x", "number"),
                ("y", "number"),
                ("to_x", "number"),
                ("to_y", "number"),
                ("color", "string?"),
                ("width", "number?"),
            ],
            returns: "",
            doc: "Draws a line from `x, y` to `to_x, to_y`. It is 0.1 wide if you leave out the \
                  width.",
            example: indoc! {r#"
                function rules.on_draw(draw)
                  draw:line(1, 1, snake.x, snake.y, "gold")
                end
            "#},
        },
        Method {
            name: "image",
            parameters: &[
                ("image", "string"),
                ("x", "number"),
                ("y", "number"),
                ("size", "number?"),
            ],
            returns: "",
            doc: "Draws an emoji, a picture or pixel art with its middle at `x, y`.",
            example: indoc! {r#"
                function rules.on_draw(draw)
                  draw:on(snake):image("👑", 0, -0.8)
                end
            "#},
        },
        Method {
            name: "darkness",
            parameters: &[
                ("x", "number"),
                ("y", "number"),
                ("radius", "number"),
                ("color", "string?"),
            ],
            returns: "",
            doc: "Covers the board in darkness, except for a light at `x, y`. What you draw after \
                  it can still be seen.",
            example: indoc! {"
                function rules.on_draw(draw)
                  draw:on(snake):darkness(0, 0, 5)
                end
            "},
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
            name: "screen",
            parameters: &[],
            returns: "Pen",
            doc: "Gives a pen that stays still while a large board scrolls. For this pen, the top \
                  left cell in sight is 1, 1.",
            example: indoc! {r#"
                rules.grid = { width = 60, height = 60, view = 20 }

                function rules.on_draw(draw)
                  draw:screen():rect(1, 1, snake.length, 0.5, "red")
                end
            "#},
        },
        Method {
            name: "on",
            parameters: &[("thing", "Snake|Food|Creature")],
            returns: "Pen",
            doc: "Gives a pen that moves along with a food, a creature or a snake's head. For \
                  this pen, that thing is at 0, 0.",
            example: indoc! {r#"
                function rules.on_draw(draw)
                  draw:on(snake):text("Me", 0, -1)
                end
            "#},
        },
    ],
};
