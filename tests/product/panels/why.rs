//! Bugs are found by clicks alone, and by keys alone.

use std::path::Path;

use egui::{TouchPhase, vec2};
use moonsnake::window::Focus;
use moonsnake::workspace::{MemoryStore, Store};

use super::driver::{RULES, Window, store_with};
use crate::helpers::foods_at;

/// A bot has eaten some apples, and the game is paused.
fn lesson_6() -> Window {
    let mut window = Window::started(MemoryStore::default());
    window.keys("M");
    window.click_through(&["Lessons", "Lesson 6: finding a bug"]);
    window.finish_jobs();
    window.keys("B");
    window.pass(12_000);
    window.keys("Space");
    window
}

#[test]
fn each_of_lesson_6s_bugs_is_found_by_a_click() {
    let mut window = lesson_6();
    window.click("Why this speed?");
    window.expect("The speed became ");
    window.expect("by line 8.");

    window.keys("End");
    window.click("Why is meals so?");
    window.expect("meals became 1.");
    window.expect("by line 15.");
    window.expect("later steps set it too, but to the same value.");

    window.click("Why not line 21?");
    window.expect("The test on line 20 kept it out: meals % 3 was 1, not 3.");
    assert_eq!(window.app().focus(), Focus::Game);
}

#[test]
fn a_death_by_a_mod_is_found_from_the_verdict() {
    let trap =
        "function rules.on_step()\n  if game.step == 3 then\n    snake:kill('trap')\n  end\nend";
    let mut window = Window::again(store_with(&[
        (RULES, "require 'trap'"),
        ("/game/trap.lua", trap),
    ]));
    window.keys("Right");
    window.pass(3000);
    window.click("Why did the game end?");
    window.expect("The snake died: trap. That was in step 3, by line 3 of trap.lua.");
    assert_eq!(window.code(), trap);

    window.click("rules.lua");
    window.click("The snake died: trap. trap.lua\u{a0}3");
    assert_eq!(window.code(), trap);
}

const WALL_IN_THE_MIDDLE: &str = "rules.grid = { width = 21, height = 21 } rules.food_count = 0
function rules.on_step()
  if game.step == 2 then grid:set(11, 11, 'wall') end
end";

fn paused_in_step_4() -> Window {
    let mut window = Window::playing(WALL_IN_THE_MIDDLE);
    window.keys("T Period Period Period Period");
    window.expect("step 4 of 4");
    window
}

#[test]
fn a_cell_says_what_is_on_it_and_a_click_asks_why() {
    let mut window = paused_in_step_4();
    window.expect("false");
    window.click("Board");
    window.expect("x = 11, y = 11");
    window.expect("A wall tile appeared at 11, 11. That was in step 2, by line 3.");
    window.expect("step 2 of 4");
    window.click("Back to step 4");
    window.expect("step 4 of 4");
}

#[test]
fn a_tap_asks_too_but_a_click_that_only_leaves_the_code_does_not() {
    let mut window = paused_in_step_4();
    window.keys("E");
    window.click("Board");
    window.expect("step 4 of 4");

    window.resize(vec2(390.0, 800.0));
    let middle = window.place_of("Board");
    window.finger(TouchPhase::Start, middle);
    window.finger(TouchPhase::End, middle);
    window.expect("step 2 of 4");
}

#[test]
fn unsaved_typing_lights_nothing_and_is_not_asked_about() {
    let mut window = paused_in_step_4();
    window.keys("E Enter");
    assert!(!window.texts().contains(&"false".into()));
    window.click("Why not line 3?");
    window.expect("Save first.");
}

#[test]
fn show_me_plays_the_goals_game_and_leaves_the_pupils_own() {
    let mut window = lesson_6();
    let position = |window: &Window| {
        window
            .texts()
            .into_iter()
            .find(|text| text.starts_with("step "))
    };
    let before = position(&window);
    window.click("Show me");
    window.finish_jobs();
    window.pass(5000);
    window.expect("This is the game that checks “Bug 1");
    window.expect("step 4 of 4");
    window.expect("→ 7.5");
    window.keys("Escape");
    assert_eq!(position(&window), before);
    assert!(window.store.list(Path::new("/games")).is_empty());
}

