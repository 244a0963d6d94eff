//! An editor for each file that is playing, and when their drafts are written.

use std::collections::BTreeSet;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::saving::{self, Saving};
use super::tweak::Tweak;
use super::{Editor, Report, VersionNumber};
use crate::clock::Moment;
use crate::source::{GOALS_NAME, Version};
use crate::workspace::{Failure, Store, lessons};

/// A draft is written when the typing rests, and at the latest this long after a key.
const TYPING_REST: Duration = Duration::from_millis(300);
const LONGEST_WITHOUT_DRAFT: Duration = Duration::from_secs(1);
const DRAFT_RETRY: Duration = Duration::from_secs(5);

/// A window may have two workspaces, and an undo in one must never bring back the other's text.
static NEXT_ID: AtomicU64 = AtomicU64::new(1);

/// When the next drafts are to be written.
#[derive(Clone, Copy)]
struct DraftTimes {
    at_rest: Moment,
    at_the_latest: Moment,
}

/// A saved version, shown in place of the open editor's text. It changes nothing.
pub struct OldVersion {
    pub number: VersionNumber,
    pub text: String,
    /// Where it differs from the editor's text, counted from 1.
    pub changed_lines: BTreeSet<usize>,
}

pub struct Editors {
    store: Rc<dyn Store>,
    /// The main file's comes first.
    editors: Vec<Editor>,
    open: usize,
    old_version: Option<OldVersion>,
    /// The name of a new file, whose tab comes to the front once the game has loaded it.
    awaited: Option<String>,
    /// The game does not load its goals, so they have a tab only once it has been asked for.
    goals: Option<PathBuf>,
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
            awaited: None,
            goals: None,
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

    pub fn open_when_it_comes(&mut self, file_name: String) {
        self.awaited = Some(file_name);
    }

