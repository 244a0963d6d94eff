//! Finding, making, renaming, copying and deleting the user's own games, and their replays.

use std::io::ErrorKind;
use std::path::Path;

use moonsnake::window::{Focus, Request, ShellCapabilities};
use moonsnake::workspace::{Date, MemoryStore, Store};

use super::driver::{Window, store_with};

const DAY: u64 = 24 * 60 * 60;
const SCORING: &str = "rules.title = 'Maze' function rules.on_step() snake.score = 70 end";

/// On a game of the user's own, called `maze`.
fn playing_maze() -> Window {
    let mut window = Window::started(store_with(&[("/games/maze/rules.lua", SCORING)]));
    window.click("Go on with maze");
    window
}

fn crash(window: &mut Window) {
    window.keys("Right");
    window.pass(60_000);
}

fn edit_and_save(window: &mut Window, typing: &str) {
    window.keys("E Ctrl+End");
    window.type_text(typing);
    window.keys("Ctrl+S Escape");
}

impl Window {
    /// Clicks a button that each row of a list has, in the first row.
    #[track_caller]
    pub fn click_in_first_row(&mut self, label: &str) {
        let start = format!("{label}: ");
        let mut buttons = self.buttons().into_iter();
        let (name, _) = buttons
            .find(|(name, _)| name.starts_with(&start))
            .expect(label);
        self.click_first(&name);
    }
}

fn open_menu_of_only_game(window: &mut Window) {
    window.keys("M");
    window.click("My games");
    window.click_in_first_row("More…");
}

#[test]
fn the_picker_shows_each_game_with_its_date_and_says_which_do_not_load() {
    let store = store_with(&[("/games/old/rules.lua", ""), ("/games/notes/a.txt", "")]);
    store.set_date(Date(3 * DAY));
    store
        .create(Path::new("/games/new/rules.lua"), b"oops")
        .unwrap();
    let mut window = Window::started(store);
    window.keys("M");
    window.click("My games");
    window.engine.finish_jobs();
    window.settle();
    for words in ["3 days ago", "Just now", "Needs mending"] {
        window.expect(words);
    }
    assert!(!window.shows("notes"));
    assert!(window.place_of("new").x < window.place_of("old").x);
    assert!(window.place_of("Needs mending").x < window.place_of("old").x);
}

#[test]
fn the_first_screen_offers_the_game_that_was_opened_last() {
    let store = store_with(&[("/games/a/rules.lua", ""), ("/games/b/rules.lua", SCORING)]);
    let mut window = Window::started(store);
    window.keys("M");
    window.click_through(&["My games", "b"]);
    assert!(!window.shows("Go on with"));

    let mut window = Window::started(window.close());
    window.click("Go on with b");
    assert_eq!(window.app().take_output().title, "Maze");
}

#[test]
fn a_built_in_that_is_edited_on_two_days_has_a_copy_for_each() {
    let mut window = Window::started(MemoryStore::default());
    edit_and_save(&mut window, "-- Monday");
    window.expect("in My games as “my-classic”");

    let mut window = Window::started(window.close());
    window.keys("T");
    window.expect("Open my-classic");
    edit_and_save(&mut window, "-- Tuesday");
    assert_eq!(window.games(), ["my-classic", "my-classic-2"]);
    assert!(
        window
            .read("/games/my-classic/rules.lua")
            .ends_with("-- Monday")
    );
    assert!(
        window
            .read("/games/my-classic-2/rules.lua")
            .ends_with("-- Tuesday")
    );
}

#[test]
fn typing_left_in_a_built_in_does_not_replace_the_copy_that_is_being_saved() {
    let mut window = Window::started(store_with(&[("/games/my-classic/rules.lua", "-- mine")]));
    window.keys("E");
    window.type_text("-- slip");
    window.click("Open my-classic");
    edit_and_save(&mut window, ", and more");
    assert_eq!(
        window.read("/games/my-classic/rules.lua"),
        "-- mine, and more"
    );
    assert!(!window.shows("classic.lua"));
    assert_eq!(window.games(), ["my-classic"]);
}

#[test]
fn a_new_game_needs_a_name_that_is_free_and_stays_in_its_place() {
    let mut window = playing_maze();
    window.keys("M");
    window.click("New game");
    for (name, answer) in [
        ("maze", "already"),
        ("../up", "Try “up”"),
        ("NUL", "cannot have"),
    ] {
        window.keys("Ctrl+A");
        window.type_text(name);
        window.keys("Enter");
        window.expect(answer);
    }
    window.keys("Ctrl+A");
    window.type_text("Moon 月");
    window.keys("Enter");
    assert_eq!(window.games(), ["Moon 月", "maze"]);
    assert_eq!(window.read("/games/maze/rules.lua"), SCORING);
    assert_eq!(window.app().focus(), Focus::Game);
    window.expect("rules.title = \"Classic\"");
}

