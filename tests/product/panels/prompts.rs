//! Menus, stories, clicks and music, as a person meets them.

use egui::{Event, TouchPhase, vec2};
use moonsnake::window::InputEvent;

use super::driver::Window;

const MENU: &str = "rules.keys = { zap = 'Space', aim = '2' }
function rules.on_start()
  game:tell('Once upon a time')
  game:ask('Which way?', { 'North', 'South', 'West' }, function(way) game:tell('You go ' .. way) end)
end";

fn twice(window: &mut Window, press: fn(&mut Window, &str)) {
    press(window, "Next");
    window.outwait_a_double_click();
    press(window, "West");
}

#[test]
fn keys_the_pointer_and_a_finger_all_answer() {
    type Way = fn(&mut Window);
    let ways: [(Way, &str); 5] = [
        (|window| window.keys("Enter Enter"), "North"),
        (|window| window.keys("Space Down S Up Space"), "South"),
        (|window| window.keys("Enter Key9 Key2"), "South"),
        (|window| twice(window, Window::click), "West"),
        (|window| twice(window, Window::tap), "West"),
    ];
    for (answer, way) in ways {
        let mut window = Window::playing(MENU);
        window.expect("Once upon a time");
        answer(&mut window);
        window.expect(&format!("You go {way}"));
    }
}

#[test]
fn last_words_come_before_the_verdict() {
    let mut window =
        Window::playing("function rules.on_step() game:tell('Farewell') game:finish('Over') end");
    window.keys("Right");
    assert!(window.shows("Farewell") && !window.shows("Play again"));
    window.keys("Enter");
    window.expect("Play again");
}

#[test]
fn the_longest_menu_fits_a_phone() {
    let mut window = Window::playing(
        "function rules.on_start() game:ask(('word '):rep(200), { ('x'):rep(20):byte(1, 20) }, print) end",
    );
    window.resize(vec2(320.0, 560.0));
    window.keys("Up Enter");
    assert!(!window.shows("word word"));
}

#[test]
fn the_mouse_and_a_finger_both_click_and_point() {
    let mut window = Window::playing(
        "function rules.on_click(x, y) game:show('Clicked', x .. ' by ' .. y) end
         function rules.on_step() game:show('Pointer', 'at ' .. (game.pointer and game.pointer.x or 'nothing')) end",
    );
    let board = window.widget("Board").rect();
    let at = |x: f32, y: f32| board.lerp_inside(vec2(x - 0.5, y - 0.5) / 20.0);
    window.click_on(at(3.0, 4.0));
    window.expect("3 by 4");
    window
        .app()
        .push(InputEvent::Pointer(Event::PointerMoved(at(17.0, 4.0))));
    window.settle();
    window.pass(130);
    window.expect("at 17");
    window.app().push(InputEvent::Pointer(Event::PointerGone));
    window.finger(TouchPhase::Start, at(9.0, 9.0));
    let board = window.widget("Board").rect();
    window.finger(TouchPhase::Cancel, board.center());
    window.stroke(&[board.lerp_inside(vec2(0.99, 0.01))]);
    window.pass(130);
    window.expect("20 by 1");
    window.pass(130);
    window.expect("at nothing");
}

#[test]
fn keys_show_in_the_order_in_which_they_were_written() {
    let window = Window::playing(MENU);
    assert!(window.place_of("zap").x < window.place_of("aim").x);
}

#[test]
fn music_loops_while_the_game_moves_and_only_then() {
    let mut window =
        Window::playing("rules.music = 'C4 - G4' rules.walls = 'wrap' rules.food_count = 0");
    let heard_in = |window: &mut Window, twentieths: usize| {
        let mut sounds = String::new();
        for _ in 0..twentieths {
            window.pass(50);
            sounds += &format!("{:?}", window.app().take_output().sounds);
        }
        let pitches = sounds.split("pitch: ").skip(1);
        pitches.map(|rest| rest[..2].to_owned()).collect::<Vec<_>>()
    };
    assert!(heard_in(&mut window, 10).is_empty());
    window.keys("Right");
    assert_eq!(heard_in(&mut window, 21), ["60", "67", "60", "67"]);
    window.keys("Space");
    assert!(heard_in(&mut window, 10).is_empty());
}
