//! The panels with the keyboard alone, and as a screen reader is told of them.

use egui::accesskit::Toggled;
use egui::{Role, Shape, vec2};
use egui_kittest::kittest::NodeT;
use moonsnake::window::Focus;
use moonsnake::workspace::MemoryStore;

use crate::panels::driver::Window;

const MAX_TABS: usize = 120;

#[track_caller]
fn tab_to(window: &mut Window, start_of_name: &str) {
    let mut passed = Vec::new();
    while !window.focused().starts_with(start_of_name) {
        assert!(
            passed.len() < MAX_TABS,
            "no `{start_of_name}` in {passed:#?}"
        );
        passed.push(window.focused());
        window.keys("Tab");
    }
}

fn toggled(window: &Window, name: &str) -> Option<Toggled> {
    window.widget(name).accesskit_node().toggled()
}

fn classroom(rules: &str) -> Window {
    let mut window = Window::playing(rules);
    window.keys("T");
    window
}

/// This leaves fewer stops for Tab.
fn hide_the_code(window: &mut Window) {
    window.click("Edge of the code");
}

#[test]
fn only_a_real_toggle_says_whether_it_is_on() {
    let mut window = Window::started(MemoryStore::default());
    assert_eq!(toggled(&window, "Code"), Some(Toggled::False));
    assert_eq!(toggled(&window, "Restart"), None);
    window.click("Fast");
    assert_eq!(toggled(&window, "Fast"), Some(Toggled::True));
    window.keys("M");
    assert_eq!(toggled(&window, "Modes"), Some(Toggled::True));
    assert_eq!(toggled(&window, "Lessons"), Some(Toggled::False));
    window.click_through(&["My games", "New game"]);
    assert_eq!(toggled(&window, "Make it"), None);
}

#[test]
fn a_menu_is_a_dialog_that_is_named_by_its_heading() {
    for (key, title) in [("H", "Share"), ("X", "Mods")] {
        let mut window = Window::started(MemoryStore::default());
        window.keys(key);
        let heading = window.widget(title).accesskit_node();
        assert_eq!(heading.role(), Role::Heading, "{title}");
        let mut ancestors = std::iter::successors(heading.parent(), |node| node.parent());
        let dialog = ancestors.find(|node| node.role() == Role::Dialog);
        assert_eq!(dialog.and_then(|node| node.label()).as_deref(), Some(title));
    }
}

#[test]
fn the_arrows_move_along_the_timeline() {
    let mut window = classroom("rules.walls = 'wrap'");
    hide_the_code(&mut window);
    window.keys("Period Period Period");
    tab_to(&mut window, "Timeline");
    for (keys, step) in [
        ("Left", 2),
        ("Home", 0),
        ("Left", 0),
        ("Right", 1),
        ("End", 3),
        ("Right", 3),
    ] {
        window.keys(keys);
        let slider = window.widget("Timeline").accesskit_node();
        assert_eq!(
            slider.numeric_value(),
            Some(f64::from(step)),
            "after {keys}"
        );
        assert_eq!(slider.max_numeric_value(), Some(3.0));
    }
}

#[test]
fn keys_move_a_divider_and_hide_its_panel() {
    let mut window = classroom("-- mine");
    hide_the_code(&mut window);
    tab_to(&mut window, "Edge of the code");
    window.keys("Right");
    window.expect("-- mine");
    let before = window.place_of("Edge of the code").x;
    window.keys("Left");
    assert_eq!(window.place_of("Edge of the code").x, before - 24.0);
    window.keys("Enter");
    assert!(!window.shows("-- mine"));
}

#[test]
fn a_task_says_whether_it_is_done_and_enter_shows_its_hint() {
    let mut window = Window::started(MemoryStore::default());
    window.keys("M");
    window.click_through(&["Lessons", "Lesson 1: values"]);
    window.finish_jobs();
    hide_the_code(&mut window);
    tab_to(&mut window, "Not done: ");
    window.keys("Enter");
    window.expect("Close hint");
}

#[test]
fn a_problems_line_is_reached_by_tab_and_has_the_ring() {
    let mut window = classroom("\nrules.speed = = 3");
    hide_the_code(&mut window);
    tab_to(&mut window, "Go to line 2");
    let around = window.widget("Go to line 2").rect().expand2(vec2(1.0, 1.0));
    let has_ring = window.shapes().iter().any(|clipped| match &clipped.shape {
        Shape::Rect(shape) => shape.rect == around && shape.stroke.width == 2.0,
        _ => false,
    });
    assert!(has_ring);
    window.keys("Enter");
    window.expect("Lua code");
}

#[test]
fn a_click_on_play_leaves_the_keys_with_the_game() {
    let mut window = Window::started(MemoryStore::default());
    window.click_through(&["Small", "Play"]);
    assert_eq!(window.app().focus(), Focus::Game);
}

#[test]
fn the_arrows_steer_once_start_has_been_pressed_by_key() {
    let mut window = Window::started(MemoryStore::default());
    tab_to(&mut window, "Fast");
    window.keys("Enter");
    window.expect("Fast is on.");
    tab_to(&mut window, "Start");
    window.keys("Enter");
    assert_eq!(window.app().focus(), Focus::Game);
}
