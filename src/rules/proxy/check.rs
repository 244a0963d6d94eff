//! Checks what is assigned to a rule against its declared type, and copies it.

use std::collections::BTreeMap;

use mlua::Value;

use super::entries;
use crate::advice::{GivenValue, RuleErrorKind, ScriptError, ValueError, WantedValue};
use crate::api::{Field, RuleKey, Type};
use crate::game::Note;
use crate::limits;
use crate::live_lua;
use crate::rules::host::Host;
use crate::rules::host::images;
use crate::rules::value::{RuleTable, RuleValue, presets};
use crate::rules::{read, settings};

/// The cost of checking and copying one entry of a table, in instructions.
const ENTRY_COST: usize = 30;

/// One place in the rules that a script can assign to: its path, and the type that it takes.
pub struct RuleSlot {
    pub path: Vec<RuleKey>,
    pub takes: Type,
    pub field: Option<&'static Field>,
}

impl RuleSlot {
    /// Finds the slot for `key` in a table of type `table` at `path`. `value` only helps to word an
    /// error.
    pub fn find(
        table: Type,
        path: &[RuleKey],
        key: &Value,
        value: &Value,
    ) -> Result<Self, ScriptError> {
        match (table, key) {
            (Type::Record(record), Value::String(name)) => {
                let name = read::start_of(name, 100);
                let path = RuleKey::from(&*name).under(path);
                let Some(field) = record.field(&name) else {
                    return Err(RuleErrorKind::UnknownSetting(record).at(&path));
                };
                Ok(Self {
                    path,
                    takes: field.takes,
                    field: Some(field),
                })
            }
            (Type::Named(record, _), Value::String(_)) => {
                let name = read::text(key)
                    .map_err(|value_error| RuleErrorKind::BadName(value_error).at(path))?;
                Ok(Self {
                    path: RuleKey::Name(name).under(path),
                    takes: Type::Record(record),
                    field: None,
                })
            }
            (Type::Named(record, example), _) => {
                let name = match read::text(value) {
                    Ok(name) if value.is_string() => name,
                    _ => example.into(),
                };
                Err(RuleErrorKind::ListOfNames { record, name }.at(path))
            }
            (Type::ByScore, _) => {
                let score =
                    read::whole(key, -limits::SCORE, limits::SCORE).map_err(|value_error| {
                        let name = read::text(key).unwrap_or_default();
                        RuleErrorKind::BadScore(value_error).at(&RuleKey::Name(name).under(path))
                    })?;
                Ok(Self {
                    path: RuleKey::Number(score).under(path),
                    takes: Type::Text,
                    field: None,
                })
            }
            (Type::Keys, Value::String(_)) => {
                let name = read::text(key)
                    .map_err(|value_error| RuleErrorKind::BadName(value_error).at(path))?;
                Ok(Self {
                    path: RuleKey::Name(name).under(path),
                    takes: Type::Key,
                    field: None,
                })
            }
            (Type::Stripes, &Value::Integer(position @ 1..)) => Ok(Self {
                path: RuleKey::Number(position).under(path),
                takes: Type::Color,
                field: None,
            }),
            (Type::Stripes, _) => {
                let value_error = ValueError::WrongType {
                    wanted: WantedValue::Type(Type::Color),
                    given: GivenValue::Table,
                };
                Err(RuleErrorKind::BadValue(value_error).at(path))
            }
            _ => Err(RuleErrorKind::ValueWithoutName(table).at(path)),
        }
    }

    pub fn key(&self) -> &RuleKey {
        self.path.last().expect("a slot lies under a key")
    }

    /// Checks a value, which must not be `nil`, and returns a copy of it for the rules.
    pub fn checked(&self, host: &Host, value: &Value) -> mlua::Result<RuleValue> {
        let complain = |value_error| RuleErrorKind::BadValue(value_error).at(&self.path);
        let mismatch = || complain(read::wrong_type(WantedValue::Type(self.takes), value));
        let mut choices = self.takes.choices().iter();
        let takes = *choices
            .find(|choice| is_right_sort(choice, value))
            .ok_or_else(mismatch)?;
        if is_other_text_for_a_number(self.takes, value) {
            return Err(mismatch().into());
        }
        if let Value::Function(function) = value {
            if host.is_playing() && self.path.len() == 1 {
                return Err(RuleErrorKind::HookDefinedInPlay.at(&self.path).into());
            }
            return Ok(RuleValue::Function(
                host.functions.define(function, &host.loader)?,
            ));
        }
        if takes.is_table() {
            let given = entries(host, value)?.ok_or_else(mismatch)?;
            return self.checked_table(host, takes, given);
        }
        Ok(checked_plain(host, takes, value).map_err(complain)?)
    }

