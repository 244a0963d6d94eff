//! Finds a line that once ran in the files as they are now, however many saves have come since.

use std::sync::Arc;

use super::CodeLine;
use crate::language::{Message, message};
use crate::rules::record::Place;
use crate::source::line_map::LineMap;
use crate::source::phrases::Phrasebook;
use crate::source::{SourceFile, Version};
use crate::text::one_line;

const MAX_QUOTE: usize = 60;

/// Translates between the lines of earlier versions and those of the current one.
pub struct CurrentLines {
    current: Arc<Version>,
    /// The phrases of the current files.
    pub(super) phrases: Phrasebook,
    maps: Vec<(Arc<SourceFile>, LineMap)>,
}

impl CurrentLines {
    pub fn of(current: Arc<Version>) -> Self {
        Self {
            phrases: Phrasebook::of(&current),
            current,
            maps: Vec::new(),
        }
    }

    pub fn is_of(&self, version: &Arc<Version>) -> bool {
        Arc::ptr_eq(&self.current, version)
    }

    fn current_file(&self, name: &str) -> Option<&Arc<SourceFile>> {
        self.current.files().find(|file| file.name == name)
    }

    /// `None` if there is no longer a file of that name.
    fn map_from(&mut self, old: &Arc<SourceFile>) -> Option<&LineMap> {
        let known = self
            .maps
            .iter()
            .rposition(|(file, _)| Arc::ptr_eq(file, old));
        if known.is_none() {
            let map = LineMap::between(&old.text, &self.current_file(&old.name)?.text);
            self.maps.push((old.clone(), map));
        }
        Some(&self.maps[known.unwrap_or(self.maps.len() - 1)].1)
    }

    /// Where a line is now, if it still reads the same.
    pub fn same(&mut self, place: &Place) -> Option<CodeLine> {
        let line = self.map_from(&place.file)?.new_line(place.line)?;
        let file = place.file.name.clone();
        Some(CodeLine { file, line })
    }

    /// Where a line is now, or else what has taken its place.
    pub fn nearest(&mut self, place: &Place) -> Option<CodeLine> {
        let line = self.map_from(&place.file)?.nearest_new_line(place.line);
        let file = place.file.name.clone();
        Some(CodeLine { file, line })
    }

    /// Where a line of the current files was in an earlier text, if it was there.
    pub fn earlier(&mut self, line: &CodeLine, old: &Arc<SourceFile>) -> Option<usize> {
        self.map_from(old)?.old_line(line.line)
    }

    /// Names a line so that the user can find it: "line 15", or "line 3 of traps.lua".
    pub fn name_of(&mut self, place: &Place) -> Message {
        let Some(CodeLine { file, line }) = self.same(place) else {
            let code = place
                .file
                .text
                .lines()
                .nth(place.line - 1)
                .unwrap_or_default();
            return message!("why-line-gone", code = quoted(code));
        };
        match self.current_file(&file) {
            Some(other) if file != self.current.main.name => {
                message!("why-line-of-file", line, file = other.own_name())
            }
            _ => message!("why-line", line),
        }
    }
}

/// Some code on one line, between backticks.
pub fn quoted(code: &str) -> String {
    let words = Vec::from_iter(code.split_whitespace().take(MAX_QUOTE)).join(" ");
    format!("`{}`", plain(&one_line(&words, MAX_QUOTE)))
}

/// A user's text as it can stand in a sentence, where a backtick would start some code.
pub fn plain(text: &str) -> String {
    one_line(text, 200).replace('`', "'")
}
