//! The settings of the board, its edges and its tiles.

use indoc::indoc;

use super::{COORDINATE, LIFETIME, SHAPES, WALLS};
use crate::api::{DefaultValue, Field, Record, Type};
use crate::language::message_id;
use crate::limits;

pub static GRID: Record = Record {
    class: "GridRules",
    noun: message_id!("noun-grid-setting"),
    fields: &[
        Field {
            name: "width",
            takes: COORDINATE,
            preset: DefaultValue::Number(20.0),
            doc: "How many cells there are from left to right.",
            example: "rules.grid.width = 30",
        },
        Field {
            name: "height",
            takes: COORDINATE,
            preset: DefaultValue::Number(20.0),
            doc: "How many cells there are from top to bottom.",
            example: "rules.grid.height = 12",
        },
        Field {
            name: "color",
            takes: Type::Color,
            preset: DefaultValue::Text("#2b3323"),
            doc: "The board's colour.",
            example: r#"rules.grid.color = "darkgreen""#,
        },
        Field {
            name: "frame_color",
            takes: Type::Color,
            preset: DefaultValue::Unset,
            doc: "Draws a frame of this colour round the board.",
            example: r#"rules.grid.frame_color = "gold""#,
        },
        Field {
            name: "chequered",
            takes: Type::Flag,
            preset: DefaultValue::Flag(true),
            doc: "The board has two shades, like a chessboard. Set this to `false` for a plain \
                  one.",
            example: "rules.grid.chequered = false",
        },
        Field {
            name: "view",
            takes: Type::Whole(3, limits::BOARD_SIDE),
            preset: DefaultValue::Unset,
            doc: "Shows only this many cells each way, and follows your snake. Use it for a board \
                  that is larger than the screen.",
            example: "rules.grid = { width = 100, height = 100, view = 25 }",
        },
        Field {
            name: "map",
            takes: Type::Map,
            preset: DefaultValue::Unset,
            doc: "Draw the board as text, one line for each row. `.` is an empty cell and `#` is \
                  a wall. For another tile, a food or a creature, use its `symbol`. The board \
                  takes the map's size.",
            example: indoc! {"
                rules.grid.map = [[
                ............
                ...######...
                ............
                ............
                ............
                ...######...
                ............
                ]]
            "},
        },
    ],
};

pub static WALLS_BY_SIDE: Record = Record {
    class: "WallsBySide",
    noun: message_id!("noun-side"),
    fields: &[
        Field {
            name: "north",
            takes: Type::Word(&WALLS),
            preset: DefaultValue::Text("solid"),
            doc: "What happens at the top edge.",
            example: r#"rules.walls = { north = "bounce" }"#,
        },
        Field {
            name: "east",
            takes: Type::Word(&WALLS),
            preset: DefaultValue::Text("solid"),
            doc: "What happens at the right edge.",
            example: r#"rules.walls = { east = "wrap", west = "wrap" }"#,
        },
        Field {
            name: "south",
            takes: Type::Word(&WALLS),
            preset: DefaultValue::Text("solid"),
            doc: "What happens at the bottom edge.",
            example: r#"rules.walls = { south = "stop" }"#,
        },
        Field {
            name: "west",
            takes: Type::Word(&WALLS),
            preset: DefaultValue::Text("solid"),
            doc: "What happens at the left edge.",
            example: r#"rules.walls = { west = "bounce" }"#,
        },
    ],
};

pub static TILE: Record = Record {
    class: "TileRules",
    noun: message_id!("noun-tile-setting"),
    fields: &[
        Field {
            name: "solid",
            takes: Type::Flag,
            preset: DefaultValue::Flag(true),
            doc: "Running into a solid tile is a crash. Set this to `false`, and snakes slide \
                  over it.",
            example: indoc! {r#"
                rules.tiles.grass = { solid = false, color = "green" }

                function rules.on_start()
                  grid:set(10, 3, "grass")
                end
            "#},
        },
        Field {
            name: "color",
            takes: Type::Color,
            preset: DefaultValue::Text("#64748b"),
            doc: "The tile's colour.",
            example: indoc! {r#"
                rules.tiles.wall.color = "firebrick"

                function rules.on_start()
                  grid:set(10, 3, "wall")
                end
            "#},
        },
        Field {
            name: "shape",
            takes: Type::Word(&SHAPES),
            preset: DefaultValue::Text("block"),
            doc: "The tile's shape.",
            example: indoc! {r#"
                rules.tiles.rock = { shape = "circle" }

                function rules.on_start()
                  grid:set(10, 3, "rock")
                end
            "#},
        },
        Field {
            name: "image",
            takes: Type::Image,
            preset: DefaultValue::Unset,
            doc: "Shown in place of its shape. An emoji such as `\"🍕\"`, a picture in the game's \
                  folder such as `\"me.png\"`, or pixel art.",
            example: indoc! {r#"
                rules.tiles.tree = { image = "🌲" }

                function rules.on_start()
                  grid:set(10, 3, "tree")
                end
            "#},
        },
        Field {
            name: "symbol",
            takes: Type::Symbol,
            preset: DefaultValue::Unset,
            doc: "The character that stands for this tile in `rules.grid.map`.",
            example: indoc! {r#"
                rules.tiles.tree = { symbol = "T", color = "green" }
                rules.grid.map = [[
                ..T......T..
                ............
                ............
                ............
                ..T......T..
                ]]
            "#},
        },
        Field {
            name: "lifetime",
            takes: LIFETIME,
            preset: DefaultValue::Unset,
            doc: "The tile goes away after this many steps. Without a lifetime, it stays.",
            example: indoc! {r#"
                rules.tiles.snow = { lifetime = 30, color = "white" }

                function rules.on_start()
                  grid:set(10, 3, "snow")
                end
            "#},
        },
    ],
};
