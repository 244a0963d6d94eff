//! Typing in the code panel: completion, help, finding, and what is kept in sight.

use egui::{Role, vec2};
use egui_kittest::kittest::NodeT;
use moonsnake::window::Focus;

use super::driver::{RULES, Window};

fn typed(lines: &[&str]) -> Window {
    let mut window = Window::playing("");
    window.keys("E");
    for line in lines {
        for character in line.chars() {
            window.type_text(&character.to_string());
        }
        window.keys("Enter");
    }
    window
}

#[test]
fn a_typist_who_never_looks_gets_what_was_typed_with_indents() {
    let wanted = r#"rules.walls = "wrap"
local sn = snake
rules.foods.plum = {
  points = 5,
}
function rules.on_eat(snake, food)
  if food.name == "plum" then
    snake:grow(2)
  elseif snake.alive then
    ending = snake.x
  else
    game:say(sn)
  end
end
"#;
    let lines: Vec<&str> = wanted.lines().map(str::trim_start).collect();
    assert_eq!(typed(&lines).code(), wanted);
}

#[test]
fn a_suggestion_has_its_meaning_and_is_taken_by_tab_enter_or_a_click() {
    let mut window = typed(&[]);
    window.type_text("rules.wal");
    window.expect("What happens at the edge");
    window.keys("Tab");
    window.type_text(" = \"");
    window.keys("Down");
    window.expect("brings you in");
    window.keys("Enter Enter");
    window.type_text("function rules.on_e");
    window.keys("Enter");
    window.type_text("snake:");
    window.click("grow");
    window.type_text("3)");
    let wanted = "rules.walls = \"wrap\"\nfunction rules.on_eat(snake, food)\n  snake:grow(3)\nend";
    assert_eq!(window.code(), wanted);
}

#[test]
fn escape_closes_the_list_before_it_leaves_the_code() {
    let mut window = typed(&[]);
    window.type_text("rules.");
    window.expect("puts it in");
    window.keys("Escape");
    assert!(!window.shows("puts it in"));
    window.keys("Ctrl+Space");
    window.expect("puts it in");
    window.keys("Escape Escape");
    assert_eq!(window.app().focus(), Focus::Game);
}

#[test]
fn a_resting_pointer_gets_the_meaning() {
    let mut window = Window::teaching("rules.food_count = 1");
    window.point_at(window.in_code("count"));
    assert!(!window.shows("How many foods"));
    (0..30).for_each(|_| window.frame());
    window.expect("How many foods");

    let place = window.pull("1", 9);
    (0..30).for_each(|_| window.frame());
    window.let_go(place);
    assert!(!window.shows("How many foods"));
}

#[test]
fn a_double_click_selects_exactly_the_word_or_the_number() {
    let text = "rules.speed = 5\nx=0.5*y -- a word\nrules.walls = 'solid'";
    for word in ["5\n", "0.5", "speed", "word", "solid"] {
        for side in [-3.0, 3.0] {
            let mut window = Window::teaching(text);
            window.click_at(window.in_code(word) + vec2(side, 0.0), 2);
            window.type_text("Q");
            assert_eq!(window.code(), text.replacen(word.trim(), "Q", 1));
        }
    }
}

#[test]
fn lines_are_commented_out_and_back_by_either_key_or_the_button() {
    let mut window = Window::teaching("a = 1\n  b = 2");
    window.keys("E Ctrl+A Ctrl+Slash");
    assert_eq!(window.code(), "-- a = 1\n--   b = 2");
    window.keys("Ctrl+K");
    assert_eq!(window.code(), "a = 1\n  b = 2");
    window.keys("Ctrl+End");
    window.click("Comment");
    window.type_text("0");
    assert_eq!(window.code(), "a = 1\n  -- b = 20");
}

#[test]
fn find_goes_to_each_place_and_leaves_it_selected() {
    let text = format!("-- Plum\n{}-- plum", "\n".repeat(80));
    let mut window = Window::teaching(&text);
    window.keys("Ctrl+F P L U M");
    window.expect("1 of 2");
    assert!(!window.has_in_sight("plum"));
    window.keys("Enter");
    window.expect_spoken("2 of 2");
    assert!(window.has_in_sight("plum"));
    window.keys("Escape F I G");
    assert_eq!(window.code(), text.replace("plum", "fig"));
}

