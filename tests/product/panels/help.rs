//! Help and the picture picker, in Chinese and with the keyboard alone.

use egui::Role;
use egui_kittest::kittest::NodeT;
use moonsnake::language::Language;
use moonsnake::window::Focus;

use super::driver::{RULES, Window};

const PIZZA: &str = "rules.foods.apple.image = \"pizza\"";

fn change_to_chinese(window: &mut Window) {
    Language::tagged("zh-CN").unwrap().make_current();
    window.settle();
}

fn is_unfolded(window: &Window) -> Option<bool> {
    let name = window.focused();
    let text = window.widget(&name);
    let mut nodes = std::iter::successors(Some(text.accesskit_node()), |node| node.parent());
    let row = nodes.find(|node| node.role() == Role::Button)?;
    row.data().is_expanded()
}

fn picking_an_image() -> Window {
    let mut window = Window::teaching(PIZZA);
    window.keys("E Ctrl+End Left");
    window
}

#[test]
fn open_help_follows_the_language_and_is_searched_in_it() {
    let mut window = Window::teaching("");
    window.keys("F1");
    window.expect("A different colour for its head.");
    change_to_chinese(&mut window);
    window.expect("给蛇头换一种颜色。");
    assert!(!window.shows("A different colour"));

    window.type_text("蛇头颜色");
    assert!(!window.shows("rules.title"));
    window.type_text(" head_");
    window.click("rules.snake.head_color");
    window.expect("可以写：一种颜色。");
    window.click("添加这个例子");
    assert!(window.read(RULES).contains("head_color"));
}

#[test]
fn an_example_is_unfolded_and_added_by_keys() {
    let mut window = Window::teaching("");
    window.keys("F1");
    assert_eq!(window.focused(), "Search the help");
    window.type_text("tail_is_solid");
    window.keys("Tab");
    assert_eq!(window.focused(), "rules.tail_is_solid");
    assert_eq!(is_unfolded(&window), Some(false));
    window.keys("Enter");
    assert_eq!(is_unfolded(&window), Some(true));
    window.keys("Tab");
    assert_eq!(window.focused(), "Add this example");
    window.keys("Enter");
    assert!(window.read(RULES).contains("tail_is_solid"));
}

#[test]
fn a_recipe_is_added_by_keys_and_the_focus_stays_on_it() {
    let mut window = Window::teaching("");
    window.keys("F1");
    window.type_text("timer");
    window.keys("Tab");
    assert_eq!(window.focused(), "Add");
    window.keys("Space");
    assert!(window.read(RULES).contains("-- A timer"));
    assert_eq!(window.focused(), "A timer");
    assert_ne!(window.app().focus(), Focus::Game);
}

#[test]
fn an_emoji_is_picked_by_its_chinese_name() {
    let mut window = picking_an_image();
    change_to_chinese(&mut window);
    window.keys("F2");
    window.type_text("苹果");
    assert_eq!(
        window.widget("红苹果").accesskit_node().is_selected(),
        Some(true)
    );
    assert_eq!(
        window.widget("青苹果").accesskit_node().is_selected(),
        Some(false)
    );
    window.keys("Right Enter");
    assert_eq!(window.read(RULES), PIZZA.replace("pizza", "🍏"));
}

#[test]
fn tab_reaches_the_emoji_and_the_arrows_take_the_focus_through_them() {
    let mut window = picking_an_image();
    window.keys("F2");
    window.keys("Tab");
    assert_eq!(window.focused(), "Draw my own");
    window.keys("Tab");
    assert_eq!(window.focused(), "tomato");
    window.keys("Right");
    assert_eq!(window.focused(), "eggplant");
    // This goes further than the rows that are drawn at first.
    window.keys("Down Down Down Down Down Down Down Down");
    assert_ne!(window.focused(), "eggplant");
    window.keys("Up Up Up Up Up Up Up Up");
    assert_eq!(window.focused(), "eggplant");
    window.keys("Enter");
    assert_eq!(window.read(RULES), PIZZA.replace("pizza", "🍆"));
}
