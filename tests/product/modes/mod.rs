//! The built-in modes.

mod arena;
mod giant;
mod gravity;

use std::collections::HashSet;

use moonsnake::game::bots::BotKind;
use moonsnake::game::{Direction, Food};
use moonsnake::source::builtin;
use serde::Deserialize;

use crate::helpers::{Play, foods_at, play, play_seeded};

/// A game that was played in the original of a mode.
#[derive(Deserialize)]
struct RecordedGame {
    mode: String,
    /// The snake's cells, head first.
    start: Vec<(i32, i32)>,
    foods: Vec<(i32, i32)>,
    /// One letter a step. A move that kills has no entry in `steps`.
    moves: String,
    steps: Vec<RecordedStep>,
    dies: bool,
}

#[derive(Deserialize)]
struct RecordedStep {
    x: i32,
    y: i32,
    length: usize,
    /// `None` where the recording has no score.
    score: Option<i64>,
}

impl RecordedGame {
    fn rules(&self) -> String {
        let mode = &self.mode;
        let (x, y) = self.start[0];
        let length = self.start.len();
        let foods = foods_at(&self.foods);
        format!(
            "require '{mode}'
            rules.snake.x = {x}
            rules.snake.y = {y}
            rules.snake.length = {length}
            {foods}"
        )
    }
}

