//! Numbers that are dragged, and colours and words that are picked.

use std::path::Path;

use egui::{Event, TouchPhase, vec2};
use moonsnake::window::{Focus, InputEvent};
use moonsnake::workspace::{MemoryStore, Store};

use super::code::NOTCH;
use super::driver::{RULES, Window, store_with};

/// The side of the board shows what the running game has for `size`.
const GAUGE: &str = "local size = 5
rules.walls = 'wrap'
function rules.on_draw() game:show('Size', 'size is ' .. size) end
";

#[test]
fn the_game_follows_a_drag_within_two_frames_and_never_pauses() {
    let mut window = Window::teaching(GAUGE);
    window.keys("Right");
    let mut place = window.pull("5", 1);
    for size in 7..20 {
        place.x += NOTCH;
        window
            .app()
            .push(InputEvent::Pointer(Event::PointerMoved(place)));
        window.frame();
        assert!(window.code().starts_with(&format!("local size = {size}\n")));
        window.frame();
        window.expect(&format!("size is {size}"));
        window.pass(125);
    }
    window.let_go(place);
    window.expect("step 14 of 14");
    assert_eq!(window.app().focus(), Focus::Game);
}

#[test]
fn a_whole_drag_is_one_save_and_one_undo() {
    let mut window = Window::teaching("rules.speed = 5");
    let place = window.pull("5", 7);
    window.pass(5000);
    assert_eq!(window.read(RULES), "rules.speed = 5");
    assert!(window.store.list(Path::new("/data/drafts")).is_empty());
    assert!(!window.shows("Saved") && !window.shows("v2"));

    window.let_go(place);
    assert_eq!(window.read(RULES), "rules.speed = 12");
    window.expect("5 → 12");
    assert!(window.shows("v2") && !window.shows("v3"));

    window.keys("Ctrl+Z");
    assert_eq!(window.read(RULES), "rules.speed = 5");
    window.expect("12 → 5");
    window.keys("Ctrl+Y");
    assert_eq!(window.read(RULES), "rules.speed = 12");
}

#[test]
fn undo_passes_over_no_value_of_a_slow_drag_among_typing() {
    let mut window = Window::teaching("rules.speed = 5");
    window.keys("E End");
    let place = window.pull("5", 3);
    (0..100).for_each(|_| window.frame());
    window.point_at(place + vec2(5.0 * NOTCH, 0.0));
    window.let_go(place + vec2(5.0 * NOTCH, 0.0));
    window.type_text(" -- fast");
    assert_eq!(window.code(), "rules.speed = 13 -- fast");
    window.keys("Ctrl+Z");
    assert_eq!(window.code(), "rules.speed = 13");
    window.keys("Ctrl+Z");
    assert_eq!(window.code(), "rules.speed = 5");
}

#[test]
fn the_plots_compare_with_the_rules_from_before_the_drag() {
    let mut window =
        Window::teaching("rules.foods.apple.points = 0\nrules.grid = { width = 6, height = 6 }");
    window.drag("0\n", 3);
    window.engine.finish_jobs();
    window.settle();
    window.expect("Old: 0 on average");

    let place = window.pull("3\n", 2);
    window.expect("Old: 0 on average");
    window.let_go(place);
}

#[test]
fn escape_cancels_a_drag_and_the_game_goes_on() {
    let mut window = Window::teaching(GAUGE);
    window.keys("Right");
    let place = window.pull("5", 4);
    window.pass(250);
    window.keys("Escape");
    window.point_at(place + vec2(30.0, 0.0));
    window.let_go(place + vec2(30.0, 0.0));
    window.expect("size is 5");
    assert_eq!(window.code(), GAUGE);
    assert!(!window.shows("Saved") && !window.shows("v2") && !window.shows("Paused"));
}

#[test]
fn the_ghost_bends_with_a_drag() {
    let mut window = Window::teaching("rules.grid.width = 12\nrules.food_count = 0");
    window.keys("Right");
    window.pass(5000);
    window.keys("Comma Comma Comma");
    let place = window.pull("12", -1);
    window.expect("New rules: ");
    let ghost = |window: &Window| {
        let texts = window
            .shapes()
            .iter()
            .filter_map(|clipped| match &clipped.shape {
                egui::Shape::Text(text) => Some(text.galley.text().to_owned()),
                _ => None,
            });
        texts
            .filter(|text| text.starts_with("New rules: "))
            .collect::<Vec<_>>()
    };
    let on_narrow_board = ghost(&window);
    window.point_at(place + vec2(15.0 * NOTCH, 0.0));
    assert_ne!(ghost(&window), on_narrow_board);
}

#[test]
fn a_drag_keeps_to_the_range_and_comes_back_at_once() {
    let mut window = Window::teaching("rules.food_count = 2");
    let place = window.pull("2", -8);
    assert_eq!(window.code(), "rules.food_count = 0");
    window.point_at(place + vec2(NOTCH, 0.0));
    assert_eq!(window.code(), "rules.food_count = 1");
}