#[test]
fn a_long_line_goes_on_further_in_than_it_began() {
    let window = Window::teaching(&format!("  -- first {}", "more ".repeat(12) + "last"));
    let (first, last) = (window.in_code("--"), window.in_code("last"));
    assert!(last.y > first.y);
    let later_words = (0..12).map(|count| window.in_code(&("more ".repeat(count) + "last")));
    assert!(
        later_words
            .chain([last])
            .all(|word| word.x > first.x + 20.0)
    );
}

#[test]
fn the_cursors_line_stays_in_sight_when_a_card_appears() {
    let mut window = Window::teaching(&format!("rules.speed = 5\n{}", "\n".repeat(80)));
    window.keys("E Ctrl+End");
    window.type_text("rules.food_count = 3");
    window.keys("Ctrl+S");
    window.expect("Saved");
    assert!(window.has_in_sight("rules.food"));
    window.keys("Ctrl+Home");
    window.type_text("rules.sped = 1 ");
    window.keys("Ctrl+End Ctrl+S");
    window.expect("rules.lua:1: ");
    assert!(window.has_in_sight("rules.food"));
}

#[test]
fn space_is_never_named_while_it_would_be_typed() {
    let mut window = Window::teaching("");
    window.keys("Right");
    window.pass(500);
    window.keys("Comma");
    window.expect("Space plays on");
    for keys in ["E", "Ctrl+F"] {
        window.keys(keys);
        assert!(!window.shows("Space"));
    }
}

#[test]
fn help_is_searched_and_a_recipe_goes_into_the_game() {
    let mut window = Window::teaching("rules.speed = 5");
    window.keys("F1");
    window.type_text("timer");
    assert!(!window.shows("A maze"));
    window.click("Add");
    assert!(
        window
            .read(RULES)
            .starts_with("rules.speed = 5\n\n-- A timer")
    );
    window.expect("Saved");
    window.expect("Added");
    window.click("Undo");
    assert_eq!(window.read(RULES), "rules.speed = 5");

    window.keys("F1 F1");
    window.type_text("head colour");
    window.click("rules.snake.head_color");
    window.click("Add this example");
    assert!(window.read(RULES).contains("head_color"));
}

#[test]
fn a_cure_is_applied_and_saved_even_without_the_code_panel() {
    let mut window = Window::playing("rules.sped = 5");
    window.expect("1 | rules.speed = 5");
    window.click("Fix it");
    assert_eq!(window.read(RULES), "rules.speed = 5");
    assert!(!window.shows("rules.lua:1"));
}

#[test]
fn a_cure_follows_its_line_but_never_touches_one_that_has_changed() {
    let mut window = Window::teaching("rules.sped = 5");
    window.keys("E End");
    window.type_text("0");
    window.expect("rules.lua:1");
    assert!(!window.shows("Fix it"));

    window.keys("Backspace Home Enter Up");
    window.type_text("half = ");
    window.click("Fix it");
    assert_eq!(window.read(RULES), "rules.speed = 5");
    assert_eq!(window.code(), "half = \nrules.speed = 5");
    assert_eq!(window.app().focus(), Focus::Code);
}

#[test]
fn the_chosen_suggestion_is_selected_in_a_list_and_spoken_with_its_meaning() {
    let mut window = Window::teaching("rules.wal");
    window.keys("E End Ctrl+Enter");
    assert_eq!(window.code(), "rules.wal");
    window.expect_spoken("walls. What happens at the edge");
    let option = window.widget("walls").accesskit_node();
    assert_eq!(option.role(), Role::ListBoxOption);
    assert_eq!(option.is_selected(), Some(true));
    assert!(option.description().unwrap().contains("at the edge"));
    let list = option.parent().unwrap();
    assert_eq!(list.role(), Role::ListBox);
    assert_eq!(list.label().unwrap(), "Suggestions");
}

#[test]
fn a_key_explains_the_name_at_the_cursor_until_the_next() {
    let mut window = Window::teaching("rules.food_count=1\n");
    window.keys("E End Left Left");
    for next_key in ["Escape", "Down"] {
        window.with_shift("F1");
        window.expect_spoken("How many foods");
        window.keys(next_key);
        assert!(!window.shows("How many foods"));
        assert_eq!(window.app().focus(), Focus::Code);
    }
    window.with_shift("F1");
    window.expect_spoken("nothing to explain");
}

#[test]
fn an_arrow_straight_after_a_letter_opens_no_suggestions_on_another_line() {
    let mut window = Window::playing("rules.speed = 5\n--");
    window.keys("E Ctrl+End");
    window.keys("X Up");
    assert!(!window.shows("puts it in"));
    window.keys("Down Y");
    assert_eq!(window.code(), "rules.speed = 5\n--xy");
}
