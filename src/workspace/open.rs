//! All that one window has open, kept in step with the files that are playing.

use std::ops::Range;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use super::modules::Module;
use super::{
    Editors, Failure, KeptBook, KeptFault, Listener, Preferences, PreferencesFile, Saving, Score,
    ScoreBook, Shelf, Store, Unusable, Watch, games, lessons, shelf,
};
use crate::clock::Moment;
use crate::engine::protocol::{GameResult, KeptChange, KeptOwner, Surroundings};
use crate::source::Version;

pub struct Workspace {
    store: Rc<dyn Store>,
    watch: Box<dyn Watch>,
    /// The newest that are known, which after a save are ahead of the game's.
    files: Arc<Version>,
    /// The user's own rules from outside the shelf, to come back to.
    own_files: Option<Arc<Version>>,
    editors: Editors,
    scores: ScoreBook,
    kept: KeptBook,
    shelf: Shelf,
    preferences: PreferencesFile,
}

impl Workspace {
    /// `listener` hears of the saves that other programs make.
    pub fn open(
        store: Rc<dyn Store>,
        files: Arc<Version>,
        listener: Listener,
    ) -> (Self, Option<Unusable>) {
        let (preferences, unusable) = PreferencesFile::open(&*store);
        if let Some(main) = files.main.path() {
            shelf::mark_as_last(&*store, main);
        }
        let mut workspace = Self {
            shelf: Shelf::read(&*store),
            watch: store.watch(files.clone(), listener),
            editors: Editors::new(store.clone(), &files),
            scores: ScoreBook::open(&*store, &files),
            kept: KeptBook::default(),
            own_files: None,
            files: files.clone(),
            preferences,
            store,
        };
        workspace.set_files(files);
        (workspace, unusable)
    }

    pub fn store(&self) -> &dyn Store {
        &*self.store
    }

    pub fn files(&self) -> &Arc<Version> {
        &self.files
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

    /// Takes in the files that the game has now.
    pub fn follow(&mut self, files: Arc<Version>) {
        self.watch.follow(files.clone());
        self.editors.follow(&files);
        self.set_files(files);
    }

    /// While the game plays something else. The listener hears nothing until [`Self::take_up`].
    pub fn put_aside(&mut self) {
        self.watch.hold();
        self.write_kept();
        if let Some(due) = self.editors.drafts_due() {
            self.editors.write_due_drafts(due);
        }
    }

    /// Returns the files as they are now.
    pub fn take_up(&mut self) -> Version {
        let files = self.store.reread(&self.files);
        self.watch.resume(Arc::new(files.clone()));
        self.follow(Arc::new(files.clone()));
        files
    }

    fn set_files(&mut self, files: Arc<Version>) {
        let old = &self.files.main;
        if old.name != files.main.name || old.origin != files.main.origin {
            self.scores = ScoreBook::open(&*self.store, &files);
            self.reread_shelf();
            if let Some(main) = files.main.path() {
                shelf::mark_as_last(&*self.store, main);
            }
        }
        if self.is_unlisted(&files) {
            self.own_files = Some(files.clone());
        }
        self.files = files;
    }

    fn is_unlisted(&self, files: &Version) -> bool {
        let main = files.main.path();
        main.is_some_and(|main| !games::is_listed(&*self.store, main))
    }

    /// Tries a value in the open text, until a save. Returns the rules to play meanwhile.
    pub fn tweak(&mut self, place: Range<usize>, value: String) -> Option<Version> {
        self.editors.tweak(place, value, &self.files)
    }

    /// Saves every text that has edits. The listener hears nothing of it.
    pub fn save(&mut self) -> Saving {
        self.watch.hold();
        let saving = self.editors.save(&self.files);
        if let Saving::Moved(copy) = &saving {
            let original = KeptOwner::of(&self.files);
            self.kept.copy(&*self.store, &original, KeptOwner::of(copy));
        }
        if let Saving::Saved(files) | Saving::Moved(files) | Saving::NewGame(files) = &saving {
            self.set_files(Arc::new(files.clone()));
        }
        self.watch.resume(self.files.clone());
        saving
    }

    /// Makes a file in the game, and has the rules require it. That takes a save, which gives
    /// rules that are not the user's a folder to make it in.
    pub fn add_file(&mut self, module: &Module, now: Moment) -> (Saving, Option<Failure>) {
        if !self.files.required.contains_key(module.name()) {
            let text = module.required_in(self.editors.main().text());
            self.editors.switch_to(self.editors.main().id());
            self.editors.type_text(text, now);
        }
        let mut saving = self.save();
        let (Saving::Saved(files) | Saving::Moved(files)) = &mut saving else {
            return (saving, None);
        };
        let Some(main) = files.main.path() else {
            return (saving, None);
        };
        let path = main.with_file_name(module.file_name());
        self.watch.hold();
        let made = self.store.create(&path, b"");
        *files = self.store.reread(files);
        self.set_files(Arc::new(files.clone()));
        self.watch.resume(self.files.clone());
        self.editors.open_when_it_comes(module.file_name());
        (saving, made.err().map(|error| Failure::new(&path, error)))
    }

    /// Gives the goals at `path` a tab, and first makes them if there are none.
    pub fn open_goals(&mut self, path: &Path) -> Result<(), Failure> {
        if !self.store.exists(path) {
            let made = self.store.create(path, lessons::FIRST_GOALS.as_bytes());
            made.map_err(|error| Failure::new(path, error))?;
        }
        self.editors.open_goals(&self.files);
        Ok(())
    }

    /// After another program has saved them.
    pub fn follow_goals(&mut self) {
        self.editors.follow(&self.files);
    }

    pub fn is_playing_in(&self, folder: &Path) -> bool {
        self.files.main.path().and_then(Path::parent) == Some(folder)
    }

    /// Moves a game's folder. Typing in it goes along, as drafts. If the game is playing, this
    /// returns its files in their new place.
    pub fn move_game(&mut self, from: &Path, to: &Path) -> Result<Option<Version>, Failure> {
        let was_playing = self.is_playing_in(from);
        let had_typing = self.editors.main().is_edited();
        self.editors.write_drafts_within(from)?;
        self.write_kept();
        self.watch.hold();
        let moved = games::relocate(&*self.store, from, to);
        let mut new_files = None;
        if moved.is_ok() && was_playing {
            let files = Version {
                added: self.files.added.clone(),
                bots: self.files.bots.clone(),
                muted: self.files.muted.clone(),
                ..self.store.open_game(&to.join(&self.files.main.name))
            };
            self.set_files(Arc::new(files.clone()));
            new_files = Some(files);
        }
        if moved.is_ok() {
            self.editors.close_within(from, &self.files);
        }
        if new_files.is_some() && had_typing {
            self.editors.open_mut().restore_leftover();
        }
        self.watch.resume(self.files.clone());
        self.reread_shelf();
        moved.map(|()| new_files)
    }

    /// Its tabs close, and its drafts wait with it in case it is brought back.
    pub fn leave_deleted_game(&mut self, folder: &Path, next: Version) {
        self.editors.close_within(folder, &next);
        self.follow(Arc::new(next));
        self.own_files
            .take_if(|own| own.main.path().is_some_and(|main| main.starts_with(folder)));
    }

    pub fn add_score(&mut self, result: &GameResult) -> Result<(), Failure> {
        let today = self.store.today();
        let score = Score::of(&result.view, &result.version, result.is_practice, today);
        self.scores.add(&*self.store, score)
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
