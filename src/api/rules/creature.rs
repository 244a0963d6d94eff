//! The settings of one kind of creature.

use indoc::indoc;

use super::{GAITS, LIFETIME, PACE, SHAPES, SIZE};
use crate::api::{DefaultValue, Field, Record, Signature, Type};
use crate::language::message_id;
use crate::limits;

pub static CREATURE: Record = Record {
    class: "CreatureRules",
    noun: message_id!("noun-creature-setting"),
    fields: &[
        Field {
            name: "count",
            takes: Type::Whole(0, limits::CREATURES as i64),
            preset: DefaultValue::Number(0.0),
            doc: message_id!("doc-creature-setting-count"),
            example: r#"rules.creatures.bee = { image = "🐝", count = 5 }"#,
        },
        Field {
            name: "move",
            takes: Type::Either(&[
                Type::Word(&GAITS),
                Type::Function(&Signature {
                    parameters: &[("creature", "Creature")],
                    answer: Some("Heading?"),
                }),
            ]),
            preset: DefaultValue::Text("wander"),
            doc: message_id!("doc-creature-setting-move"),
            example: indoc! {r#"
                rules.creatures.crab = { image = "🦀", count = 2 }

                function rules.creatures.crab.move(crab)
                  return crab.age % 8 < 4 and "left" or "right"
                end
            "#},
        },
        Field {
            name: "pace",
            takes: PACE,
            preset: DefaultValue::Number(1.0),
            doc: message_id!("doc-creature-setting-pace"),
            example: r#"rules.creatures.snail = { image = "🐌", pace = 0.2, count = 1 }"#,
        },
        Field {
            name: "deadly",
            takes: Type::Flag,
            preset: DefaultValue::Flag(false),
            doc: message_id!("doc-creature-setting-deadly"),
            example: r#"rules.creatures.spider = { image = "🕷️", deadly = true, count = 1 }"#,
        },
        Field {
            name: "image",
            takes: Type::Image,
            preset: DefaultValue::Unset,
            doc: message_id!("doc-creature-setting-image"),
            example: indoc! {"
                rules.creatures.alien = { count = 1 }
                rules.creatures.alien.image = [[
                .g...g.
                .ggggg.
                gwkgwkg
                ggggggg
                g.g.g.g
                ]]
            "},
        },
        Field {
            name: "color",
            takes: Type::Color,
            preset: DefaultValue::Text("#f472b6"),
            doc: message_id!("doc-creature-setting-color"),
            example: r#"rules.creatures.blob = { color = "lime", count = 1 }"#,
        },
        Field {
            name: "shape",
            takes: Type::Word(&SHAPES),
            preset: DefaultValue::Text("circle"),
            doc: message_id!("doc-creature-setting-shape"),
            example: r#"rules.creatures.spark = { shape = "star", count = 3 }"#,
        },
        Field {
            name: "size",
            takes: SIZE,
            preset: DefaultValue::Unset,
            doc: message_id!("doc-creature-setting-size"),
            example: r#"rules.creatures.boss = { image = "🐲", size = 3, pace = 0.2, count = 1 }"#,
        },
        Field {
            name: "symbol",
            takes: Type::Symbol,
            preset: DefaultValue::Unset,
            doc: message_id!("doc-creature-setting-symbol"),
            example: indoc! {r#"
                rules.creatures.ghost = { symbol = "G", image = "👻", pace = 0.3 }
                rules.grid.map = [[
                ..........G.
                ............
                ............
                ............
                ..........G.
                ]]
            "#},
        },
        Field {
            name: "lifetime",
            takes: LIFETIME,
            preset: DefaultValue::Unset,
            doc: message_id!("doc-creature-setting-lifetime"),
            example: r#"rules.creatures.firefly = { color = "yellow", lifetime = 20, count = 4 }"#,
        },
    ],
};
