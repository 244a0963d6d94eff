//! What egui remembers about the text field. It counts in characters, and we count in bytes.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{Context, Id, TextEdit, Ui};

use super::code_field;
use crate::assist::editing::Buffer;
use crate::workspace::Editor;

/// A handle on egui's state for one editor's text field: its selection and its undo steps.
pub struct TextField {
    context: Context,
    pub id: Id,
}

pub fn byte_at(text: &str, cursor: CCursor) -> usize {
    let character = text.char_indices().nth(cursor.index.0);
    character.map_or(text.len(), |(byte, _)| byte)
}

pub fn cursor_at(text: &str, byte: usize) -> CCursor {
    CCursor::new(text[..text.floor_char_boundary(byte)].chars().count())
}

impl TextField {
    pub fn of(ui: &Ui, editor: &Editor) -> Self {
        Self {
            context: ui.ctx().clone(),
            id: code_field(editor),
        }
    }

    pub fn load(&self) -> TextEditState {
        TextEdit::load_state(&self.context, self.id).unwrap_or_default()
    }

    pub fn store(&self, state: TextEditState) {
        state.store(&self.context, self.id);
    }

    pub fn take_keyboard(&self) {
        self.context
            .memory_mut(|memory| memory.request_focus(self.id));
        self.context.request_repaint();
    }

    pub fn cursors(&self) -> CCursorRange {
        self.load().cursor.char_range().unwrap_or_default()
    }

    pub fn selection(&self, text: &str) -> Range<usize> {
        let [start, end] = self.cursors().sorted_cursors();
        byte_at(text, start)..byte_at(text, end)
    }

    pub fn select(&self, text: &str, place: Range<usize>) {
        let cursors = CCursorRange::two(cursor_at(text, place.start), cursor_at(text, place.end));
        let mut state = self.load();
        state.cursor.set_char_range(Some(cursors));
        self.store(state);
        self.context.request_repaint();
    }

    /// Makes a change to the text and the selection, and says whether the text has changed.
    pub fn edit(&self, text: &mut String, change: impl FnOnce(&mut Buffer)) -> bool {
        let mut buffer = Buffer {
            selection: self.selection(text),
            text: text.clone(),
        };
        change(&mut buffer);
        if buffer.text == *text {
            return false;
        }
        self.select(&buffer.text, buffer.selection);
        *text = buffer.text;
        true
    }

    /// Shows a text that undo must never go back to.
    pub fn without_undo<T>(&self, show: impl FnOnce() -> T) -> T {
        let undoer = self.load().undoer();
        let shown = show();
        let mut state = self.load();
        state.set_undoer(undoer);
        self.store(state);
        shown
    }
}
