//! All that one window has open: one game, with its files, its tabs and its records.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::game_files::{FileChange, GameFiles};
use super::modules::Module;
use super::moves::MovesSeen;
use super::{
    Editors, GameLibrary, KeptFileError, KeptFiles, Preferences, PreferencesError, PreferencesFile,
    RecordKey, SaveOutcome, Score, ScoreBook, Store, Waker, WriteError, games, lessons, library,
};
use crate::assist::recipes;
use crate::clock::Moment;
use crate::engine::View;
use crate::engine::protocol::{
    Frame, GameResult, KeptChange, KeptOwner, Revision, RevisionKind, SavedData,
};
use crate::source::Version;
use crate::text::spliced;

/// What another program or window has done to the open game's files.
pub enum ExternalChange {
    /// Nothing has changed that the game would notice. Its goals may have changed.
    Unnoticed,
    /// The same text has been saved again.
    Touched,
    Revised(Box<Revision>),
    /// The game's folder has gone, and Moonsnake did not move it. It plays on, and a save puts it back.
    Removed,
}

/// All that one window has open: one game with its files and tabs, and the user's scores and
/// settings.
pub struct Workspace {
    store: Rc<dyn Store>,
    files: GameFiles,
    moves_seen: MovesSeen,
    /// Whether all that is new in the latest revision is where the files are.
    has_only_moved: bool,
    /// The user's own rules from outside My games, to come back to.
    own_files: Option<Arc<Version>>,
    editors: Editors,
    scores: ScoreBook,
    kept: KeptFiles,
    library: GameLibrary,
    preferences: PreferencesFile,
}

impl Workspace {
    /// `waker` is called when [`Self::look_outside`] has something to look at.
    pub fn open(
        store: Rc<dyn Store>,
        files: Arc<Version>,
        waker: Waker,
    ) -> (Self, Option<PreferencesError>) {
        let (preferences, error) = PreferencesFile::open(&*store);
        if let Some(main) = files.main.path() {
            library::mark_as_last(&*store, main);
        }
        let mut workspace = Self {
            library: GameLibrary::read(&*store),
            editors: Editors::new(store.clone(), &files),
            scores: ScoreBook::open(&*store, &files),
            kept: KeptFiles::default(),
            own_files: None,
            moves_seen: MovesSeen::now(&*store),
            has_only_moved: false,
            files: GameFiles::new(store.clone(), files, waker),
            preferences,
            store,
        };
        workspace.note_own_files();
        (workspace, error)
    }

    pub fn store(&self) -> &dyn Store {
        &*self.store
    }

    pub fn files(&self) -> &Arc<Version> {
        self.files.current()
    }

    /// Whether a frame was made with the newest files, even those of a value that is being dragged.
    pub fn is_up_to_date(&self, frame: &Frame) -> bool {
        frame.revision == Some(self.files.revision())
    }

    pub fn editors(&self) -> &Editors {
        &self.editors
    }

    pub fn editors_mut(&mut self) -> &mut Editors {
        &mut self.editors
    }

    pub fn scores(&self) -> &ScoreBook {
        &self.scores
    }

    pub fn library(&self) -> &GameLibrary {
        &self.library
    }

    pub fn reread_library(&mut self) {
        self.library = GameLibrary::read(&*self.store);
    }

    /// Returns the best score under rules that are not playing. It reads their scores afresh.
    pub fn best_under(&self, rules: &Version, view: &View) -> Option<i64> {
        ScoreBook::open(&*self.store, rules).best(&RecordKey::of(rules, view))
    }

    pub fn preferences(&self) -> &Preferences {
        self.preferences.current()
    }

    pub fn own_files(&self) -> Option<&Version> {
        self.own_files.as_deref()
    }

    /// Leaves the open game for another. Typing in the one that is left waits for its return.
    pub fn open_game(&mut self, files: Version) -> Revision {
        self.editors.open_game(&files);
        self.revise(files, RevisionKind::Opened)
    }

