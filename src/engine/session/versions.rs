//! Tracks which version of the rules is playing, and which is waiting to load.

use std::sync::Arc;

use crate::engine::SharedVersion;
use crate::engine::protocol::RevisionNumber;
use crate::source::Version;

/// The versions of the rules that a session knows: the newest, and the last ones that loaded.
pub struct Versions {
    /// The revision of the newest files, whether or not they have been loaded.
    pub revision: RevisionNumber,
    /// The files as they were when a load was last tried, good or bad.
    files: SharedVersion,
    /// The last version that loaded, and the different one before it.
    good: SharedVersion,
    before: Option<SharedVersion>,
    /// The files that wait to be loaded. If saves come faster than they load, only the last is
    /// kept.
    unloaded: Option<Version>,
    drag: Option<Drag>,
}

/// How things stood before a value was dragged. However many versions play during the drag, it
/// counts as one save.
struct Drag {
    good: SharedVersion,
    before: Option<SharedVersion>,
    /// How the drag ends. This is set once its last version is waiting to load.
    ending: Option<DragEnd>,
}

enum DragEnd {
    Saved,
    /// This holds the stored files. They may not load, so the good ones from before the drag load
    /// first.
    CalledOff(Box<Version>),
}

/// What a finished load means to the user, which decides whether a card lists its changes.
pub enum LoadKind {
    Save,
    /// This holds the rules that were playing before the drag.
    EndOfDrag(Arc<Version>),
    Unannounced,
}

impl Versions {
    pub fn new(good: Arc<Version>) -> Self {
        let good = SharedVersion::new(good);
        Self {
            revision: RevisionNumber::default(),
            files: good.clone(),
            good,
            before: None,
            unloaded: None,
            drag: None,
        }
    }

    pub fn files(&self) -> &SharedVersion {
        &self.files
    }

    pub fn loaded_revision(&self) -> Option<RevisionNumber> {
        self.unloaded.is_none().then_some(self.revision)
    }

    pub fn good(&self) -> &SharedVersion {
        &self.good
    }

    pub fn before(&self) -> Option<&SharedVersion> {
        self.before.as_ref()
    }

    pub fn newest(&self) -> &Version {
        self.unloaded.as_ref().unwrap_or(&self.files)
    }

    pub fn has_unloaded(&self) -> bool {
        self.unloaded.is_some()
    }

    pub fn take_unloaded(&mut self) -> Option<Arc<Version>> {
        self.unloaded.take().map(Arc::new)
    }

    pub fn save(&mut self, files: Version) {
        match &mut self.drag {
            Some(drag) => {
                drag.ending = Some(DragEnd::Saved);
                self.unloaded = Some(files);
            }
            None => self.load_if_new(files),
        }
    }

    pub fn drag(&mut self, files: Version) {
        self.unloaded = Some(files);
        let drag = self.drag.get_or_insert_with(|| Drag {
            good: self.good.clone(),
            before: self.before.clone(),
            ending: None,
        });
        drag.ending = None;
    }

    pub fn restore(&mut self, files: Version) {
        match &mut self.drag {
            Some(drag) => {
                drag.ending = Some(DragEnd::CalledOff(Box::new(files)));
                self.unloaded = Some(Version::clone(&drag.good.version));
            }
            None => self.load_if_new(files),
        }
    }

    fn load_if_new(&mut self, files: Version) {
        let has_moved = files.main.origin != self.newest().main.origin;
        if has_moved || files != *self.newest() {
            self.unloaded = Some(files);
        }
    }

    /// Call this after a version has been accepted or refused.
    pub fn finish_load(&mut self) -> LoadKind {
        if self.drag.is_none() {
            return LoadKind::Save;
        }
        let Some(drag) = self.drag.take_if(|drag| drag.ending.is_some()) else {
            return LoadKind::Unannounced;
        };
        let Some(DragEnd::CalledOff(stored)) = drag.ending else {
            return LoadKind::EndOfDrag(drag.good.version);
        };
        if self.good.version == drag.good.version {
            self.good = drag.good;
            self.files = self.good.clone();
        }
        self.load_if_new(*stored);
        LoadKind::Unannounced
    }

    /// Records that this version has loaded, and is now playing.
    pub fn accept(&mut self, version: Arc<Version>) {
        let (good, before) = match &self.drag {
            Some(drag) => (&drag.good, &drag.before),
            None => (&self.good, &self.before),
        };
        self.before = if version.fingerprint() == good.fingerprint() {
            before.clone()
        } else {
            Some(good.clone())
        };
        self.good = SharedVersion::new(version);
        self.files = self.good.clone();
    }

    /// Records that this version did not load. The last good one plays on.
    pub fn refuse(&mut self, version: Arc<Version>) {
        self.files = SharedVersion::new(version);
    }

    /// Shows the rules that a recording has at the step on screen.
    pub fn show_recorded(&mut self, version: &Arc<Version>) {
        if self.good.version != *version {
            self.good = SharedVersion::new(version.clone());
            self.files = self.good.clone();
        }
    }
}
