//! Every way that editors save.

use std::fs;
use std::io::Write;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use moonsnake::clock::Moment;
use moonsnake::engine::Game;
use moonsnake::source::picture::Picture;
use moonsnake::source::{SourceFile, Version};
use moonsnake::workspace::{DiskStore, ExternalChange, Store, Workspace};

use crate::helpers::Folder;
use crate::pictures;

struct Watched {
    workspace: Workspace,
    wakings: Receiver<()>,
}

impl Watched {
    fn new(folder: &Folder) -> Self {
        let store = DiskStore::at(&folder.path("data"));
        let version = store.open_game(&folder.path("rules.lua"));
        let loaded = match Game::start(&version.into(), 1) {
            Ok(game) => game.script().version(),
            Err(refusal) => refusal.version,
        };
        let (sender, wakings) = mpsc::channel();
        let waker = Box::new(move || _ = sender.send(()));
        let (workspace, _) = Workspace::open(Rc::new(store), loaded, waker);
        Self { workspace, wakings }
    }

    fn next_look(&mut self) -> ExternalChange {
        loop {
            let waking = self.wakings.recv_timeout(Duration::from_secs(20));
            waking.expect("the save should be seen");
            if let Some(outside) = self.workspace.look_outside() {
                return outside;
            }
        }
    }

    fn next(&mut self) -> Version {
        loop {
            if let ExternalChange::Revised(revision) = self.next_look() {
                return revision.files;
            }
        }
    }

    fn save(&mut self, text: &str) {
        self.workspace
            .editors_mut()
            .type_text(text.into(), Moment::START);
        assert_eq!(self.workspace.save().unwrap().files.main.text, text);
    }
}

#[test]
fn in_place_by_rename_and_by_delete_then_write() {
    let folder = Folder::with(&[("rules.lua", "a = 0")]);
    let mut watched = Watched::new(&folder);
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
    let mut watched = Watched::new(&folder);
    folder.write("rules.lua", "a = 1");
    folder.write("rules.lua", "a = 2");
    assert!((0..2).any(|_| watched.next().main.text == "a = 2"));
}

#[test]
fn a_file_written_in_pieces_is_read_whole() {
    let folder = Folder::with(&[("rules.lua", "a = 0")]);
    let mut watched = Watched::new(&folder);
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
    let mut watched = Watched::new(&folder);
    fs::remove_dir_all(folder.path("")).unwrap();
    assert!(watched.next().main.fault.is_some());
    folder.write("rules.lua", "a = 0");
    assert!(watched.next().main.fault.is_none());
}

#[test]
fn required_files_are_watched_even_before_they_exist() {
    let folder = Folder::with(&[("rules.lua", "require 'twist'")]);
    let mut watched = Watched::new(&folder);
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
    let mut watched = Watched::new(&folder);
    fs::rename(elsewhere.write("new", "a = 1"), elsewhere.path("real.lua")).unwrap();
    assert_eq!(watched.next().main.text, "a = 1");
}

#[test]
fn only_a_write_is_a_save() {
    let folder = Folder::with(&[("rules.lua", "a = 0")]);
    let path = folder.path("rules.lua");
    let earlier = std::time::SystemTime::now() - Duration::from_secs(60);
    fs::File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_modified(earlier)
        .unwrap();
    let mut watched = Watched::new(&folder);
    if cfg!(target_os = "linux") {
        // Only Linux tells of a file that was opened and closed again.
        drop(fs::File::options().write(true).open(&path).unwrap());
        assert!(matches!(watched.next_look(), ExternalChange::Unnoticed));
    }
    folder.write("rules.lua", "a = 0");
    assert!(matches!(watched.next_look(), ExternalChange::Touched));
}

#[test]
fn our_own_save_is_no_news_and_another_programs_is_even_with_the_same_text() {
    let folder = Folder::with(&[("rules.lua", "a = 0")]);
    let mut watched = Watched::new(&folder);
    watched.save("a = 1");
    assert!(matches!(watched.next_look(), ExternalChange::Unnoticed));
    watched.save("a = 2");
    folder.write("rules.lua", "a = 1");
    assert_eq!(watched.next().main.text, "a = 1");
}

#[test]
fn a_picture_is_seen_when_it_comes_and_when_it_is_saved_again() {
    let folder = Folder::with(&[("rules.lua", pictures::RULES)]);
    let mut watched = Watched::new(&folder);
    for bytes in [pictures::png(pictures::RED), pictures::photo()] {
        fs::rename(folder.write("saving", &bytes), folder.path("me.png")).unwrap();
        assert_eq!(watched.next().picture("me.png"), Picture::decode(&bytes));
    }
}

#[test]
fn a_save_of_the_goals_is_seen_however_it_is_made() {
    let folder = Folder::with(&[("rules.lua", "a = 0")]);
    let mut watched = Watched::new(&folder);
    watched.workspace.open_tab("goals.lua");
    let mut wait_for = |is_seen: &dyn Fn(&SourceFile) -> bool| {
        while !is_seen(watched.workspace.editors().open().file()) {
            watched.next_look();
        }
    };
    folder.write("goals.lua", "-- new");
    wait_for(&|goals| goals.text == "-- new");
    fs::rename(
        folder.write("draft", "-- renamed"),
        folder.path("goals.lua"),
    )
    .unwrap();
    wait_for(&|goals| goals.text == "-- renamed");
    fs::remove_file(folder.path("goals.lua")).unwrap();
    wait_for(&|goals| goals.fault.is_some());
}
