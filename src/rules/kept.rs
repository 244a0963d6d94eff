//! `game.kept`: an ordinary Lua table, which is read into plain data after every step.

use std::cell::Cell;

use mlua::{IntoLua, Lua, Table, Value};

use super::read;
use crate::advice::{KeptValueError, ScriptError};
use crate::game::{Kept, KeptKey, KeptValue};
use crate::limits;
use crate::live_lua;
use crate::text::one_line;

/// What each value counts against the limit, besides the length of its text.
const VALUE_BYTES: usize = 8;

/// The Lua table that a script sees as `game.kept`.
pub struct KeptTable {
    pub table: Table,
    /// Whether a script has ever asked for it. Until then it cannot have changed.
    pub is_in_use: Cell<bool>,
}

impl KeptTable {
    pub fn new(lua: &Lua, kept: &Kept) -> mlua::Result<Self> {
        Ok(Self {
            table: table_of(lua, kept)?,
            is_in_use: Cell::new(false),
        })
    }

    pub fn hand_out(&self) -> Table {
        self.is_in_use.set(true);
        self.table.clone()
    }

    /// Replaces the entries. The table stays the same one, so a variable that holds it is still
    /// right.
    pub fn fill_from(&self, other: &Table) -> mlua::Result<()> {
        let entries: Vec<(Value, Value)> = other.pairs().collect::<mlua::Result<_>>()?;
        live_lua::charge(4 * entries.len())?;
        let table = self.hand_out();
        table.clear()?;
        for (key, value) in entries {
            table.raw_set(key, value)?;
        }
        Ok(())
    }

    pub fn fill_with(&self, lua: &Lua, kept: &Kept) -> mlua::Result<()> {
        self.fill_from(&table_of(lua, kept)?)
    }

    pub fn read(&self) -> mlua::Result<Kept> {
        let mut reader = Reader::default();
        let kept = reader.table(&self.table);
        live_lua::charge(reader.bytes)?;
        Ok(kept.map_err(ScriptError::NotForKeeping)?)
    }
}

fn table_of(lua: &Lua, kept: &Kept) -> mlua::Result<Table> {
    let table = lua.create_table()?;
    for (key, value) in kept {
        let value = match value {
            KeptValue::Flag(flag) => Value::Boolean(*flag),
            KeptValue::Integer(integer) => Value::Integer(*integer),
            KeptValue::Fraction(number) => Value::Number(*number),
            KeptValue::Text(text) => text.as_str().into_lua(lua)?,
            KeptValue::Table(inner) => Value::Table(table_of(lua, inner)?),
        };
        match key {
            KeptKey::Number(number) => table.raw_set(*number, value)?,
            KeptKey::Name(name) => table.raw_set(name.as_str(), value)?,
        }
    }
    Ok(table)
}

#[derive(Default)]
struct Reader {
    bytes: usize,
    path: Vec<KeptKey>,
}

impl Reader {
    fn table(&mut self, table: &Table) -> Result<Kept, KeptValueError> {
        if self.path.len() > limits::KEPT_NESTING {
            return Err(KeptValueError::TooDeep);
        }
        let mut entries = Vec::new();
        for (key, value) in table.pairs::<Value, Value>().flatten() {
            self.count(&key)?;
            entries.push((self.key(&key)?, value));
        }
        // Lua's own order differs between runs, and the first error found must not.
        entries.sort_by(|(one, _), (other, _)| one.cmp(other));
        let mut kept = Kept::new();
        for (key, value) in entries {
            self.path.push(key.clone());
            kept.insert(key, self.value(&value)?);
            self.path.pop();
        }
        Ok(kept)
    }

    fn key(&self, key: &Value) -> Result<KeptKey, KeptValueError> {
        match key {
            Value::Integer(number) => Ok(KeptKey::Number(*number)),
            Value::String(name) => Ok(KeptKey::Name(name.to_string_lossy())),
            other => Err(KeptValueError::Key {
                path: self.spelled_path(),
                given: read::given(other),
            }),
        }
    }

    fn value(&mut self, value: &Value) -> Result<KeptValue, KeptValueError> {
        self.bytes += VALUE_BYTES;
        self.count(value)?;
        Ok(match value {
            Value::Boolean(flag) => KeptValue::Flag(*flag),
            Value::Integer(integer) => KeptValue::Integer(*integer),
            Value::Number(number) if number.is_finite() => KeptValue::Fraction(*number),
            Value::String(text) if text.to_str().is_ok() => KeptValue::Text(text.to_string_lossy()),
            Value::Table(table) => KeptValue::Table(self.table(table)?),
            other => {
                return Err(KeptValueError::Value {
                    path: self.spelled_path(),
                    given: read::given(other),
                });
            }
        })
    }

    fn count(&mut self, value: &Value) -> Result<(), KeptValueError> {
        self.bytes += value.as_string().map_or(0, |text| text.as_bytes().len());
        if self.bytes > limits::KEPT_BYTES {
            return Err(KeptValueError::TooBig);
        }
        Ok(())
    }

    fn spelled_path(&self) -> String {
        let spelled = |key: &KeptKey| match key {
            KeptKey::Number(number) => format!("[{number}]"),
            KeptKey::Name(name) => format!(".{}", one_line(name, 40)),
        };
        self.path.iter().map(spelled).collect()
    }
}
