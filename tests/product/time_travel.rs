//! Scrubbing, playing on, and what-if.

use moonsnake::engine::protocol::{
    Command, KeyMotion, LongWork, Milestone, Opening, Phase, PlayOptions,
};
use moonsnake::engine::{Game, Session, replay};
use moonsnake::game::{Button, Direction, PlayerButton};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::helpers::{Seat, foods_at, saved};

/// It eats at step 2 and hits the east wall at step 17.
fn crashed() -> (Seat, String) {
    let source = format!(
        "rules.speed = 10 rules.walls = 'solid' {}",
        foods_at(&[(6, 10), (1, 1)])
    );
    let mut seat = Seat::new(&source, None);
    seat.press("R").pass(5000);
    (seat, source)
}

#[test]
fn the_timeline_marks_meals_saves_and_the_death() {
    let (mut seat, source) = crashed();
    let marks = seat.save(&(source + "-- a comment")).frame().milestones;
    assert_eq!(
        *marks,
        [
            (2, Milestone::Meal),
            (17, Milestone::Death),
            (17, Milestone::Save)
        ]
    );
    assert_eq!(
        seat.send(Command::Scrub(3))
            .send(Command::StepBack)
            .send(Command::StepBack)
            .head(),
        (5, 10)
    );
    assert_eq!(seat.send(Command::StepForward).frame().view.score(), 1);
    assert_eq!(seat.send(Command::Scrub(99)).frame().phase, Phase::Over);
}

#[test]
fn what_if_shows_both_futures_and_each_save_redraws_the_ghost() {
    let (mut seat, source) = crashed();
    assert!(
        seat.send(Command::Scrub(12))
            .pass(500)
            .frame()
            .what_if
            .is_none()
    );
    let mut futures = |walls| {
        let what_if = seat
            .save(&source.replace("solid", walls))
            .frame()
            .what_if
            .unwrap();
        [&what_if.old, &what_if.new].map(|future| {
            let last_column = future.trail.last().unwrap().cell.x;
            (last_column, future.last.is_over())
        })
    };
    assert_eq!(futures("wrap"), [(20, true), (7, false)]);
    assert_eq!(futures("stop"), [(20, true), (20, false)]);
    assert!(seat.save(&source).frame().what_if.is_none());
}

#[test]
fn playing_on_is_practice_under_the_files_as_they_are_now() {
    let (mut seat, source) = crashed();
    assert_eq!(seat.finishes(), [false]);
    seat.send(Command::Scrub(12))
        .save(&source.replace("'solid'", "{ east = 'wrap' }"))
        .send(Command::Toggle)
        .pass(1200);
    assert_eq!(
        (seat.step(), seat.frame().last_step, seat.head()),
        (18, 18, (2, 10))
    );
    assert_eq!(seat.press("D").pass(5000).finishes(), [true]);
}

#[test]
fn slow_motion_and_single_steps() {
    let mut seat = Seat::new("rules.speed = 10", None);
    assert_eq!(
        seat.send(Command::StepForward)
            .send(Command::StepForward)
            .pass(1000)
            .step(),
        2
    );
    assert_eq!(
        seat.send(Command::SlowMotion(true))
            .send(Command::Toggle)
            .pass(700 + 800)
            .step(),
        5
    );
}

#[test]
fn views_that_no_longer_fit_in_memory_come_back_from_the_journal() {
    let mut seat = Seat::new(
        "rules.speed = 1000 rules.walls = 'wrap' rules.grid = { width = 100, height = 100 } rules.food_count = 3000 rules.foods.apple.grow = 0",
        None,
    );
    seat.press("R").pass(20);
    let early = seat.frame().view;
    seat.pass(900).send_and_tick(Command::Scrub(300));
    assert_eq!(work_in_hand(&seat), Some(LongWork::Rewinding));
    let again = seat.send(Command::Scrub(early.step)).frame().view;
    assert_ne!(early.id, again.id, "the view should have been dropped");
    assert_eq!((again.step, &again.foods), (early.step, &early.foods));
    assert_eq!(seat.send(Command::Scrub(900)).step(), 900);
}

#[test]
fn a_recording_plays_itself_and_keeps_no_score() {
    let mut seat = Seat::opening(Opening::Watch(crashed().0.session.journal().clone()));
    assert_eq!(seat.step(), 0);
    assert_eq!(seat.pass(900).press("U").pass(100).head(), (8, 10));
    assert_eq!(
        (seat.pass(9000).step(), seat.frame().phase, seat.finishes()),
        (17, Phase::Over, vec![])
    );
    assert_eq!(seat.send(Command::Toggle).pass(150).step(), 2);
}

const HEAVY: &str = "rules.speed = 10 rules.walls = 'wrap' rules.food_count = 0
    function rules.on_step() for _ = 1, 100000 do end end\n";

/// Paused at step 60 of a game that takes many ticks to play again.
fn heavy_game() -> Seat {
    let mut seat = Seat::new(HEAVY, None);
    seat.press("R").pass(5900).send(Command::Pause);
    seat
}

fn work_in_hand(seat: &Seat) -> Option<LongWork> {
    seat.frame().busy.map(|progress| progress.work)
}

