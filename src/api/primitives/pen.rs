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
    doc: message_id!("doc-draw"),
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
            doc: message_id!("doc-draw-shape"),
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
            doc: message_id!("doc-draw-text"),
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
            doc: message_id!("doc-draw-rect"),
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
            doc: message_id!("doc-draw-line"),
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
            doc: message_id!("doc-draw-image"),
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
            doc: message_id!("doc-draw-darkness"),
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
            doc: message_id!("doc-draw-behind"),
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
            doc: message_id!("doc-draw-screen"),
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
            doc: message_id!("doc-draw-on"),
            example: indoc! {r#"
                function rules.on_draw(draw)
                  draw:on(snake):text("Me", 0, -1)
                end
            "#},
        },
    ],
};
