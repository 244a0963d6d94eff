//! What `rules.crash` is asked about.

use mlua::Value;

use super::Call;
use crate::game::{Hit, Id};
use crate::rules::handle::Handle;

pub fn read(call: &Call, hit: &Hit, other: Option<Id>) -> mlua::Result<Value> {
    match call.member {
        "cause" => call.value(hit.cause.word()),
        "x" => call.value(hit.cell.x),
        "y" => call.value(hit.cell.y),
        "other" => match other {
            Some(id) => call.value(call.host.handles.get(Handle::Snake(id))?),
            None => Ok(Value::Nil),
        },
        "head_on" => call.value(hit.head_on),
        _ => call.has_no_code(),
    }
}
