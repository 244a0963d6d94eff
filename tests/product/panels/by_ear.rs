//! Following a game with a screen reader: the key that describes the board, and a game that waits.

use moonsnake::workspace::Store;

use super::driver::{RULES, Window, store_with};

/// The head is at 5, 5 on a board of 10 by 8, and the only food is at 8, 3.
const BOARD: &str = r#"
rules.grid = { width = 10, height = 8 }
rules.snake = { x = 5, y = 5, length = 3 }
rules.foods = { apple = { points = 10 } }
rules.food_count = 0
function rules.on_start() game:add_food("apple", 8, 3) end
"#;

fn waiting_for_keys(rules: &str) -> Window {
    let settings = r#"{"version": 3, "waits_for_keys": true}"#;
    Window::again(store_with(&[
        (RULES, rules),
        ("/data/settings.json", settings),
    ]))
}

fn heard(window: &mut Window) -> Vec<String> {
    window.app().take_output().speech
}

/// Presses a key, and then rests as a listener does.
fn heard_after(window: &mut Window, key: &str) -> Vec<String> {
    window.keys(key);
    window.pass(1000);
    heard(window)
}

#[test]
fn a_key_describes_the_head_the_way_to_food_and_each_direction() {
    let mut window = Window::playing(&format!(
        r#"{BOARD} function rules.on_load() grid:set(5, 6, "wall") end"#
    ));
    let description = "The head is in column 5, row 5, going right. apple: 3 right, 2 up. \
        Right is clear for 5, then the wall. Down is the wall. Up is clear for 4, then the wall. \
        The board is 10 by 8, and the snake is 3 long. Score 0.";
    assert_eq!(heard_after(&mut window, "Q"), [description]);
    window.expect(description);
    assert_eq!(window.app().take_output().announcement, "");
    assert_eq!(heard_after(&mut window, "E F3"), [description]);
}

#[test]
fn the_way_to_food_goes_through_an_edge_that_wraps() {
    let mut window = Window::playing(&format!("{BOARD} rules.walls = 'wrap' rules.snake.x = 1"));
    let description = heard_after(&mut window, "Q").remove(0);
    assert!(
        description.contains("apple: 3 left, 2 up."),
        "{description}"
    );
}

#[test]
fn with_the_option_on_each_key_takes_one_step_and_is_answered() {
    let mut window = waiting_for_keys(BOARD);
    for (key, words) in [
        ("Right", "apple: 2 right, 2 up."),
        ("Left", "The snake cannot turn back."),
        ("Space", "apple: 1 right, 2 up."),
        ("Z", "apple: 2 right, 2 up."),
        ("Up", "apple: 2 right, 1 up."),
        ("Up", "apple: 2 right."),
        ("Right", "Right is apple. apple: 1 right."),
        ("Right", "Ate apple, for 10. No food."),
        ("Up", "No food."),
        ("Up", "Up is the wall. No food."),
    ] {
        assert_eq!(heard_after(&mut window, key), [words], "after {key}");
    }
    window.keys("Up");
    let cards = window.app().take_output().announcement;
    assert!(cards.contains("The snake hit the wall"), "{cards}");
}

#[test]
fn a_game_that_waits_is_practice_unless_its_own_rules_wait() {
    for (more_rules, is_practice) in [("", true), ("rules.speed = 'turns'", false)] {
        let mut window = waiting_for_keys(&format!("{BOARD} {more_rules}"));
        window.keys("Up Up Right Right Right Up Up Up");
        window.pass(1000);
        window.expect("The snake hit the wall");
        assert_eq!(
            window.shows("A new best!"),
            !is_practice,
            "{:#?}",
            window.texts()
        );
    }
}

#[test]
fn the_option_stops_a_game_that_is_under_way_and_is_kept() {
    let mut window = Window::playing(BOARD);
    window.keys("Right O");
    window.click("Wait for each key");
    window.keys("Escape Right");
    window.pass(5000);
    let description = heard_after(&mut window, "Q").pop().unwrap();
    assert!(description.contains("column 7, row 5"), "{description}");
    let settings = window.store.data_folder().join("settings.json");
    assert!(
        window
            .read(settings.to_str().unwrap())
            .contains(r#""waits_for_keys": true"#)
    );
}

#[test]
fn speech_never_floods() {
    let chatty = "rules.walls = 'wrap' rules.food_count = 0 rules.speed = 30
        function rules.on_step() for n = 1, 20 do game:say('step ' .. game.step) end end";

    let mut window = Window::playing(chatty);
    window.keys("Right");
    (0..100).for_each(|_| window.pass(100));
    let in_ten_seconds = heard(&mut window);
    assert_eq!(in_ten_seconds.len(), 3, "{in_ten_seconds:#?}");
    assert!(in_ten_seconds.iter().all(|words| words.len() < 100));

    let mut window = waiting_for_keys(chatty);
    for _ in 0..30 {
        window.keys("Right");
        window.pass(100);
    }
    window.pass(1000);
    let first_and_last = heard(&mut window);
    assert_eq!(first_and_last.len(), 2, "{first_and_last:#?}");
    assert!(first_and_last[1].contains("step 30"), "{first_and_last:#?}");
}

#[test]
fn words_on_the_board_are_told_when_they_change() {
    let question =
        "function rules.on_draw(draw) draw:text(game.step < 3 and '2 + 2' or '3 + 3', 5, 1) end";
    let mut window = waiting_for_keys(&format!("{BOARD} {question}"));
    let told = ["Space"; 3].map(|key| heard_after(&mut window, key).remove(0));
    assert!(
        told[0].contains("2 + 2") && !told[1].contains("2 + 2"),
        "{told:?}"
    );
    assert!(told[2].contains("3 + 3"), "{told:?}");
}

#[test]
fn a_game_with_no_food_gives_the_way_to_its_tiles() {
    let mut window = Window::playing("require 'gravity'");
    let description = heard_after(&mut window, "F3").pop().unwrap();
    assert!(
        description.contains("apple: ") && description.contains("door: "),
        "{description}"
    );
}
