//! The runner that plays games with no clock, and the jobs that are built on it.

use std::sync::Arc;

use moonsnake::engine::jobs::{Answer, Job, JobId, JobRunner, Preview, Task};
use moonsnake::engine::runner::{PilotChoice, RunLimits, Runner, StopReason};
use moonsnake::engine::{Day, View};
use moonsnake::game::Direction;
use moonsnake::game::bots::BotKind;

use crate::helpers::{play_seeded, version};

const TODAY: Day = Day(20270131);
const BOT_THAT_GOES_UP: &str = "function rules.snake.bot() return 'up' end";
const ENDLESS: &str = "rules.walls = 'wrap' rules.food_count = 0";

fn submit(runner: &mut JobRunner, id: u64, task: Task) {
    let id = JobId(id);
    runner.submit(Job { id, task });
}

fn only_answer(task: Task) -> Answer {
    let mut runner = JobRunner::default();
    submit(&mut runner, 1, task);
    let mut results = Vec::new();
    while runner.is_busy() {
        results.extend(runner.tick());
    }
    assert_eq!(results.len(), 1);
    results.remove(0).answer
}

fn preview_task(source: &str, today: Day) -> Task {
    let versions = vec![version(source)];
    Task::Preview { versions, today }
}

fn film_task(source: &str) -> Task {
    Task::Film {
        versions: vec![version(source)],
        today: TODAY,
    }
}

fn preview_of(source: &str, today: Day) -> Preview {
    match only_answer(preview_task(source, today)) {
        Answer::Preview { preview, .. } => preview.expect("the rules load"),
        other => panic!("{other:?}"),
    }
}

fn film_of(source: &str) -> Vec<Arc<View>> {
    match only_answer(film_task(source)) {
        Answer::Film { film, .. } => film.0,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_runner_says_why_it_stopped() {
    let stop_of = |source: &str, limits| {
        let started = Runner::without_journal(&version(source), 1, PilotChoice::Rules, limits);
        let mut runner = started.unwrap();
        _ = runner.play_to_end();
        (runner.stop_reason().unwrap(), runner.world().step)
    };
    let little_work = RunLimits {
        work: 1,
        ..RunLimits::NONE
    };
    assert_eq!(stop_of("", RunLimits::NONE).0, StopReason::GameOver);
    assert_eq!(stop_of(ENDLESS, little_work), (StopReason::WorkLimit, 0));
    assert_eq!(
        stop_of(ENDLESS, RunLimits::UNTIL_STALLED),
        (StopReason::Stalled, 1801)
    );
    assert_eq!(
        stop_of(ENDLESS, RunLimits::until_step(2000)),
        (StopReason::StepLimit, 2000)
    );
    assert_eq!(
        stop_of("rules.on_step = error", RunLimits::NONE).0,
        StopReason::StepFailed
    );
}

#[test]
fn only_a_bot_that_is_named_takes_the_place_of_the_rules_own() {
    let has_only_gone_up = |pilot| {
        let rules = version(&format!("rules.walls = 'wrap' {BOT_THAT_GOES_UP}"));
        let mut runner = Runner::without_journal(&rules, 1, pilot, RunLimits::NONE).unwrap();
        (0..40).all(|_| {
            runner.step().unwrap();
            runner.world().snakes[0].direction == Direction::Up
        })
    };
    assert!(has_only_gone_up(PilotChoice::Rules));
    assert!(has_only_gone_up(PilotChoice::RulesOr(BotKind::Careful)));
    assert!(!has_only_gone_up(PilotChoice::Bot(BotKind::Careful)));
}

#[test]
fn a_preview_and_a_film_both_let_the_rules_own_bot_play() {
    let preview = preview_of(BOT_THAT_GOES_UP, TODAY).view;
    assert_eq!(preview.snakes[0].head().y, 1);
    let film = film_of(BOT_THAT_GOES_UP);
    assert_eq!(film[preview.step as usize].snakes, preview.snakes);
    assert!(film[preview.step as usize + 1].is_over());
}

#[test]
fn the_preview_of_daily_has_the_mods_of_the_day() {
    let source = "require 'daily'";
    let rules_of = |day: Day| play_seeded(source, day.0).0.script().version();
    let another_day = Day(20270201);
    assert_ne!(rules_of(TODAY), rules_of(another_day));
    for day in [TODAY, another_day] {
        assert_eq!(preview_of(source, day).version, rules_of(day));
    }
}

#[test]
fn a_film_follows_the_seed_that_the_rules_ask_for() {
    for (rule, seed) in [("nil", 1), ("7", 7), ("'daily'", TODAY.0)] {
        let source = format!("rules.seed = {rule} rules.food_count = 5");
        let game = play_seeded(&source, seed).0;
        assert_eq!(film_of(&source)[0].foods, game.view().foods, "{rule}");
    }
}

#[test]
fn a_long_job_makes_way_for_a_more_urgent_one_and_then_goes_on() {
    let heavy = "function rules.on_step() for _ = 1, 20000 do end end";
    let mut runner = JobRunner::default();
    submit(&mut runner, 1, film_task(heavy));
    assert_eq!((runner.tick(), runner.tick()), (None, None));
    submit(&mut runner, 2, preview_task("", TODAY));
    let mut results = Vec::new();
    while runner.is_busy() {
        results.extend(runner.tick());
    }
    let ids: Vec<u64> = results.iter().map(|result| result.id.0).collect();
    assert_eq!(ids, [2, 1]);
    let Answer::Film { film, .. } = &results[1].answer else {
        panic!("{:?}", results[1]);
    };
    assert_eq!(film.0.len(), film_of(heavy).len());
}
