//! What the files of a version say about their globals, taken together.

use super::FileLine;
use crate::limits;
use crate::source::outline::Outline;
use crate::source::{SourceFile, Version};

/// The files of one version, for questions about the globals that they set and read between them.
#[derive(Clone, Copy)]
pub struct ParsedFiles<'a> {
    pub version: &'a Version,
    /// Whether the files are small enough for all of them to be parsed.
    is_small: bool,
    /// Globals that the host has set, besides the standard ones.
    given: &'a [&'a str],
}

impl<'a> ParsedFiles<'a> {
    pub fn of(version: &'a Version) -> Self {
        let own_files = version.files().filter(|file| !file.is_built_in());
        let bytes: usize = own_files.map(|file| file.text.len()).sum();
        Self {
            version,
            is_small: bytes <= limits::WARNED_BYTES,
            given: &[],
        }
    }

    pub fn given(self, given: &'a [&'a str]) -> Self {
        Self { given, ..self }
    }

    /// Returns the main file's first line, for a problem that has no line of its own.
    pub fn start(self) -> FileLine<'a> {
        FileLine {
            file: &self.version.main,
            line: 1,
        }
    }

    /// The parser is given only what Lua has compiled.
    fn readable(self) -> impl Iterator<Item = &'a SourceFile> {
        let files = self.version.files().map(|file| &**file);
        files.filter(move |file| self.is_small && file.bytecode.is_compiled())
    }

    /// Returns the user's own files, with the main file first.
    pub fn own(self) -> impl Iterator<Item = &'a SourceFile> {
        self.readable().filter(|file| !file.is_built_in())
    }

    pub fn outlines(self) -> impl Iterator<Item = &'a Outline> {
        self.readable().map(SourceFile::outline)
    }

    /// Spares the parse of a file that cannot hold the name.
    fn outlines_with(self, name: &str) -> impl Iterator<Item = &'a Outline> {
        let files = self.readable().filter(move |file| file.text.contains(name));
        files.map(SourceFile::outline)
    }

    pub fn set(self, global: &str) -> bool {
        let assigns = |outline: &Outline| outline.assigned.contains(global);
        self.given.contains(&global) || self.outlines_with(global).any(assigns)
    }

    pub fn read(self, global: &str) -> bool {
        self.outlines_with(global)
            .any(|outline| outline.read.contains(global))
    }

    /// Whether a no from `set` or `read` can be trusted.
    pub fn list_all_globals(self) -> bool {
        self.is_small && self.own().all(|file| file.outline().lists_all_globals)
    }

    /// Returns the globals that the files set, sorted so that a guess among them is always the
    /// same.
    pub fn globals(self) -> Vec<&'a str> {
        let names = self.outlines().flat_map(|outline| &outline.assigned);
        let mut names: Vec<&str> = names.map(String::as_str).collect();
        names.sort_unstable();
        names
    }

    /// Returns the names that the files give to foods, tiles and rivals.
    pub fn entry_names(self) -> Vec<&'a str> {
        let mut names = vec!["apple"];
        for table in self.outlines().flat_map(|outline| &outline.tables) {
            if let Some([_, entry]) = table.rule.as_deref() {
                names.extend(entry.field());
            }
        }
        names
    }
}
