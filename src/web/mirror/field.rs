//! The text and the selection of a field in the document. Only what has changed is sent.
//!
//! egui counts in characters, and JavaScript in UTF-16 units.

use egui::text::{CCursor, CCursorRange};
use serde::Serialize;

/// Texts are compared this many bytes at a time, which is one instruction.
const WORD: usize = 8;

/// A change to a field. Its offsets are in UTF-16 units.
#[derive(Serialize)]
#[serde(tag = "type")]
pub enum FieldChange {
    Replace {
        start: usize,
        end: usize,
        text: String,
    },
    Select {
        anchor: usize,
        caret: usize,
    },
}

/// What the document has been told of one field.
#[derive(Default)]
pub struct FieldText {
    text: String,
    selection: Option<CCursorRange>,
}

impl FieldText {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn set_text(&mut self, new: &str) -> Option<FieldChange> {
        let start = new.floor_char_boundary(common_start(&self.text, new));
        if start == new.len() && start == self.text.len() {
            return None;
        }
        let kept = common_end(&self.text[start..], &new[start..]);
        let new_end = new.ceil_char_boundary(new.len() - kept);
        let old_end = self.text.len() - (new.len() - new_end);
        let units_before = units_in(&new[..start]);
        let change = FieldChange::Replace {
            start: units_before,
            end: units_before + units_in(&self.text[start..old_end]),
            text: new[start..new_end].into(),
        };
        (self.text).replace_range(start..old_end, &new[start..new_end]);
        // The same characters may now be at other offsets.
        self.selection = None;
        Some(change)
    }

    pub fn select(&mut self, selection: CCursorRange) -> Option<FieldChange> {
        if self.selection.replace(selection) == Some(selection) {
            return None;
        }
        let is_ascii = self.text.is_ascii();
        let offset_of = |cursor: CCursor| {
            if is_ascii {
                return cursor.index.0;
            }
            let before = self.text.chars().take(cursor.index.0);
            before.map(char::len_utf16).sum()
        };
        Some(FieldChange::Select {
            anchor: offset_of(selection.secondary),
            caret: offset_of(selection.primary),
        })
    }

    pub fn cursor_at(&self, offset: usize) -> CCursor {
        let mut units = 0;
        let before = self.text.chars().take_while(|character| {
            units += character.len_utf16();
            units <= offset
        });
        CCursor::new(before.count())
    }

    /// Has the selection sent again, since the document's has moved and egui's may not follow.
    pub fn forget_selection(&mut self) {
        self.selection = None;
    }
}

fn units_in(text: &str) -> usize {
    if text.is_ascii() {
        text.len()
    } else {
        text.chars().map(char::len_utf16).sum()
    }
}

/// Counts the bytes that two texts start with alike.
fn common_start(one: &str, other: &str) -> usize {
    let (one, other) = (one.as_bytes(), other.as_bytes());
    let (words, other_words) = (one.as_chunks::<WORD>().0, other.as_chunks::<WORD>().0);
    let alike = WORD * count_alike(words.iter(), other_words.iter());
    alike + count_alike(one[alike..].iter(), other[alike..].iter())
}

/// Counts the bytes that two texts end with alike.
fn common_end(one: &str, other: &str) -> usize {
    let (one, other) = (one.as_bytes(), other.as_bytes());
    let (words, other_words) = (one.as_rchunks::<WORD>().1, other.as_rchunks::<WORD>().1);
    let alike = WORD * count_alike(words.iter().rev(), other_words.iter().rev());
    let (rest, other_rest) = (&one[..one.len() - alike], &other[..other.len() - alike]);
    alike + count_alike(rest.iter().rev(), other_rest.iter().rev())
}

fn count_alike<T: PartialEq>(
    one: impl Iterator<Item = T>,
    other: impl Iterator<Item = T>,
) -> usize {
    (one.zip(other))
        .take_while(|(one, other)| one == other)
        .count()
}
