//! Best scores, and what a game keeps, last as a player would expect.

use super::driver::Window;

/// Each step is a meal, worth 1.
const EATING: &str = "rules.speed = 10 rules.walls = 'wrap' rules.foods.apple = { grow = 0 }
function rules.place_food() return grid:neighbor(snake.x, snake.y, 'right') end";

fn eat(window: &mut Window, meals: u64) {
    window.keys("Right");
    window.pass(100 * (meals - 1));
    window.keys("Space");
}

/// The figure under the word.
fn best(window: &Window) -> String {
    window
        .texts()
        .into_iter()
        .skip_while(|text| *text != "Best")
        .nth(1)
        .unwrap()
        .to_owned()
}

#[test]
fn best_follows_the_score_and_outlasts_a_restart_and_a_close() {
    let mut window = Window::playing(EATING);
    eat(&mut window, 3);
    assert_eq!(best(&window), "3");
    window.keys("R");
    assert_eq!(best(&window), "3");
    eat(&mut window, 5);
    window.expect("New best!");
    assert_eq!(best(&Window::again(window.close())), "5");
}

#[test]
fn a_game_whose_rules_have_changed_claims_no_record() {
    let mut window = Window::playing(EATING);
    eat(&mut window, 2);
    window.keys("R X");
    window.choose("lives");
    window.keys("Escape");
    eat(&mut window, 1);
    window.keys("X");
    window.choose("lives");
    window.keys("Escape Space");
    window.pass(2000);
    window.expect("sets no record");
    assert!(!window.shows("New best!"));
    assert_eq!(best(&window), "2");
}

#[test]
fn an_undo_past_the_door_leaves_the_level_solved() {
    let mut window = Window::playing("require 'gravity'");
    window.keys("Right Right Up Right Right Right Up Right Right Right Right Right");
    window.expect("2 of 8");
    window.keys("Z Z Up");
    window.expect("1 of 8");
    Window::again(window.close()).expect("2 of 8");
}