    fn revise(&mut self, files: Version, kind: RevisionKind) -> Revision {
        let is_elsewhere = !self.is_playing(&files);
        let revision = self.files.revise(files, kind);
        self.has_only_moved = false;
        if is_elsewhere || kind == RevisionKind::Opened {
            self.moves_seen = MovesSeen::now(&*self.store);
        }
        if is_elsewhere {
            self.scores = ScoreBook::open(&*self.store, self.files.current());
            self.reread_library();
            if let Some(main) = self.files().main.path() {
                library::mark_as_last(&*self.store, main);
            }
        }
        self.note_own_files();
        revision
    }

    fn note_own_files(&mut self) {
        let main = self.files().main.path();
        let is_unlisted = main.is_some_and(|main| !games::is_listed(&*self.store, main));
        if is_unlisted && self.deleted_folder().is_none() {
            self.own_files = Some(self.files().clone());
        }
    }

    /// Gives a tab to each file that the rules have turned out to require. Says whether the frame
    /// had any news of the files.
    pub fn take_in_frame(&mut self, frame: &Frame) -> bool {
        let is_news = !self.editors.is_tweaking()
            && (frame.revision)
                .is_some_and(|revision| self.files.take_in_load(revision, &frame.files));
        if is_news {
            self.editors.follow(self.files.current());
            self.note_own_files();
        }
        is_news
    }

    /// Looks for changes by other programs. Returns `None` unless the watch has seen a write to the
    /// game's folder.
    pub fn look_outside(&mut self) -> Option<ExternalChange> {
        let signal = self.files.take_signal()?;
        if let Some(revision) = self.follow_move() {
            return Some(ExternalChange::Revised(Box::new(revision)));
        }
        if self.missing_folder().is_some() {
            return Some(ExternalChange::Removed);
        }
        let outside = match self.files.look(signal) {
            FileChange::Nothing => ExternalChange::Unnoticed,
            FileChange::Touched => ExternalChange::Touched,
            FileChange::Changed(files) => {
                let kind = match self.editors.drop_tweak() {
                    true => RevisionKind::Restored,
                    false => RevisionKind::Saved,
                };
                ExternalChange::Revised(Box::new(self.revise(*files, kind)))
            }
        };
        self.editors.follow(self.files.current());
        Some(outside)
    }

    fn folder(&self) -> Option<&Path> {
        self.files().main.path()?.parent()
    }

    /// The folder of the open game, if that was one of My games and is no longer there.
    fn missing_folder(&self) -> Option<PathBuf> {
        let folder = self.folder()?;
        let main = self.files().main.path()?;
        let was_own = games::is_listed(&*self.store, main) || games::is_deleted(folder);
        (was_own && !self.store.exists(folder)).then(|| folder.to_owned())
    }

    /// Where the open game is, if another window has deleted it.
    pub fn deleted_folder(&self) -> Option<PathBuf> {
        let folder = self.folder()?;
        games::is_deleted(folder).then(|| folder.to_owned())
    }

    pub fn has_only_moved(&self) -> bool {
        self.has_only_moved
    }

    /// Goes after a game that another window has renamed, deleted or brought back.
    fn follow_move(&mut self) -> Option<Revision> {
        let from = self.folder()?.to_owned();
        let to = self.moves_seen.destination(&*self.store, &from)?;
        self.editors.follow_move(&from, &to);
        Some(self.revise_after_move(&from, &to))
    }

    fn revise_after_move(&mut self, from: &Path, to: &Path) -> Revision {
        let files = self.files.after_move(from, to);
        let has_same_texts = files.plays_as(self.files());
        let revision = self.revise(files, RevisionKind::Saved);
        self.editors.follow(self.files.current());
        self.has_only_moved = has_same_texts;
        revision
    }

    /// Writes all that is unwritten, before the window shows another workspace.
    pub fn put_aside(&mut self) {
        self.write_kept();
        self.editors.write_drafts();
    }

