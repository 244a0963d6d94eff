//! Ordinary actions change only the open game, lose no typing, and send nothing unasked.

use std::io::{self, ErrorKind};
use std::path::Path;

use egui::Modifiers;
use moonsnake::window::{Incoming, InputEvent, Key, Request};
use moonsnake::workspace::sharing::link;
use moonsnake::workspace::{MemoryStore, Store, WriteError};

use super::driver::{RULES, Window, everything, store_with};
use crate::pictures::{BLUE, RED, png};

fn on_game(store: &MemoryStore, name: &str) -> Window {
    let mut window = Window::started(store.clone());
    window.keys("T");
    window.receive(Incoming::Paths(vec![Path::new("/games").join(name)]));
    window
}

fn type_at_end(window: &mut Window, typing: &str) {
    window.keys("E Ctrl+End");
    window.type_text(typing);
    window.keys("Escape");
}

fn rename_only_game(window: &mut Window, name: &str) {
    window.keys("M");
    window.click("My games");
    window.click_in_first_row("More…");
    window.click("Rename");
    window.type_text(name);
    window.keys("Enter Escape");
}

#[test]
fn a_picture_that_is_dropped_on_a_built_in_leaves_its_copy_alone() {
    let mut window = Window::started(store_with(&[("/games/my-classic/rules.lua", "-- mine")]));
    window.drop_files(&[("me.png", &png(RED))]);
    assert_eq!(window.read("/games/my-classic/rules.lua"), "-- mine");
    assert!(window.store.exists(Path::new("/games/my-classic-2/me.png")));
    window.expect("my-classic-2");
}

#[test]
fn typing_that_was_left_in_one_game_is_not_saved_from_another() {
    let store = store_with(&[
        ("/games/a/rules.lua", "-- a"),
        ("/games/b/rules.lua", "-- b"),
    ]);
    let mut window = on_game(&store, "a");
    type_at_end(&mut window, " half");
    window.receive(Incoming::Paths(vec!["/games/b".into()]));
    window.keys("Ctrl+S");
    assert_eq!(window.read("/games/a/rules.lua"), "-- a");
    window.receive(Incoming::Paths(vec!["/games/a".into()]));
    assert_eq!(window.code(), "-- a half");
}

#[test]
fn quick_typing_that_is_typed_over_comes_back_with_undo() {
    let mut window = Window::teaching("-- ");
    window.keys("E Ctrl+End");
    "two lines"
        .chars()
        .for_each(|letter| window.app().push(InputEvent::Character(letter)));
    window.keys("Ctrl+A X Ctrl+Z");
    assert_eq!(window.code(), "-- two lines");
}

#[test]
fn a_held_key_makes_few_edits_in_a_frame_and_does_not_run_on() {
    let mut window = Window::teaching(&"-".repeat(200));
    window.keys("E Ctrl+End");
    for _repeat in 0..100 {
        window.app().push(InputEvent::KeyDown(
            Key::named("Backspace"),
            Modifiers::NONE,
        ));
    }
    window.frame();
    assert!(!window.app().has_input_waiting());
    window.settle();
    assert_eq!(window.code().len(), 198);
}

#[test]
fn another_program_can_bring_back_a_text_that_was_just_saved() {
    let mut window = Window::teaching("rules.title = 'A'");
    window.keys("Ctrl+S");
    type_at_end(&mut window, " rules.title = 'B'");
    window.keys("Ctrl+S");
    window.save_outside("rules.title = 'A'");
    assert_eq!(window.app().take_output().title, "A");
    assert_eq!(window.code(), "rules.title = 'A'");
}

#[test]
fn a_switched_mod_outlasts_a_save() {
    let mut window = Window::playing("rules.title = 'A'");
    window.keys("X");
    window.choose("lives");
    window.keys("Escape");
    window.save_outside("rules.title = 'B'");
    window.expect("Lives");
}

