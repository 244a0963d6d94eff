//! The text in the code panel, and how it gets to disk without anyone's words being lost.

mod copy;
mod drafts;
pub mod typing;

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub use copy::own_copy;
use drafts::Drafts;
use similar::{DiffTag, TextDiff};

use crate::disk;
use crate::source::SourceFile;

/// A thousand saves of a large file must not fill the memory.
const HISTORY_BYTES: usize = 16 * 1024 * 1024;

pub struct Editor {
    /// Lasts when the text moves to another file, and the cursor and undo with it.
    pub id: u64,
    /// As it is on disk, as far as is known.
    pub file: Arc<SourceFile>,
    pub text: String,
    /// The text that the typing started from.
    base: String,
    /// The text before the latest save, which changed lines are marked against.
    before: String,
    /// Each different text of this run, oldest first, after any that an earlier run left unsaved.
    pub versions: Vec<String>,
    /// Whether an earlier run ended with edits that were never saved.
    pub has_leftover: bool,
    drafts: Drafts,
}

impl Editor {
    pub fn open(file: Arc<SourceFile>, data_folder: &Path) -> Self {
        let drafts = Drafts::of(&file, data_folder);
        let leftover = drafts.leftover(&file);
        let text = file.text.clone();
        let versions = leftover.iter().chain([&text]).cloned().collect();
        Self {
            id: rand::random(),
            base: text.clone(),
            before: text.clone(),
            text,
            file,
            versions,
            has_leftover: leftover.is_some(),
            drafts,
        }
    }

    pub fn is_edited(&self) -> bool {
        self.text != self.base
    }

    /// The file changed on disk under edits that are not saved.
    pub fn is_in_conflict(&self) -> bool {
        self.is_edited() && self.file.text != self.base && self.file.fault.is_none()
    }

    /// Takes in the file as it is now. Typing is never replaced.
    pub fn follow(&mut self, file: &Arc<SourceFile>) {
        let is_new_text = file.text != self.file.text;
        self.file = file.clone();
        // A file that is missing or unreadable has no text to show.
        if !is_new_text || (file.fault.is_some() && file.text.is_empty()) {
            return;
        }
        self.remember(file.text.clone());
        if !self.is_edited() || self.text == file.text {
            self.text.clone_from(&file.text);
            self.settle();
        }
    }

    fn settle(&mut self) {
        if self.base != self.text {
            self.before = std::mem::replace(&mut self.base, self.text.clone());
        }
        self.has_leftover = false;
        self.drafts.discard();
    }

    fn remember(&mut self, text: String) {
        if !self.versions.contains(&text) {
            self.versions.push(text);
        }
        // The first is kept: it is the one that a teacher goes back to.
        while self.versions.len() > 2
            && self.versions.iter().map(String::len).sum::<usize>() > HISTORY_BYTES
        {
            self.versions.remove(1);
        }
    }

    /// Puts another text in the panel. Typing that was there becomes a version, and a draft; it
    /// returns that version's number, from 1.
    pub fn replace_text(&mut self, text: String) -> Option<usize> {
        let kept = (self.is_edited() && self.text != text).then(|| {
            _ = self.keep_draft();
            self.drafts.let_go();
            self.remember(self.text.clone());
            self.versions
                .iter()
                .take_while(|it| **it != self.text)
                .count()
                + 1
        });
        self.text = text;
        if self.text == self.file.text {
            self.settle();
        }
        kept
    }

    /// Writes unsaved typing to the drafts folder, and says where.
    pub fn keep_draft(&mut self) -> io::Result<Option<PathBuf>> {
        if !self.is_edited() {
            self.drafts.discard();
            return Ok(None);
        }
        self.drafts.keep(&self.bytes()).map(Some)
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.file.encode(&self.text)
    }

    /// Writes the real file. If that replaces text which the typist never had, it returns where a
    /// copy of that text is.
    pub fn save(&mut self) -> io::Result<Option<PathBuf>> {
        let path = self
            .file
            .path()
            .map(Path::to_owned)
            .ok_or(io::ErrorKind::ReadOnlyFilesystem)?;
        let on_disk = SourceFile::read(&self.file.name, &path);
        let is_unseen = path.exists()
            && (on_disk.fault.is_some() || ![&self.base, &self.text].contains(&&on_disk.text));
        let copy = is_unseen
            .then(|| self.drafts.set_aside(&std::fs::read(&path)?))
            .transpose()?;
        disk::replace(&path, &self.bytes())?;
        self.remember(self.text.clone());
        self.settle();
        self.file = Arc::new(SourceFile::read(&self.file.name, &path));
        Ok(copy)
    }

    /// The text now lives in another file.
    pub fn move_to(&mut self, file: Arc<SourceFile>, data_folder: &Path) {
        self.remember(self.text.clone());
        self.settle();
        self.drafts = Drafts::of(&file, data_folder);
        self.file = file;
    }

    /// The lines, counted from 1, that the typing or else the latest save has changed.
    pub fn changed_lines(&self) -> BTreeSet<usize> {
        let old = if self.is_edited() {
            &self.base
        } else {
            &self.before
        };
        let diff = TextDiff::configure()
            .timeout(Duration::from_millis(20))
            .diff_lines(old, &self.text);
        let changes = diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal);
        changes
            .flat_map(|op| op.new_range())
            .map(|index| index + 1)
            .collect()
    }
}
