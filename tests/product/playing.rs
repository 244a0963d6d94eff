//! Keys and the clock: the faults that players of other Snakes report, and a teacher's saves.

use std::time::Duration;

use moonsnake::engine::protocol::{Command, Notice, Phase, RevisionKind};
use moonsnake::game::bots::BotKind;

use crate::helpers::{Seat, revision, saved};

/// A step takes 100 ms, and the head starts at 4, 10.
const STEADY: &str = "rules.speed = 10 rules.food_count = 0\n";

fn started(source: &str) -> Seat {
    let mut seat = Seat::new(source, None);
    seat.press("R");
    seat
}

#[test]
fn a_game_waits_for_its_first_key_and_then_moves_at_once() {
    let mut seat = Seat::new(STEADY, None);
    assert_eq!(seat.pass(5000).step(), 0);
    assert_eq!(seat.press("U").head(), (4, 9));
}

#[test]
fn two_quick_turns_are_both_taken_and_never_reverse_the_snake() {
    assert_eq!(started(STEADY).press("UL").pass(200).head(), (4, 9));
    assert_eq!(started(STEADY).press("UD").pass(200).head(), (5, 8));
    assert_eq!(started(STEADY).press("L").pass(100).head(), (6, 10));
}

#[test]
fn only_two_turns_are_kept() {
    assert_eq!(started(STEADY).press("URDRU").pass(400).head(), (8, 9));
}

#[test]
fn a_held_key_does_not_speed_the_game_up_or_block_the_next_turn() {
    let mut seat = started(STEADY);
    for _ in 0..50 {
        seat.press("R").pass(10);
    }
    assert_eq!(seat.step(), 6);
    assert_eq!(seat.press("RRRU").pass(100).head(), (10, 9));
}

#[test]
fn keys_do_not_pile_up_during_a_pause_and_resuming_gives_a_moment() {
    let mut seat = started(STEADY);
    seat.press("D")
        .send(Command::Toggle)
        .press("UL")
        .pass(1000)
        .send(Command::Toggle);
    assert_eq!(seat.pass(600).step(), 1);
    assert_eq!(seat.pass(200).head(), (7, 10));
}

#[test]
fn the_pace_is_the_same_however_often_the_session_is_woken() {
    for wake_every in [1, 7, 12] {
        let mut seat = started(&format!("{STEADY} rules.walls = 'wrap'"));
        for _ in 0..8400 / wake_every {
            seat.now += Duration::from_millis(wake_every);
            seat.session.tick(seat.now);
        }
        assert_eq!(seat.step(), 85);
    }
}

#[test]
fn a_stall_is_not_made_up_for() {
    let mut seat = started(STEADY);
    seat.now += Duration::from_secs(5);
    assert_eq!(seat.pass(99).step(), 2);
}

#[test]
fn a_pause_after_death_does_not_lock_the_game() {
    let mut seat = started(STEADY);
    seat.pass(5000)
        .send(Command::Pause)
        .send(Command::LostFocus)
        .press("U");
    assert_eq!(
        (seat.frame().phase, seat.finishes()),
        (Phase::Over, vec![false])
    );
    assert_eq!(seat.send(Command::Toggle).pass(700).step(), 1);
}

#[test]
fn losing_focus_pauses_a_person_but_not_a_bot_which_also_starts_again() {
    assert_eq!(
        started(STEADY).send(Command::LostFocus).pass(1000).step(),
        1
    );
    let mut seat = Seat::new(
        "function rules.on_step() if game.step == 5 then snake:kill() end end",
        Some(BotKind::Greedy),
    );
    assert_eq!(
        seat.send(Command::LostFocus).pass(3000).finishes(),
        [true, true]
    );
}

#[test]
fn a_bot_takes_the_snake_and_gives_it_back() {
    let mut seat = started("rules.speed = 10");
    assert_eq!(
        seat.send(Command::SwitchBot).pass(5000).frame().phase,
        Phase::Playing
    );
    assert_eq!(seat.send(Command::SwitchBot).pass(5000).finishes(), [true]);
}

#[test]
fn each_player_has_their_own_keys_and_one_player_has_both_sets() {
    let down = || Command::Turn {
        seat: 1,
        direction: moonsnake::game::Direction::Down,
    };
    assert_eq!(Seat::new(STEADY, None).send(down()).head(), (4, 11));
    let mut duel = Seat::new("require 'duel'", None);
    let heads: Vec<_> = duel
        .send(down())
        .frame()
        .view
        .snakes
        .iter()
        .map(|snake| (snake.head().x, snake.head().y))
        .collect();
    assert_eq!(heads, [(22, 14), (6, 8)]);
}

#[test]
fn only_a_change_of_rules_on_the_way_makes_a_game_practice() {
    let is_practice = |source: &str| started(STEADY).pass(200).save(source).pass(9000).finishes();
    assert_eq!(is_practice(&format!("{STEADY} -- a comment")), [false]);
    assert_eq!(is_practice("rules.speed ="), [false]);
    assert_eq!(is_practice("rules.speed = 9"), [true]);
    assert_eq!(
        Seat::new(STEADY, None)
            .save("rules.speed = 9")
            .press("R")
            .pass(9000)
            .finishes(),
        [false]
    );
}