#[test]
fn scores_history_and_typing_follow_a_new_name() {
    let mut window = playing_maze();
    crash(&mut window);
    edit_and_save(&mut window, " -- saved");
    window.keys("E");
    window.type_text(" typed");
    window.keys("Escape");
    open_menu_of_only_game(&mut window);
    window.click("Rename");
    window.type_text("garden");
    window.keys("Enter Escape Ctrl+S");
    assert_eq!(window.games(), ["garden"]);
    assert!(
        window
            .read("/games/garden/rules.lua")
            .ends_with("-- saved typed")
    );

    let mut window = Window::started(window.close());
    window.click("Go on with garden");
    window.expect("70");
    window.keys("T");
    assert!(!window.shows("unsaved edits"));
    window.click_through(&["v1", "Go back to it"]);
    assert_eq!(window.read("/games/garden/rules.lua"), SCORING);
}

#[test]
fn what_a_game_keeps_follows_a_rename_even_in_mid_game() {
    let mut window = playing_maze();
    let counting = " function rules.on_key() game.kept.keys = (game.kept.keys or 0) + 1 end
        function rules.on_draw() game:show('Keys', '<' .. (game.kept.keys or 0) .. '>') end";
    edit_and_save(&mut window, &counting.replace('\n', " "));
    window.keys("Up Left");
    window.pass(200);
    open_menu_of_only_game(&mut window);
    window.click("Rename");
    window.type_text("cave");
    window.keys("Enter");
    let mut window = Window::started(window.close());
    window.click("Go on with cave");
    window.expect("<2>");
}

#[test]
fn a_rename_replaces_no_game_and_is_undone_if_the_scores_cannot_follow() {
    let mut window = playing_maze();
    crash(&mut window);
    open_menu_of_only_game(&mut window);
    window
        .store
        .create(Path::new("/games/taken/rules.lua"), b"-- other")
        .unwrap();
    window.click("Rename");
    window.type_text("taken");
    window.keys("Enter");
    window.expect("already");
    assert_eq!(window.read("/games/taken/rules.lua"), "-- other");

    window
        .store
        .refuse_writes(Path::new("/data/history"), ErrorKind::StorageFull);
    window.type_text(" not");
    window.keys("Enter");
    window.expect("cannot be renamed");
    assert_eq!(window.games(), ["maze", "taken"]);
    let mut window = Window::started(window.close());
    window.click("Go on with maze");
    window.expect("70");
}

#[test]
fn a_copy_has_every_file() {
    let files = [
        ("rules.lua", "require 'a'"),
        ("lib/a.lua", "-- a"),
        ("me.png", "PNG"),
    ];
    let store = MemoryStore::default();
    for (name, text) in files {
        store
            .create(&Path::new("/games/x").join(name), text.as_bytes())
            .unwrap();
    }
    let mut window = Window::started(store);
    open_menu_of_only_game(&mut window);
    window.click("Make a copy");
    for (name, text) in files {
        assert_eq!(window.read(&format!("/games/x copy/{name}")), text);
    }
}

#[test]
fn the_copy_of_a_read_only_game_has_its_pictures_and_goals() {
    let store = store_with(&[
        ("/game/rules.lua", "local face = 'me.png'"),
        ("/game/me.png", "PNG"),
        ("/game/goals.lua", "-- goals"),
    ]);
    store.refuse_writes(Path::new("/game"), ErrorKind::ReadOnlyFilesystem);
    let mut window = Window::again(store);
    edit_and_save(&mut window, " -- mine");
    assert_eq!(window.read("/games/my-rules/me.png"), "PNG");
    assert_eq!(window.read("/games/my-rules/goals.lua"), "-- goals");
}

#[test]
fn a_deleted_game_comes_back_at_once_or_on_another_day_with_all_it_had() {
    let mut window = playing_maze();
    crash(&mut window);
    window.keys("E");
    window.type_text("-- typed\n");
    window.keys("Escape");
    open_menu_of_only_game(&mut window);
    window.click("Delete");
    assert!(window.games().is_empty());
    assert_eq!(window.app().take_output().title, "Classic");
    window.click("Undo");
    assert_eq!(window.games(), ["maze"]);
    window.click_through(&["More…: maze", "Delete"]);

    let mut window = Window::started(window.close());
    assert!(!window.shows("Go on with"));
    window.keys("M");
    window.click_through(&["My games", "Deleted (1)", "Bring it back: maze", "maze"]);
    window.expect("70");
    window.keys("T");
    window.click("Bring them back");
    window.expect("-- typed");
}

#[test]
fn deleting_for_good_asks_first_and_leaves_nothing() {
    let mut window = playing_maze();
    crash(&mut window);
    open_menu_of_only_game(&mut window);
    window.click_through(&["Delete", "Deleted (1)", "Delete for good: maze"]);
    assert!(window.store.exists(Path::new("/games")));
    window.click("Yes, delete it: maze");
    for place in ["/games", "/data/scores", "/data/history"] {
        assert!(!window.store.exists(Path::new(place)), "{place}");
    }
}

