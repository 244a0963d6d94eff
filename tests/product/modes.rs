//! The built-in modes.

use moonsnake::game::bots::BotKind;
use serde::Deserialize;

use crate::helpers::{Play, foods_at, play, play_seeded};

#[derive(Deserialize)]
struct Trace {
    mode: String,
    start: Vec<(i32, i32)>,
    foods: Vec<(i32, i32)>,
    moves: String,
    steps: Vec<(i32, i32, usize, Option<i64>)>,
    dies: bool,
}

#[test]
fn all_recorded_games_of_the_originals_replay_exactly() {
    let traces: Vec<Trace> = include_str!("../cases/games.jsonl")
        .lines()
        .map(|it| serde_json::from_str(it).unwrap())
        .collect();
    assert_eq!(traces.len(), 64);
    for (
        number,
        Trace {
            mode,
            start,
            foods,
            moves,
            steps,
            dies,
        },
    ) in traces.iter().enumerate()
    {
        let ((x, y), length) = (start[0], start.len());
        let mut game = play(&format!(
            "require '{mode}' rules.snake.x, rules.snake.y, rules.snake.length = {x}, {y}, {length} {}",
            foods_at(foods)
        ));
        for (at, &(x, y, length, score)) in steps.iter().enumerate() {
            game.keys(&moves[at..=at]);
            assert_eq!(
                (game.head(), game.length(), score.map(|_| game.score())),
                ((x, y), length, score),
                "game {number}, step {at}"
            );
        }
        assert_eq!(
            game.keys(&moves[steps.len()..]).0.world().is_over(),
            *dies,
            "game {number}"
        );
    }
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
        let world = game.0.world();
        assert_eq!(
            (
                (world.grid.width(), world.grid.height()),
                game.head(),
                game.length()
            ),
            (size, head, length)
        );
        assert_eq!((1000.0 / world.speed).round(), milliseconds);
    }
    assert_eq!(play("require 'tiny'").foods("dot"), [(4, 3)]);
    assert_eq!(
        (1000.0 / play("require 'apple'").keys("DD").0.world().speed).round(),
        495.0
    );
}

#[test]
fn the_harder_settings_of_tiers_work_when_uncommented() {
    let text = &moonsnake::source::builtin::named("tiers")
        .unwrap()
        .file
        .text;
    let harder = text
        .replace("-- function", "function")
        .replace("--   rules", "  rules")
        .replace("-- end", "end");
    let mut game = play(&harder);
    game.bot(BotKind::Careful, 500, |game| game.score() == 20);
    assert_eq!(
        (game.0.world().grid.width(), game.0.world().speed),
        (58, 1000.0 / 60.0 + 0.2)
    );
}

/// The different values that a variable takes while a bot that cannot lose plays.
fn stages(game: &mut Play, variable: &str, last: usize) -> Vec<String> {
    let mut seen = Vec::new();
    game.bot(BotKind::Careful, 20_000, |game| {
        seen.push(game.variable(variable));
        seen.dedup();
        seen.len() > last
    });
    seen
}

#[test]
fn every_maze_can_be_played_through() {
    assert_eq!(
        stages(
            &mut play("require 'mazes' require 'lives' lives = 99"),
            "maze",
            5
        ),
        ["1", "2", "3", "4", "5", "1"]
    );
}

#[test]
fn every_level_can_be_cleared_against_its_rivals() {
    let mut game = play("require 'levels' lives = 99");
    assert_eq!(stages(&mut game, "level", 8).concat(), "12345678");
    assert_eq!(
        (
            game.fates().len(),
            game.0.world().ending.as_ref().map(|it| it.won)
        ),
        (4, Some(true))
    );
}

#[test]
fn a_duel_goes_by_rounds_to_a_winner() {
    let mut game = play("require 'duel' rules.food_count = 0");
    assert_eq!(game.wait(23).words(), ["A draw"]);
    for _ in 0..3 {
        game.keys("D......");
    }
    assert_eq!(
        game.0.world().ending.as_ref().unwrap().text.as_deref(),
        Some("Blue wins the duel")
    );
}

/// Two snakes in the arena's middle row, with no food, and a third out of the way.
fn arena(length: i32, rival_x: i32) -> Play {
    play(&format!(
        "require 'arena' rules.place_food = function() return 1, 1 end
        function rules.on_step() for _, food in ipairs(game.foods) do food:remove() end end
        rules.on_load = rules.on_step
        rules.food_count = 0
        rules.snake = {{ x = 4, y = 6, length = {length} }}
        rules.rivals = {{ a = {{ x = {rival_x}, y = 6, length = 2, direction = 'left' }}, b = {{ x = 2, y = 11, length = 1, bot = 'careful' }} }}"
    ))
}

#[test]
fn in_the_arena_the_longer_snake_wins_a_meeting_but_nobody_wins_a_swap() {
    assert_eq!(arena(3, 6).keys(".").fates()[..2], ["alive", "snake"]);
    assert_eq!(arena(2, 6).keys(".").fates()[..2], ["snake", "snake"]);
    assert_eq!(arena(1, 6).keys(".").fates()[..2], ["snake", "alive"]);
    assert_eq!(arena(3, 5).keys(".").fates()[..2], ["snake", "snake"]);
}

#[test]
fn in_the_arena_health_lasts_100_steps_and_food_refills_it() {
    let mut game = arena(1, 10);
    game.bot(BotKind::Careful, 200, |_| false);
    assert_eq!((game.0.world().step, &*game.fates()[0]), (100, "hunger"));
    let mut game = play_seeded("require 'arena'", 2);
    game.bot(BotKind::Careful, 200, |game| game.score() == 1);
    assert_eq!(
        (game.fates().len(), &*game.0.world().gauges[0].1),
        (4, "100")
    );
}