    fn checked_table(
        &self,
        host: &Host,
        table: Type,
        mut given: Vec<(Value, Value)>,
    ) -> mlua::Result<RuleValue> {
        if given.len() > limits::ENTRIES {
            return Err(RuleErrorKind::TooManyEntries.at(&self.path).into());
        }
        live_lua::charge(ENTRY_COST * given.len())?;
        // Lua's own order differs between runs, and the first error found must not.
        given.sort_by_cached_key(|(key, _)| (key.as_integer(), read::text(key).ok()));
        let mut entries = BTreeMap::new();
        for (key, value) in &given {
            let slot = Self::find(table, &self.path, key, value)?;
            entries.insert(slot.key().clone(), slot.checked(host, value)?);
        }
        if let Type::Record(record) = table {
            let map = entries
                .get(&"map".into())
                .and_then(RuleValue::text)
                .cloned();
            let sizes = map.iter().flat_map(|map| settings::sizes_from(map));
            for (key, value) in sizes.chain(presets(record)) {
                entries.entry(key).or_insert(value);
            }
        }
        Ok(RuleValue::Table(RuleTable::new(entries)))
    }
}

/// `speed = "5"` is a number in quotes, and should not be taken for a misspelt "turns".
fn is_other_text_for_a_number(takes: Type, value: &Value) -> bool {
    let takes_numbers = matches!(takes.choices()[0], Type::Whole(..) | Type::Number(..));
    let is_other_text = |words| value.is_string() && read::word(value, words, Some).is_err();
    takes_numbers && takes.words().is_some_and(is_other_text)
}

fn is_right_sort(takes: &Type, value: &Value) -> bool {
    match value {
        Value::Function(_) => matches!(takes, Type::Function(_)),
        Value::Table(_) | Value::UserData(_) => takes.is_table(),
        Value::String(_) => matches!(
            takes,
            Type::Word(_)
                | Type::Text
                | Type::Color
                | Type::Symbol
                | Type::Map
                | Type::Image
                | Type::Music
                | Type::Key
        ),
        Value::Boolean(_) => matches!(takes, Type::Flag),
        _ => matches!(
            takes,
            Type::Whole(..) | Type::Number(..) | Type::Text | Type::Key
        ),
    }
}

fn checked_plain(host: &Host, takes: Type, value: &Value) -> Result<RuleValue, ValueError> {
    Ok(match (takes, value) {
        (Type::Flag, _) => RuleValue::Flag(read::flag(value)?),
        (Type::Whole(lowest, highest), _) => {
            RuleValue::Number(read::whole(value, lowest, highest)? as f64)
        }
        (Type::Number(lowest, highest), _) => {
            RuleValue::Number(read::number(value, lowest, highest)?)
        }
        (Type::Word(words), _) => RuleValue::Text(read::word(value, words, Some)?.into()),
        (Type::Color, _) => {
            read::color(value)?;
            RuleValue::Text(read::text(value)?)
        }
        (Type::Image, _) => RuleValue::Text(images::read(host, value)?.written().into()),
        (Type::Music, _) => {
            let music = read::text(value)?;
            Note::parse_all(&music, limits::MUSIC_NOTES).map_err(ValueError::BadMusic)?;
            RuleValue::Text(music)
        }
        (Type::Key, _) => RuleValue::Text(read::key(value)?.name().into()),
        (Type::Map, Value::String(map)) => {
            let map = map.to_string_lossy();
            settings::map_size(&map)?;
            RuleValue::Text(map.into())
        }
        (Type::Symbol, _) if read::text(value)?.chars().count() != 1 => {
            return Err(read::wrong_type(WantedValue::Type(takes), value));
        }
        _ => RuleValue::Text(read::text(value)?),
    })
}