#[test]
fn a_new_file_has_its_tab_and_the_last_word_even_if_the_rules_are_broken() {
    for rules in ["rules.foods = { plum = {} }", "rules.speed = = 1"] {
        let mut window = Window::teaching(rules);
        window.click("New file");
        window.type_text("fruit");
        window.keys("Enter");
        window.click("fruit.lua");
        assert_eq!(
            window.read(RULES),
            format!("{rules}\n\nrequire \"fruit\"\n")
        );
    }
}

#[test]
fn the_card_for_a_missing_picture_goes_when_it_is_dropped() {
    let mut window = Window::teaching("rules.foods.apple.image = 'me.png'");
    window.expect("rules.lua:1");
    window.drop_files(&[("me.png", &png(RED))]);
    assert!(!window.shows("rules.lua:1") && !window.shows("Write it for me"));
}

#[test]
fn a_drag_does_not_bring_back_a_picture_that_has_changed() {
    let store = store_with(&[(RULES, "rules.speed = 5 rules.foods.apple.image = 'me.png'")]);
    let path = Path::new("/game/me.png");
    store.create(path, &png(RED)).unwrap();
    let mut window = Window::again(store);
    window.keys("T");
    window.store.replace(path, &png(BLUE)).unwrap();
    window.settle();
    let blue = window.engine.frame().good.picture("me.png");
    window.pull("5", 2);
    assert_eq!(window.engine.frame().good.picture("me.png"), blue);
    assert_eq!(
        blue,
        moonsnake::source::picture::Picture::decode(&png(BLUE))
    );
}

#[test]
fn typing_in_any_file_follows_a_rename_in_both_windows() {
    let store = store_with(&[
        ("/games/a/rules.lua", "require 'more'"),
        ("/games/a/more.lua", "-- more"),
    ]);
    let [mut first, mut second] = [(); 2].map(|()| on_game(&store, "a"));
    first.click("more.lua");
    type_at_end(&mut first, " one");
    type_at_end(&mut second, " -- two");
    rename_only_game(&mut first, "b");
    assert_eq!(first.code(), "-- more one");
    assert!(!first.shows("Last time"));
    first.keys("Ctrl+S");
    second.keys("Ctrl+S");
    assert_eq!(second.games(), ["b"]);
    assert_eq!(second.read("/games/b/more.lua"), "-- more one");
    assert_eq!(second.read("/games/b/rules.lua"), "require 'more' -- two");
}

#[test]
fn a_game_that_another_window_has_deleted_is_put_back_whole_by_a_save() {
    let store = store_with(&[
        ("/games/a/rules.lua", "require 'more'"),
        ("/games/a/more.lua", "-- more"),
    ]);
    let [mut first, mut second] = [(); 2].map(|()| on_game(&store, "a"));
    first.keys("M");
    first.click("My games");
    first.click_in_first_row("More…");
    first.click("Delete");
    second.settle();
    second.expect("has been deleted");
    type_at_end(&mut second, " -- two");
    second.keys("Ctrl+S");
    assert_eq!(second.read("/games/a/more.lua"), "-- more");
    assert_eq!(second.read("/games/a/rules.lua"), "require 'more' -- two");
}

#[test]
fn a_save_that_fails_is_told_once_and_never_as_saved() {
    let mut window = Window::teaching("rules.speed = 5");
    type_at_end(&mut window, "0");
    window.keys("Ctrl+S");
    window.expect("Saved");
    for path in ["/data/history/v2.lua", RULES, "/data/last-game.json", RULES] {
        window.store.report_late_failure(WriteError::new(
            Path::new(path),
            io::Error::from(ErrorKind::StorageFull),
        ));
    }
    window.settle();
    let all: String = window.texts().into_iter().collect();
    assert_eq!(
        (
            all.matches("cannot be written").count(),
            all.contains("Saved")
        ),
        (1, false),
        "{all}"
    );
    window.keys("Ctrl+S");
    assert!(!window.shows("cannot be"));
}

