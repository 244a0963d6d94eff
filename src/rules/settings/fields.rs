//! Reads one table of the checked rules.

use crate::api::Key;
use crate::game::{Color, Image, Text};
use crate::rules::value::{RuleTable, RuleValue};

/// A record that has been checked, so that whatever has a default is there.
#[derive(Clone, Copy)]
pub struct Fields<'a>(pub &'a RuleTable);

impl<'a> Fields<'a> {
    pub fn table(self, name: &str) -> Self {
        Self(
            self.0
                .get(name)
                .and_then(RuleValue::table)
                .expect("tables have defaults"),
        )
    }

    pub fn entries(self) -> impl Iterator<Item = (&'a Text, Self)> {
        self.0.entries.iter().filter_map(|(key, value)| match key {
            Key::Name(name) => Some((name, Self(value.table()?))),
            Key::Number(_) => None,
        })
    }

    pub fn number(self, name: &str) -> Option<f64> {
        self.0.get(name)?.number()
    }

    pub fn whole(self, name: &str) -> i64 {
        self.number(name).unwrap_or_default() as i64
    }

    pub fn flag(self, name: &str) -> bool {
        self.0.get(name) == Some(&RuleValue::Flag(true))
    }

    pub fn text(self, name: &str) -> Option<&'a Text> {
        self.0.get(name)?.text()
    }

    pub fn word<T>(self, name: &str, from_word: fn(&str) -> Option<T>) -> Option<T> {
        from_word(self.text(name)?)
    }

    pub fn color(self, name: &str) -> Option<Color> {
        Color::parse(self.text(name)?)
    }

    pub fn image(self) -> Option<Image> {
        Image::parse(self.text("image")?).ok()
    }

    pub fn is_function(self, name: &str) -> bool {
        matches!(self.0.get(name), Some(RuleValue::Function(_)))
    }

    pub fn lifetime(self) -> Option<u64> {
        self.number("lifetime").map(|steps| steps as u64)
    }
}
