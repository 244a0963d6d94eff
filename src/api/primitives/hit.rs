//! What `rules.crash` is asked about.

use crate::language::message_id;
use indoc::indoc;

use super::{Class, Property};

pub static HIT: Class = Class {
    name: "Hit",
    variable: "hit",
    is_global: false,
    noun: message_id!("noun-hit"),
    doc: message_id!("doc-hit"),
    fields: &[
        Property {
            name: "cause",
            kind: "string",
            can_be_set: false,
            doc: message_id!("doc-hit-cause"),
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
            doc: message_id!("doc-hit-x"),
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
            doc: message_id!("doc-hit-y"),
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
            doc: message_id!("doc-hit-other"),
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
            doc: message_id!("doc-hit-head-on"),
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
