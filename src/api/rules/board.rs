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
            doc: message_id!("doc-grid-setting-width"),
            example: "rules.grid.width = 30",
        },
        Field {
            name: "height",
            takes: COORDINATE,
            preset: DefaultValue::Number(20.0),
            doc: message_id!("doc-grid-setting-height"),
            example: "rules.grid.height = 12",
        },
        Field {
            name: "color",
            takes: Type::Color,
            preset: DefaultValue::Text("#2b3323"),
            doc: message_id!("doc-grid-setting-color"),
            example: r#"rules.grid.color = "darkgreen""#,
        },
        Field {
            name: "frame_color",
            takes: Type::Color,
            preset: DefaultValue::Unset,
            doc: message_id!("doc-grid-setting-frame-color"),
            example: r#"rules.grid.frame_color = "gold""#,
        },
        Field {
            name: "chequered",
            takes: Type::Flag,
            preset: DefaultValue::Flag(true),
            doc: message_id!("doc-grid-setting-chequered"),
            example: "rules.grid.chequered = false",
        },
        Field {
            name: "view",
            takes: Type::Whole(3, limits::BOARD_SIDE),
            preset: DefaultValue::Unset,
            doc: message_id!("doc-grid-setting-view"),
            example: "rules.grid = { width = 100, height = 100, view = 25 }",
        },
        Field {
            name: "map",
            takes: Type::Map,
            preset: DefaultValue::Unset,
            doc: message_id!("doc-grid-setting-map"),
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
            doc: message_id!("doc-side-north"),
            example: r#"rules.walls = { north = "bounce" }"#,
        },
        Field {
            name: "east",
            takes: Type::Word(&WALLS),
            preset: DefaultValue::Text("solid"),
            doc: message_id!("doc-side-east"),
            example: r#"rules.walls = { east = "wrap", west = "wrap" }"#,
        },
        Field {
            name: "south",
            takes: Type::Word(&WALLS),
            preset: DefaultValue::Text("solid"),
            doc: message_id!("doc-side-south"),
            example: r#"rules.walls = { south = "stop" }"#,
        },
        Field {
            name: "west",
            takes: Type::Word(&WALLS),
            preset: DefaultValue::Text("solid"),
            doc: message_id!("doc-side-west"),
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
            doc: message_id!("doc-tile-setting-solid"),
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
            doc: message_id!("doc-tile-setting-color"),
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
            doc: message_id!("doc-tile-setting-shape"),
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
            doc: message_id!("doc-tile-setting-image"),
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
            doc: message_id!("doc-tile-setting-symbol"),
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
            doc: message_id!("doc-tile-setting-lifetime"),
            example: indoc! {r#"
                rules.tiles.snow = { lifetime = 30, color = "white" }

                function rules.on_start()
                  grid:set(10, 3, "snow")
                end
            "#},
        },
    ],
};
