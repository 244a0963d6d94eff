//! The whole window with no display, on a store in memory and a made-up clock.

mod at_random;
mod by_ear;
mod code;
mod dragging;
mod driver;
mod hand_in;
mod help;
mod kept;
mod keys;
mod languages;
mod looks;
mod my_games;
mod one_game;
mod painting;
mod player;
mod prompts;
mod records;
mod room;
mod sharing;
mod sheet;
mod tasks;
mod touch;
mod typing;
mod wall;
mod why;

use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use driver::{RULES, Window};
use moonsnake::engine::protocol::Opening;
use moonsnake::engine::replay;
use moonsnake::window::{Focus, Menu};
use moonsnake::workspace::{Store, WriteError};

#[test]
fn one_focus_decides_where_the_keys_go() {
    let mut window = Window::playing("");
    for (keys, focus) in [
        ("M", Focus::Menu(Menu::Modes)),
        ("O", Focus::Menu(Menu::Options)),
        ("O", Focus::Game),
        ("Tab", Focus::Buttons),
        ("Escape", Focus::Game),
        ("E", Focus::Code),
        ("M", Focus::Code),
        ("Escape", Focus::Game),
        ("Tab", Focus::Buttons),
        ("Escape X", Focus::Menu(Menu::Mods)),
        ("Escape", Focus::Game),
    ] {
        window.keys(keys);
        assert_eq!(window.app().focus(), focus, "after {keys}");
    }
}

#[test]
fn typing_never_steers_and_a_save_never_overtakes_it() {
    let mut window = Window::playing("-- ");
    window.keys("E End W A S D Tab R Escape E T Ctrl+S");
    assert_eq!(window.read(RULES), "-- wasd  rt");
    window.expect("step 0 of 0");
}

#[test]
fn the_editor_tells_the_game_of_its_own_save() {
    let mut window = Window::playing("rules.speed = 1");
    window.keys("E End");
    window.type_text("7");
    window.keys("Ctrl+S");
    window.expect("Saved");
    window.expect("1 → 17");
}

#[test]
fn a_problem_in_another_file_does_not_turn_typing_into_steering() {
    let window = Window::playing("require 'own'");
    let store = window.close();
    store
        .create(Path::new("/game/own.lua"), b"rules.speed = pace or 5")
        .unwrap();
    let mut window = Window::again(store);
    window.keys("E");
    window.type_text("pace = {} ");
    window.keys("Ctrl+S");
    window.expect("own.lua:1: ");
    assert_eq!(window.app().focus(), Focus::Code);
}

#[test]
fn a_click_on_a_version_shows_it_and_only_a_second_click_goes_back() {
    let mut window = Window::playing("-- first");
    window.save_outside("-- second");
    window.keys("T");
    window.click("v1");
    window.expect("-- first");
    assert_eq!(window.read(RULES), "-- second");
    window.keys("Escape");
    window.expect("-- second");

    window.click("v1");
    window.click("Go back to it");
    assert_eq!(window.read(RULES), "-- first");

    let mut window = Window::again(window.close());
    window.keys("T");
    window.click("v2");
    window.expect("-- second");
}

#[test]
fn a_draft_is_offered_until_it_is_answered() {
    let mut window = Window::playing("");
    window.keys("E");
    window.type_text("-- unsaved");
    let mut window = Window::again(Window::again(window.close()).close());
    window.keys("T");
    window.click("No, thanks");
    window.expect("kept as v2");

    let mut window = Window::again(window.close());
    window.keys("T");
    assert!(!window.shows("unsaved edits"));
    window.click("v2");
    window.expect("-- unsaved");
}

#[test]
fn writes_that_fail_are_told() {
    let mut window = Window::playing("");
    window
        .store
        .refuse_writes(Path::new("/"), ErrorKind::StorageFull);
    window.keys("E A");
    window.pass(1000);
    window.expect("No draft of your typing can be kept");
    window.keys("Ctrl+S");
    window.expect("Not saved.");

    let mut window = Window::playing("");
    let late = WriteError::new(Path::new("/data/settings.json"), ErrorKind::QuotaExceeded);
    window.store.report_late_failure(late);
    window.settle();
    window.expect("settings.json cannot be written");
}

#[test]
fn a_save_that_loses_to_another_tab_keeps_its_text() {
    let mut window = Window::playing("");
    window.keys("E");
    window.type_text("-- mine");
    window.keys("Ctrl+S");

    let late = WriteError::new(Path::new(RULES), ErrorKind::Other);
    window.store.report_late_failure(late);
    window.save_outside("-- theirs");
    window.keys("Ctrl+S");
    assert_eq!(window.read(RULES), "-- mine");
}

#[test]
fn editing_a_built_in_makes_one_copy_that_can_go_back_to_it() {
    let mut window = Window::playing("");
    window.keys("M");
    window.click("Lessons");
    window.click("Lesson 1: values");
    window.keys("E Ctrl+End");
    for comment in ["-- one", " two"] {
        window.type_text(comment);
        window.keys("Ctrl+S");
    }
    let copy = "/games/my-lesson1/rules.lua";
    assert!(window.read(copy).ends_with("-- one two"));
    assert_eq!(window.store.list(Path::new("/games")).len(), 1);
    window.click("v1");
    window.click("Go back to it");
    assert!(!window.read(copy).contains("-- one"));
}

#[test]
fn a_key_can_be_changed_and_stays_changed() {
    let mut window = Window::playing("");
    window.keys("O");
    window.click("T: Classroom view");
    window.expect("press a key");
    window.keys("M Escape");
    let mut window = Window::again(window.close());
    window.keys("M");
    window.expect("Versions");
}

#[test]
fn the_mod_menu_changes_the_game_and_no_file() {
    let mut window = Window::playing("");
    window.keys("X");
    window.choose("portal");
    window.keys("Escape");
    window.expect("Mods: portal");
    window.expect("Portal is on. Food comes in pairs");
    assert_eq!(window.read(RULES), "");
}

#[test]
fn previews_and_plots_come_from_the_engine() {
    let mut window = Window::playing("rules.grid = { width = 6, height = 6 }");
    window.keys("T M");
    window.expect("Scores in bot games");
    let shapes_without_previews = window.shapes().len();
    window.engine.finish_jobs();
    window.settle();
    window.expect("Now: ");
    assert!(window.shapes().len() > shapes_without_previews + 100);
}

#[test]
fn a_frame_is_asked_for_only_when_something_will_change() {
    let mut window = Window::playing("rules.walls = 'wrap'");
    assert_eq!(window.repaint_delay(), Duration::MAX);
    window.keys("Right");
    assert_eq!(window.repaint_delay(), Duration::ZERO);
    window.keys("Space N");
    window.pass(3000);
    window.expect("Sound is off");
    assert!(window.repaint_delay() > Duration::from_secs(4));
    assert!(window.repaint_delay() < Duration::from_secs(6));
    window.pass(6000);
    assert!(!window.shows("Sound is off"));
    assert_eq!(window.repaint_delay(), Duration::MAX);
}

#[test]
fn a_replay_that_has_changed_opens_and_says_from_which_step() {
    let mut window =
        Window::playing("function rules.on_step() if game.step == 3 then snake.score = 11 end end");
    window.keys("Right");
    window.pass(60_000);
    window.keys("K");
    let kept = window.store.list(Path::new("/data/replays")).remove(0);
    let text = window.read(kept.path.to_str().unwrap());
    let changed = text.replace("score = 11", "score = 12");
    let journal = replay::decode(changed.as_bytes()).unwrap();
    let window = Window::open(window.close(), Opening::Watch(journal));
    window.expect("From step 3,");
}
