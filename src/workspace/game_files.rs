//! The one owner of the open game's files. Each change to them becomes a numbered [`Revision`],
//! which the window passes to the engine.
//!
//! Our own saves need no special care. The watch signals after those too, and a look then finds
//! the files as they are already known.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use super::{ChangeSignal, Store, Waker, Watch};
use crate::engine::SharedVersion;
use crate::engine::protocol::{Revision, RevisionKind, RevisionNumber};
use crate::source::{SourceFile, Version};

/// A window may have two workspaces, and neither must take the other's frames for its own.
static NEXT_REVISION: AtomicU64 = AtomicU64::new(1);

/// The open game's files. It watches them, and makes a numbered [`Revision`] of each change.
pub struct GameFiles {
    store: Rc<dyn Store>,
    watch: Box<dyn Watch>,
    current: Arc<Version>,
    revision: RevisionNumber,
    /// What the engine last made of this revision.
    as_loaded: Option<SharedVersion>,
    /// When each file had last been written, as of `current`.
    write_times: Vec<Option<SystemTime>>,
}

/// How the stored files differ from those that the game has.
pub enum FileChange {
    Nothing,
    /// Another program has saved the same text again.
    Touched,
    Changed(Box<Version>),
}

impl GameFiles {
    /// `files` are those that the session has opened with.
    pub fn new(store: Rc<dyn Store>, files: Arc<Version>, waker: Waker) -> Self {
        Self {
            watch: store.watch(files.clone(), waker),
            write_times: write_times(&*store, &files),
            current: files,
            revision: RevisionNumber::default(),
            as_loaded: None,
            store,
        }
    }

    pub fn revision(&self) -> RevisionNumber {
        self.revision
    }

    pub fn current(&self) -> &Arc<Version> {
        &self.current
    }

    /// Dragged files are only played, so they do not become the current ones.
    pub fn revise(&mut self, files: Version, kind: RevisionKind) -> Revision {
        self.revision = RevisionNumber(NEXT_REVISION.fetch_add(1, Ordering::Relaxed));
        self.as_loaded = None;
        if kind != RevisionKind::Dragged {
            self.set_current(Arc::new(files.clone()));
        }
        Revision {
            number: self.revision,
            kind,
            files,
        }
    }

    /// Takes in the files that a load turned out to require. Returns whether they are new.
    pub fn take_in_load(&mut self, revision: RevisionNumber, loaded: &SharedVersion) -> bool {
        if revision != self.revision || self.as_loaded.as_ref() == Some(loaded) {
            return false;
        }
        self.as_loaded = Some(loaded.clone());
        self.set_current(loaded.version.clone());
        true
    }

    fn set_current(&mut self, files: Arc<Version>) {
        self.write_times = write_times(&*self.store, &files);
        self.watch.follow(files.clone());
        self.current = files;
    }

    pub fn take_signal(&self) -> Option<ChangeSignal> {
        self.watch.take_signal()
    }

    pub fn look(&mut self, signal: ChangeSignal) -> FileChange {
        let fresh = self.current.reread(&*self.store);
        if fresh.has_emptied_a_file_of(&self.current) && !signal.may_be_empty {
            // A save has begun since the signal, and another signal will follow it.
            return FileChange::Nothing;
        }
        if !fresh.plays_as(&self.current) {
            return FileChange::Changed(Box::new(fresh));
        }
        let earlier_times =
            std::mem::replace(&mut self.write_times, write_times(&*self.store, &fresh));
        if earlier_times == self.write_times {
            FileChange::Nothing
        } else {
            FileChange::Touched
        }
    }

    /// Returns the current files, after the folder that they are in has moved.
    pub fn after_move(&self, from: &Path, to: &Path) -> Version {
        let mut files = Version::clone(&self.current);
        for file in files
            .required
            .values_mut()
            .flatten()
            .chain([&mut files.main])
        {
            *file = SourceFile::moved(file, from, to).map_or(file.clone(), Arc::new);
        }
        files.folder = self.store.folder(to);
        files.reread(&*self.store)
    }
}

fn write_times(store: &dyn Store, files: &Version) -> Vec<Option<SystemTime>> {
    let paths = files.files().filter_map(|file| file.path());
    paths.map(|path| store.written_at(path)).collect()
}