#[test]
fn what_a_failed_step_printed_is_still_shown() {
    let mut window = Window::playing("function rules.on_step() print('clue') error('no') end");
    window.keys("T Period");
    assert!(window.texts().contains(&"clue".into()));
}

#[test]
fn the_figures_and_the_variables_are_asked_about_with_tab_and_enter() {
    let mut window = lesson_6();
    for (question, answer) in [
        ("Why this speed?", "The speed became "),
        ("Why this score?", ". That was in step "),
        ("Why this length?", "The snake grew by 1."),
        ("Why is meals so?", "meals became 1."),
    ] {
        window.tab_on_to(question);
        window.keys("Enter");
        window.expect(answer);
        assert_eq!(window.focused(), question);
    }
    window.click("Why is meals so?");
    assert_eq!(window.app().focus(), Focus::Game);
}

#[test]
fn the_ending_the_story_and_a_printed_table_are_reached_with_tab() {
    let trap = "function rules.on_step()\n  print({ clue = 7 })\n  snake:kill('trap')\nend";
    let mut window = Window::again(store_with(&[
        (RULES, "require 'trap'"),
        ("/game/trap.lua", trap),
    ]));
    window.keys("T Period");
    window.tab_on_to("{clue = 7}");
    assert!(!window.texts().contains(&"clue = 7".into()));
    window.keys("Enter");
    assert!(window.texts().contains(&"clue = 7".into()));

    window.tab_on_to("The snake died: trap. trap.lua\u{a0}3");
    window.keys("Enter");
    assert_eq!(window.code(), trap);

    window.tab_on_to("Why did it end?");
    window.keys("Enter");
    window.expect("That was in step 1, by line 3 of trap.lua.");
}

#[test]
fn the_arrows_scroll_all_that_was_printed() {
    let mut window = Window::playing("for row = 1, 60 do print('row ' .. row .. '.') end");
    window.keys("T Period");
    window.tab_on_to("All that was printed (60)");
    window.keys("Enter");
    window.outwait_a_double_click();
    assert!(!window.shows("row 37."));
    window.keys("PageDown PageDown");
    window.expect("row 37.");
}

#[test]
fn the_board_is_one_stop_with_a_cursor_that_says_what_it_is_on() {
    let walls = "function rules.on_start() for x = 1, 20 do grid:set(x, 8, 'wall') end end";
    let mut window = Window::playing(&format!("{walls}{}", foods_at(&[(18, 18)])));
    window.keys("T Period");
    window.tab_on_to("Board");
    window.expect_spoken("wall, at x = 5, y = 8.");
    window.keys("Down");
    window.expect_spoken("Nothing, at x = 5, y = 9.");
    window.keys("Down");
    window.expect_spoken("a snake's head, at x = 5, y = 10.");
    window.expect("step 1 of 1");

    window.keys("N N");
    window.expect_spoken("apple, at x = 18, y = 18.");
    window.keys("Enter");
    window.expect("An apple appeared at 18, 18. That was at the start");
    window.keys("Right Right Right");
    window.expect_spoken("at x = 20, y = 18.");

    window.keys("Tab");
    assert!(window.focused() != "Board" && !window.shows("at x = "));
    window.tab_on_to("Board");
    window.click("Board");
    assert_eq!(window.app().focus(), Focus::Game);
}

#[test]
fn enter_clicks_the_cell_in_a_game_that_takes_clicks() {
    let mut window = Window::playing(
        "rules.food_count = 0
         function rules.on_click(x, y) print(x .. ' by ' .. y) end",
    );
    window.keys("T");
    window.tab_on_to("Board");
    window.keys("Up Right Enter");
    window.pass(130);
    window.expect("5 by 9");
}

#[test]
fn the_card_at_the_end_of_a_game_is_asked_about_with_the_keys() {
    let mut window = Window::playing("");
    window.keys("Up");
    window.pass(3000);
    window.tab_on_to("Why did the game end?");
    window.keys("Enter");
    window.expect("The snake hit the wall. That was in step 10");
}
