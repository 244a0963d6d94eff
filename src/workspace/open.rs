//! All that one window has open: one game, with its files, its tabs and its records.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::game_files::{Finding, GameFiles};
use super::modules::Module;
use super::{
    Editors, Failure, KeptBook, KeptFault, Preferences, PreferencesFile, Saving, Score, ScoreBook,
    Shelf, Store, Unusable, Waker, games, lessons, moves, sharing, shelf,
};
use crate::assist::recipes;
use crate::clock::Moment;
use crate::engine::protocol::{
    Frame, GameResult, KeptChange, KeptOwner, Revision, RevisionKind, Surroundings,
};
use crate::source::Version;
use crate::text::spliced;

/// What another program or window has done to the open game.
pub enum Outside {
    /// Nothing that the game would notice. Its goals may have changed.
    Unnoticed,
    /// It has saved the same text again.
    Touched,
    Revised(Box<Revision>),
    /// The game's folder has gone. It plays on, and a save puts it back.
    Removed,
}

pub struct Workspace {
    store: Rc<dyn Store>,
    files: GameFiles,
    /// The user's own rules from outside the shelf, to come back to.
    own_files: Option<Arc<Version>>,
    editors: Editors,
    scores: ScoreBook,
    kept: KeptBook,
    shelf: Shelf,
    preferences: PreferencesFile,
}

impl Workspace {
    /// `waker` is called when [`Self::look_outside`] has something to look at.
    pub fn open(
        store: Rc<dyn Store>,
        files: Arc<Version>,
        waker: Waker,
    ) -> (Self, Option<Unusable>) {
        let (preferences, unusable) = PreferencesFile::open(&*store);
        if let Some(main) = files.main.path() {
            shelf::mark_as_last(&*store, main);
        }
        let mut workspace = Self {
            shelf: Shelf::read(&*store),
            editors: Editors::new(store.clone(), &files),
            scores: ScoreBook::open(&*store, &files),
            kept: KeptBook::default(),
            own_files: None,
            files: GameFiles::new(store.clone(), files, waker),
            preferences,
            store,
        };
        workspace.note_own_files();
        (workspace, unusable)
    }

    pub fn store(&self) -> &dyn Store {
        &*self.store
    }