    /// Opens the same game again, as it is now.
    pub fn take_up(&mut self) -> Revision {
        let files = self.files().reread(&*self.store);
        self.editors.follow(&files);
        self.revise(files, RevisionKind::Opened)
    }

    /// Returns a revision of the stored files, for an engine that is playing others.
    pub fn restore(&mut self) -> Revision {
        self.editors.drop_tweak();
        self.revise(Version::clone(self.files()), RevisionKind::Restored)
    }

    pub fn switch_mod(&mut self, name: &str) -> Revision {
        self.editors.drop_tweak();
        let files = Version::clone(self.files()).with_mod_switched(name);
        self.revise(files, RevisionKind::Saved)
    }

    /// Tries a value in the open text, until a save. `new_rule` is a line that the value needs.
    pub fn tweak(
        &mut self,
        place: Range<usize>,
        value: String,
        new_rule: Option<String>,
    ) -> Option<Revision> {
        let files = self
            .editors
            .tweak(place, value, new_rule, self.files.current())?;
        Some(self.revise(files, RevisionKind::Dragged))
    }

    /// Saves every text of this game that has edits. `None` if the game need not hear of it.
    pub fn save(&mut self) -> Option<Revision> {
        let was_dragging = self.editors.is_tweaking();
        let moved = match self.put_back_if_removed() {
            Ok(moved) => moved,
            Err(failure) => {
                self.editors.report_failed_save(failure);
                return None;
            }
        };
        let playing = self.files.current();
        let files = match self.editors.save(playing) {
            SaveOutcome::Saved(files) => files,
            SaveOutcome::Moved(copy) => {
                self.kept
                    .copy(&*self.store, &KeptOwner::of(playing), KeptOwner::of(&copy));
                copy
            }
            SaveOutcome::Nothing if moved.is_some() => return moved,
            // The dragged value must not play on unsaved.
            SaveOutcome::Nothing => return was_dragging.then(|| self.restore()),
        };
        Some(self.revise(files, RevisionKind::Saved))
    }

    /// Call this before any write into the game's folder, or that write would be all that is there.
    /// There is a revision if the game is now in another folder.
    pub fn put_back_if_removed(&mut self) -> Result<Option<Revision>, WriteError> {
        let moved = self.follow_move();
        if let Some(folder) = self.missing_folder() {
            self.editors.put_back(self.files.current(), &folder)?;
        }
        match self.deleted_folder() {
            Some(deleted) => {
                self.move_game(&deleted, &games::restored_place(&*self.store, &deleted))
            }
            None => Ok(moved),
        }
    }

    /// Has the rules require a file that may not be there yet, at their end so that no later line
    /// undoes it. It takes a save, which also gives rules that are not the user's a folder.
    pub fn require(&mut self, module: &Module, now: Moment) -> Option<Revision> {
        if !self.files().required.contains_key(module.name()) {
            let text = self.editors.main().text();
            let (place, addition) = recipes::insertion(&module.require_line(), text);
            let text = spliced(text, place, &addition);
            self.editors.switch_to(self.editors.main().id());
            self.editors.type_text(text, now);
        }
        self.save()
    }

    /// Makes an empty file in the game's folder, and gives it a tab.
    pub fn add_file(&mut self, name: &str) -> Result<Option<Revision>, WriteError> {
        let Some(main) = self.files().main.path() else {
            return Ok(None);
        };
        let path = main.with_file_name(name);
        self.store
            .create(&path, b"")
            .map_err(|error| WriteError::new(&path, error))?;
        let revision = self.revise(self.files().reread(&*self.store), RevisionKind::Saved);
        self.open_tab(name);
        Ok(Some(revision))
    }

    /// Reads the files again, after the window itself has added or removed one.
    pub fn reread(&mut self) -> Option<Revision> {
        let files = self.files().reread(&*self.store);
        self.editors.follow(&files);
        (!files.plays_as(self.files())).then(|| self.revise(files, RevisionKind::Saved))
    }