#[test]
fn a_drag_on_a_built_in_makes_the_users_copy() {
    let mut window = Window::started(MemoryStore::default());
    window.keys("T");
    let place = window.pull("1 -- try", 4);
    assert!(window.games().is_empty());
    window.let_go(place);
    assert!(
        window
            .read("/games/my-classic/rules.lua")
            .contains("food_count = 5")
    );
    window.expect("1 → 5");
    window.drag("5 -- try", 1);
    window.expect("5 → 6");
    assert_eq!(window.games().len(), 1);
}

#[test]
fn half_done_typing_neither_stops_a_drag_nor_is_lost() {
    let mut window = Window::teaching(GAUGE);
    window.keys("E");
    window.type_text("x = = 1");
    window.keys("Enter");
    window.drag("5", 2);
    window.expect("size is 7");
    assert_eq!(window.read(RULES), GAUGE.replace('5', "7"));
    assert_eq!(
        window.code(),
        format!("x = = 1\n{}", GAUGE.replace('5', "7"))
    );
    assert_eq!(window.app().focus(), Focus::Code);

    let mut window = Window::again(window.close());
    window.keys("T");
    window.click("Bring them back");
    assert!(window.code().starts_with("x = = 1\nlocal size = 7"));
}

#[test]
fn a_number_that_is_not_saved_yet_takes_its_typing_along() {
    let mut window = Window::teaching("");
    window.keys("E");
    window.type_text("rules.speed = 5");
    window.drag("5", 1);
    assert_eq!(window.read(RULES), "rules.speed = 6");
}

#[test]
fn a_number_in_a_required_file_is_dragged_too() {
    let mut window = Window::again(store_with(&[
        (RULES, "require 'own'"),
        ("/game/own.lua", GAUGE),
    ]));
    window.keys("T");
    window.click("own.lua");
    let place = window.pull("5", 2);
    window.expect("size is 7");
    window.let_go(place);
    assert_eq!(window.read("/game/own.lua"), GAUGE.replace('5', "7"));
}

#[test]
fn another_programs_save_ends_a_drag_and_is_kept() {
    let mut window = Window::teaching(GAUGE);
    let place = window.pull("5", 2);
    window.save_outside(&GAUGE.replace('5', "40"));
    window.let_go(place);
    window.expect("size is 40");
    assert_eq!(window.read(RULES), GAUGE.replace('5', "40"));
}

#[test]
fn a_drag_that_cannot_be_saved_stays_in_the_panel_and_leaves_the_game() {
    let mut window = Window::teaching(GAUGE);
    window
        .store
        .refuse_writes(Path::new("/game"), std::io::ErrorKind::StorageFull);
    window.drag("5", 2);
    window.expect("Not saved.");
    window.expect("size is 5");
    assert_eq!(window.code(), GAUGE.replace('5', "7"));
}

#[test]
fn a_click_on_a_number_places_the_cursor_and_a_move_down_selects() {
    let mut window = Window::teaching("a = 15\nb = 2\nc = 3");
    window.click_at(window.in_code("15") + vec2(3.0, 0.0), 1);
    window.type_text("0");
    assert_eq!(window.code(), "a = 105\nb = 2\nc = 3");

    let (from, to) = (
        window.in_code("2") - vec2(3.0, 0.0),
        window.in_code("3") - vec2(3.0, 0.0),
    );
    window.point_at(from);
    window.button(from, true);
    window.point_at(to);
    window.let_go(to);
    window.type_text("4");
    assert_eq!(window.code(), "a = 105\nb = 43");
}

#[test]
fn a_word_is_tried_under_the_pointer_and_saved_by_a_click() {
    let rules =
        "rules.walls = 'solid'\nfunction rules.on_draw() game:show('Is', 'is ' .. rules.walls) end";
    let mut window = Window::teaching(rules);
    window.click_knob("'solid'");
    window.expect("brings you in");
    window.point_at(window.place_of("\"bounce\""));
    window.expect("is bounce");
    window.keys("Escape");
    window.expect("is solid");

    (0..40).for_each(|_| window.frame());
    window.click_knob("'solid'");
    window.click("\"wrap\"");
    assert_eq!(window.read(RULES), rules.replace("'solid'", "\"wrap\""));
    window.expect("is wrap");
}

#[test]
fn a_flag_has_a_list_too() {
    let mut window = Window::teaching("rules.grid.chequered = true");
    window.click_knob("true");
    window.click("false");
    assert_eq!(window.read(RULES), "rules.grid.chequered = false");
}

#[test]
fn a_colour_is_picked_from_its_swatch_and_stays_see_through() {
    let mut window = Window::teaching("rules.snake.color = '#ff000080'");
    window.click_knob("'#");
    let in_square = window.place_of("Strength and lightness");
    window.point_at(in_square);
    window.button(in_square, true);
    window.point_at(in_square + vec2(20.0, 0.0));
    window.point_at(in_square + vec2(500.0, 500.0));
    assert_eq!(window.read(RULES), "rules.snake.color = '#ff000080'");
    window.let_go(in_square + vec2(500.0, 500.0));
    assert_eq!(window.read(RULES), "rules.snake.color = \"#00000080\"");

    window.click("tomato");
    assert_eq!(window.read(RULES), "rules.snake.color = \"tomato\"");
}

