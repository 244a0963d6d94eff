//! An element of the document, as the page's JavaScript is told of it.

use std::fmt;
use std::num::ParseIntError;

use egui::Id;
use egui::accesskit::NodeId;
use serde::{Deserialize, Serialize};

/// A node's id, which is also its element's. It travels as text, since JavaScript's numbers have
/// too few digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct ElementId(pub NodeId);

impl ElementId {
    /// The element that holds all the others. No widget has this id.
    pub const ROOT: Self = Self(NodeId(0));
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tag {
    #[default]
    Div,
    Input,
    Textarea,
}

/// All of an element but its place, and the text in it if it is a field.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Element {
    pub tag: Tag,
    pub attributes: Vec<(&'static str, String)>,
    /// The text before the children.
    pub text: String,
    pub children: Vec<ElementId>,
}

impl Element {
    pub fn set(&mut self, attribute: &'static str, value: impl ToString) {
        self.attributes.push((attribute, value.to_string()));
    }

    pub fn set_if_some(&mut self, attribute: &'static str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.set(attribute, value);
        }
    }
}

impl fmt::Display for ElementId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:x}", self.0.0)
    }
}

impl From<Id> for ElementId {
    fn from(widget: Id) -> Self {
        Self(widget.accesskit_id())
    }
}

impl From<ElementId> for String {
    fn from(id: ElementId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for ElementId {
    type Error = ParseIntError;

    fn try_from(digits: String) -> Result<Self, ParseIntError> {
        Ok(Self(NodeId(u64::from_str_radix(&digits, 16)?)))
    }
}
