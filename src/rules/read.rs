//! Reads one Lua value as the type that is wanted, or says what is wrong with it.

use std::sync::Arc;

use mlua::Value;

use super::handle::Handle;
use crate::advice::{GivenValue, ScriptError, ValueError, WantedValue};
use crate::api::rules::{DIRECTIONS, HEADINGS};
use crate::api::{Type, Words};
use crate::game::{Cell, Color, Direction, Heading, Image, KeyCap, NamedColor, Text};
use crate::limits;
use crate::text::short_number;

/// Lets `?` hand a script error to Lua.
impl From<ScriptError> for mlua::Error {
    fn from(mistake: ScriptError) -> Self {
        Self::external(mistake)
    }
}

pub fn whole(value: &Value, lowest: i64, highest: i64) -> Result<i64, ValueError> {
    if let Value::Integer(integer) = *value
        && (lowest..=highest).contains(&integer)
    {
        return Ok(integer);
    }
    let number = number(value, lowest as f64, highest as f64)?;
    if number.fract() != 0.0 {
        return Err(ValueError::NotWhole(number));
    }
    Ok(number as i64)
}

pub fn coordinate(value: &Value) -> Result<i32, ValueError> {
    whole(value, i64::MIN, i64::MAX).map(near_coordinate)
}

/// Any whole number will do: one far off the board is simply off the board.
pub fn near_coordinate(number: i64) -> i32 {
    const FAR: i64 = 1_000_000;
    number.clamp(-FAR, FAR) as i32
}

pub fn number(value: &Value, lowest: f64, highest: f64) -> Result<f64, ValueError> {
    let number = match value {
        Value::Integer(integer) => *integer as f64,
        Value::Number(number) => *number,
        other => return Err(wrong_type(WantedValue::Number, other)),
    };
    if number.is_nan() {
        Err(ValueError::NotANumber)
    } else if number < lowest {
        Err(ValueError::TooLow { number, lowest })
    } else if number > highest {
        Err(ValueError::TooHigh { number, highest })
    } else {
        Ok(number)
    }
}

/// Whole numbers go back to a script as integers, so that they print without `.0`.
pub fn as_lua_number(number: f64) -> Value {
    if number.fract() == 0.0 {
        return Value::Integer(number as i64);
    }
    Value::Number(number)
}

pub fn flag(value: &Value) -> Result<bool, ValueError> {
    value
        .as_boolean()
        .ok_or_else(|| wrong_type(WantedValue::Type(Type::Flag), value))
}

/// Numbers count as text, as they do in Lua.
pub fn text(value: &Value) -> Result<Text, ValueError> {
    let text = match value {
        Value::String(text) => start_of(text, limits::TEXT + 1),
        Value::Integer(_) | Value::Number(_) => value.to_string().unwrap_or_default(),
        other => return Err(wrong_type(WantedValue::Type(Type::Text), other)),
    };
    if text.chars().nth(limits::TEXT).is_some() {
        return Err(ValueError::TooLong);
    }
    Ok(text.into())
}

/// As [`text`], but a fraction is kept short, and `10 / 2` is 5.
pub fn shown_text(value: &Value) -> Result<Text, ValueError> {
    match value {
        Value::Number(number) => Ok(short_number(*number).into()),
        other => text(other),
    }
}

/// At least so many characters of a text, without reading all of a huge one.
pub fn start_of(text: &mlua::LuaString, characters: usize) -> String {
    let bytes = text.as_bytes();
    let length = bytes.len().min(characters * char::MAX_LEN_UTF8);
    String::from_utf8_lossy(&bytes[..length]).into_owned()
}

