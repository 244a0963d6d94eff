//! Nobody's text is ever lost.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use moonsnake::clock::Moment;
use moonsnake::engine::Game;
use moonsnake::limits;
use moonsnake::source::{SourceFile, Version};
use moonsnake::workspace::{
    Date, DiskStore, EditorReport, Editors, MemoryStore, SaveOutcome, Store, VersionNumber,
    WriteError,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::helpers::Folder;

const RULES: &str = "/game/rules.lua";

/// The code panel of one window, with no game behind it.
struct Desk {
    store: Rc<dyn Store>,
    files: Version,
    editors: Editors,
    now: Moment,
}

impl Desk {
    fn open(store: Rc<dyn Store>, path: &Path) -> Self {
        let files = loaded(store.open_game(path));
        Self {
            editors: Editors::new(store.clone(), &files),
            store,
            files,
            now: Moment::default(),
        }
    }

    fn in_memory(store: &MemoryStore) -> Self {
        Self::open(Rc::new(store.clone()), Path::new(RULES))
    }

    fn on_disk(folder: &Folder) -> Self {
        let store = DiskStore::at(&folder.path("data"));
        Self::open(Rc::new(store), &folder.path("rules.lua"))
    }

    fn text(&self) -> &str {
        self.editors.open().text()
    }

    fn type_text(&mut self, text: &str) {
        self.editors.type_text(text.into(), self.now);
    }

    fn open_tab(&mut self, index: usize) {
        self.editors.switch_to(self.editors.all()[index].id());
    }

    fn pass(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        self.editors.write_due_drafts(self.now);
    }

    fn save(&mut self) -> SaveOutcome {
        let saving = self.editors.save(&self.files);
        if let SaveOutcome::Saved(files) | SaveOutcome::Moved(files) = &saving {
            self.files = loaded(files.clone());
            self.editors.follow(&self.files);
        }
        saving
    }

    fn save_outside(&mut self, text: &str) {
        let path = self.files.main.path().unwrap();
        self.store.replace(path, text.as_bytes()).unwrap();
        self.files = self.files.reread(&*self.store);
        self.editors.follow(&self.files);
    }

    fn go_back_to(&mut self, number: u64) {
        self.editors.show_version(VersionNumber(number));
        if self.editors.restore_version() {
            self.save();
        }
    }

    fn read(&self, path: impl AsRef<Path>) -> String {
        String::from_utf8(self.store.read(path.as_ref(), usize::MAX).unwrap()).unwrap()
    }

    fn texts_in(&self, folder: &Path) -> Vec<String> {
        let mut texts = Vec::new();
        for entry in self.store.list(folder) {
            if entry.is_folder {
                texts.extend(self.texts_in(&entry.path));
            } else {
                texts.push(self.read(entry.path));
            }
        }
        texts.sort();
        texts
    }

    fn drafts(&self) -> Vec<String> {
        self.texts_in(&self.store.data_folder().join("drafts"))
    }

    fn history(&self) -> Vec<String> {
        self.texts_in(&self.store.data_folder().join("history"))
    }
}

/// With the files that it requires.
fn loaded(files: Version) -> Version {
    match Game::start(&Arc::new(files), 1) {
        Ok(game) => Version::clone(&game.script().version()),
        Err(refusal) => Version::clone(&refusal.version),
    }
}

fn memory(files: &[(&str, &str)]) -> MemoryStore {
    let store = MemoryStore::default();
    for (path, text) in files {
        store.create(Path::new(path), text.as_bytes()).unwrap();
    }
    store
}

#[test]
fn a_save_keeps_line_ends_and_marks_the_changed_lines() {
    let folder = Folder::with(&[("rules.lua", "\u{feff}a = 1\r\nb = 2\r\n")]);
    let mut desk = Desk::on_disk(&folder);
    desk.type_text("a = 1\nb = 3\n");
    desk.pass(1000);
    assert_eq!(desk.drafts().len(), 1);
    desk.save();
    assert_eq!(folder.read("rules.lua"), "\u{feff}a = 1\r\nb = 3\r\n");
    assert_eq!(desk.editors.open().changed_lines(), [2].into());
    assert!(!desk.editors.has_edits());
    assert!(desk.drafts().is_empty());
}

#[test]
#[cfg(unix)]
fn a_save_goes_through_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with(&[("real.lua", "a = 1")]);
    let real = folder.path("real.lua");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o664)).unwrap();
    symlink("real.lua", folder.path("rules.lua")).unwrap();
    let mut desk = Desk::on_disk(&folder);
    desk.type_text("a = 2");
    desk.save();
    assert_eq!(folder.read("real.lua"), "a = 2");
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o664);
}

