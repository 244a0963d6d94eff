//! Notices saves, however an editor makes them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{EventKind, RecursiveMode, Watcher as _};

use crate::source::{SourceFile, Version};

/// Network drives send no events.
const POLL: Duration = Duration::from_secs(1);
/// How long a file that is being written must rest. Linux tells when the writer has finished.
const QUIET: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 500 } else { 30 });
/// An empty or missing file is usually half of a save.
const REFILL: Duration = Duration::from_millis(400);
/// One save can come as several events.
const ECHO: Duration = Duration::from_millis(500);

pub enum Change {
    Saved(Version),
    /// Saved again with the same text.
    Touched,
}

enum Message {
    Event(notify::Event),
    Follow(Arc<Version>),
    Stop,
}

/// Stops when it is dropped.
pub struct Watcher(Sender<Message>);

impl Watcher {
    pub fn start(version: Arc<Version>, tell: impl FnMut(Change) + Send + 'static) -> Self {
        let (sender, messages) = mpsc::channel();
        let events = sender.clone();
        let forward = move |event: notify::Result<notify::Event>| {
            // Our own reads are events too.
            let is_read = |kind| matches!(kind, EventKind::Access(it) if it != AccessKind::Close(AccessMode::Write));
            if let Some(event) = event.ok().filter(|event| !is_read(event.kind)) {
                _ = events.send(Message::Event(event));
            }
        };
        // With no watcher to be had, the poll still sees every save.
        let mut watch = Watch {
            system: notify::recommended_watcher(forward).ok(),
            version,
            folders: BTreeSet::new(),
            paths: Vec::new(),
        };
        watch.arm();
        std::thread::spawn(move || watch.run(&messages, tell));
        Self(sender)
    }

    /// The files to watch from now on, as the game last saw them.
    pub fn follow(&self, version: Arc<Version>) {
        _ = self.0.send(Message::Follow(version));
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        _ = self.0.send(Message::Stop);
    }
}

struct Watch {
    system: Option<notify::RecommendedWatcher>,
    version: Arc<Version>,
    folders: BTreeSet<PathBuf>,
    /// Each file, and where it leads if it is a link.
    paths: Vec<PathBuf>,
}

impl Watch {
    /// Folders are watched, because a watch on a file dies when an editor renames over it.
    fn arm(&mut self) {
        let named = self
            .version
            .files()
            .filter_map(|file| file.path().map(Path::to_owned));
        self.paths = named
            .flat_map(|path| [path.canonicalize().ok(), Some(path)])
            .flatten()
            .collect();
        let folders: BTreeSet<PathBuf> = self
            .paths
            .iter()
            .filter_map(|path| Some(path.parent()?.to_owned()))
            .collect();
        let Some(system) = &mut self.system else {
            return;
        };
        for folder in self.folders.difference(&folders) {
            _ = system.unwatch(folder);
        }
        let is_watched = |folder: &PathBuf| {
            self.folders.contains(folder)
                || system.watch(folder, RecursiveMode::NonRecursive).is_ok()
        };
        self.folders = folders.into_iter().filter(is_watched).collect();
    }

    fn is_ours(&self, path: &Path) -> bool {
        self.paths
            .iter()
            .any(|it| it.file_name() == path.file_name())
    }

    fn run(mut self, messages: &Receiver<Message>, mut tell: impl FnMut(Change)) {
        let mut due = Instant::now() + POLL;
        let mut hollow_since = None;
        let mut told_at: Option<Instant> = None;
        let mut is_touched = false;
        loop {
            match messages.recv_timeout(due.saturating_duration_since(Instant::now())) {
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                Ok(Message::Follow(version)) => {
                    // A save may have come since the game read these.
                    (self.version, due) = (version, due.min(Instant::now() + ECHO / 10));
                    self.arm();
                }
                Ok(Message::Event(event)) => {
                    self.folders
                        .retain(|folder| !(event.kind.is_remove() && event.paths.contains(folder)));
                    let is_ours = event.paths.iter().any(|path| self.is_ours(path));
                    let is_whole = matches!(
                        event.kind,
                        EventKind::Access(_) | EventKind::Modify(ModifyKind::Name(_))
                    );
                    let is_lua = event
                        .paths
                        .iter()
                        .any(|path| path.extension().is_some_and(|it| it == "lua"));
                    if is_ours || (is_lua && is_whole) {
                        due = Instant::now() + if is_whole { Duration::ZERO } else { QUIET };
                        is_touched |= is_ours;
                    }
                }
                Err(RecvTimeoutError::Timeout) => {
                    let (fresh, now) = (self.version.reread(), Instant::now());
                    if has_new_hollow(&self.version, &fresh)
                        && now < *hollow_since.get_or_insert(now) + REFILL
                    {
                        due = now + REFILL / 10;
                        continue;
                    }
                    (hollow_since, due) = (None, now + POLL);
                    let was_touched =
                        std::mem::take(&mut is_touched) && told_at.is_none_or(|at| now > at + ECHO);
                    let has_changed = fresh != *self.version;
                    if has_changed || was_touched {
                        told_at = Some(now);
                        self.version = Arc::new(fresh.clone());
                        tell(if has_changed {
                            Change::Saved(fresh)
                        } else {
                            Change::Touched
                        });
                    }
                    self.arm();
                }
            }
        }
    }
}

fn has_new_hollow(old: &Version, new: &Version) -> bool {
    let is_hollow = |file: &&Arc<SourceFile>| file.text.is_empty();
    new.files()
        .filter(is_hollow)
        .any(|file| old.file_named(&file.name) != Some(file))
}