    pub fn files(&self) -> &Arc<Version> {
        self.files.current()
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

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn reread_shelf(&mut self) {
        self.shelf = Shelf::read(&*self.store);
    }

    /// For rules that are not playing. It reads their scores afresh.
    pub fn best_under(&self, rules: &Version) -> Option<i64> {
        ScoreBook::open(&*self.store, rules).best(rules)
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
        if is_elsewhere {
            self.scores = ScoreBook::open(&*self.store, self.files.current());
            self.reread_shelf();
            if let Some(main) = self.files().main.path() {
                shelf::mark_as_last(&*self.store, main);
            }
        }
        self.note_own_files();
        revision
    }

    fn note_own_files(&mut self) {
        let main = self.files().main.path();
        if main.is_some_and(|main| !games::is_listed(&*self.store, main)) {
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

    /// `None` unless the watch has seen some program write to the game's folder.
    pub fn look_outside(&mut self) -> Option<Outside> {
        let nudge = self.files.take_nudge()?;
        let finding = match self.follow_move() {
            Some(moved) => Finding::Changed(Box::new(moved)),
            None if self.missing_folder().is_some() => return Some(Outside::Removed),
            None => self.files.look(nudge),
        };
        let outside = match finding {
            Finding::Nothing => Outside::Unnoticed,
            Finding::Touched => Outside::Touched,
            Finding::Changed(files) => {
                let kind = match self.editors.drop_tweak() {
                    true => RevisionKind::Restored,
                    false => RevisionKind::Saved,
                };
                Outside::Revised(Box::new(self.revise(*files, kind)))
            }
        };
        self.editors.follow(self.files.current());
        Some(outside)
    }

    /// The folder of the open game, if that is one of My games and has been moved or deleted.
    fn missing_folder(&self) -> Option<PathBuf> {
        let main = self.files().main.path()?;
        let folder = main.parent()?;
        (games::is_listed(&*self.store, main) && !self.store.exists(folder))
            .then(|| folder.to_owned())
    }

    /// The files in their new place, if another window has renamed the game.
    fn follow_move(&mut self) -> Option<Version> {
        let from = self.missing_folder()?;
        let to = moves::destination(&*self.store, &from)?;
        games::is_listed(&*self.store, &to.join(sharing::MAIN_NAME)).then(|| {
            self.editors.follow_move(&from, &to);
            self.files.after_move(&from, &to)
        })
    }

    /// While the window shows another workspace.
    pub fn put_aside(&mut self) {
        self.write_kept();
        self.editors.write_drafts();
    }

    /// Opens the same game again, as it is now.
    pub fn take_up(&mut self) -> Revision {
        let files = self.store.reread(self.files());
        self.editors.follow(&files);
        self.revise(files, RevisionKind::Opened)
    }

    /// The stored files, for an engine that is playing others.
    pub fn restore(&mut self) -> Revision {
        self.editors.drop_tweak();
        self.revise(Version::clone(self.files()), RevisionKind::Restored)
    }

    pub fn switch_mod(&mut self, name: &str) -> Revision {
        self.editors.drop_tweak();
        let files = Version::clone(self.files()).with_mod_switched(name);
        self.revise(files, RevisionKind::Saved)
    }

    /// Tries a value in the open text, until a save.
    pub fn tweak(&mut self, place: Range<usize>, value: String) -> Option<Revision> {
        let files = self.editors.tweak(place, value, self.files.current())?;
        Some(self.revise(files, RevisionKind::Dragged))
    }

    /// Saves every text of this game that has edits. `None` if the game need not hear of it.
    pub fn save(&mut self) -> Option<Revision> {
        let was_dragging = self.editors.is_tweaking();
        let moved = self.follow_move();
        if moved.is_none() {
            self.put_back_if_removed();
        }
        let playing = moved.as_ref().unwrap_or(self.files.current());
        let files = match self.editors.save(playing) {
            Saving::Saved(files) => files,
            Saving::Moved(copy) => {
                self.kept
                    .copy(&*self.store, &KeptOwner::of(playing), KeptOwner::of(&copy));
                copy
            }
            Saving::Nothing if moved.is_some() => moved?,
            // The dragged value must not play on unsaved.
            Saving::Nothing => return was_dragging.then(|| self.restore()),
        };
        Some(self.revise(files, RevisionKind::Saved))
    }

    /// Call this before any write into the game's folder, or that write would be all that is there.
    pub fn put_back_if_removed(&mut self) {
        if let Some(folder) = self.missing_folder() {
            self.editors.put_back(self.files.current(), &folder);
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
    pub fn add_file(&mut self, name: &str) -> Result<Option<Revision>, Failure> {
        let Some(main) = self.files().main.path() else {
            return Ok(None);
        };
        let path = main.with_file_name(name);
        self.store
            .create(&path, b"")
            .map_err(|error| Failure::new(&path, error))?;
        let revision = self.revise(self.store.reread(self.files()), RevisionKind::Saved);
        self.open_tab(name);
        Ok(Some(revision))
    }

    /// After the window itself has added or removed a file.
    pub fn reread(&mut self) -> Option<Revision> {
        let files = self.store.reread(self.files());
        self.editors.follow(&files);
        (!files.plays_as(self.files())).then(|| self.revise(files, RevisionKind::Saved))
    }

    /// For a Lua file in the game's folder, whether or not the rules load it.
    pub fn open_tab(&mut self, name: &str) {
        self.editors.open_tab(name, self.files.current());
    }

    /// Gives the goals at `path` a tab, and first makes them if there are none.
    pub fn open_goals(&mut self, path: &Path) -> Result<(), Failure> {
        self.put_back_if_removed();
        if !self.store.exists(path) {
            let made = self.store.create(path, lessons::FIRST_GOALS.as_bytes());
            made.map_err(|error| Failure::new(path, error))?;
        }
        self.open_tab(&games::file_name(path));
        Ok(())
    }

    /// Whether these rules are a version of the open game's.
    pub fn is_playing(&self, rules: &Version) -> bool {
        KeptOwner::of(rules) == KeptOwner::of(self.files())
    }

    pub fn is_playing_in(&self, folder: &Path) -> bool {
        self.files().main.path().and_then(Path::parent) == Some(folder)
    }

    /// Moves a game's folder, and its tabs go with it. There is a revision if it is the open game.
    pub fn move_game(&mut self, from: &Path, to: &Path) -> Result<Option<Revision>, Failure> {
        self.editors.write_drafts_within(from)?;
        self.write_kept();
        games::relocate(&*self.store, from, to)?;
        self.editors.follow_move(from, to);
        self.reread_shelf();
        if !self.is_playing_in(from) {
            return Ok(None);
        }
        let own_files = self.own_files.clone();
        let revision = self.revise(self.files.after_move(from, to), RevisionKind::Saved);
        // A deleted game is not listed, but it is nothing to come back to.
        self.own_files = own_files;
        Ok(Some(revision))
    }

    pub fn add_score(&mut self, result: &GameResult) -> Result<(), Failure> {
        let today = self.store.today();
        let score = Score::of(&result.view, &result.version, result.is_practice, today);
        if self.is_playing(&result.version) {
            return self.scores.add(&*self.store, score);
        }
        ScoreBook::open(&*self.store, &result.version).add(&*self.store, score)
    }

    /// For a game of these rules that is about to begin.
    pub fn surroundings(&mut self, rules: &Version) -> Surroundings {
        let owner = KeptOwner::of(rules);
        Surroundings {
            kept: Arc::new(self.kept.read(&*self.store, &owner)),
            today: self.store.local_day(),
            owner,
        }
    }

    pub fn keep(&mut self, change: KeptChange) {
        self.kept.add(change);
    }

    pub fn write_kept(&mut self) {
        self.kept.write(&*self.store);
    }

    /// Says when there will be more to write.
    pub fn write_kept_if_due(&mut self, now: Moment) -> Option<Moment> {
        self.kept.write_if_due(&*self.store, now)
    }

    /// Says whether another window has just been found playing with what this game keeps.
    pub fn take_is_kept_elsewhere(&mut self) -> bool {
        self.kept.take_is_overtaken()
    }

    pub fn take_kept_faults(&mut self) -> Vec<KeptFault> {
        self.kept.take_faults()
    }

    pub fn set_preferences(&mut self, preferences: Preferences) -> Result<(), Failure> {
        self.preferences.set(&*self.store, preferences)
    }

    /// Writes that have failed since they seemed to work. An editor reports its own.
    pub fn take_late_failures(&mut self, now: Moment) -> Vec<Failure> {
        let failures = self.store.take_late_failures().into_iter();
        failures
            .filter_map(|failure| self.editors.note_late_failure(failure, now))
            .collect()
    }
}
