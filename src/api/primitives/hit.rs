//! What `rules.crash` is asked about.

use crate::language::message_id;
use indoc::indoc;

use super::{Class, Property};

pub static HIT: Class = Class {
    name: "Hit",
    variable: "hit",
    is_global: false,
    noun: message_id!("noun-hit"),
    doc: "What a snake is about to crash into. `rules.crash` gives you one.",
    fields: &[
        Property {
            name: "cause",
            kind: "string",
            can_be_set: false,
            doc: "What it hits: `\"wall\"`, `\"self\"`, `\"snake\"`, the name of a tile, or the \
                  word that you gave to `snake:kill`.",
            example: indoc! {r#"
                function rules.crash(_, hit)
                  if hit.cause == "wall" then return "stop" end
                end
            "#},
        },
        Property {
            name: "x",
            kind: "integer",
            can_be_set: false,
            doc: "The column where it happens.",
            example: indoc! {r#"
                -- The left half of the board is safe.
                function rules.crash(_, hit)
                  if hit.x <= 10 then return "stop" end
                end
            "#},
        },
        Property {
            name: "y",
            kind: "integer",
            can_be_set: false,
            doc: "The row where it happens.",
            example: indoc! {r#"
                -- The top half of the board is safe.
                function rules.crash(_, hit)
                  if hit.y <= 10 then return "stop" end
                end
            "#},
        },
        Property {
            name: "other",
            kind: "Snake?",
            can_be_set: false,
            doc: "The snake that it runs into, which may be itself. `nil` if it hits something \
                  else.",
            example: indoc! {r#"
                rules.rivals.viper = { bot = "careful" }

                function rules.crash(snake, hit)
                  if hit.other and hit.other.length < snake.length then return "pass" end
                end
            "#},
        },
        Property {
            name: "head_on",
            kind: "boolean",
            can_be_set: false,
            doc: "`true` if two heads are going into the same cell.",
            example: indoc! {r#"
                rules.rivals.viper = { bot = "careful" }

                function rules.crash(_, hit)
                  if hit.head_on then return "stop" end
                end
            "#},
        },
    ],
    methods: &[],
};
