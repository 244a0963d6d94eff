//! An editor for each of the open game's files, and when their drafts are written.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::inactive::InactiveTabs;
use super::saving::{self, SaveOutcome};
use super::tweak::Tweak;
use super::{Editor, EditorReport, VersionNumber};
use crate::clock::Moment;
use crate::source::Version;
use crate::source::phrases;
use crate::workspace::sharing::files_around;
use crate::workspace::{Store, WriteError, games};

/// A draft is written when the typing rests, and at the latest this long after a key.
const TYPING_REST: Duration = Duration::from_millis(300);
const MAX_WITHOUT_DRAFT: Duration = Duration::from_secs(1);
const DRAFT_RETRY: Duration = Duration::from_secs(5);

/// A window may have two workspaces, and an undo in one must never bring back the other's text.
static NEXT_ID: AtomicU64 = AtomicU64::new(1);

/// When the next drafts are to be written.
#[derive(Clone, Copy)]
struct DraftTimes {
    at_rest: Moment,
    at_the_latest: Moment,
}

/// A saved version of a file that is being shown, read-only, in place of the editor's text.
pub struct OldVersion {
    pub number: VersionNumber,
    pub text: String,
    /// The lines that differ from the editor's text, counted from 1.
    pub changed_lines: BTreeSet<usize>,
}

/// The tabs of the code panel: an [`Editor`] for each file of the open game.
pub struct Editors {
    store: Rc<dyn Store>,
    /// The main file's editor comes first.
    editors: Vec<Editor>,
    open: usize,
    old_version: Option<OldVersion>,
    /// The names of files that have been opened, and have a tab whether or not the rules load them.
    opened: Vec<String>,
    inactive: InactiveTabs,
    draft_times: Option<DraftTimes>,
    tweak: Option<Tweak>,
}

impl Editors {
    pub fn new(store: Rc<dyn Store>, files: &Version) -> Self {
        let mut editors = Self {
            store,
            editors: Vec::new(),
            open: 0,
            old_version: None,
            opened: Vec::new(),
            inactive: InactiveTabs::default(),
            draft_times: None,
            tweak: None,
        };
        editors.follow(files);
        editors
    }

    pub fn all(&self) -> &[Editor] {
        &self.editors
    }

    pub fn main(&self) -> &Editor {
        &self.editors[0]
    }

    pub fn open(&self) -> &Editor {
        &self.editors[self.open]
    }

    pub fn open_mut(&mut self) -> &mut Editor {
        &mut self.editors[self.open]
    }

    pub fn named(&self, file_name: &str) -> Option<&Editor> {
        self.editors
            .iter()
            .find(|editor| editor.file().name == file_name)
    }

    pub fn switch_to(&mut self, id: u64) {
        if let Some(index) = self.editors.iter().position(|editor| editor.id() == id) {
            self.open = index;
            self.old_version = None;
        }
    }

    /// `name` is a file's path within the game's folder.
    pub fn open_tab(&mut self, name: &str, files: &Version) {
        if self.named(name).is_none() {
            self.opened.push(name.to_owned());
            self.follow(files);
        }
        if let Some(editor) = self.named(name) {
            self.switch_to(editor.id());
        }
    }

    /// Closes the tab of a file that is about to be removed. Its typing stays as a draft.
    pub fn close_tab(&mut self, name: &str) {
        self.opened.retain(|opened| opened != name);
        let is_closed = |editor: &mut Editor| editor.file().name == name && editor.write_draft();
        let was_open = self.editors[self.open].id();
        self.editors.extract_if(1.., is_closed).for_each(drop);
        let is_still_open = |editor: &Editor| editor.id() == was_open;
        self.open = self.editors.iter().position(is_still_open).unwrap_or(0);
    }

    /// Puts the tabs away, and opens those of another game.
    pub fn open_game(&mut self, files: &Version) {
        self.write_drafts();
        self.inactive.put_away(std::mem::take(&mut self.editors));
        self.editors = self.inactive.take_out(&files.main);
        self.opened.clear();
        self.tweak = None;
        self.follow(files);
        self.open = 0;
    }

    pub fn old_version(&self) -> Option<&OldVersion> {
        self.old_version.as_ref()
    }

    pub fn show_version(&mut self, number: VersionNumber) {
        self.old_version = None;
        let editor = self.open_mut();
        if editor.current_version() != Some(number)
            && let Some(text) = editor.read_version(number)
        {
            self.old_version = Some(OldVersion {
                number,
                changed_lines: editor.lines_changed_by(&text),
                text,
            });
        }
    }