pub fn word<T>(
    value: &Value,
    words: &'static Words,
    from_word: impl FnOnce(&'static str) -> Option<T>,
) -> Result<T, ValueError> {
    let Value::String(given) = value else {
        return Err(wrong_type(WantedValue::Type(Type::Word(words)), value));
    };
    let bytes = given.as_bytes();
    let known = words
        .words
        .iter()
        .copied()
        .find(|word| word.as_bytes() == &*bytes);
    known
        .and_then(from_word)
        .ok_or_else(|| ValueError::UnknownWord {
            given: start_of(given, 100),
            words,
        })
}

pub fn direction(value: &Value) -> Result<Direction, ValueError> {
    word(value, &DIRECTIONS, Direction::from_word)
}

pub fn heading(value: &Value) -> Result<Heading, ValueError> {
    word(value, &HEADINGS, Heading::from_word)
}

/// One key for each step, as in `"RRU."`.
pub fn moves(value: &Value) -> Result<Vec<Option<Direction>>, ValueError> {
    let Value::String(letters) = value else {
        return Err(wrong_type(WantedValue::Type(Type::Text), value));
    };
    let letters = start_of(letters, limits::GOAL_STEPS + 1);
    Direction::from_letters(&letters).map_err(ValueError::BadMove)
}

/// An `x` or a `y` that may be a fraction.
pub fn place(value: &Value) -> Result<f32, ValueError> {
    const FAR: f64 = 1e6;
    Ok(number(value, -FAR, FAR)? as f32)
}

pub fn size(value: &Value) -> Result<f64, ValueError> {
    number(value, 0.0, limits::SIZE)
}

pub fn score(value: &Value) -> Result<i64, ValueError> {
    whole(value, -limits::SCORE, limits::SCORE)
}

pub fn color(value: &Value) -> Result<Color, ValueError> {
    let Value::String(given) = value else {
        return Err(wrong_type(WantedValue::Type(Type::Color), value));
    };
    let color = given.to_str().ok().and_then(|name| Color::parse(&name));
    color.ok_or_else(|| ValueError::UnknownColor(start_of(given, 100)))
}

pub fn named_color(value: &Value) -> Result<NamedColor, ValueError> {
    Ok(NamedColor {
        color: color(value)?,
        name: text(value)?,
    })
}

/// One colour, or a list of at least one.
pub fn stripes(value: &Value) -> Result<Arc<[NamedColor]>, ValueError> {
    match value {
        Value::Table(list) if list.raw_len() > 0 => (list.sequence_values().flatten())
            .take(limits::ENTRIES)
            .map(|stripe| named_color(&stripe))
            .collect(),
        one => Ok(Arc::new([named_color(one)?])),
    }
}

pub fn key(value: &Value) -> Result<KeyCap, ValueError> {
    let given = text(value).map_err(|_| wrong_type(WantedValue::Type(Type::Key), value))?;
    KeyCap::parse(&given).map_err(|reason| ValueError::NoKey {
        given: given.to_string(),
        reason,
    })
}

pub fn image(value: &Value) -> Result<Image, ValueError> {
    /// A length that is enough for the largest pixel art, however it is indented.
    const LONGEST: usize = 8 * limits::PIXEL_ART_SIDE * limits::PIXEL_ART_SIDE;
    let Value::String(given) = value else {
        return Err(wrong_type(WantedValue::Type(Type::Image), value));
    };
    let given = start_of(given, LONGEST);
    Image::parse(&given).map_err(|fault| ValueError::BadImage { given, fault })
}

/// A list of `{ x = …, y = … }`, up to one more than a board can hold.
pub fn cells(value: &Value) -> Result<Vec<Cell>, ValueError> {
    let not_cells = || wrong_type(WantedValue::Cells, value);
    let list = value.as_table().ok_or_else(not_cells)?;
    let mut cells = Vec::new();
    for place in (list.sequence_values::<Value>().flatten()).take(limits::BOARD_CELLS as usize + 1)
    {
        let place = place.as_table().ok_or_else(not_cells)?;
        let along = |name: &str| match place.raw_get(name) {
            Ok(Some(number)) => coordinate(&number),
            _ => Err(not_cells()),
        };
        cells.push(Cell::new(along("x")?, along("y")?));
    }
    Ok(cells)
}

/// A list of at least one text.
pub fn choices(value: &Value) -> Result<Arc<[Text]>, ValueError> {
    let not_choices = || wrong_type(WantedValue::Choices, value);
    let list = value.as_table().ok_or_else(not_choices)?;
    let choice = |item: Value| match shown_text(&item) {
        Err(ValueError::WrongType { .. }) => Err(not_choices()),
        read => read,
    };
    match list.raw_len() {
        0 => Err(not_choices()),
        count @ 1..=limits::CHOICES => (1..=count)
            .map(|position| choice(list.raw_get(position).unwrap_or(Value::Nil)))
            .collect(),
        _ => Err(ValueError::TooManyChoices),
    }
}

pub fn function(value: &Value) -> Result<mlua::Function, ValueError> {
    let function = value.as_function().cloned();
    function.ok_or_else(|| wrong_type(WantedValue::Function, value))
}

pub fn wrong_type(wanted: WantedValue, value: &Value) -> ValueError {
    ValueError::WrongType {
        wanted,
        given: given(value),
    }
}

pub fn given(value: &Value) -> GivenValue {
    match value {
        Value::Nil => GivenValue::Nil,
        Value::Boolean(flag) => GivenValue::Flag(*flag),
        Value::Integer(number) => GivenValue::Integer(*number),
        Value::Number(number) => GivenValue::Number(*number),
        Value::String(text) => GivenValue::Text(start_of(text, 100)),
        Value::Function(_) => GivenValue::Function,
        other => match Handle::of(other) {
            Some(handle) => GivenValue::Primitive(handle.class()),
            None => GivenValue::Table,
        },
    }
}