#[test]
fn a_missing_file_is_made_with_one_click() {
    let mut window = Window::playing("require 'lib.maps'");
    window.click("Make lib/maps.lua");
    assert!(!window.shows(".lua:1: "));
    window.type_text("rules.title = 'Maps'");
    window.keys("Ctrl+S");
    assert_eq!(window.app().take_output().title, "Maps");
    assert_eq!(window.read("/game/rules.lua"), "require 'lib.maps'");

    for name in ["../maps", "maps.lua", "/maps", "rules"] {
        let window = Window::playing(&format!("require '{name}'"));
        window.expect("rules.lua:1: ");
        assert!(!window.shows("Make "), "{name}");
    }
}

#[test]
fn a_new_file_is_required_and_opened_even_in_a_built_in() {
    let mut window = Window::started(MemoryStore::default());
    window.keys("T");
    window.click("New file");
    window.type_text("maps.lua");
    window.keys("Enter");
    window.type_text("-- mine");
    window.keys("Ctrl+S");
    assert_eq!(window.read("/games/my-classic/maps.lua"), "-- mine");
    let rules = window.read("/games/my-classic/rules.lua");
    assert_eq!(rules.lines().last(), Some("require \"maps\""));

    window.click("New file");
    window.type_text("maps");
    window.keys("Enter");
    window.expect("has `maps.lua` already");
}

#[test]
fn a_replay_is_kept_once_under_a_readable_name_and_opens_from_the_picker() {
    let mut window = playing_maze();
    crash(&mut window);
    window.keys("K");
    window.keys("K M");
    assert_eq!(window.store.list(Path::new("/data/replays")).len(), 1);
    window.click("Replays");
    window.click_in_first_row("Download");
    let Request::Download(file) = window.request() else {
        panic!("nothing was downloaded");
    };
    assert_eq!(file.name, "maze, 70 points.replay");
    window.click("maze, 70 points");
    window.expect("This is a replay.");

    let mut elsewhere = Window::started(MemoryStore::default());
    elsewhere.drop_files(&[(&file.name, &file.bytes)]);
    assert_eq!(elsewhere.app().take_output().title, "Maze");
    elsewhere.keys("M");
    elsewhere.expect("maze, 70 points");
}

#[test]
fn only_a_shell_with_folders_is_offered_them() {
    for is_desktop in [false, true] {
        let capabilities = ShellCapabilities {
            downloads_folder: is_desktop.then(|| "/downloads".into()),
            ..ShellCapabilities::default()
        };
        let mut window =
            Window::started_with(store_with(&[("/games/a/rules.lua", "")]), capabilities);
        open_menu_of_only_game(&mut window);
        assert_eq!(window.shows("Show the folder"), is_desktop);
        if is_desktop {
            window.click("Show the folder");
            assert_eq!(window.request(), Request::ShowFolder("/games/a".into()));
        }
    }
}

#[cfg(unix)]
#[test]
fn on_a_real_disk_records_follow_a_game_and_deleting_follows_no_link() {
    use moonsnake::workspace::{DiskStore, games};

    // Where the first release put its copies.
    let folder = crate::helpers::Folder::with(&[
        ("data/rules/my-classic/rules.lua", ""),
        ("elsewhere/keep.lua", "-- keep"),
    ]);
    let store = DiskStore::at(&folder.path("data"));
    let scores_of = |game: &Path| {
        let name = store.open_game(&game.join("rules.lua")).main.storage_name();
        format!("data/scores/{name}.jsonl")
    };
    let game = games::list(&store).remove(0).folder;
    std::os::unix::fs::symlink(folder.path("elsewhere"), game.join("link")).unwrap();
    folder.write(&scores_of(&game), "scores");

    let deleted = games::deleted_place(&store, &game);
    games::relocate(&store, &game, &deleted).unwrap();
    assert!(games::list(&store).is_empty());
    assert_eq!(folder.read(scores_of(&deleted)), "scores");

    games::destroy(&store, &deleted).unwrap();
    assert!(store.list(&folder.path("data/scores")).is_empty());
    assert_eq!(folder.read("elsewhere/keep.lua"), "-- keep");
}

#[test]
fn a_replay_is_deleted_only_after_a_second_click() {
    let mut window = playing_maze();
    crash(&mut window);
    window.keys("K");
    window.keys("M");
    window.click("Replays");
    for label in ["Delete", "Keep it", "Delete"] {
        window.click_in_first_row(label);
    }
    assert_eq!(window.store.list(Path::new("/data/replays")).len(), 1);
    window.click_in_first_row("Delete it");
    assert!(window.store.list(Path::new("/data/replays")).is_empty());
    window.expect("There are no replays yet");
}