#[test]
fn a_setting_from_one_window_outlasts_another_windows() {
    let mut first = Window::started(MemoryStore::default());
    let mut second = Window::started(first.store.clone());
    first.keys("Ctrl+Equal");
    second.keys("N");
    let settings: serde_json::Value =
        serde_json::from_str(&second.read("/data/settings.json")).unwrap();
    assert_eq!(
        (&settings["text_size"], &settings["sound"]),
        (&110.into(), &false.into())
    );
}

#[test]
fn a_double_click_adds_one_recipe_and_a_hint_is_typed_at_the_end() {
    let mut window = Window::teaching("-- mine");
    window.click("Help");
    let place = window.place_of("Add");
    window.click_at(place, 1);
    let after_one = window.code().to_owned();
    let mut window = Window::teaching("-- mine");
    window.click("Help");
    window.click_at(place, 2);
    assert_eq!(window.code(), after_one);

    let goals = "goal { 'A', hint = 'B', check = function() end }";
    let mut window = Window::again(store_with(&[
        (RULES, "-- mine\n"),
        ("/game/goals.lua", goals),
    ]));
    window.finish_jobs();
    window.click("Hint");
    window.type_text("x");
    assert_eq!(window.code(), "-- mine\nx");
}

fn with_pictures() -> MemoryStore {
    let rules = "rules.foods.apple.image = 'me.png' -- was 'photo.png'\nfunction face(n) return 'face' .. n .. '.png' end";
    let store = store_with(&[
        ("/games/a/rules.lua", rules),
        ("/games/a/notes.lua", "-- notes"),
    ]);
    for name in ["me", "photo", "face2"] {
        store
            .create(Path::new(&format!("/games/a/{name}.png")), &png(RED))
            .unwrap();
    }
    store
}

#[test]
fn share_says_what_it_sends_and_leaves_out_a_picture_that_is_not_used() {
    let mut window = on_game(&with_pictures(), "a");
    for (clicks, sends_photo) in [
        (&["Copy a link"][..], false),
        (&["photo.png", "Copy a link"], true),
    ] {
        window.keys("H");
        window.expect("It sends me.png, notes.lua and rules.lua.");
        window.click_through(clicks);
        let Request::CopyLink(text) = window.request() else {
            panic!("no link");
        };
        let files = link::read(&text).unwrap().files().clone();
        assert_eq!(
            (files.contains_key("photo.png"), files.len()),
            (sends_photo, 4 + usize::from(sends_photo))
        );
    }
}

#[test]
fn a_games_files_are_opened_removed_and_brought_back() {
    let mut window = on_game(&with_pictures(), "a");
    let before = everything(&window.store, Path::new("/games"));
    window.click_through(&["Files", "photo.png", "Remove: photo.png"]);
    assert!(!window.store.exists(Path::new("/games/a/photo.png")));
    window.click("Bring back: photo.png");
    assert!(everything(&window.store, Path::new("/games")) == before);
    window.click("notes.lua");
    assert_eq!(window.code(), "-- notes");
}

#[test]
fn one_download_holds_all_the_games_and_opens_again() {
    let store = with_pictures();
    store
        .create(Path::new("/games/Zoë's/rules.lua"), b"-- other")
        .unwrap();
    let mut window = Window::started(store);
    window.keys("M");
    window.click_through(&["My games", "Download all"]);
    let Request::Download(file) = window.request() else {
        panic!("no download");
    };
    let mut elsewhere = Window::started(MemoryStore::default());
    for _twice in 0..2 {
        elsewhere.drop_files(&[(&file.name, &file.bytes)]);
        assert_eq!(elsewhere.games(), ["Zoë's", "a"]);
    }
    let arrived = everything(&elsewhere.store, Path::new("/games"));
    for (path, bytes) in everything(&window.store, Path::new("/games")) {
        assert!(arrived.get(&path) == Some(&bytes), "{}", path.display());
    }
}