#[test]
fn a_broken_save_is_told_once_while_the_last_good_rules_play_on() {
    let mut seat = started(STEADY);
    seat.save("rules.speed =")
        .save("rules.speed =")
        .pass(300)
        .send(Command::Restart)
        .press("R")
        .pass(300);
    assert_eq!(seat.step(), 4);
    let is_problem = |notice: &Notice| matches!(notice, Notice::Problem(_));
    assert_eq!(seat.notices().into_iter().filter(is_problem).count(), 1);
    assert!(seat.frame().problem.is_some() && seat.save(STEADY).frame().problem.is_none());
}

#[test]
fn a_file_that_is_broken_at_launch_can_be_mended_in_the_window() {
    let mut seat = Seat::new("rules.speed =", None);
    assert!(seat.frame().problem.is_some());
    assert_eq!(
        seat.save("rules.snake.length = 7").frame().view.snakes[0]
            .body
            .len(),
        7
    );
}

#[test]
fn a_failed_step_pauses_just_before_it_and_the_same_game_goes_on() {
    let failing = format!(
        "{STEADY} function rules.on_step() snake.score = snake.score + 1 assert(game.step < 5) end"
    );
    let mut seat = started(&failing);
    let frame = seat.pass(2000).frame();
    assert_eq!(
        (
            frame.phase,
            frame.view.step,
            frame.view.score(),
            frame.problem.unwrap().line
        ),
        (Phase::Paused, 4, 4, 2)
    );
    let frame = seat
        .save(&failing.replace("< 5", "< 50"))
        .send(Command::Toggle)
        .pass(800)
        .frame();
    assert_eq!(
        (frame.view.step, frame.view.score(), frame.problem),
        (6, 6, None)
    );

    let mut bot = Seat::new(&failing, Some(BotKind::Greedy));
    assert_eq!(bot.pass(2000).save(STEADY).pass(100).step(), 6);
}

#[test]
fn first_keys_that_arrive_together_are_all_taken() {
    use moonsnake::game::Direction::{Left, Right, Up};
    let turn = |direction| Command::Turn { seat: 0, direction };
    for first in [turn(Right), Command::Toggle] {
        let mut seat = Seat::new(STEADY, None);
        for command in [first, turn(Up), turn(Left)] {
            seat.session.handle(command, seat.now);
        }
        assert_eq!((seat.pass(200).step(), seat.head()), (3, (4, 9)));
    }
}

/// Playing its steps again takes many ticks.
fn failing_late(last_good_step: u64) -> String {
    format!(
        "{STEADY} rules.walls = 'wrap'
        steps = 0
        function rules.on_step()
          for _ = 1, 100000 do end
          steps = steps + 1
          snake.score = steps
          assert(steps <= {last_good_step})
        end"
    )
}

#[test]
fn a_mend_takes_one_tick_however_often_the_step_fails() {
    let mut seat = started(&failing_late(59));
    seat.pass(9000);
    for attempt in 1..=3 {
        let source = format!("{} -- attempt {attempt}", failing_late(59));
        let frame = seat.send_and_tick(saved(&source)).frame();
        assert_eq!(frame.good.main.text, source);
        assert_eq!((frame.view.step, frame.view.score()), (59, 59));

        seat.pass(0).send_and_tick(Command::Toggle);
        assert_eq!(seat.frame().busy, None);
        assert!(seat.pass(700).frame().problem.is_some());
    }
}

#[test]
fn trying_again_with_no_mend_shows_its_work_and_gives_way_to_a_save() {
    let mut seat = started(&failing_late(59));
    assert_eq!(seat.pass(9000).session.due(), None);
    let busy = seat.send_and_tick(Command::Toggle).frame().busy.unwrap();
    assert!(0 < busy.done && busy.done < busy.total);

    let frame = seat.pass(700).frame();
    assert_eq!((frame.phase, frame.view.score()), (Phase::Paused, 59));

    seat.send_and_tick(Command::Toggle);
    let frame = seat.send_and_tick(saved(&failing_late(99))).frame();
    assert_eq!((frame.busy, frame.problem), (None, None));
    assert_eq!(seat.pass(700).step(), 60);
}

#[test]
fn the_journal_is_of_the_game_before_until_this_one_starts() {
    let steps_told = |seat: &mut Seat| match seat.send(Command::AskForJournal).notices().pop() {
        Some(Notice::Journal(journal)) => journal.steps(),
        other => panic!("{other:?}"),
    };
    let mut seat = started(STEADY);
    assert_eq!(steps_told(seat.pass(200)), 3);
    assert_eq!(steps_told(seat.send(Command::Restart)), 3);
    let other_rules = revision(RevisionKind::Opened, "");
    assert_eq!(steps_told(seat.send(other_rules)), 3);
    assert_eq!(steps_told(seat.press("R")), 1);
}