#[test]
fn a_save_writes_every_tab_that_has_edits() {
    let store = memory(&[(RULES, "require 'own'"), ("/game/own.lua", "a = 1")]);
    let mut desk = Desk::in_memory(&store);
    desk.type_text("require 'own' b = 2");
    desk.open_tab(1);
    desk.type_text("a = 3");
    assert!(matches!(desk.save(), SaveOutcome::Saved(_)));
    assert_eq!(
        desk.texts_in(Path::new("/game")),
        ["a = 3", "require 'own' b = 2"]
    );
}

#[test]
fn a_save_with_no_edits_leaves_a_newer_file_alone() {
    let store = memory(&[(RULES, "-- start")]);
    let mut desk = Desk::in_memory(&store);
    store.replace(Path::new(RULES), b"-- newer").unwrap();
    desk.save();
    assert_eq!(desk.read(RULES), "-- newer");
    assert_eq!(desk.text(), "-- newer");
}

#[test]
fn two_windows_on_one_file_share_its_history_and_keep_their_own_drafts() {
    let store = memory(&[(RULES, "start")]);
    let mut desks = [Desk::in_memory(&store), Desk::in_memory(&store)];
    for (desk, name) in desks.iter_mut().zip(["ada", "bob"]) {
        desk.type_text(name);
        desk.save();
        desk.type_text(&format!("{name} again"));
        desk.pass(1000);
    }
    assert_eq!(desks[0].history(), ["ada", "bob", "start"]);
    assert_eq!(desks[0].drafts(), ["ada again", "bob again"]);
}

fn conflict() -> Desk {
    let mut desk = Desk::in_memory(&memory(&[(RULES, "start")]));
    desk.type_text("mine");
    desk.save_outside("theirs");
    assert!(desk.editors.open().is_in_conflict());
    assert_eq!(desk.text(), "mine");
    desk
}

#[test]
fn a_change_under_typing_loses_neither_text() {
    let mut desk = conflict();
    desk.save();
    assert_eq!(desk.read(RULES), "mine");
    assert_eq!(desk.history(), ["mine", "start", "theirs"]);

    let mut desk = conflict();
    desk.editors.open_mut().take_file_text();
    assert_eq!(desk.text(), "theirs");
    assert_eq!(desk.history(), ["mine", "start", "theirs"]);
}

#[test]
fn a_file_in_another_encoding_is_kept_before_it_is_saved_over() {
    let folder = Folder::with(&[]);
    folder.write("rules.lua", b"-- caf\xe9");
    let mut desk = Desk::on_disk(&folder);
    desk.type_text("-- new");
    desk.save();
    let [EditorReport::ReplacedTextKept(path)] = &desk.editors.take_reports()[..] else {
        panic!("it should say where the old text is");
    };
    assert_eq!(fs::read(path).unwrap(), b"-- caf\xe9");
}

#[test]
fn versions_outlast_the_window_and_a_look_at_one_changes_nothing() {
    let store = memory(&[(RULES, "one")]);
    let mut desk = Desk::in_memory(&store);
    desk.type_text("two");
    desk.save();
    desk.save_outside("three");

    let mut desk = Desk::in_memory(&store);
    desk.editors.show_version(VersionNumber(1));
    assert_eq!(desk.editors.old_version().unwrap().text, "one");
    assert_eq!(desk.read(RULES), "three");
    desk.go_back_to(1);
    assert_eq!(desk.read(RULES), "one");
    assert_eq!(desk.history(), ["one", "three", "two"]);
}

