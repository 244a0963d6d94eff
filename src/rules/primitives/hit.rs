//! What `rules.crash` is asked about.

use super::{Call, Class, Handle, property};
use crate::game::{Hit, Id};

#[rustfmt::skip]
pub static HIT: Class = Class {
    name: "Hit", variable: "hit", is_global: false, noun: "a hit", doc: "Something that is about to kill a snake.",
    fields: &[
        property("cause", "string", "\"wall\", \"self\", \"snake\", a tile's name, or the word given to `snake:kill`.",
            |call| call.value(parts(call).0.cause.word())),
        property("x", "integer", "The column where it happens.", |call| call.value(parts(call).0.cell.x)),
        property("y", "integer", "The row where it happens.", |call| call.value(parts(call).0.cell.y)),
        property("other", "Snake?", "The snake that it runs into, which may be itself.",
            |call| call.value(parts(call).1.map(|id| call.host.handle(Handle::Snake(id))).transpose()?)),
        property("head_on", "boolean", "Whether both heads are entering the same cell.", |call| call.value(parts(call).0.head_on)),
    ],
    methods: &[],
};

fn parts<'a>(call: &'a Call) -> (&'a Hit, Option<Id>) {
    let Handle::Hit(hit, other) = &call.this else {
        unreachable!("only a hit has a hit's fields")
    };
    (hit, *other)
}
