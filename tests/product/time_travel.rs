//! Scrubbing, playing on, and what-if.

use std::time::Instant;

use moonsnake::engine::Milestone;
use moonsnake::engine::session::{Command, Phase, Session};

use crate::helpers::{Seat, foods_at};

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
        [&what_if.old, &what_if.new].map(|it| {
            (
                it.trail.last().unwrap().cell.x,
                it.last.snakes[0].cause_of_death.is_some(),
            )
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
    let again = seat.pass(900).send(Command::Scrub(early.step)).frame().view;
    assert!(
        !std::sync::Arc::ptr_eq(&early, &again),
        "the view should have been dropped"
    );
    assert_eq!((again.step, &again.foods), (early.step, &early.foods));
    assert_eq!(seat.send(Command::Scrub(900)).step(), 900);
}

#[test]
fn a_recording_plays_itself_and_keeps_no_score() {
    let now = Instant::now();
    let mut seat = Seat {
        session: Session::watching(crashed().0.session.journal(), now).unwrap(),
        now,
    };
    assert_eq!(seat.step(), 0);
    assert_eq!(seat.pass(900).press("U").pass(100).head(), (8, 10));
    assert_eq!(
        (seat.pass(9000).step(), seat.frame().phase, seat.finishes()),
        (17, Phase::Over, vec![])
    );
    assert_eq!(seat.send(Command::Toggle).pass(150).step(), 2);
}

#[test]
fn bots_compare_the_old_rules_with_the_new() {
    use crate::helpers::version;
    let study = moonsnake::engine::study::Study::start(
        vec![
            version(""),
            version(
                "rules.foods.apple.points = 3 function rules.speed(score) return 1 + score end",
            ),
            version("rules.on_step = error"),
        ],
        600,
    );
    let found = std::iter::repeat_with(|| study.findings().ok_or_else(std::thread::yield_now))
        .flatten()
        .next()
        .unwrap();
    assert!(!found[0].scores.is_empty());
    assert!(found[2].has_failed && found[2].scores.is_empty());
    assert_eq!(
        found[1].scores,
        found[0].scores.iter().map(|it| 3 * it).collect::<Vec<_>>()
    );
    assert_eq!(
        (found[0].curve[1], found[1].curve[1]),
        ((10, 8.0), (10, 11.0))
    );
}
