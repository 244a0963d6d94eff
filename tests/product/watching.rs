//! Every way that editors save.

use std::fs;
use std::io::Write;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use moonsnake::engine::Game;
use moonsnake::source::{Location, Version};
use moonsnake::watch::{Change, Watcher};

use crate::helpers::Folder;

struct Watched {
    saves: Receiver<Version>,
    _watcher: Watcher,
}

impl Watched {
    fn new(folder: &Folder) -> Self {
        let version = Version::at(&Location::File(folder.path("rules.lua")));
        let loaded = Game::start(&version.into(), 1)
            .map_or_else(|it| it.version, |it| it.script().version());
        let (sender, saves) = mpsc::channel();
        let tell = move |change| {
            if let Change::Saved(version) = change {
                _ = sender.send(version);
            }
        };
        Self {
            saves,
            _watcher: Watcher::start(loaded, tell),
        }
    }

    fn next(&self) -> Version {
        self.saves
            .recv_timeout(Duration::from_secs(20))
            .expect("the save should be seen")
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
    "a = 123"
        .bytes()
        .for_each(|byte| file.write_all(&[byte]).unwrap());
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
    let (folder, elsewhere) = (Folder::with(&[]), Folder::with(&[("real.lua", "a = 0")]));
    std::os::unix::fs::symlink(elsewhere.path("real.lua"), folder.path("rules.lua")).unwrap();
    let watched = Watched::new(&folder);
    fs::rename(elsewhere.write("new", "a = 1"), elsewhere.path("real.lua")).unwrap();
    assert_eq!(watched.next().main.text, "a = 1");
}