#[test]
fn a_save_of_a_deleted_game_leaves_a_new_one_of_the_same_name_alone() {
    let store = store_with(&[
        ("/games/a/rules.lua", "-- old"),
        ("/games/a/notes.lua", "-- notes"),
    ]);
    let (mut typist, mut other) = (on_game(&store, "a"), on_game(&store, "a"));
    type_at_end(&mut typist, " typed");
    other.keys("M");
    other.click("My games");
    other.click_in_first_row("More…");
    other.click("Delete");
    store
        .create(Path::new("/games/a/rules.lua"), b"-- new")
        .unwrap();
    typist.settle();
    typist.expect("has been deleted");
    typist.keys("Ctrl+S");
    assert_eq!(typist.read("/games/a/rules.lua"), "-- new");
    assert_eq!(typist.read("/games/a-2/rules.lua"), "-- old typed");
    assert_eq!(typist.read("/games/a-2/notes.lua"), "-- notes");
}

#[test]
fn an_earlier_games_rename_is_not_followed_and_a_rename_is_no_save() {
    let store = store_with(&[("/games/a/rules.lua", "-- first")]);
    let mut window = on_game(&store, "a");
    rename_only_game(&mut window, "kept");
    assert!(!window.shows("Saved"));
    store
        .create(Path::new("/games/a/rules.lua"), b"-- second")
        .unwrap();
    window.receive(Incoming::Paths(vec!["/games/a".into()]));
    type_at_end(&mut window, " typed");
    store.remove(Path::new("/games/a/rules.lua")).unwrap();
    window.keys("Ctrl+S");
    assert_eq!(window.read("/games/kept/rules.lua"), "-- first");
    assert_eq!(window.read("/games/a/rules.lua"), "-- second typed");
}

#[test]
fn a_file_that_the_rules_load_is_not_removed() {
    let store = store_with(&[
        ("/games/a/rules.lua", "require 'maps'"),
        ("/games/a/maps.lua", ""),
    ]);
    let mut window = on_game(&store, "a");
    window.click_through(&["Files", "Remove: maps.lua"]);
    window.expect("First take out the");
    assert!(store.exists(Path::new("/games/a/maps.lua")));
}

#[test]
fn download_all_brings_back_twins_and_the_typing_in_a_game_that_was_left() {
    let rules = [
        "/games/a/rules.lua",
        "/games/b/rules.lua",
        "/games/c/rules.lua",
    ];
    let mut window = on_game(&store_with(&rules.map(|path| (path, "-- same"))), "a");
    type_at_end(&mut window, " typed");
    window.receive(Incoming::Paths(vec!["/games/b".into()]));
    window.keys("M");
    window.click("Download all");
    let Request::Download(zip) = window.request() else {
        panic!("no download");
    };
    let mut fresh = Window::started(MemoryStore::default());
    fresh.receive(Incoming::Files(vec![zip]));
    assert_eq!(fresh.games(), ["a", "b", "c"]);
    assert_eq!(fresh.read(rules[0]), "-- same typed");
    fresh.expect("More…");
}

#[test]
fn a_photo_is_not_sent_because_the_rules_join_a_name_together() {
    let rules = "local apple, n = 1, 2 local _ = 'face' .. n .. '.png'";
    let store = store_with(&[("/games/a/rules.lua", rules)]);
    for name in ["face2.png", "20270102.png", "home.png"] {
        store
            .create(&Path::new("/games/a").join(name), &png(RED))
            .unwrap();
    }
    let mut window = on_game(&store, "a");
    window.click_through(&["Share", "Copy a link"]);
    let Request::CopyLink(address) = window.request() else {
        panic!("no link");
    };
    let sent = link::read(&address).unwrap();
    assert_eq!(
        Vec::from_iter(sent.files().keys()),
        ["face2.png", "rules.lua"]
    );
}