    pub fn hide_version(&mut self) {
        self.old_version = None;
    }

    /// Gives the editor the version that is shown. Says whether it is safe to save.
    pub fn restore_version(&mut self) -> bool {
        match self.old_version.take() {
            Some(version) => self.open_mut().go_back_to(version.text),
            None => false,
        }
    }

    pub fn has_edits(&self) -> bool {
        self.editors.iter().any(Editor::is_edited)
    }

    /// Takes in the open game's files as they are now.
    pub fn follow(&mut self, files: &Version) {
        let mut was_open = self.editors.get(self.open).map(Editor::id);
        let mut old = std::mem::take(&mut self.editors);
        let read = |name: &String| {
            Some(
                self.store
                    .read_source(name, &files.main.path()?.with_file_name(name)),
            )
        };
        let opened: Vec<_> = self.opened.iter().filter_map(read).collect();
        for file in files.files().chain(&opened) {
            // Two names can lead `require` to one file.
            if self.editors.iter().any(|editor| editor.is_of(file)) {
                continue;
            }
            let file = &phrases::as_shown(file);
            let editor = match old.iter().position(|editor| editor.is_of(file)) {
                Some(index) if file.is_built_in() && old[index].is_edited() => old.remove(index),
                Some(index) if !file.is_built_in() || old[index].file() == file => {
                    let mut editor = old.remove(index);
                    editor.follow(file);
                    editor
                }
                // A built-in with no typing in it is opened afresh in another language.
                replaced => {
                    let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
                    let editor = Editor::open(self.store.clone(), id, file.clone());
                    if replaced.is_some_and(|index| was_open == Some(old[index].id())) {
                        was_open = Some(editor.id());
                    }
                    editor
                }
            };
            self.editors.push(editor);
        }
        // A file that the rules no longer load keeps its tab for as long as it has typing in it.
        for mut editor in old {
            if editor.is_edited() {
                self.editors.push(editor);
            } else {
                editor.write_draft();
            }
        }
        self.open = 0;
        self.old_version = None;
        if let Some(id) = was_open {
            self.switch_to(id);
        }
    }

    /// Returns the editors of the open game, and those that hold typing in other games.
    fn every_editor(&mut self) -> impl Iterator<Item = &mut Editor> {
        self.editors.iter_mut().chain(self.inactive.editors_mut())
    }

    /// Writes the drafts of a folder that is about to move, so that its typing can move with it.
    pub fn write_drafts_within(&mut self, folder: &Path) -> Result<(), WriteError> {
        for editor in self.every_editor() {
            if editor.is_within(folder) && !editor.write_draft() {
                return Err(WriteError::edits_not_kept(folder));
            }
        }
        Ok(())
    }

    /// Follows the files of a game whose folder has moved.
    pub fn follow_move(&mut self, from: &Path, to: &Path) {
        self.every_editor()
            .for_each(|editor| editor.follow_move(from, to));
    }

    /// Drops the tabs of a game that has been deleted for good.
    pub fn forget_within(&mut self, folder: &Path) {
        self.inactive.forget_within(folder);
    }

    /// Writes a game whose folder has gone into that folder again, so that a save leaves it whole.
    pub fn put_back(&self, files: &Version, folder: &Path) -> Result<(), WriteError> {
        let mut contents = files_around(&*self.store, files).unwrap_or_default();
        for file in self
            .editors
            .iter()
            .map(Editor::file)
            .filter(|file| file.path().is_some_and(|path| path.starts_with(folder)))
        {
            contents.insert(file.name.clone(), file.encode(&file.text));
        }
        games::write(&*self.store, folder, &contents).map(drop)
    }

    pub fn report_failed_save(&mut self, failure: WriteError) {
        self.open_mut().report(EditorReport::SaveFailed(failure));
    }

    /// The unsaved text of each file in a game's folder, open or not, by its path within that.
    pub fn typing_within(&self, folder: &Path) -> Vec<(String, Vec<u8>)> {
        let editors = self.editors.iter().chain(self.inactive.editors());
        let edited = editors.filter(|editor| editor.is_edited() && editor.is_within(folder));
        edited
            .map(|editor| (editor.file().name.clone(), editor.bytes()))
            .collect()
    }

