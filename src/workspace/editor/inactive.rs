//! The tabs of games that were left with typing in them. No save touches them, and they come back
//! when their game is opened again. So the typing lasts even where no draft can be written.

use std::path::Path;

use super::Editor;
use crate::source::SourceFile;

/// The tabs of games that were left with unsaved typing. For each game, its main file's editor
/// comes first.
#[derive(Default)]
pub struct InactiveTabs(Vec<Vec<Editor>>);

impl InactiveTabs {
    pub fn put_away(&mut self, tabs: Vec<Editor>) {
        if tabs.iter().any(Editor::is_edited) {
            self.0.push(tabs);
        }
    }

    pub fn take_out(&mut self, main: &SourceFile) -> Vec<Editor> {
        let position = self.0.iter().position(|tabs| tabs[0].is_of(main));
        position.map_or(Vec::new(), |position| self.0.remove(position))
    }

    pub fn forget_within(&mut self, folder: &Path) {
        self.0.retain(|tabs| !tabs[0].is_within(folder));
    }

    pub fn editors(&self) -> impl Iterator<Item = &Editor> {
        self.0.iter().flatten()
    }

    pub fn editors_mut(&mut self) -> impl Iterator<Item = &mut Editor> {
        self.0.iter_mut().flatten()
    }
}