    pub fn open_goals(&mut self, files: &Version) {
        self.goals = lessons::goals_path(files);
        self.open_when_it_comes(GOALS_NAME.into());
        self.follow(files);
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

    /// Takes in the files that are playing now.
    pub fn follow(&mut self, files: &Version) {
        let was_open = self.editors.get(self.open).map(Editor::id);
        let mut old = std::mem::take(&mut self.editors);
        self.goals
            .take_if(|path| Some(&*path) != lessons::goals_path(files).as_ref());
        let goals = self
            .goals
            .as_ref()
            .map(|path| self.store.read_source(GOALS_NAME, path));
        for file in files.files().chain(&goals) {
            // Two names can lead `require` to one file.
            if self.editors.iter().any(|editor| editor.is_of(file)) {
                continue;
            }
            let editor = match old.iter().position(|editor| editor.is_of(file)) {
                Some(index) => {
                    let mut editor = old.remove(index);
                    editor.follow(file);
                    editor
                }
                None => {
                    let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
                    Editor::open(self.store.clone(), id, file.clone())
                }
            };
            self.editors.push(editor);
        }
        self.open = 0;
        self.old_version = None;
        if let Some(id) = was_open {
            self.switch_to(id);
        }
        let is_awaited = |editor: &Editor| self.awaited.as_ref() == Some(&editor.file().name);
        if let Some(index) = self.editors.iter().position(is_awaited) {
            self.open = index;
            self.awaited = None;
        }
        // A file that is no longer playing keeps its tab for as long as it has typing in it.
        for mut editor in old {
            if editor.is_edited() {
                self.editors.push(editor);
            } else {
                editor.write_draft();
            }
        }
    }

    /// Before a folder moves, so that the typing in its files can move with it.
    pub fn write_drafts_within(&mut self, folder: &Path) -> Result<(), Failure> {
        for editor in &mut self.editors {
            if is_within(editor, folder) && !editor.write_draft() {
                let error = io::Error::other("its unsaved edits cannot be kept");
                return Err(Failure::new(folder, error));
            }
        }
        Ok(())
    }

    /// After a folder has moved. `files` are the ones that play from now on.
    pub fn close_within(&mut self, folder: &Path, files: &Version) {
        self.editors.retain(|editor| !is_within(editor, folder));
        self.follow(files);
        self.open = 0;
    }

    /// Gives the open editor the text that typing has made of it.
    pub fn type_text(&mut self, text: String, now: Moment) {
        self.open_mut().set_text(text);
        self.plan_drafts(now);
    }

    /// Drafts are to be written soon, since a text has changed.
    pub fn plan_drafts(&mut self, now: Moment) {
        let mut at_the_latest = now + LONGEST_WITHOUT_DRAFT;
        if let Some(times) = self.draft_times {
            at_the_latest = at_the_latest.min(times.at_the_latest);
        }
        self.draft_times = Some(DraftTimes {
            at_rest: now + TYPING_REST,
            at_the_latest,
        });
    }

    /// When [`Self::write_due_drafts`] next has something to do.
    pub fn drafts_due(&self) -> Option<Moment> {
        let times = self.draft_times?;
        Some(times.at_rest.min(times.at_the_latest))
    }

    pub fn write_due_drafts(&mut self, now: Moment) {
        if self.drafts_due().is_none_or(|due| now < due) {
            return;
        }
        self.draft_times = None;
        for editor in &mut self.editors {
            if !editor.write_draft() {
                self.draft_times = Some(DraftTimes {
                    at_rest: now + DRAFT_RETRY,
                    at_the_latest: now + DRAFT_RETRY,
                });
            }
        }
    }

    pub fn is_tweaking(&self) -> bool {
        self.tweak.is_some()
    }

    /// Tries `value` at this place in the open text. Returns the rules to play meanwhile.
    pub fn tweak(
        &mut self,
        place: Range<usize>,
        value: String,
        playing: &Version,
    ) -> Option<Version> {
        if self.tweak.is_none() && !self.open().is_in_conflict() {
            self.tweak = Tweak::begin(self.open(), place);
        }
        let tweak = self.tweak.as_mut()?;
        tweak.set_value(value);
        Some(tweak.applied_to(playing))
    }

    pub fn drop_tweak(&mut self) {
        self.tweak = None;
    }

    /// Whether the text or the file has changed under the tweak.
    pub fn is_tweak_outdated(&self) -> bool {
        let is_outdated = |tweak: &Tweak| !tweak.still_fits(self.open());
        self.tweak.as_ref().is_some_and(is_outdated)
    }

    /// Saves the tweak if there is one, or else every text that has edits. `playing` is the
    /// version that the game has.
    pub fn save(&mut self, playing: &Version) -> Saving {
        self.old_version = None;
        match self.tweak.take() {
            Some(tweak) if tweak.still_fits(self.open()) => self.save_tweak(&tweak, playing),
            Some(_) => Saving::Nothing,
            None => saving::save(&*self.store, &mut self.editors, self.open, playing),
        }
    }

    fn save_tweak(&mut self, tweak: &Tweak, playing: &Version) -> Saving {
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

    /// Gives the failure back if it has nothing to do with an editor.
    pub fn note_late_failure(&mut self, failure: Failure, now: Moment) -> Option<Failure> {
        for editor in &mut self.editors {
            if editor.file().path() == Some(&failure.path) {
                editor.lose_save(failure);
                self.plan_drafts(now);
                return None;
            }
            if editor.draft_path() == failure.path {
                editor.report(Report::DraftFailed(failure));
                return None;
            }
        }
        Some(failure)
    }

    pub fn take_reports(&mut self) -> Vec<Report> {
        let editors = self.editors.iter_mut();
        editors.flat_map(Editor::take_reports).collect()
    }

    /// Writes the last drafts, and reports where they are.
    pub fn close(&mut self) {
        for editor in &mut self.editors {
            if !editor.write_draft() {
                editor.report(Report::UnsavedNowhere(editor.text().to_owned()));
            } else if editor.is_edited() {
                editor.report(Report::UnsavedKept(editor.draft_path().to_owned()));
            }
        }
    }
}

fn is_within(editor: &Editor, folder: &Path) -> bool {
    editor
        .file()
        .path()
        .is_some_and(|path| path.starts_with(folder))
}
