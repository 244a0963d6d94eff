//! Keys that the rules take, and games in turns.

use std::time::Duration;

use egui::{Modifiers, TouchPhase};
use moonsnake::window::{Focus, InputEvent, Key, Menu, Touch};

use super::driver::Window;

/// Shows all that it has heard, and what is held, beside the score.
fn listening(keys: &str) -> String {
    format!(
        "rules.speed = 10 rules.walls = 'wrap' {keys}
         local heard = ''
         function rules.on_key(snake, key) heard = heard .. snake.name:sub(1, 2) .. ':' .. key .. ' ' end
         function rules.on_step()
           local held = ''
           for _, key in ipairs({{ 'up', 'a', 'b' }}) do
             if (key == 'up' or rules.keys[key]) and snake:holds(key) then held = held .. key end
           end
           game:show('Heard', '<' .. heard .. '>')
           game:show('Held', '[' .. held .. ']')
         end"
    )
}

#[test]
fn an_action_whose_key_is_taken_gets_another_until_a_save_gives_it_back() {
    let mut window = Window::playing(&listening("rules.keys = { a = 'Space', b = 'M' }"));
    assert_eq!(window.key_of("a").unwrap(), "Space");
    window.keys("Space M");
    window.pass(100);
    window.expect("<pl:a pl:b >");
    window.keys("Enter");
    window.expect("Paused. Enter goes on");
    assert_eq!(window.key_of("Games").unwrap(), "P");
    window.keys("P");
    assert_eq!(window.app().focus(), Focus::Menu(Menu::Modes));
    window.keys("Escape");
    window.save_outside(&listening(""));
    window.expect("Paused. Space goes on");
    assert!(!window.shows("Spacea"));
}

#[test]
fn hammering_the_rules_space_at_the_end_leaves_the_verdict_up() {
    let mut window = Window::playing("rules.keys.fire = 'Space' rules.walls = 'solid'");
    window.keys("Space");
    window.pass(9000);
    window.keys("Space Space");
    assert_eq!(window.key_of("Play again").unwrap(), "Enter");
}

#[test]
fn typing_presses_none_of_the_rules_keys() {
    let mut window = Window::playing(&listening("rules.keys.a = 'F'"));
    window.keys("E");
    window.keys("F Escape Right");
    window.expect("<pl:right >");
}

#[test]
fn each_set_of_keys_goes_to_its_player() {
    let players = "for name in ('xyz'):gmatch('.') do rules.rivals[name] = { player = true } end";
    let mut window = Window::playing(&listening(players));
    window.keys("Right W K T");
    window.pass(100);
    window.expect("<pl:right x:up y:down z:up >");
    let scoreboard = window.texts().join(" ");
    assert!(
        scoreboard.contains("X WASD 0 Y IJKL 0 Z TFGH"),
        "{scoreboard}"
    );
}

#[test]
fn steering_goes_on_while_a_modifier_of_the_rules_is_held() {
    let mut window = Window::playing(&listening("rules.keys.a = 'Ctrl'"));
    window.app().push(InputEvent::KeyDown(
        Key::named("LeftControl"),
        Modifiers::CTRL,
    ));
    window.keys("Ctrl+S");
    window.pass(100);
    window.expect("<pl:a pl:down >");
    window.expect("[a]");
}

#[test]
fn a_button_is_held_until_its_last_key_comes_up() {
    let mut window = Window::playing(&listening(""));
    for name in ["Up", "W"] {
        window
            .app()
            .push(InputEvent::KeyDown(Key::named(name), Modifiers::NONE));
    }
    for (name, held) in [("Up", "[up]"), ("W", "[]")] {
        window
            .app()
            .push(InputEvent::KeyUp(Key::named(name), Modifiers::NONE));
        window.settle();
        window.pass(200);
        window.expect(held);
    }
}

#[test]
fn a_sign_is_pressed_by_whichever_key_types_it() {
    let mut window = Window::playing(&listening("rules.keys.a = '/'"));
    window
        .app()
        .push(InputEvent::KeyDown(Key::named("Key7"), Modifiers::SHIFT));
    window.type_text("/");
    window.expect("<pl:a >");
}

#[test]
fn two_fingers_hold_two_buttons() {
    let mut window = Window::playing(&listening("rules.keys = { a = 'F', b = 'G' }"));
    let mut touch = |id, phase, label| {
        let place = window.place_of(label);
        window.app().touch(Touch { id, phase, place });
        window.pass(200);
        ["[a]", "[ab]", "[b]"].map(|held| window.shows(held))
    };
    assert_eq!(touch(1, TouchPhase::Start, "a"), [true, false, false]);
    assert_eq!(touch(2, TouchPhase::Start, "b"), [false, true, false]);
    assert_eq!(touch(1, TouchPhase::End, "a"), [false, false, true]);
    window.click("a");
    window.pass(200);
    window.expect("<pl:a pl:b pl:a >");
}

#[test]
fn in_turns_nothing_is_drawn_between_keys_and_undo_has_a_key_and_a_button() {
    let mut window = Window::playing(
        "rules.speed = 'turns' rules.walls = 'solid' rules.snake.y = 2 rules.food_count = 0
         function rules.on_step() game:show('At', 'at ' .. game.step) end",
    );
    window.keys("Right Right Right");
    window.pass(2000);
    assert_eq!(window.repaint_delay(), Duration::MAX);
    window.keys("Z");
    window.expect("at 2");
    window.click("Undo");
    window.expect("at 1");
    window.keys("Up Up");
    window.click("Undo the last step");
    assert!(!window.shows("Play again"));
}
