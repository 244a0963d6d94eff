//! Every way that editors save.

use std::fs;
use std::io::Write;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use moonsnake::engine::Game;
use moonsnake::source::Version;
use moonsnake::source::picture::Picture;
use moonsnake::workspace::{Change, DiskStore, Store, Watch};

use crate::helpers::Folder;
use crate::pictures;

struct Watched {
    changes: Receiver<Change>,
    watch: Box<dyn Watch>,
}

impl Watched {
    fn new(folder: &Folder) -> Self {
        let store = DiskStore::at(&folder.path("data"));
        let version = store.open_game(&folder.path("rules.lua"));
        let loaded = match Game::start(&version.into(), 1) {
            Ok(game) => game.script().version(),
            Err(refusal) => refusal.version,
        };
        let (sender, changes) = mpsc::channel();
        let listener = Box::new(move |change| _ = sender.send(change));
        Self {
            changes,
            watch: store.watch(loaded, listener),
        }
    }

    fn next_change(&self) -> Change {
        let change = self.changes.recv_timeout(Duration::from_secs(20));
        change.expect("the save should be seen")
    }

    fn next(&self) -> Version {
        loop {
            if let Change::Saved(version) = self.next_change() {
                return version;
            }
        }
    }
}

#[test]
fn in_place_by_rename_and_by_delete_then_write() {
    let folder = Folder::with(&[("rules.lua", "a = 0")]);
    let watched = Watched::new(&folder);
    for _ in 0..2 {
        folder.write("rules.lua", "a = 1");
        assert_eq!(watched.next().main.text, "a = 1");
        fs::rename(
            folder.write(".rules.lua.swp", "a = 2"),
            folder.path("rules.lua"),
        )
        .unwrap();
        assert_eq!(watched.next().main.text, "a = 2");
        fs::rename(folder.path("rules.lua"), folder.path("rules.lua~")).unwrap();
        folder.write("rules.lua", "a = 3");
        assert_eq!(watched.next().main.text, "a = 3");
    }
}

#[test]
fn of_two_quick_saves_the_last_one_wins() {
    let folder = Folder::with(&[("rules.lua", "")]);
    let watched = Watched::new(&folder);
    folder.write("rules.lua", "a = 1");
    folder.write("rules.lua", "a = 2");
    assert!((0..2).any(|_| watched.next().main.text == "a = 2"));
}

#[test]
fn a_file_written_in_pieces_is_read_whole() {
    let folder = Folder::with(&[("rules.lua", "a = 0")]);
    let watched = Watched::new(&folder);
    let mut file = fs::File::create(folder.path("rules.lua")).unwrap();
    for byte in "a = 123".bytes() {
        file.write_all(&[byte]).unwrap();
    }
    drop(file);
    assert_eq!(watched.next().main.text, "a = 123");
}

#[test]
fn a_missing_file_is_a_fault_until_it_comes_back() {
    let folder = Folder::with(&[("rules.lua", "a = 0")]);
    let watched = Watched::new(&folder);
    fs::remove_dir_all(folder.path("")).unwrap();
    assert!(watched.next().main.fault.is_some());
    folder.write("rules.lua", "a = 0");
    assert!(watched.next().main.fault.is_none());
}

#[test]
fn required_files_are_watched_even_before_they_exist() {
    let folder = Folder::with(&[("rules.lua", "require 'twist'")]);
    let watched = Watched::new(&folder);
    for text in ["a = 1", "a = 2"] {
        folder.write("mods/twist.lua", text);
        assert_eq!(
            watched.next().file_named("mods/twist.lua").unwrap().text,
            text
        );
    }
}

#[test]
#[cfg(unix)]
fn through_a_symlink() {
    let folder = Folder::with(&[]);
    let elsewhere = Folder::with(&[("real.lua", "a = 0")]);
    std::os::unix::fs::symlink(elsewhere.path("real.lua"), folder.path("rules.lua")).unwrap();
    let watched = Watched::new(&folder);
    fs::rename(elsewhere.write("new", "a = 1"), elsewhere.path("real.lua")).unwrap();
    assert_eq!(watched.next().main.text, "a = 1");
}

/// Long enough for the watcher to have looked at the files, whatever it was waiting for.
fn let_the_watcher_look() {
    std::thread::sleep(Duration::from_millis(1200));
}

#[test]
fn only_a_write_is_a_save() {
    let folder = Folder::with(&[("rules.lua", "a = 0")]);
    let path = folder.path("rules.lua");
    let watched = Watched::new(&folder);
    fs::set_permissions(&path, path.metadata().unwrap().permissions()).unwrap();
    drop(fs::File::options().write(true).open(&path).unwrap());
    let_the_watcher_look();
    assert!(watched.changes.try_recv().is_err());

    folder.write("rules.lua", "a = 0");
    assert!(matches!(watched.next_change(), Change::Touched));
}

#[test]
fn our_own_save_is_no_news() {
    let folder = Folder::with(&[("rules.lua", "a = 0")]);
    let watched = Watched::new(&folder);
    watched.watch.hold();
    let path = folder.write("rules.lua", "a = 1");
    let saved = DiskStore::at(&folder.path("data")).open_game(&path);
    watched.watch.resume(saved.into());
    let_the_watcher_look();
    assert!(watched.changes.try_recv().is_err());

    folder.write("rules.lua", "a = 2");
    assert_eq!(watched.next().main.text, "a = 2");
}

#[test]
fn a_picture_is_seen_when_it_comes_and_when_it_is_saved_again() {
    let folder = Folder::with(&[("rules.lua", pictures::RULES)]);
    let watched = Watched::new(&folder);
    for bytes in [pictures::png(pictures::RED), pictures::photo()] {
        fs::rename(folder.write("saving", &bytes), folder.path("me.png")).unwrap();
        assert_eq!(watched.next().picture("me.png"), Picture::decode(&bytes));
    }
}

#[test]
fn a_save_of_the_goals_is_seen_however_it_is_made() {
    let folder = Folder::with(&[("rules.lua", "a = 0")]);
    let watched = Watched::new(&folder);
    folder.write("goals.lua", "-- new");
    assert!(matches!(watched.next_change(), Change::GoalsSaved));
    fs::rename(
        folder.write("draft", "-- renamed"),
        folder.path("goals.lua"),
    )
    .unwrap();
    assert!(matches!(watched.next_change(), Change::GoalsSaved));
    fs::remove_file(folder.path("goals.lua")).unwrap();
    assert!(matches!(watched.next_change(), Change::GoalsSaved));
}