#[test]
fn going_back_is_not_saved_if_the_newer_text_would_be_nowhere() {
    let store = memory(&[(RULES, "one")]);
    store.refuse_writes(Path::new("/data"), ErrorKind::StorageFull);
    let mut desk = Desk::in_memory(&store);
    desk.save_outside("two");
    desk.go_back_to(1);
    assert_eq!(desk.read(RULES), "two");
    let reports = desk.editors.take_reports();
    assert!(matches!(
        reports[..],
        [EditorReport::HistoryFailed(_), EditorReport::NotRestored(_)]
    ));
}

#[test]
fn history_stays_within_its_limits_and_keeps_the_first_version() {
    let mut desk = Desk::in_memory(&memory(&[(RULES, "-- first")]));
    for save in 0..2 * limits::HISTORY_VERSIONS {
        desk.save_outside(&format!("-- save {save}"));
    }
    assert_eq!(desk.history().len(), limits::HISTORY_VERSIONS);

    let padding = " ".repeat(limits::FILE_BYTES - 10);
    for save in 0..20 {
        desk.save_outside(&format!("{padding}{save}"));
    }
    let history = desk.history();
    assert!(history.iter().map(String::len).sum::<usize>() <= limits::HISTORY_BYTES);
    assert!(history.contains(&"-- first".into()));
    assert!(history.contains(&format!("{padding}19")));
}

#[test]
fn steady_typing_reaches_a_draft() {
    let mut desk = Desk::in_memory(&memory(&[(RULES, "")]));
    for length in 1..=10 {
        desk.type_text(&"x".repeat(length));
        desk.pass(100);
    }
    assert_eq!(desk.drafts(), ["x".repeat(10)]);
}

#[test]
fn a_failed_draft_is_told_once_and_leaves_the_last_good_one() {
    let store = memory(&[(RULES, "")]);
    let mut desk = Desk::in_memory(&store);
    desk.type_text("good");
    desk.pass(1000);
    store.refuse_writes(Path::new("/data"), ErrorKind::StorageFull);
    for text in ["later", "latest"] {
        desk.type_text(text);
        desk.pass(1000);
    }
    assert!(matches!(
        desk.editors.take_reports()[..],
        [EditorReport::DraftFailed(_)]
    ));
    assert_eq!(desk.drafts(), ["good"]);

    store.allow_writes();
    desk.pass(10_000);
    assert_eq!(desk.drafts(), ["latest"]);
}

#[test]
fn a_draft_is_offered_until_it_is_answered_whatever_the_clock_says() {
    for wants_it_back in [true, false] {
        let store = memory(&[(RULES, "start")]);
        let mut desk = Desk::in_memory(&store);
        desk.type_text("unsaved");
        desk.editors.close();

        store.set_date(Date(2_000_000_000));
        let mut desk = Desk::in_memory(&store);
        desk.type_text("saved since");
        desk.save();
        desk.editors.close();

        let mut desk = Desk::in_memory(&store);
        assert!(desk.editors.open().has_leftover());
        if wants_it_back {
            desk.editors.open_mut().restore_leftover();
            assert_eq!(desk.text(), "unsaved");
            desk.save();
            desk.save_outside("changed again");
        } else {
            desk.editors.open_mut().decline_leftover();
            assert_eq!(desk.text(), "saved since");
        }
        assert!(desk.history().contains(&"unsaved".into()));
        assert!(!Desk::in_memory(&store).editors.open().has_leftover());
    }
}

#[test]
fn drafts_of_the_first_release_are_offered_and_another_files_are_not() {
    let store = memory(&[(RULES, "start")]);
    let name = SourceFile::from_read("rules.lua", Path::new(RULES), Ok(Vec::new())).storage_name();
    for (date, ending, text) in [(1, "", "older"), (2, "-2", "newer"), (3, "x", "another's")] {
        let path = PathBuf::from(format!("/data/drafts/{name}{ending}.lua"));
        store.set_date(Date(date));
        store.create(&path, text.as_bytes()).unwrap();
    }
    let mut desk = Desk::in_memory(&store);
    for text in ["newer", "older"] {
        desk.editors.open_mut().restore_leftover();
        assert_eq!(desk.text(), text);
    }
    assert!(!desk.editors.open().has_leftover());
}

