//! What tells two pupils of one name apart.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::names::name_key;

/// A kind of fact that tells two pupils of one name apart. The surest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PupilDetail {
    Email,
    /// The school's number for the pupil.
    Number,
    /// Moodle's or Canvas's own number for the pupil.
    PlatformNumber,
    Class,
}

/// What a list or a platform says of a pupil, besides their name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PupilIdentity(BTreeMap<PupilDetail, String>);

impl PupilIdentity {
    /// Records a detail, unless it is blank.
    pub fn set(&mut self, detail: PupilDetail, value: &str) {
        let value = name_key(value).replace(' ', "");
        if !value.is_empty() {
            self.0.insert(detail, value);
        }
    }

    pub fn email(&self) -> Option<&str> {
        self.0.get(&PupilDetail::Email).map(String::as_str)
    }

    /// Whether the surest detail that both have is the same. `None` if they share no detail.
    pub fn agrees_with(&self, other: &Self) -> Option<bool> {
        let mut details = self.0.iter();
        details.find_map(|(detail, value)| Some(other.0.get(detail)? == value))
    }

    pub fn differs_from(&self, other: &Self) -> bool {
        self.agrees_with(other) == Some(false)
    }
}
