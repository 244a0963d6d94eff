//! Reads one table of the checked rules.

use crate::api::{Record, RuleKey};
use crate::game::{Color, Image, Side, Text};
use crate::rules::value::{RuleTable, RuleValue};

/// The name of a field that `api` declares. Make one with [`name`].
#[derive(Clone, Copy)]
pub struct FieldName(&'static str);

/// `name!(FOOD, "points")` does not compile unless that record has such a field.
macro_rules! name {
    ($record:ident, $name:literal) => {
        const {
            $crate::rules::settings::fields::FieldName::declared(
                &$crate::api::rules::$record,
                $name,
            )
        }
    };
}
pub(super) use name;

impl FieldName {
    pub const fn declared(record: &Record, name: &str) -> Self {
        let mut index = 0;
        while index < record.fields.len() {
            let declared = record.fields[index].name;
            if declared.eq_ignore_ascii_case(name) {
                return Self(declared);
            }
            index += 1;
        }
        panic!("the record declares no field of this name")
    }

    pub fn of_side(side: Side) -> Self {
        match side {
            Side::North => name!(WALLS_BY_SIDE, "north"),
            Side::East => name!(WALLS_BY_SIDE, "east"),
            Side::South => name!(WALLS_BY_SIDE, "south"),
            Side::West => name!(WALLS_BY_SIDE, "west"),
        }
    }
}

/// A typed reader for one table of the rules. The table has been checked, so whatever has a default
/// is there.
#[derive(Clone, Copy)]
pub struct RuleFields<'a>(pub &'a RuleTable);

impl<'a> RuleFields<'a> {
    pub fn get(self, name: FieldName) -> Option<&'a RuleValue> {
        self.0.get(name.0)
    }

    pub fn table(self, name: FieldName) -> Self {
        Self(
            self.get(name)
                .and_then(RuleValue::table)
                .expect("tables have defaults"),
        )
    }

    pub fn entries(self) -> impl Iterator<Item = (&'a Text, Self)> {
        self.0.entries.iter().filter_map(|(key, value)| match key {
            RuleKey::Name(name) => Some((name, Self(value.table()?))),
            RuleKey::Number(_) => None,
        })
    }

    pub fn number(self, name: FieldName) -> Option<f64> {
        self.get(name)?.number()
    }

    pub fn whole(self, name: FieldName) -> i64 {
        self.number(name).unwrap_or_default() as i64
    }

    pub fn flag(self, name: FieldName) -> bool {
        self.get(name) == Some(&RuleValue::Flag(true))
    }

    pub fn text(self, name: FieldName) -> Option<&'a Text> {
        self.get(name)?.text()
    }

    pub fn word<T>(self, name: FieldName, from_word: fn(&str) -> Option<T>) -> Option<T> {
        from_word(self.text(name)?)
    }

    pub fn color(self, name: FieldName) -> Option<Color> {
        Color::parse(self.text(name)?)
    }

    pub fn image(self, name: FieldName) -> Option<Image> {
        Image::parse(self.text(name)?).ok()
    }

    pub fn is_function(self, name: FieldName) -> bool {
        matches!(self.get(name), Some(RuleValue::Function(_)))
    }

    pub fn steps(self, name: FieldName) -> Option<u64> {
        self.number(name).map(|steps| steps as u64)
    }
}
