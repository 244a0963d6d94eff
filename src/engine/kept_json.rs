//! Converts `game.kept` to and from JSON, for replays and for the data folder. A key that is a
//! number is written as Lua writes it, `[1]`, and a name that starts with `[` gets another in
//! front.

use serde_json::{Map, Value};

use crate::game::{Kept, KeptKey, KeptValue};

/// A JSON object that holds one table of `game.kept`.
pub type JsonObject = Map<String, Value>;

pub fn write(kept: &Kept) -> JsonObject {
    let entry = |(key, value)| (write_key(key), write_value(value));
    kept.iter().map(entry).collect()
}

/// `None` if the object holds something that no game could have kept.
pub fn read(object: &JsonObject) -> Option<Kept> {
    let entry = |(key, value): (&String, &Value)| Some((read_key(key)?, read_value(value)?));
    object.iter().map(entry).collect()
}

fn write_key(key: &KeptKey) -> String {
    match key {
        KeptKey::Number(number) => format!("[{number}]"),
        KeptKey::Name(name) if name.starts_with('[') => format!("[{name}"),
        KeptKey::Name(name) => name.clone(),
    }
}

fn read_key(key: &str) -> Option<KeptKey> {
    Some(match key.strip_prefix('[') {
        None => KeptKey::Name(key.into()),
        Some(name) if name.starts_with('[') => KeptKey::Name(name.into()),
        Some(number) => KeptKey::Number(number.strip_suffix(']')?.parse().ok()?),
    })
}

fn write_value(value: &KeptValue) -> Value {
    match value {
        KeptValue::Flag(flag) => Value::from(*flag),
        KeptValue::Integer(integer) => Value::from(*integer),
        KeptValue::Fraction(fraction) => Value::from(*fraction),
        KeptValue::Text(text) => Value::from(text.as_str()),
        KeptValue::Table(table) => Value::Object(write(table)),
    }
}

fn read_value(value: &Value) -> Option<KeptValue> {
    Some(match value {
        Value::Bool(flag) => KeptValue::Flag(*flag),
        Value::Number(number) => match number.as_i64() {
            Some(integer) => KeptValue::Integer(integer),
            None => KeptValue::Fraction(number.as_f64()?),
        },
        Value::String(text) => KeptValue::Text(text.clone()),
        Value::Object(object) => KeptValue::Table(read(object)?),
        Value::Null | Value::Array(_) => return None,
    })
}