    /// Opens a tab for a Lua file in the game's folder, whether or not the rules load it.
    pub fn open_tab(&mut self, name: &str) {
        self.editors.open_tab(name, self.files.current());
    }

    /// Gives the goals at `path` a tab, and first makes them if there are none.
    pub fn open_goals(&mut self, path: &Path) -> Result<(), WriteError> {
        if !self.store.exists(path) {
            let made = self.store.create(path, lessons::first_goals().as_bytes());
            made.map_err(|error| WriteError::new(path, error))?;
        }
        self.open_tab(&games::file_name(path));
        Ok(())
    }

    /// Whether these rules are a version of the open game's.
    pub fn is_playing(&self, rules: &Version) -> bool {
        KeptOwner::of(rules) == KeptOwner::of(self.files())
    }

    pub fn is_playing_in(&self, folder: &Path) -> bool {
        self.folder() == Some(folder)
    }

    /// Moves a game's folder, and its tabs go with it. There is a revision if it is the open game.
    pub fn move_game(&mut self, from: &Path, to: &Path) -> Result<Option<Revision>, WriteError> {
        self.editors.write_drafts_within(from)?;
        self.write_kept();
        games::relocate(&*self.store, from, to)?;
        self.editors.follow_move(from, to);
        self.reread_library();
        if !self.is_playing_in(from) {
            return Ok(None);
        }
        Ok(Some(self.revise_after_move(from, to)))
    }

    pub fn renew_record(&mut self, frame: &Frame) {
        if !frame.is_replay && self.is_playing(&frame.good) {
            let key = RecordKey::of(&frame.good, &frame.view);
            self.scores.renew_record(&*self.store, &key);
        }
    }

    pub fn add_score(&mut self, result: &GameResult) -> Result<(), WriteError> {
        let today = self.store.today();
        let score = Score::of(&result.view, &result.version, result.is_practice, today);
        if self.is_playing(&result.version) {
            return self.scores.add(&*self.store, score);
        }
        ScoreBook::open(&*self.store, &result.version).add(&*self.store, score)
    }

    /// Returns the kept data and the date for a game of these rules that is about to begin.
    pub fn saved_data(&mut self, rules: &Version) -> SavedData {
        let owner = KeptOwner::of(rules);
        SavedData {
            kept: Arc::new(self.kept.read(&*self.store, &owner)),
            today: self.store.local_day(),
            owner,
        }
    }

    pub fn note_new_game(&mut self) {
        self.kept.note_new_game();
    }

    pub fn keep(&mut self, change: KeptChange) {
        self.kept.add(change);
    }

    pub fn write_kept(&mut self) {
        self.kept.write(&*self.store);
    }

    /// Writes `game.kept` if it is time, and returns when there will be more to write.
    pub fn write_kept_if_due(&mut self, now: Moment) -> Option<Moment> {
        self.kept.write_if_due(&*self.store, now)
    }

    /// Says whether another window has just been found playing with what this game keeps.
    pub fn take_is_kept_elsewhere(&mut self) -> bool {
        self.kept.take_is_overtaken()
    }

    pub fn take_kept_faults(&mut self) -> Vec<KeptFileError> {
        self.kept.take_faults()
    }

    /// Shows the comments of the open built-ins in the language that is now current.
    pub fn follow_language(&mut self) {
        self.editors.follow(self.files.current());
    }

    pub fn set_preferences(&mut self, preferences: Preferences) -> Result<(), WriteError> {
        self.preferences.set(&*self.store, preferences)
    }

    /// Returns the writes that have failed since they seemed to work. An editor reports its own.
    pub fn take_late_failures(&mut self, now: Moment) -> Vec<WriteError> {
        let failures = self.store.take_late_failures().into_iter();
        failures
            .filter_map(|failure| self.editors.note_late_failure(failure, now))
            .collect()
    }
}