#[test]
fn a_failed_save_is_told_and_makes_no_copy() {
    for kind in [
        ErrorKind::StorageFull,
        ErrorKind::ResourceBusy,
        ErrorKind::PermissionDenied,
    ] {
        let store = memory(&[(RULES, "start")]);
        let mut desk = Desk::in_memory(&store);
        store.refuse_writes(Path::new(RULES), kind);
        desk.type_text("mine");
        assert!(matches!(desk.save(), SaveOutcome::Nothing));
        assert!(matches!(
            desk.editors.take_reports()[..],
            [EditorReport::SaveFailed(_)]
        ));
        assert!(desk.editors.has_edits());
        assert!(!store.exists(Path::new("/games")));
    }
}

#[test]
fn a_save_that_fails_late_makes_the_text_unsaved_again() {
    let mut desk = Desk::in_memory(&memory(&[(RULES, "start")]));
    desk.type_text("mine");
    desk.save();
    let failure = WriteError::new(Path::new(RULES), ErrorKind::QuotaExceeded);
    assert!(desk.editors.note_late_failure(failure, desk.now).is_none());
    desk.pass(1000);
    assert!(matches!(
        desk.editors.take_reports()[..],
        [EditorReport::SaveFailed(_)]
    ));
    assert_eq!(desk.drafts(), ["mine"]);
}

#[test]
fn a_read_only_file_gets_a_copy_with_the_files_that_it_requires() {
    let folder = Folder::with(&[
        ("rules.lua", "require 'own'"),
        ("mods/own.lua", "rules.speed = 3"),
    ]);
    let mut permissions = folder.path("rules.lua").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("rules.lua"), permissions).unwrap();
    let mut desk = Desk::on_disk(&folder);
    desk.type_text("require 'own' rules.snake.length = 5");
    assert!(matches!(desk.save(), SaveOutcome::Moved(_)));

    let copy = folder.path("data/rules/my-rules/rules.lua");
    assert_eq!(desk.files.main.path(), Some(&*copy));
    assert_eq!(folder.read("rules.lua"), "require 'own'");
    let game = Game::start(&desk.files.into(), 1).unwrap();
    assert_eq!(game.world().speed, 3.0);
    assert_eq!(game.world().snakes[0].body.len(), 5);
}

#[test]
fn editing_a_built_in_mod_makes_a_copy_that_require_finds() {
    let mut desk = Desk::in_memory(&memory(&[(RULES, "require 'lives'")]));
    desk.open_tab(1);
    desk.type_text("rules.speed = 17");
    desk.save();
    assert_eq!(desk.read("/game/lives.lua"), "rules.speed = 17");
    assert_eq!(desk.editors.all().len(), 2);
    let game = Game::start(&desk.files.into(), 1).unwrap();
    assert_eq!(game.world().speed, 17.0);
}

#[test]
fn whatever_is_done_every_saved_or_displaced_text_is_in_the_store() {
    for seed in 0..30 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let store = memory(&[(RULES, "-- start")]);
        let mut desk = Desk::in_memory(&store);
        let mut precious = vec!["-- start".to_owned()];
        for turn in 0..40 {
            let fresh = format!("-- text {turn}");
            let deed = random.random_range(0..8);
            // Only typing over a text may do away with it.
            if deed > 1 {
                precious.push(desk.text().to_owned());
            }
            match deed {
                0 => desk.type_text(&fresh),
                1 => {
                    desk.save_outside(&fresh);
                    precious.push(fresh);
                }
                2 => _ = desk.save(),
                3 => desk.go_back_to(random.random_range(1..5)),
                4 => desk.editors.open_mut().take_file_text(),
                5 => desk.editors.open_mut().restore_leftover(),
                6 => desk.editors.open_mut().decline_leftover(),
                _ => {
                    desk.editors.close();
                    desk = Desk::in_memory(&store);
                }
            }
            desk.pass(1000);
            let stored = desk.texts_in(Path::new("/"));
            for text in &precious {
                assert!(stored.contains(text), "seed {seed}, turn {turn}: {text}");
            }
            if desk.editors.has_edits() {
                precious.retain(|text| text != desk.text());
            }
        }
    }
}
