//! What `rules.crash` is asked about.

use mlua::Value;

use super::Call;
use super::code::{ClassCode, field};
use crate::api::primitives::HIT;
use crate::game::Hit;
use crate::rules::handle::Handle;

pub static CODE: ClassCode = ClassCode::new(
    &HIT,
    &[
        field("cause", |call| call.give(hit(call).cause.word())),
        field("x", |call| call.give(hit(call).cell.x)),
        field("y", |call| call.give(hit(call).cell.y)),
        field("other", other),
        field("head_on", |call| call.give(hit(call).head_on)),
    ],
    &[],
);

fn hit<'a>(call: &Call<'a>) -> &'a Hit {
    match call.this {
        Handle::Hit(hit, _) => hit,
        _ => unreachable!("only a hit has these members"),
    }
}

fn other(call: &Call) -> mlua::Result<()> {
    match *call.this {
        Handle::Hit(_, Some(id)) => call.give(call.host.handles.get(Handle::Snake(id))?),
        _ => call.give(Value::Nil),
    }
}
