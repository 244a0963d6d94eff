//! Checks a Lua value against its declared type, and copies it.

use std::collections::BTreeMap;
use std::fmt;

use mlua::Value as Lua;

use super::advice::names;
use super::host::Host;
use super::schema::{Field, Preset, Record, Type, Words};
use super::value::{Key, Table, Value, spelled};
use super::{proxy, settings};
use crate::game::{Color, Text};
use crate::limits;
use crate::text::{listed, nearest, one_line};

/// A sentence for the script's author, on its way to becoming a problem with a line.
#[derive(Debug)]
pub struct Mistake {
    pub sentence: String,
    /// The rule that it is about, which leads to its line inside a long table.
    pub path: Vec<Key>,
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.sentence)
    }
}

impl std::error::Error for Mistake {}

pub fn mistake(sentence: impl Into<String>) -> mlua::Error {
    mistake_at(&[], sentence)
}

pub fn mistake_at(path: &[Key], sentence: impl Into<String>) -> mlua::Error {
    mlua::Error::external(Mistake {
        sentence: sentence.into(),
        path: path.to_vec(),
    })
}

/// The end of a sentence that starts by naming what was given the value.
pub type Complaint = String;

pub fn whole(value: &Lua, lowest: i64, highest: i64) -> Result<i64, Complaint> {
    let number = match *value {
        Lua::Integer(integer) if (lowest..=highest).contains(&integer) => return Ok(integer),
        _ => number(value, lowest as f64, highest as f64)?,
    };
    if number.fract() != 0.0 {
        return Err(format!(
            "must be a whole number, but it is {number}. `math.floor` rounds down."
        ));
    }
    Ok(number as i64)
}

/// Any whole number will do: one far off the board is simply off the board.
pub fn coordinate(value: &Lua) -> Result<i32, Complaint> {
    const FAR: i64 = 1_000_000;
    Ok(whole(value, i64::MIN, i64::MAX)?.clamp(-FAR, FAR) as i32)
}

pub fn number(value: &Lua, lowest: f64, highest: f64) -> Result<f64, Complaint> {
    let number = match value {
        Lua::Integer(integer) => *integer as f64,
        Lua::Number(number) => *number,
        other => return Err(wrong_type("a number", other)),
    };
    if number.is_nan() {
        Err("is not a number. Dividing 0 by 0 does that.".into())
    } else if number < lowest {
        Err(format!(
            "must be at least {lowest}, but it is {}.",
            shown(number)
        ))
    } else if number > highest {
        Err(format!("is {}, but the limit is {highest}.", shown(number)))
    } else {
        Ok(number)
    }
}

fn shown(number: f64) -> String {
    match number {
        _ if number.is_infinite() => "endless".into(),
        _ if number.abs() >= 1e16 => format!("{number:.2e}"),
        _ => ((number * 1e6).round() / 1e6).to_string(),
    }
}

/// Numbers count as text, as they do in Lua.
pub fn text(value: &Lua) -> Result<Text, Complaint> {
    let text = match value {
        Lua::String(text) => text.to_string_lossy(),
        Lua::Integer(_) | Lua::Number(_) => value.to_string().unwrap_or_default(),
        other => return Err(wrong_type("text in quotes", other)),
    };
    if text.chars().nth(limits::TEXT).is_some() {
        return Err(format!(
            "is too long: the limit is {} characters.",
            limits::TEXT
        ));
    }
    Ok(text.into())
}

