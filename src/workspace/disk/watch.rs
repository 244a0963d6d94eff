//! Notices saves, however an editor makes them. It only says when to look: the workspace reads the
//! files for itself.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::clock::Moment;
use crate::platform::QUIRKS;
use crate::source::picture::is_picture;
use crate::source::{Disk, GOALS_NAME, SourceFile, Version};
use crate::workspace::{ChangeSignal, Waker, Watch};

/// The files are looked at this often in any case, because network drives send no events.
const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// How long a file that is being written must rest, unless the writer is known to have finished.
const SETTLE_TIME: Duration =
    Duration::from_millis(if QUIRKS.tells_when_written { 500 } else { 30 });
/// An empty or missing file is usually half of a save, so it gets this long to fill.
const REFILL_TIME: Duration = Duration::from_millis(400);
const SHORT_WAIT: Duration = Duration::from_millis(40);

enum WatchMessage {
    Event(Event),
    Follow(Arc<Version>),
    Stop,
}

/// A [`Watch`] on the disk. It talks to a thread that waits for the system's events.
pub struct DiskWatch {
    messages: Sender<WatchMessage>,
    signals: Receiver<ChangeSignal>,
}

pub fn start(version: Arc<Version>, waker: Waker) -> DiskWatch {
    let (signal_sender, signals) = mpsc::channel();
    let (sender, messages) = mpsc::channel();
    let events = sender.clone();
    let forward = move |event: notify::Result<Event>| {
        if let Ok(event) = event
            && may_change_text(event.kind)
        {
            _ = events.send(WatchMessage::Event(event));
        }
    };
    let mut watcher = Watcher {
        // With no events to be had, the poll still sees every save.
        system: notify::recommended_watcher(forward).ok(),
        signals: signal_sender,
        waker,
        goals: version.goals(),
        version,
        folders: BTreeSet::new(),
        paths: Vec::new(),
        due: Moment::now() + POLL_INTERVAL,
        emptied_at: None,
        has_event: false,
    };
    watcher.watch_folders();
    std::thread::spawn(move || watcher.run(&messages));
    DiskWatch {
        messages: sender,
        signals,
    }
}

impl Watch for DiskWatch {
    fn follow(&self, version: Arc<Version>) {
        _ = self.messages.send(WatchMessage::Follow(version));
    }

    fn take_signal(&self) -> Option<ChangeSignal> {
        self.signals.try_iter().last()
    }
}

impl Drop for DiskWatch {
    fn drop(&mut self) {
        _ = self.messages.send(WatchMessage::Stop);
    }
}

struct Watcher {
    system: Option<RecommendedWatcher>,
    signals: Sender<ChangeSignal>,
    waker: Waker,
    /// The files as they were last seen, to notice a save where there are no events.
    version: Arc<Version>,
    goals: Option<Arc<SourceFile>>,
    folders: BTreeSet<PathBuf>,
    /// Each file, and where it leads if it is a link.
    paths: Vec<PathBuf>,
    /// When to look at the files next.
    due: Moment,
    emptied_at: Option<Moment>,
    /// Whether one of the files has had an event since the last look.
    has_event: bool,
}

impl Watcher {
    fn run(mut self, messages: &Receiver<WatchMessage>) {
        loop {
            match messages.recv_timeout(self.due.since(Moment::now())) {
                Ok(WatchMessage::Event(event)) => self.note_event(&event),
                Ok(WatchMessage::Follow(version)) => self.follow(version),
                Err(RecvTimeoutError::Timeout) => self.look(),
                Ok(WatchMessage::Stop) | Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn follow(&mut self, version: Arc<Version>) {
        if version.main.origin != self.version.main.origin {
            self.goals = version.goals();
        }
        self.version = version;
        // A save may have come since the game read these.
        self.due = self.due.min(Moment::now() + SHORT_WAIT);
        self.watch_folders();
    }

    fn note_event(&mut self, event: &Event) {
        if event.kind.is_remove() {
            self.folders.retain(|folder| !event.paths.contains(folder));
        }
        let is_ours = event.paths.iter().any(|path| self.is_ours(path));
        let may_be_wanted = event.paths.iter().any(|path| may_be_wanted(path));
        let is_finished = matches!(
            event.kind,
            EventKind::Access(_) | EventKind::Modify(ModifyKind::Name(_))
        );
        self.has_event |= is_ours;
        if is_finished && (is_ours || may_be_wanted) {
            self.due = Moment::now();
        } else if is_ours {
            self.due = Moment::now() + SETTLE_TIME;
        }
    }

    fn is_ours(&self, path: &Path) -> bool {
        let name = path.file_name();
        self.paths.iter().any(|ours| ours.file_name() == name)
    }

    fn look(&mut self) {
        let fresh = self.version.reread(&Disk);
        let now = Moment::now();
        let goals = fresh.goals();
        let has_no_goals = goals.as_ref().is_none_or(|goals| goals.text.is_empty());
        let has_emptied_goals = has_no_goals && goals != self.goals;
        let may_be_empty = fresh.has_emptied_a_file_of(&self.version) || has_emptied_goals;
        if may_be_empty && now.since(*self.emptied_at.get_or_insert(now)) < REFILL_TIME {
            self.due = now + SHORT_WAIT;
            return;
        }
        self.emptied_at = None;
        self.due = now + POLL_INTERVAL;
        let has_event = std::mem::take(&mut self.has_event);
        if has_event || goals != self.goals || fresh != *self.version {
            self.goals = goals;
            self.version = Arc::new(fresh);
            _ = self.signals.send(ChangeSignal { may_be_empty });
            (self.waker)();
        }
        self.watch_folders();
    }

    /// A watch on a file itself would die when an editor renames over it.
    fn watch_folders(&mut self) {
        self.paths.clear();
        for path in self.version.files().filter_map(|file| file.path()) {
            self.paths.push(path.to_owned());
            self.paths.extend(path.canonicalize());
        }
        if let Some(folder) = self.version.folder.disk_path() {
            self.paths.push(folder.join(GOALS_NAME));
            let pictures = self.version.pictures.usable().into_iter();
            self.paths
                .extend(pictures.map(|(name, _)| folder.join(name)));
        }
        let Some(system) = &mut self.system else {
            return;
        };
        let parents = self.paths.iter().filter_map(|path| path.parent());
        let mut wanted: BTreeSet<PathBuf> = parents.map(Path::to_owned).collect();
        for folder in self.folders.difference(&wanted) {
            _ = system.unwatch(folder);
        }
        wanted.retain(|folder| {
            self.folders.contains(folder)
                || system.watch(folder, RecursiveMode::NonRecursive).is_ok()
        });
        self.folders = wanted;
    }
}

/// Our own reads are events too, and so is a `chmod`.
fn may_change_text(kind: EventKind) -> bool {
    match kind {
        EventKind::Access(access) => access == AccessKind::Close(AccessMode::Write),
        EventKind::Modify(ModifyKind::Metadata(_)) => false,
        _ => true,
    }
}

/// A new file of these kinds may be one that the rules are missing.
fn may_be_wanted(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "lua") || is_picture(&path.to_string_lossy())
}