#[test]
fn a_long_what_if_shows_its_work_and_a_newer_scrub_cancels_it() {
    let mut seat = heavy_game();
    seat.send(Command::Scrub(50));
    seat.send_and_tick(saved(&format!("{HEAVY} x = 1")));
    for _ in 0..3 {
        seat.session.tick(seat.now);
    }
    assert_eq!(work_in_hand(&seat), Some(LongWork::WhatIf));

    seat.send_and_tick(Command::Scrub(20));
    assert_eq!((seat.step(), work_in_hand(&seat)), (20, None));
    let frame = seat.pass(200).frame();
    assert_eq!((frame.what_if.unwrap().now.step, frame.busy), (20, None));
}

#[test]
fn a_long_way_to_playing_on_shows_its_work_and_can_be_called_off() {
    let mut seat = heavy_game();
    seat.send(Command::Scrub(50)).send_and_tick(Command::Toggle);
    assert_eq!(work_in_hand(&seat), Some(LongWork::PlayingOn));
    let frame = seat.send(Command::Pause).pass(2000).frame();
    assert_eq!(
        (frame.view.step, frame.last_step, frame.busy),
        (50, 60, None)
    );

    let frame = seat.send(Command::Toggle).pass(700).frame();
    assert_eq!((frame.view.step, frame.last_step), (51, 51));
}

#[test]
fn a_long_replay_shows_its_start_while_it_opens() {
    let journal = heavy_game().session.journal().clone();
    let now = Default::default();
    let session = Session::open(Opening::Watch(journal), now);
    let mut seat = Seat { session, now };
    seat.session.tick(now);
    assert_eq!(work_in_hand(&seat), Some(LongWork::OpeningReplay));
    assert_eq!(
        seat.send_and_tick(Command::Pause).frame().phase,
        Phase::Paused
    );

    let frame = seat.pass(2000).frame();
    assert_eq!(
        (frame.view.step, frame.last_step, frame.busy),
        (0, 60, None)
    );
}

#[test]
fn a_session_goes_on_from_the_journal_of_one_that_was_lost() {
    let mut first = Seat::new("rules.speed = 10", None);
    first
        .press("R")
        .pass(300)
        .save("rules.speed = 5")
        .press("D");
    first.pass(400).send(Command::Pause);
    let mut second = Seat::opening(Opening::Resume {
        journal: first.session.journal().clone(),
        options: PlayOptions::default(),
        is_practice: false,
    });
    assert_eq!(second.frame().phase, Phase::Paused);
    assert_eq!(second.frame().good, first.frame().good);

    for seat in [&mut first, &mut second] {
        assert_eq!(seat.send(Command::Toggle).pass(9000).finishes(), [true]);
    }
    assert_eq!(second.session.journal(), first.session.journal());
}

fn any_command(random: &mut Xoshiro256PlusPlus) -> Command {
    let more_rules = [
        "-- a comment",
        "rules.speed =",
        "rules.walls = 'solid'",
        "rules.grid = { width = 9, height = 9 }",
        "function rules.on_load() snake.score = snake.score + 100 end",
        "function rules.on_step() snake.score = 7 assert(game.step % 9 > 0) end",
        "rules.speed = 'turns'",
        "rules.speed = 'turns' function rules.on_key(_, key) assert(key ~= 'up') end",
        "rules.keys.fire = 'F' rules.rivals.pink = { player = true }
         function rules.on_key(snake, key) snake.score = snake.score + #key end
         function rules.speed() return snake:holds('fire') and 20 or 10 end
         function rules.paint() return snake:holds('up') and 'red' or 'blue' end",
    ];
    match random.random_range(0..17) {
        12 if random.random_bool(0.3) => Command::LostFocus,
        12.. => {
            let word = ["fire", "up", "left", "down"][random.random_range(0..4)];
            let key = PlayerButton {
                seat: random.random_range(0..4),
                button: Button::from_word(word),
            };
            let motions = [KeyMotion::Down, KeyMotion::Repeat, KeyMotion::Up];
            Command::Key(key, motions[random.random_range(0..3)])
        }
        0..=2 => Command::Toggle,
        3 | 4 => {
            let more = more_rules[random.random_range(0..more_rules.len())];
            saved(&format!("{HEAVY}{more}"))
        }
        5 => Command::Scrub(random.random_range(0..30)),
        6 => Command::StepBack,
        7 => Command::StepForward,
        8 => Command::SwitchBot,
        9 if random.random_bool(0.2) => Command::Restart,
        _ => Command::Turn {
            seat: 0,
            direction: Direction::ALL[random.random_range(0..4)],
        },
    }
}

#[test]
fn whatever_is_asked_and_whenever_a_session_shows_the_game_of_its_journal() {
    for seed in 0..12 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut seat = Seat::new(HEAVY, None);
        for _ in 0..110 {
            seat.send_and_tick(any_command(&mut random));
            if random.random_bool(0.5) {
                seat.pass(random.random_range(0..1200));
            }
        }
        let frame = seat.send(Command::Scrub(u64::MAX)).frame();
        let journal = seat.session.journal();
        let again = Game::rebuild(journal, journal.steps(), |_| ()).unwrap();
        assert_eq!(again.journal(), journal, "seed {seed}");
        let read_back = replay::decode(&replay::encode(journal).unwrap()).unwrap();
        assert_eq!(read_back.inputs, journal.inputs, "seed {seed}");
        assert_eq!(again.view().snakes, frame.view.snakes, "seed {seed}");
        assert_eq!((frame.last_step, frame.busy), (journal.steps(), None));
    }
}
