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
            doc: "How many the game keeps on the board. With 0, they come only when you call \
                  `game:add_creature`.",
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
            doc: "How it moves. `\"chase\"` goes for the nearest head, and `\"flee\"` runs from \
                  it. `\"straight\"` goes on until it hits an edge or a solid tile, and is then \
                  gone. A function returns the way to go, or nothing to stay still.",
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
            doc: "How many cells it moves in a step. With 0.5, it is half as fast as you.",
            example: r#"rules.creatures.snail = { image = "🐌", pace = 0.2, count = 1 }"#,
        },
        Field {
            name: "deadly",
            takes: Type::Flag,
            preset: DefaultValue::Flag(false),
            doc: "A deadly creature kills a snake whose head it meets.",
            example: r#"rules.creatures.spider = { image = "🕷️", deadly = true, count = 1 }"#,
        },
        Field {
            name: "image",
            takes: Type::Image,
            preset: DefaultValue::Unset,
            doc: "Shown in place of its shape. An emoji such as `\"🍕\"`, a picture in the game's \
                  folder such as `\"me.png\"`, or pixel art.",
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
            doc: "Its colour.",
            example: r#"rules.creatures.blob = { color = "lime", count = 1 }"#,
        },
        Field {
            name: "shape",
            takes: Type::Word(&SHAPES),
            preset: DefaultValue::Text("circle"),
            doc: "Its shape.",
            example: r#"rules.creatures.spark = { shape = "star", count = 3 }"#,
        },
        Field {
            name: "size",
            takes: SIZE,
            preset: DefaultValue::Unset,
            doc: "How many cells wide it is. Without a size, it is 1. With 3, it is met on all 3 by \
                  3 cells round its place, and with 5 on 5 by 5. Walls stop only its middle.",
            example: r#"rules.creatures.boss = { image = "🐲", size = 3, pace = 0.2, count = 1 }"#,
        },
        Field {
            name: "symbol",
            takes: Type::Symbol,
            preset: DefaultValue::Unset,
            doc: "The character that says where one starts in `rules.grid.map`. Those creatures are \
                  extra to its `count`.",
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
            doc: "It goes away after this many steps. Without a lifetime, it stays.",
            example: r#"rules.creatures.firefly = { color = "yellow", lifetime = 20, count = 4 }"#,
        },
    ],
};
