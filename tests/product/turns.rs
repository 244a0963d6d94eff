//! A session in which a key takes each step.

use moonsnake::engine::protocol::{Command, KeyMotion, Phase};

use crate::helpers::Seat;

const TURNS: &str = "rules.speed = 'turns' rules.food_count = 0 rules.walls = 'solid'
    rules.snake = { x = 4, y = 2 } ";

#[test]
fn each_key_is_one_step_at_once_and_nothing_else_is() {
    let mut seat = Seat::new(TURNS, None);
    seat.send(Command::Toggle).tap("right right left down");
    assert_eq!((seat.step(), seat.head()), (3, (6, 3)));
    assert_eq!(seat.session.due(), None);
    seat.send(Command::LostFocus)
        .send(Command::Pause)
        .tap("down");
    assert_eq!((seat.step(), seat.frame().phase), (4, Phase::Waiting));
}

#[test]
fn a_key_into_the_neck_is_a_step_for_rules_that_listen() {
    let mut seat = Seat::new(
        &format!("{TURNS} function rules.on_key(_, key) print(key) end"),
        None,
    );
    assert_eq!(seat.tap("left").printed(), ["left"]);
    assert_eq!((seat.step(), seat.head()), (1, (4, 2)));
}

#[test]
fn a_key_that_is_held_takes_steps_no_faster_than_they_glide() {
    let mut seat = Seat::new(TURNS, None);
    seat.key("right", KeyMotion::Down);
    for _ in 0..9 {
        seat.pass(30).key("right", KeyMotion::Repeat);
    }
    assert_eq!(seat.pass(1000).step(), 4);
}

#[test]
fn stepping_back_undoes_even_a_loss_and_is_not_practice() {
    let mut seat = Seat::new(TURNS, None);
    assert_eq!(seat.tap("up up").finishes(), [false]);
    seat.send(Command::StepBack).send(Command::StepBack);
    assert_eq!((seat.head(), seat.frame().phase), ((4, 2), Phase::Waiting));
    assert_eq!(seat.send(Command::StepForward).head(), (4, 1));
    assert_eq!(seat.tap("right up").finishes(), [false]);
    assert_eq!((seat.step(), seat.head()), (3, (5, 1)));
}

#[test]
fn keys_that_come_faster_than_an_undo_are_all_obeyed_in_order() {
    let mut seat = Seat::new(TURNS, None);
    seat.tap("right right");
    let turn = |word| Command::Turn {
        seat: 0,
        direction: moonsnake::game::Direction::from_word(word).unwrap(),
    };
    let back = Command::StepBack;
    for command in [back.clone(), turn("down"), turn("down"), back, turn("left")] {
        seat.session.handle(command, seat.now);
    }
    assert_eq!((seat.pass(0).step(), seat.head()), (3, (4, 3)));
}

#[test]
fn a_bot_plays_by_the_clock_and_hands_back_a_game_that_waits() {
    let mut seat = Seat::new(TURNS, None);
    seat.tap("right right").send(Command::StepBack);
    let step = seat.send(Command::SwitchBot).pass(1000).step();
    assert!(step > 5, "{step}");
    assert_eq!(seat.send(Command::SwitchBot).pass(5000).step(), step);
    assert!(seat.frame().is_in_turns && seat.frame().is_practice);
}

#[test]
fn a_save_switches_turns_on_and_off() {
    let mut seat = Seat::new("rules.speed = 10", None);
    seat.tap("right").pass(100).save("rules.speed = 'turns'");
    assert_eq!(seat.pass(1000).tap("right").pass(1000).step(), 3);
    assert_eq!(seat.save("rules.speed = 10").pass(1000).step(), 3);
    assert_eq!(seat.tap("down").pass(200).step(), 6);
}

#[test]
fn after_a_step_that_fails_the_next_key_is_obeyed() {
    let fails = "function rules.on_key(_, key) assert(key ~= 'up') end";
    let mut seat = Seat::new(&format!("{TURNS} {fails}"), None);
    assert!(seat.tap("right right right up").frame().problem.is_some());
    assert_eq!(seat.tap("down").head(), (7, 3));
}
