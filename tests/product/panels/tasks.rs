//! A pupil works through a lesson from the window alone.

use std::path::Path;

use moonsnake::window::{Focus, Incoming, Request};
use moonsnake::workspace::{MemoryStore, Store};

use super::driver::{RULES, Window, store_with};

const GOALS: &str = "/game/goals.lua";
const TWO_GOALS: &str = r#"
goal { "Go fast", hint = "Write `rules.speed = 20`.",
  check = function() return rules.speed >= 20, "The speed is " .. rules.speed .. "." end }
goal { "Wrap", check = function() return rules.walls == "wrap" end }
"#;
const LESSON_1_ANSWER: &str = r#"rules.speed = 9 rules.food_count = 9 rules.walls = "wrap"
rules.snake.color = "gold" rules.grid.chequered = false"#;

fn with_goals(goals: &str) -> Window {
    let mut window = Window::again(store_with(&[(RULES, "rules.speed = 5"), (GOALS, goals)]));
    window.finish_jobs();
    window
}

fn on_lesson_1(store: MemoryStore) -> Window {
    let mut window = Window::started(store);
    window.keys("M");
    window.click_through(&["Lessons", "Lesson 1: values"]);
    window.finish_jobs();
    window
}

fn going_on_with(copy: &str, store: MemoryStore) -> Window {
    let mut window = on_lesson_1(store);
    window.click(&format!("Go on with {copy}"));
    window.finish_jobs();
    window
}

fn add_and_save(window: &mut Window, text: &str) {
    window.keys("E Ctrl+End");
    window.type_text(&text.replace('\n', " "));
    window.keys("Ctrl+S");
    window.pass(100);
}

#[test]
fn the_old_ticks_stand_until_the_new_ones_come() {
    let mut window = with_goals(TWO_GOALS);
    window.expect("Tasks: 0 of 2");
    window.expect("The speed is 5");
    window.save_outside("rules.speed = 20");
    window.pass(100);
    window.expect("Tasks: 0 of 2");
    window.finish_jobs();
    window.expect("Tasks: 1 of 2");
}

#[test]
fn a_hint_comes_when_asked_and_goes_with_its_tick() {
    let mut window = with_goals(TWO_GOALS);
    assert!(!window.shows("rules.speed = 20"));
    window.click("Hint");
    window.expect("Write rules.speed = 20.");
    assert_eq!(window.app().focus(), Focus::Code);
    window.save_outside("rules.speed = 25");
    window.pass(100);
    window.finish_jobs();
    assert!(!window.shows("Write rules.speed"));
}

#[test]
fn a_save_of_the_goals_is_followed_and_a_mistake_in_them_is_the_teachers() {
    let mut window = with_goals(TWO_GOALS);
    for (goals, words) in [
        ("goal {", "the teacher's to mend"),
        (
            r#"goal { "Slow", check = function() return rules.speed < 6 end }"#,
            "Tasks: 1 of 1",
        ),
    ] {
        window
            .store
            .replace(Path::new(GOALS), goals.as_bytes())
            .unwrap();
        window.settle();
        window.finish_jobs();
        window.expect(words);
    }
}

#[test]
fn the_last_tick_offers_the_next_lesson_and_the_picker_leads_back_to_the_copy() {
    let mut window = on_lesson_1(MemoryStore::default());
    window.expect("Tasks: 0 of 5");
    add_and_save(&mut window, LESSON_1_ANSWER);
    window.expect("Tasks: 0 of 5");
    window.finish_jobs();
    window.expect("Every task is done!");
    window.expect("Next: Lesson 2");

    let mut window = going_on_with("my-lesson1", window.close());
    window.expect("Tasks: 5 of 5");
    assert!(!window.shows("Every task is done!"));
    window.keys("M");
    window.finish_jobs();
    window.expect("Done");
    window.expect("Not started");
}

#[test]
fn a_lesson_that_is_sent_on_keeps_its_tasks_even_where_nothing_can_be_stored() {
    let mut window = on_lesson_1(MemoryStore::default());
    window.click_through(&["Share", "Copy a link"]);
    let Request::CopyLink(link) = window.request() else {
        panic!("no link");
    };
    let store = MemoryStore::default();
    store.refuse_writes(Path::new("/"), std::io::ErrorKind::StorageFull);
    let mut other = Window::started(store);
    other.receive(Incoming::Link(link));
    other.finish_jobs();
    other.expect("Tasks: 0 of 5");
}

#[test]
fn a_lessons_progress_follows_its_renamed_copy() {
    let mut window = on_lesson_1(MemoryStore::default());
    add_and_save(&mut window, LESSON_1_ANSWER);
    window.keys("Escape M");
    window.click("My games");
    window.click_in_first_row("More…");
    window.click("Rename");
    window.type_text("Goldie");
    window.keys("Enter");
    assert_eq!(window.games(), ["Goldie"]);

    let mut window = going_on_with("Goldie", window.close());
    window.expect("Tasks: 5 of 5");
    window.keys("M");
    window.finish_jobs();
    window.expect("Done");
}

#[test]
fn a_teacher_writes_goals_in_the_window_and_sends_them() {
    let mut window = Window::teaching("rules.walls = 'wrap'");
    window.click_through(&["New file", "Write this game's tasks"]);
    window.finish_jobs();
    window.expect("Tasks: 1 of 2");

    let goal = r#" goal { "Easy", check = function() return true end }"#;
    window.keys("Ctrl+End");
    window.type_text(goal);
    window.keys("Ctrl+S");
    window.finish_jobs();
    window.expect("Tasks: 2 of 3");
    assert!(window.read(GOALS).ends_with(goal));
    assert_eq!(window.read(RULES), "rules.walls = 'wrap'");
    assert!(!window.shows("playing"));

    window.save_outside("rules.walls = 'solid'");
    window.pass(100);
    window.type_text(&goal.replace("Easy", "Unsaved"));
    window.click_through(&["Share", "Copy a link"]);
    let Request::CopyLink(link) = window.request() else {
        panic!("no link");
    };
    let mut pupil = Window::started(MemoryStore::default());
    pupil.receive(Incoming::Link(link));
    pupil.finish_jobs();
    pupil.expect("Tasks: 2 of 4");
    assert!(!pupil.shows("goals.lua"));
}

#[test]
fn goals_that_are_there_open_as_they_are_and_a_built_in_has_none_to_open() {
    let mut window = with_goals(TWO_GOALS);
    window.click("New file");
    window.type_text("goals");
    window.keys("Enter");
    assert_eq!(window.code(), TWO_GOALS);
    let store = window.store.clone();
    store.replace(Path::new(GOALS), b"-- new").unwrap();
    window.pass(100);
    assert_eq!(window.code(), "-- new");

    let mut window = on_lesson_1(MemoryStore::default());
    window.click_through(&["New file", "Write this game's tasks"]);
    window.expect("Tasks need a game of your own");
}
