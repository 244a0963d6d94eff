//! One file's text, with its history and its drafts.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::diff::{changed_lines, same_place};
use super::drafts::Drafts;
use super::history::FileHistory;
use super::{EditorReport, VersionNumber};
use crate::limits;
use crate::problem::QuickFix;
use crate::source::{SourceFile, Version};
use crate::workspace::{Store, WriteError, lessons};

/// One file that is open in the code panel: its text as typed, its history and its drafts.
pub struct Editor {
    store: Rc<dyn Store>,
    /// The id stays the same when the text moves to another file, and so the cursor and undo stay
    /// too.
    id: u64,
    /// The file as it is in the store, as far as is known.
    file: Arc<SourceFile>,
    /// Which version the file holds.
    number: Option<VersionNumber>,
    text: String,
    /// The text that the typing started from.
    base: String,
    /// The text before the latest save, which changed lines are marked against.
    before: String,
    /// Whether a save seemed to work, and then failed.
    has_failed_save: bool,
    history: FileHistory,
    drafts: Drafts,
    reports: Vec<EditorReport>,
    /// Whether the last write to the history failed, so that a failure that lasts is reported once.
    is_history_failing: bool,
    is_draft_failing: bool,
}

impl Editor {
    pub(super) fn open(store: Rc<dyn Store>, id: u64, file: Arc<SourceFile>) -> Self {
        let mut editor = Self {
            history: FileHistory::open(&*store, &file),
            drafts: Drafts::open(&*store, &file),
            store,
            id,
            number: None,
            text: file.text.clone(),
            base: file.text.clone(),
            before: file.text.clone(),
            file,
            has_failed_save: false,
            reports: Vec::new(),
            is_history_failing: false,
            is_draft_failing: false,
        };
        if has_text(&editor.file) {
            editor.number = Some(editor.history.add(&*editor.store, editor.bytes()));
        }
        if editor.file.path().is_some() {
            // Nothing is at risk yet. A failure is told at the first save.
            _ = editor.history.write(&*editor.store);
        }
        editor
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn file(&self) -> &Arc<SourceFile> {
        &self.file
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn set_text(&mut self, text: String) {
        let was_in_conflict = self.is_in_conflict();
        self.text = text;
        // The typing that held back the file's newer text has been taken out again.
        if was_in_conflict && !self.is_edited() {
            self.take_file_text();
        }
    }

    /// Puts back the text from before the typing, and returns the text with it.
    pub(super) fn set_typing_aside(&mut self) -> String {
        std::mem::replace(&mut self.text, self.base.clone())
    }

    /// Returns the bytes of the line that a quick fix is for, unless it has changed since the file
    /// was saved.
    pub fn place_of(&self, quick_fix: &QuickFix) -> Option<Range<usize>> {
        let saved = quick_fix.place_in(&self.file.text)?;
        let start = same_place(&self.file.text, saved.start, &self.text)?;
        (!self.is_in_conflict()).then_some(start..start + saved.len())
    }

    /// Returns where a line of the file is now, counted from 1, if typing has left it as it was.
    pub fn line_now(&self, saved_line: usize) -> Option<usize> {
        let earlier_lines = self
            .file
            .text
            .split_inclusive('\n')
            .take(saved_line.checked_sub(1)?);
        let start = same_place(
            &self.file.text,
            earlier_lines.map(str::len).sum(),
            &self.text,
        )?;
        Some(self.text[..start].matches('\n').count() + 1)
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.file.encode(&self.text)
    }

    pub fn is_of(&self, file: &SourceFile) -> bool {
        self.file.name == file.name && self.file.origin == file.origin
    }

    pub fn holds_goals_of(&self, rules: &Version) -> bool {
        lessons::goals_path(rules).is_some_and(|path| self.file.path() == Some(&path))
    }

    pub(super) fn is_within(&self, folder: &Path) -> bool {
        self.file
            .path()
            .is_some_and(|path| path.starts_with(folder))
    }

    /// Follows the file to a folder that has moved. Its history and its drafts have moved already.
    pub(super) fn follow_move(&mut self, from: &Path, to: &Path) {
        if let Some(moved) = self.file.moved(from, to) {
            self.file = Arc::new(moved);
            self.history = FileHistory::open(&*self.store, &self.file);
            self.drafts.follow_move(&*self.store, &self.file);
            self.write_draft();
        }
    }

    pub fn is_edited(&self) -> bool {
        self.text != self.base || self.has_failed_save
    }

    /// Whether the file changed under edits that are not saved.
    pub fn is_in_conflict(&self) -> bool {
        self.is_edited() && self.file.text != self.base && self.file.fault.is_none()
    }

    /// Whether an earlier run ended with edits that were never saved.
    pub fn has_leftover(&self) -> bool {
        self.drafts.has_leftover()
    }

    /// Returns the numbers of the saved versions, oldest first.
    pub fn versions(&self) -> Vec<VersionNumber> {
        self.history.numbers()
    }

    /// Returns the version that the text is, unless it has been edited.
    pub fn current_version(&self) -> Option<VersionNumber> {
        if self.is_edited() { None } else { self.number }
    }

    /// Returns the lines, counted from 1, that the typing or else the latest save has changed.
    pub fn changed_lines(&self) -> BTreeSet<usize> {
        if self.is_edited() {
            changed_lines(&self.base, &self.text)
        } else {
            changed_lines(&self.before, &self.text)
        }
    }

    /// Returns the lines that would be new if `other` took this text's place.
    pub(super) fn lines_changed_by(&self, other: &str) -> BTreeSet<usize> {
        changed_lines(&self.text, other)
    }

    pub(super) fn take_reports(&mut self) -> Vec<EditorReport> {
        std::mem::take(&mut self.reports)
    }

    pub(super) fn report(&mut self, report: EditorReport) {
        self.reports.push(report);
    }

    /// Takes in the file as it is now. Typing is never replaced.
    pub(super) fn follow(&mut self, file: &Arc<SourceFile>) {
        if file.text == self.file.text || !has_text(file) {
            self.file = file.clone();
            return;
        }
        self.file = file.clone();
        self.number = Some(self.keep_version(file.encode(&file.text)));
        if !self.is_edited() || self.text == file.text {
            self.text.clone_from(&file.text);
            self.mark_saved();
        }
    }

    fn mark_saved(&mut self) {
        if self.base != self.text {
            self.before = std::mem::replace(&mut self.base, self.text.clone());
        }
        self.has_failed_save = false;
        self.drafts.discard(&*self.store);
    }

    fn keep_version(&mut self, bytes: Vec<u8>) -> VersionNumber {
        let number = self.history.add(&*self.store, bytes);
        let failure = self.history.write(&*self.store).err();
        let was_failing = self.is_history_failing;
        self.is_history_failing = failure.is_some();
        if !was_failing {
            self.reports
                .extend(failure.map(EditorReport::HistoryFailed));
        }
        number
    }

    /// Says whether the typing, if there is any, is now in the store.
    pub(super) fn write_draft(&mut self) -> bool {
        if !self.is_edited() {
            self.drafts.discard(&*self.store);
            return true;
        }
        let failure = self.drafts.write(&*self.store, &self.bytes()).err();
        let was_failing = self.is_draft_failing;
        self.is_draft_failing = failure.is_some();
        if !was_failing {
            self.reports.extend(failure.map(EditorReport::DraftFailed));
        }
        !self.is_draft_failing
    }

    pub(super) fn draft_path(&self) -> &Path {
        self.drafts.own_path()
    }

    pub(super) fn note_failed_save(&mut self, failure: WriteError) {
        self.has_failed_save = true;
        self.reports.push(EditorReport::SaveFailed(failure));
    }

    /// Puts another text in the panel. Typing that was there becomes a version.
    fn replace_text(&mut self, text: String) {
        if self.is_edited() && self.text != text {
            let number = self.keep_version(self.bytes());
            self.reports.push(EditorReport::TypingKept(number));
            if !self.history.is_written(number) {
                self.write_draft();
                self.drafts.leave(&*self.store, &self.file);
            }
        }
        self.text = text;
        if self.text == self.file.text {
            self.mark_saved();
        }
    }

    /// Settles a conflict in the file's favour.
    pub fn take_file_text(&mut self) {
        self.replace_text(self.file.text.clone());
    }

    /// Reads a saved version, and reports it if that fails.
    pub(super) fn read_version(&mut self, number: VersionNumber) -> Option<String> {
        let bytes = self.history.read(&*self.store, number);
        let text = bytes.and_then(|bytes| text_of(&bytes));
        if text.is_none() {
            self.reports
                .push(EditorReport::Unreadable(self.history.path(number)));
        }
        text
    }

    /// Puts an old text in the editor. Returns whether a save may follow, which it may only if it
    /// would lose nothing.
    pub(super) fn go_back_to(&mut self, text: String) -> bool {
        self.replace_text(text);
        if has_text(&self.file) {
            // Its version may have made way for others, or been deleted.
            self.keep_version(self.file.encode(&self.file.text));
        }
        if self.is_edited()
            && let Err(failure) = self.history.write(&*self.store)
        {
            self.reports.push(EditorReport::NotRestored(failure));
            return false;
        }
        true
    }

    pub fn restore_leftover(&mut self) {
        let Some((path, bytes)) = self.take_leftover() else {
            return;
        };
        let Some(text) = text_of(&bytes) else {
            return self.make_version_of_leftover(&path, bytes);
        };
        self.replace_text(text);
        if self.write_draft() {
            self.remove_leftover(&path);
        }
    }

    /// A click in haste must lose nothing, so the draft becomes a version.
    pub fn decline_leftover(&mut self) {
        if let Some((path, bytes)) = self.take_leftover() {
            self.make_version_of_leftover(&path, bytes);
        }
    }

    fn take_leftover(&mut self) -> Option<(PathBuf, Vec<u8>)> {
        let path = self.drafts.take_leftover()?;
        match self.read_whole(&path) {
            Ok(bytes) => Some((path, bytes)),
            Err(_) => {
                self.reports.push(EditorReport::Unreadable(path));
                None
            }
        }
    }

    fn make_version_of_leftover(&mut self, path: &Path, bytes: Vec<u8>) {
        let number = self.keep_version(bytes);
        if self.history.is_written(number) {
            self.reports.push(EditorReport::DraftKept(number));
            self.remove_leftover(path);
        }
    }

    fn remove_leftover(&mut self, path: &Path) {
        if let Err(error) = self.store.remove(path) {
            let failure = WriteError::new(path, error);
            self.reports.push(EditorReport::DraftFailed(failure));
        }
    }

    fn read_whole(&self, path: &Path) -> std::io::Result<Vec<u8>> {
        let bytes = self.store.read(path, limits::HISTORY_BYTES + 1)?;
        if bytes.len() > limits::HISTORY_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        Ok(bytes)
    }

    /// Writes the text to its own file, at `path`.
    pub(super) fn save(&mut self, path: &Path) -> Result<(), WriteError> {
        let failed = |error| WriteError::new(path, error);
        let replaced = match self.read_whole(path) {
            Ok(bytes) => Some(bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(failed(error)),
        };
        let mut kept_at = None;
        if let Some(bytes) = replaced {
            let text = text_of(&bytes);
            if text.as_ref() != Some(&self.base) && text.as_ref() != Some(&self.text) {
                kept_at = Some(self.keep_unseen(path, bytes)?);
            }
        }
        self.store.replace(path, &self.bytes()).map_err(failed)?;
        self.reports
            .extend(kept_at.map(EditorReport::ReplacedTextKept));
        self.now_saved_in(self.store.read_source(&self.file.name, path));
        Ok(())
    }

    /// Keeps a text that a save is about to replace: as a version, or else beside its file.
    fn keep_unseen(&mut self, path: &Path, bytes: Vec<u8>) -> Result<PathBuf, WriteError> {
        let number = self.keep_version(bytes.clone());
        if self.history.is_written(number) {
            return Ok(self.history.path(number));
        }
        let folder = path.parent().unwrap_or(path);
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = format!("{stem}-replaced");
        let aside = self.store.unused_path(folder, &name, ".lua");
        match self.store.create(&aside, &bytes) {
            Ok(()) => Ok(aside),
            Err(error) => Err(WriteError::new(&aside, error)),
        }
    }

    fn now_saved_in(&mut self, file: Arc<SourceFile>) {
        self.file = file;
        self.number = Some(self.keep_version(self.bytes()));
        self.mark_saved();
    }

    /// The text has been written to another file, whose history starts with the one it came from.
    pub(super) fn move_to(&mut self, file: Arc<SourceFile>) {
        self.drafts.discard(&*self.store);
        self.drafts = Drafts::open(&*self.store, &file);
        self.history = FileHistory::open(&*self.store, &file);
        self.history.add(&*self.store, file.encode(&self.base));
        self.now_saved_in(file);
    }
}

/// A file that is missing or unreadable has no text to show.
fn has_text(file: &SourceFile) -> bool {
    file.fault.is_none() || !file.text.is_empty()
}

/// Decodes a file. Returns `None` for bytes that would not come through being edited and saved.
fn text_of(bytes: &[u8]) -> Option<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        return None;
    }
    Some(text.replace("\r\n", "\n").replace('\r', "\n"))
}