    /// Gives the open editor the text that typing has made of it.
    pub fn type_text(&mut self, text: String, now: Moment) {
        self.open_mut().set_text(text);
        self.plan_drafts(now);
    }

    /// Arranges for drafts to be written soon, since a text has changed.
    pub fn plan_drafts(&mut self, now: Moment) {
        let mut at_the_latest = now + MAX_WITHOUT_DRAFT;
        if let Some(times) = self.draft_times {
            at_the_latest = at_the_latest.min(times.at_the_latest);
        }
        self.draft_times = Some(DraftTimes {
            at_rest: now + TYPING_REST,
            at_the_latest,
        });
    }

    /// Returns when [`Self::write_due_drafts`] next has something to do.
    pub fn drafts_due(&self) -> Option<Moment> {
        let times = self.draft_times?;
        Some(times.at_rest.min(times.at_the_latest))
    }

    pub fn write_due_drafts(&mut self, now: Moment) {
        if self.drafts_due().is_some_and(|due| due <= now) {
            self.draft_times = (!self.write_drafts()).then_some(DraftTimes {
                at_rest: now + DRAFT_RETRY,
                at_the_latest: now + DRAFT_RETRY,
            });
        }
    }

    /// Says whether all the typing is now in the store.
    pub fn write_drafts(&mut self) -> bool {
        let failures = self
            .every_editor()
            .map(Editor::write_draft)
            .filter(|is_written| !is_written);
        failures.count() == 0
    }

    pub fn is_tweaking(&self) -> bool {
        self.tweak.is_some()
    }

    /// Tries `value` at this place in the open text. Returns the rules to play meanwhile.
    pub fn tweak(
        &mut self,
        place: Range<usize>,
        value: String,
        new_rule: Option<String>,
        playing: &Version,
    ) -> Option<Version> {
        if self.tweak.is_none() && !self.open().is_in_conflict() {
            self.tweak = Tweak::begin(self.open(), place);
        }
        let tweak = self.tweak.as_mut()?;
        tweak.set_value(value, new_rule);
        Some(tweak.applied_to(playing))
    }

    /// Abandons the tweak, and returns whether there was one.
    pub fn drop_tweak(&mut self) -> bool {
        self.tweak.take().is_some()
    }

    /// Saves the tweak if there is one, or else every text that has edits. `playing` is the
    /// version that the game has.
    pub fn save(&mut self, playing: &Version) -> SaveOutcome {
        self.old_version = None;
        match self.tweak.take() {
            Some(tweak) if tweak.still_fits(self.open()) => self.save_tweak(&tweak, playing),
            Some(_) => SaveOutcome::Nothing,
            None => saving::save(&*self.store, &mut self.editors, self.open, playing),
        }
    }

    fn save_tweak(&mut self, tweak: &Tweak, playing: &Version) -> SaveOutcome {
        let editors = self.editors.iter_mut();
        let mut typing: Vec<String> = editors.map(Editor::set_typing_aside).collect();
        typing[self.open] = tweak.text_with_typing();
        self.open_mut().set_text(tweak.text_to_save());
        let saving = saving::save(&*self.store, &mut self.editors, self.open, playing);
        for (editor, text) in self.editors.iter_mut().zip(typing) {
            editor.set_text(text);
            editor.write_draft();
        }
        saving
    }

    /// Reports a late failure in the editor that it concerns, or gives it back if there is none.
    pub fn note_late_failure(&mut self, failure: WriteError, now: Moment) -> Option<WriteError> {
        let is_its = |editor: &&mut Editor| {
            editor.file().path() == Some(&failure.path) || editor.draft_path() == failure.path
        };
        let Some(editor) = self.every_editor().find(is_its) else {
            return Some(failure);
        };
        if editor.draft_path() == failure.path {
            editor.report(EditorReport::DraftFailed(failure));
        } else {
            editor.note_failed_save(failure);
            self.plan_drafts(now);
        }
        None
    }

    pub fn take_reports(&mut self) -> Vec<EditorReport> {
        self.every_editor().flat_map(Editor::take_reports).collect()
    }

    /// Writes the last drafts, and reports where they are.
    pub fn close(&mut self) {
        for editor in self.every_editor() {
            if !editor.write_draft() {
                editor.report(EditorReport::UnsavedNowhere(editor.text().to_owned()));
            } else if editor.is_edited() {
                editor.report(EditorReport::UnsavedKept(editor.draft_path().to_owned()));
            }
        }
    }
}