pub fn word<T>(
    value: &Lua,
    words: &Words,
    from_word: impl FnOnce(&'static str) -> Option<T>,
) -> Result<T, Complaint> {
    let Lua::String(given) = value else {
        return Err(wrong_type(&quoted(words), value));
    };
    let bytes = given.as_bytes();
    words
        .words
        .iter()
        .copied()
        .find(|word| word.as_bytes() == &*bytes)
        .and_then(from_word)
        .ok_or_else(|| {
            let given = one_line(&given.to_string_lossy(), 40);
            match names::closest(&given, words.words.iter().copied()) {
                Some(guess) => format!("cannot be \"{given}\". Did you mean \"{guess}\"?"),
                None => format!("cannot be \"{given}\". It can be {}.", quoted(words)),
            }
        })
}

fn quoted(words: &Words) -> String {
    listed(words.words.iter().map(|word| format!("\"{word}\"")), "or")
}

const A_COLOR: &str = "a colour in quotes, such as \"tomato\" or \"#8e44ad\"";

pub fn color(value: &Lua) -> Result<Color, Complaint> {
    let Lua::String(given) = value else {
        return Err(wrong_type(A_COLOR, value));
    };
    let given = given.to_string_lossy();
    parse_color(&given).ok_or_else(|| {
        let names = csscolorparser::NAMED_COLORS
            .keys()
            .map(|name| name.as_str());
        let shown = one_line(&given, 40);
        match nearest(&given, names) {
            Some(guess) => {
                format!("is \"{shown}\", which is not a colour. Did you mean \"{guess}\"?")
            }
            None => format!("is \"{shown}\", which is not a colour. It must be {A_COLOR}."),
        }
    })
}

pub fn parse_color(text: &str) -> Option<Color> {
    // The parser follows brackets by recursion, and no real colour is this long.
    let color = csscolorparser::parse(Some(text).filter(|text| text.len() <= 100)?);
    color.ok().map(|color| Color(color.to_rgba8()))
}

pub fn wrong_type(wanted: &str, value: &Lua) -> Complaint {
    let is_quoted_value = value.as_string().is_some_and(|text| {
        let text = text.to_string_lossy();
        text.trim().parse::<f64>().is_ok() || text == "true" || text == "false"
    });
    let advice = if is_quoted_value {
        " Leave out the quotes."
    } else {
        ""
    };
    format!("must be {wanted}, but it is {}.{advice}", described(value))
}

pub fn described(value: &Lua) -> String {
    match value {
        Lua::Nil => "`nil` (nothing)".into(),
        Lua::Boolean(flag) => format!("`{flag}`"),
        Lua::Integer(number) => format!("the number {number}"),
        Lua::Number(number) => format!("the number {number}"),
        Lua::String(text) => format!("the text \"{}\"", one_line(&text.to_string_lossy(), 40)),
        Lua::Function(_) => "a function".into(),
        other => super::primitives::class_of(other)
            .map_or("a table", |class| class.noun)
            .into(),
    }
}

fn wanted(takes: &Type) -> String {
    match takes {
        Type::Flag => "`true` or `false`".into(),
        Type::Text => "text in quotes".into(),
        Type::Symbol => "one character in quotes".into(),
        Type::Map => "rows of text between `[[` and `]]`".into(),
        Type::Color => A_COLOR.into(),
        Type::Whole(..) | Type::Number(..) => "a number".into(),
        Type::Word(words) => quoted(words),
        Type::Record(record) => format!("a table such as `{}`", example(record)),
        Type::Named(record, name) => {
            format!("a table such as `{{ {name} = {} }}`", example(record))
        }
        Type::ByScore => "a table such as `{ [100] = \"Good\" }`".into(),
        Type::Function(signature) => format!("a `function({})`", signature.names()),
        Type::Either(choices) => choices.iter().map(wanted).collect::<Vec<_>>().join(", or "),
    }
}

fn example(record: &Record) -> String {
    let field = &record.fields[0];
    let value = preset(field)
        .as_ref()
        .map(super::changes::shown)
        .unwrap_or_default();
    format!("{{ {} = {value} }}", field.name)
}

pub fn preset(field: &Field) -> Option<Value> {
    let mut entries = BTreeMap::new();
    match (field.preset, field.takes.table()) {
        (Preset::Unset, _) => return None,
        (Preset::Flag(flag), _) => return Some(Value::Flag(flag)),
        (Preset::Number(number), _) => return Some(Value::Number(number)),
        (Preset::Text(text), _) => return Some(Value::Text(text.into())),
        (_, Some(Type::Record(record))) => entries = presets(record),
        (Preset::Entry(name), Some(Type::Named(record, _))) => {
            entries.insert(name.into(), Value::Table(Table::new(presets(record))));
        }
        _ => {}
    }
    Some(Value::Table(Table::new(entries)))
}

pub fn presets(record: &Record) -> BTreeMap<Key, Value> {
    record
        .fields
        .iter()
        .filter_map(|field| Some((field.name.into(), preset(field)?)))
        .collect()
}

/// What belongs under one key of a table of rules.
pub struct Slot {
    pub path: Vec<Key>,
    pub takes: Type,
    pub field: Option<&'static Field>,
}

pub fn slot(table: Type, path: &[Key], key: &Lua, value: &Lua) -> mlua::Result<Slot> {
    let owner = || spelled(path);
    let under = |key: Key| [path, &[key]].concat();
    match (table, key) {
        (Type::Record(record), Lua::String(name)) => {
            let name = name.to_string_lossy();
            let path = under(name.as_str().into());
            let Some(field) = record.field(&name) else {
                return Err(mistake_at(&path, names::unknown_setting(&name, record)));
            };
            Ok(Slot {
                path,
                takes: field.takes,
                field: Some(field),
            })
        }
        (Type::Named(record, _), Lua::String(_)) => {
            let name = text(key)
                .map_err(|it| mistake_at(path, format!("A name in `{}` {it}", owner())))?;
            Ok(Slot {
                path: under(Key::Name(name)),
                takes: Type::Record(record),
                field: None,
            })
        }
        (Type::Named(record, name), _) => {
            let name = text(value)
                .ok()
                .filter(|_| value.is_string())
                .unwrap_or_else(|| name.into());
            let line = format!("{} = {}", spelled(&under(Key::Name(name))), example(record));
            Err(mistake_at(
                path,
                format!(
                    "`{}` goes by names, and is not a list. Write `{line}`.",
                    owner()
                ),
            ))
        }
        (Type::ByScore, _) => match whole(key, -limits::SCORE, limits::SCORE) {
            Ok(score) => Ok(Slot {
                path: under(Key::Number(score)),
                takes: Type::Text,
                field: None,
            }),
            Err(complaint) => {
                let path = text(key).map_or_else(|_| path.to_vec(), |name| under(Key::Name(name)));
                Err(mistake_at(
                    &path,
                    format!("The score in `[100] = \"Good\"` {complaint}"),
                ))
            }
        },
        _ => Err(mistake_at(
            path,
            format!(
                "Each value in `{}` needs a name: it must be {}.",
                owner(),
                wanted(&table)
            ),
        )),
    }
}

/// `value` is not `nil`.
pub fn checked(host: &Host, path: &[Key], takes: Type, value: &Lua) -> mlua::Result<Value> {
    let fits = |takes: &&Type| match value {
        Lua::Function(_) => matches!(takes, Type::Function(_)),
        Lua::Table(_) | Lua::UserData(_) => takes.is_table(),
        Lua::String(_) => {
            matches!(
                takes,
                Type::Word(_) | Type::Text | Type::Color | Type::Symbol | Type::Map
            )
        }
        Lua::Boolean(_) => matches!(takes, Type::Flag),
        _ => matches!(takes, Type::Whole(..) | Type::Number(..) | Type::Text),
    };
    let complain = |complaint| mistake_at(path, format!("`{}` {complaint}", spelled(path)));
    let mismatch = || complain(wrong_type(&wanted(&takes), value));
    let plain = match (
        *takes.choices().iter().find(fits).ok_or_else(mismatch)?,
        value,
    ) {
        (Type::Function(signature), Lua::Function(function)) => {
            return host.define(path, signature, function).map(Value::Function);
        }
        (table, _) if table.is_table() => {
            let entries = proxy::entries(host, value)?.ok_or_else(mismatch)?;
            return checked_table(host, path, table, entries);
        }
        (Type::Flag, Lua::Boolean(flag)) => Ok(Value::Flag(*flag)),
        (Type::Whole(lowest, highest), _) => {
            whole(value, lowest, highest).map(|it| Value::Number(it as f64))
        }
        (Type::Number(lowest, highest), _) => number(value, lowest, highest).map(Value::Number),
        (Type::Word(words), _) => word(value, words, |word| Some(Value::Text(word.into()))),
        (Type::Color, _) => color(value).and_then(|_| text(value)).map(Value::Text),
        (Type::Map, Lua::String(map)) => {
            let map = map.to_string_lossy();
            settings::map_size(&map).map(|_| Value::Text(map.into()))
        }
        (Type::Symbol, _) if text(value).is_ok_and(|it| it.chars().count() != 1) => {
            return Err(mismatch());
        }
        _ => text(value).map(Value::Text),
    };
    plain.map_err(complain)
}

fn checked_table(
    host: &Host,
    path: &[Key],
    table: Type,
    mut given: Vec<(Lua, Lua)>,
) -> mlua::Result<Value> {
    if given.len() > limits::ENTRIES {
        return Err(too_many_entries(path));
    }
    // Lua's own order differs between runs, and the first mistake found must not.
    given.sort_by_cached_key(|(key, _)| (key.as_integer(), text(key).ok()));
    let is_list = |given: &[(Lua, Lua)]| {
        (1..)
            .zip(given)
            .all(|(at, (key, _))| key.as_integer() == Some(at))
    };
    if matches!(table, Type::ByScore)
        && !given.is_empty()
        && is_list(&given)
        && !host.spells_out_keys()
    {
        return Err(mistake_at(
            path,
            "Each message needs the score that it starts at, as in `{ [0] = \"Go\", [100] = \"Good\" }`.",
        ));
    }
    let mut entries = BTreeMap::new();
    for (key, value) in &given {
        let slot = slot(table, path, key, value)?;
        let value = checked(host, &slot.path, slot.takes, value)?;
        entries.insert(slot.path[path.len()].clone(), value);
    }
    if let Type::Record(record) = table {
        let map = entries.get(&"map".into()).and_then(Value::text).cloned();
        let fallbacks = map
            .iter()
            .flat_map(|map| settings::sizes_from(map))
            .chain(presets(record));
        for (key, value) in fallbacks {
            entries.entry(key).or_insert(value);
        }
    }
    Ok(Value::Table(Table::new(entries)))
}

pub fn too_many_entries(path: &[Key]) -> mlua::Error {
    mistake_at(
        path,
        format!(
            "`{}` has too many entries: the limit is {}.",
            spelled(path),
            limits::ENTRIES
        ),
    )
}
