//! egui makes undo steps of the typing. This makes one of each change that comes from elsewhere: a
//! drag, a quick fix, a recipe or another program's save.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault};
use std::ops::Range;

use egui::Ui;

use super::field::TextField;
use crate::window::input::is_an_edit;
use crate::window::tool::UndoDirection;
use crate::workspace::Editor;

/// Adds an undo step to the text field for each change that does not come from typing.
#[derive(Default)]
pub struct UndoTracker {
    /// The open editor, and the text that it is expected to have.
    editor: u64,
    text: String,
    /// Changes that came already saved, each as the hashes of its two texts.
    saved_steps: BTreeSet<[u64; 2]>,
}

impl UndoTracker {
    pub fn note_typing(&mut self, text: &str) {
        text.clone_into(&mut self.text);
    }

    pub fn follow(&mut self, field: &TextField, editor: &Editor) {
        let is_same_editor = std::mem::replace(&mut self.editor, editor.id()) == editor.id();
        if editor.text() == self.text {
            return;
        }
        let old = std::mem::replace(&mut self.text, editor.text().to_owned());
        if !is_same_editor {
            return;
        }
        add_step(field, &old);
        field.select(&self.text, moved(field.selection(&old), &old, &self.text));
        add_step(field, &self.text);
        if !editor.is_edited() {
            self.saved_steps.insert(step_between(&old, &self.text));
        }
    }

    /// Whether undoing to `new_text` takes back a change that saved itself. If so, it is undone in
    /// the game too, and not only in the text.
    pub fn was_saved_step(&self, editor: &Editor, new_text: &str) -> bool {
        !editor.is_edited()
            && self
                .saved_steps
                .contains(&step_between(editor.text(), new_text))
    }
}

/// Identifies the step between two texts, whichever way it is taken.
fn step_between(one: &str, other: &str) -> [u64; 2] {
    let hasher = BuildHasherDefault::<fnv::FnvHasher>::default();
    let mut hashes = [one, other].map(|text| hasher.hash_one(text));
    hashes.sort_unstable();
    hashes
}

/// egui waits for a pause before it makes a step, so quick typing that is then typed over would be in none.
pub fn keep_selected_text(ui: &Ui, field: &TextField, text: &str) {
    if !field.selection(text).is_empty() && ui.input(|input| input.events.iter().any(is_an_edit)) {
        add_step(field, text);
    }
}

fn add_step(field: &TextField, text: &str) {
    let mut state = field.load();
    let mut undoer = state.undoer();
    undoer.add_undo(&(field.cursors(), text.to_owned()));
    state.set_undoer(undoer);
    field.store(state);
}

/// A selection after the change stays on its characters.
fn moved(selection: Range<usize>, old: &str, new: &str) -> Range<usize> {
    let moved = |place: usize| {
        let is_after_change = !new.starts_with(&old[..place]) && new.ends_with(&old[place..]);
        if is_after_change {
            new.len() - (old.len() - place)
        } else {
            place
        }
    };
    moved(selection.start)..moved(selection.end)
}

/// Passes over steps that only moved the cursor. Says whether there was one that did more.
pub fn step(field: &TextField, text: &mut String, way: UndoDirection) -> bool {
    let mut state = field.load();
    let mut undoer = state.undoer();
    let mut now = (field.cursors(), text.clone());
    while now.1 == *text {
        let next = match way {
            UndoDirection::Back => undoer.undo(&now),
            UndoDirection::Forward => undoer.redo(&now),
        };
        match next {
            Some(next) => now = next.clone(),
            None => return false,
        }
    }
    let (cursors, earlier) = now;
    *text = earlier;
    state.cursor.set_char_range(Some(cursors));
    state.set_undoer(undoer);
    field.store(state);
    true
}
