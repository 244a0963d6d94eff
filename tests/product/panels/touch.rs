//! A phone: swipes, taps and the layout for a screen held upright.

use egui::{Pos2, Rect, TouchPhase, pos2, vec2};
use moonsnake::window::Focus;

use super::driver::{RULES, Window};

const ON_BOARD: Pos2 = pos2(200.0, 250.0);
/// It prints each new direction, and takes one step a second.
const TELLING: &str = "rules.speed = 1 rules.walls = 'wrap' turns = ''
    function rules.on_step()
      if snake.direction ~= last then turns = turns .. ' ' .. snake.direction end
      last = snake.direction
      game:show('Turns', turns .. '.')
    end";

fn phone(rules: &str) -> Window {
    let mut window = Window::playing(rules);
    window.set_size(vec2(390.0, 844.0));
    window.settle();
    window
}

/// Moves a finger in a straight line, a few points at a time, and says where it ends.
fn slide(window: &mut Window, from: Pos2, right: f32, down: f32) -> Pos2 {
    for tenth in 1..=10 {
        window.finger(
            TouchPhase::Move,
            from + vec2(right, down) * tenth as f32 / 10.0,
        );
    }
    from + vec2(right, down)
}

#[test]
fn one_touch_makes_several_turns_before_it_lifts() {
    let mut window = phone(TELLING);
    window.expect("Swipe to start");
    window.finger(TouchPhase::Start, ON_BOARD);
    let mut place = slide(&mut window, ON_BOARD, 2.0, -20.0);
    window.pass(1100);
    window.expect(" up.");
    // A long stroke that drifts is still one turn, and the next is measured from its end.
    for (right, down) in [(-120.0, 30.0), (5.0, 36.0)] {
        place = slide(&mut window, place, right, down);
        window.pass(1000);
    }
    window.expect(" up left down.");
}

#[test]
fn a_tap_starts_but_never_pauses_or_steers() {
    let mut window = phone(TELLING);
    for _ in 0..2 {
        window.stroke(&[ON_BOARD, ON_BOARD + vec2(0.0, 8.0)]);
        window.pass(2000);
        window.expect("Pause");
    }
    window.expect(" right.");
    window.tap("Pause");
    window.expect("A tap goes on");
}

#[test]
fn a_swipe_on_a_menu_does_not_steer_and_a_cancelled_touch_does_not_click() {
    let mut window = phone(TELLING);
    window.tap("Games");
    window.stroke(&[ON_BOARD, ON_BOARD - vec2(0.0, 60.0)]);
    window.tap("Close");
    let start = window.place_of("Play");
    window.finger(TouchPhase::Start, start);
    window.finger(TouchPhase::Cancel, start);
    window.expect("Swipe to start");
}

#[test]
fn every_button_is_on_the_screen_and_big_enough_for_a_finger() {
    let mut window = phone("");
    window.tap("Code");
    let screen = Rect::from_min_size(Pos2::ZERO, vec2(390.0, 844.0)).shrink(20.0);
    let labels = [
        "Start", "Restart", "Code", "Menu", "Back", "Forward", "Edit", "New file", "v1",
    ];
    for (index, label) in labels.iter().enumerate() {
        let place = window.place_of(label);
        assert!(screen.contains(place), "{label}");
        for other in &labels[..index] {
            let apart = (place - window.place_of(other)).abs().max_elem();
            assert!(apart >= 44.0, "{label} and {other}");
        }
    }
    // Well away from its words is still on the button.
    window.stroke(&[window.place_of("Start") + vec2(20.0, 19.0)]);
    window.expect("Pause");
}

#[test]
fn a_rule_is_changed_with_fingers_above_the_keyboard() {
    let mut window = phone("rules.speed = 1");
    window.tap("Code");
    window.outwait_a_double_click();
    window.tap("Lua code, rules.lua");
    assert_eq!(window.app().focus(), Focus::Code);
    window.set_size(vec2(390.0, 420.0));
    window.type_text("9");
    window.tap("Undo");
    window.type_text("2");
    assert!(!window.shows("Restart"));
    window.tap("Save");
    assert_eq!(window.read(RULES), "rules.speed = 12");
    window.set_size(vec2(390.0, 844.0));
    window.settle();
    window.tap("Play");
    assert_eq!(window.app().focus(), Focus::Game);
}

#[test]
fn a_drag_scrolls_the_code_and_brings_up_no_keyboard() {
    let rules = "-- line\n".repeat(100);
    let mut window = phone(&rules);
    window.tap("Code");
    let before = window.widget("Lua code, rules.lua").rect().min;
    window.finger(TouchPhase::Start, ON_BOARD);
    let end = slide(&mut window, ON_BOARD, 0.0, -100.0);
    window.finger(TouchPhase::End, end);
    assert!(before.y - window.widget("Lua code, rules.lua").rect().min.y > 90.0);
    assert_eq!(window.app().focus(), Focus::Game);
}

#[test]
fn the_characters_take_the_place_of_the_tools_so_that_the_code_stays_still() {
    let mut window = phone("rules.speed = 1");
    window.tap("Code");
    let place = window.in_code("rules");
    assert!(window.shows("Help") && !window.shows("{"));
    window.tap("Lua code, rules.lua");
    assert!(window.shows("{") && !window.shows("Help"));
    assert!(window.in_code("rules").distance(place) < 4.0);
}

#[test]
fn a_phone_on_its_side_has_the_tasks_beside_the_code() {
    let mut window = phone("");
    window.tap("Games");
    window.tap("Lessons");
    window.tap("Lesson 1: values");
    window.set_size(vec2(760.0, 360.0));
    window.finish_jobs();
    assert!(window.place_of("Hint").x > window.place_of("Forward").x);
}
