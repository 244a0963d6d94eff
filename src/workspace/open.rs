//! All that one window has open, kept in step with the files that are playing.

use std::rc::Rc;
use std::sync::Arc;

use super::{
    Editors, Failure, Listener, Preferences, PreferencesFile, Saving, Score, ScoreBook, Store,
    Unusable, Watch,
};
use crate::clock::Moment;
use crate::engine::protocol::GameResult;
use crate::source::Version;

pub struct Workspace {
    store: Rc<dyn Store>,
    watch: Box<dyn Watch>,
    /// The newest that are known, which after a save are ahead of the game's.
    files: Arc<Version>,
    /// The user's own rules, to come back to from a built-in.
    own_files: Option<Arc<Version>>,
    editors: Editors,
    scores: ScoreBook,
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
        let workspace = Self {
            watch: store.watch(files.clone(), listener),
            editors: Editors::new(store.clone(), &files),
            scores: ScoreBook::open(&*store, &files),
            own_files: files.main.path().map(|_| files.clone()),
            files,
            preferences,
            store,
        };
        (workspace, unusable)
    }

    pub fn store(&self) -> &dyn Store {
        &*self.store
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

    fn set_files(&mut self, files: Arc<Version>) {
        let old = &self.files.main;
        if old.name != files.main.name || old.origin != files.main.origin {
            self.scores = ScoreBook::open(&*self.store, &files);
        }
        if files.main.path().is_some() {
            self.own_files = Some(files.clone());
        }
        self.files = files;
    }

    /// Saves every text that has edits. The listener hears nothing of it.
    pub fn save(&mut self) -> Saving {
        self.watch.hold();
        let saving = self.editors.save(&self.files);
        if let Saving::Saved(files) | Saving::Moved(files) | Saving::NewGame(files) = &saving {
            self.set_files(Arc::new(files.clone()));
        }
        self.watch.resume(self.files.clone());
        saving
    }

    pub fn add_score(&mut self, result: &GameResult) -> Result<(), Failure> {
        let today = self.store.today();
        let score = Score::of(&result.view, &result.version, result.is_practice, today);
        self.scores.add(&*self.store, score)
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