#[test]
fn all_recorded_games_of_the_originals_replay_exactly() {
    let recordings: Vec<RecordedGame> = include_str!("../../cases/games.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(recordings.len(), 64);

    for (number, recording) in recordings.iter().enumerate() {
        let mut game = play(&recording.rules());
        for (index, step) in recording.steps.iter().enumerate() {
            game.keys(&recording.moves[index..=index]);
            let place = format!("game {number}, step {index}");
            assert_eq!(game.head(), (step.x, step.y), "{place}");
            assert_eq!(game.length(), step.length, "{place}");
            if let Some(score) = step.score {
                assert_eq!(game.score(), score, "{place}");
            }
        }
        game.keys(&recording.moves[recording.steps.len()..]);
        assert_eq!(game.0.world().is_over(), recording.dies, "game {number}");
    }
}

fn milliseconds_a_step(game: &Play) -> f64 {
    (1000.0 / game.0.world().speed).round()
}

fn board_size(game: &Play) -> (i32, i32) {
    let world = game.0.world();
    (world.grid.width(), world.grid.height())
}

#[test]
fn the_originals_start_as_they_should() {
    for (mode, size, head, length, milliseconds) in [
        ("tiny", (20, 20), (2, 3), 2, 300.0),
        ("beans", (50, 25), (5, 1), 5, 80.0),
        ("tiers", (60, 40), (8, 20), 5, 60.0),
        ("apple", (18, 18), (6, 4), 2, 500.0),
    ] {
        let game = play(&format!("require '{mode}'"));
        assert_eq!(board_size(&game), size, "{mode}");
        assert_eq!(game.head(), head, "{mode}");
        assert_eq!(game.length(), length, "{mode}");
        assert_eq!(milliseconds_a_step(&game), milliseconds, "{mode}");
    }
}

#[test]
fn tiny_starts_with_a_dot_straight_ahead() {
    assert_eq!(play("require 'tiny'").foods("dot"), [(4, 3)]);
}

#[test]
fn apple_is_quicker_after_two_steps_down() {
    let mut game = play("require 'apple'");
    game.keys("DD");
    assert_eq!(milliseconds_a_step(&game), 495.0);
}

#[test]
fn the_harder_settings_of_tiers_work_when_uncommented() {
    let tiers = builtin::named("tiers").unwrap();
    let harder = tiers
        .file
        .text
        .replace("-- function", "function")
        .replace("--   rules", "  rules")
        .replace("-- end", "end");
    let mut game = play(&harder);
    game.bot(BotKind::Careful, 500, |game| game.score() == 20);
    assert_eq!(game.0.world().grid.width(), 58);
    assert_eq!(game.0.world().speed, 1000.0 / 60.0 + 0.2);
}

/// The first digit beside a label while a bot plays, until it has changed `changes` times.
fn values_taken(game: &mut Play, label: &str, changes: usize) -> Vec<String> {
    let mut values = Vec::new();
    game.bot(BotKind::Careful, 20_000, |game| {
        values.push(game.gauge(label)[..1].to_string());
        values.dedup();
        values.len() > changes
    });
    values
}

#[test]
fn every_maze_can_be_played_through() {
    let mut game = play("require 'mazes' require 'lives' lives = 99");
    let mazes = values_taken(&mut game, "Maze", 5);
    assert_eq!(mazes, ["1", "2", "3", "4", "5", "1"]);
}

#[test]
fn every_level_can_be_cleared_against_its_rivals() {
    let mut game = play("require 'levels' lives = 99");
    let levels = values_taken(&mut game, "Level", 8);
    assert_eq!(levels, ["1", "2", "3", "4", "5", "6", "7", "8"]);

    let world = game.0.world();
    assert_eq!(world.snakes.len(), 4);
    assert!(world.ending.as_ref().unwrap().won);
}

#[test]
fn a_duel_goes_by_rounds_to_a_winner() {
    let mut game = play("require 'duel' rules.food_count = 0");
    game.wait(23);
    assert_eq!(game.words(), ["A draw"]);

    for _ in 0..3 {
        game.keys("D......");
    }
    let world = game.0.world();
    let ending = world.ending.as_ref().unwrap();
    assert_eq!(ending.text.as_deref(), Some("Blue wins the duel"));
}

#[test]
fn trails_never_shorten_and_bots_play_a_match_to_its_end() {
    let mut game = play("require 'trails'");
    let tail = game.0.world().snakes[0].tail();
    game.wait(20);
    assert_eq!(game.length(), 21);
    assert_eq!(game.0.world().snakes[0].tail().distance(tail), 1);

    game.bot(BotKind::Greedy, 20_000, |_| false);
    assert!(
        game.0
            .world()
            .verdict()
            .unwrap()
            .ends_with("wins the match")
    );
}

#[test]
fn in_trails_a_key_takes_a_seat_from_its_bot() {
    let mut game = play("require 'trails'");
    game.0.step([None, Some(Direction::Up)]).unwrap();
    assert_eq!(game.wait(8).fates(), ["alive", "wall", "alive", "alive"]);
}

/// The answer to the sum that is shown, and the answers on the board with their points.
fn sum_and_choices(game: &Play) -> (String, Vec<(String, i64)>) {
    let question = game.gauge("Sum");
    let (one, other) = question.split_once(" × ").unwrap();
    let answer = one.parse::<u32>().unwrap() * other.parse::<u32>().unwrap();
    let world = game.0.world();
    let choice = |food: &Food| (food.label().unwrap().to_string(), food.points());
    (answer.to_string(), world.foods.iter().map(choice).collect())
}

#[test]
fn sums_always_offers_the_right_answer_once_and_ends_after_15() {
    let mut game = play("require 'sums'");
    assert_eq!(sum_and_choices(&game).1.len(), 4);
    game.bot(BotKind::Careful, 2000, |game| {
        let (answer, choices) = sum_and_choices(game);
        assert!(choices.contains(&(answer.clone(), 10)));
        for (label, points) in choices {
            assert_eq!(label == answer, points > 0);
        }
        false
    });
    assert!(
        game.0
            .world()
            .verdict()
            .unwrap()
            .ends_with("of 15 right first time")
    );
}

#[test]
fn in_sums_a_wrong_answer_costs_points_and_the_question_stays() {
    let mut game = play(
        "require 'sums'
        function rules.on_load() game.foods[2]:move(snake.x + 1, snake.y) end",
    );
    let question = game.gauge("Sum");
    assert!(game.wait(1).words()[0].starts_with(&format!("{question} is not ")));
    assert_eq!((game.score(), game.gauge("Sum")), (-5, question));
}

#[test]
fn a_teacher_changes_the_sums_in_one_line() {
    let text = &builtin::named("sums").unwrap().file.text;
    let adding = text.replacen(r#"" × " .. b, a * b"#, r#"" + " .. b, a + b"#, 1);
    let game = play(&adding);
    let question = game.gauge("Sum");
    let total: u32 = question
        .split(" + ")
        .map(|part| part.parse::<u32>().unwrap())
        .sum();
    assert_eq!(
        game.0.world().foods[0].label(),
        Some(&total.to_string().into())
    );
}

#[test]
fn daily_has_one_mix_for_a_seed_and_others_for_other_seeds() {
    let mix = |seed| {
        let mut game = play_seeded("require 'daily'", seed);
        game.bot(BotKind::Careful, 60, |_| false);
        let version = game.0.script().version();
        version.required.keys().cloned().collect::<Vec<_>>()
    };
    let mixes: HashSet<_> = (1..=30).map(mix).collect();
    assert!(mixes.len() > 20, "{mixes:?}");
    assert_eq!(mix(7), mix(7));
}