#[test]
fn a_finger_drags_a_number_and_brings_up_no_keyboard() {
    let mut window = Window::teaching("rules.speed = 5");
    window.set_size(vec2(390.0, 844.0));
    window.stroke(&[window.place_of("Versions")]);
    let start = window.in_code("5") + vec2(-12.0, 0.0);
    window.stroke(&[start, start + vec2(10.0, 1.0), start + vec2(40.0, 9.0)]);
    assert_eq!(window.read(RULES), "rules.speed = 9");
    assert_eq!(window.app().focus(), Focus::Game);

    window.stroke(&[start, start + vec2(1.0, 10.0), start + vec2(30.0, 40.0)]);
    window.finger(TouchPhase::Start, start);
    window.finger(TouchPhase::Move, start + vec2(30.0, 0.0));
    assert_eq!(window.code(), "rules.speed = 12");
    window.finger(TouchPhase::Cancel, start);
    assert_eq!(window.code(), "rules.speed = 9");
    assert_eq!(window.read(RULES), "rules.speed = 9");
}

#[test]
fn the_plots_are_not_begun_afresh_at_each_value_of_a_drag() {
    let rules =
        "local start = 5 rules.food_count = 0 function rules.on_start() snake.score = start end";
    let mut window = Window::teaching(rules);
    window.finish_jobs();
    let place = window.pull("5", 1);
    window.point_at(place + vec2(3.0 * NOTCH, 0.0));
    window.finish_jobs();
    window.expect("New: 6 on average");
    window.finish_jobs();
    window.expect("New: 9 on average");
}

/// A window with the cursor at the end of the first line.
fn at_line_end(rules: &str) -> Window {
    let mut window = Window::teaching(rules);
    window.keys("E End");
    window
}

#[test]
fn the_arrows_step_a_number_as_a_drag_does_with_one_save_and_one_undo() {
    let mut window = at_line_end(GAUGE);
    window.keys("F2");
    assert_eq!(window.focused(), "Number");
    window.keys("Up Right Up Down");
    window.with_shift("Up");
    window.expect("size is 17");
    window.expect_spoken("17");
    assert_eq!(window.read(RULES), GAUGE);

    window.keys("Enter");
    assert_eq!(window.read(RULES), GAUGE.replace('5', "17"));
    assert_eq!(window.code(), GAUGE.replace('5', "17"));
    assert!(window.shows("v2") && !window.shows("v3"));
    assert_eq!(window.app().focus(), Focus::Code);
    window.keys("Ctrl+Z");
    assert_eq!(window.read(RULES), GAUGE);
}

#[test]
fn a_stepped_number_stops_at_the_end_of_its_range() {
    let mut window = at_line_end("rules.food_count = 1");
    window.keys("F2 Down Down Down Up Up Enter");
    assert_eq!(window.read(RULES), "rules.food_count = 2");
}

#[test]
fn every_editor_that_a_key_opened_gives_the_keys_back_to_the_code() {
    for rules in [
        "rules.speed = 5",
        "rules.walls = 'solid'",
        "rules.snake.color = 'gold'",
        "rules.foods.apple.image = 'pizza'",
    ] {
        for (last_key, is_saved) in [
            ("Escape", false),
            ("F1", false),
            ("Ctrl+S", true),
            ("Enter", true),
        ] {
            let mut window = at_line_end(rules);
            window.keys("F2 Down");
            assert_ne!(window.code(), rules);
            window.keys(last_key);
            assert_eq!(window.app().focus(), Focus::Code, "{rules}, {last_key}");
            assert_eq!(window.read(RULES) != rules, is_saved, "{rules}, {last_key}");
            assert_eq!(window.code(), window.read(RULES));
        }
    }
}

#[test]
fn the_arrows_go_through_a_list_of_words_and_each_is_spoken() {
    let mut window = at_line_end("rules.walls = 'solid'");
    window.keys("F2");
    assert_eq!(window.focused(), "Values to choose from");
    window.keys("Down");
    window.expect_spoken("brings you in");
    window.keys("Up Enter");
    assert!(!window.shows("v2"));
    window.keys("F2 Down Enter");
    assert_eq!(window.read(RULES), "rules.walls = \"wrap\"");
}

#[test]
fn a_colour_is_picked_by_its_name_and_then_changed_in_the_square_and_the_strip() {
    let mut window = at_line_end("rules.snake.color = \"gold\"");
    window.keys("F2 Right");
    window.expect_spoken("lime");
    window.keys("Tab");
    assert_eq!(window.focused(), "Strength and lightness");
    window.with_shift("Down");
    window.expect_spoken("Strength 100%, lightness 50%");
    window.keys("Tab");
    window.with_shift("Right");
    window.keys("Right Right");
    window.expect_spoken("240 degrees, near blue");
    window.keys("Tab");
    assert_eq!(window.focused(), "Colours");
    window.keys("Enter");
    assert!(
        window
            .read(RULES)
            .starts_with("rules.snake.color = \"#0000")
    );
}
