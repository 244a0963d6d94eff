//! The built-in bots, and bots in Lua.

use moonsnake::engine::runner::{PilotChoice, RunLimits};
use moonsnake::engine::sim::{GameStats, SimBatch};
use moonsnake::game::Fate;
use moonsnake::game::bots::BotKind::{self, Careful, Greedy, Perfect};

use crate::helpers::{foods_at, play, version};

fn games(source: &str, bot: Option<BotKind>, games: u64) -> Vec<GameStats> {
    SimBatch {
        first_seed: 1,
        games,
        pilot: bot.map_or(PilotChoice::USUAL, PilotChoice::Bot),
        limits: RunLimits::UNTIL_STALLED,
        threads: 2,
    }
    .play(&version(source), &|| ())
    .unwrap()
}

fn mean_length(source: &str, bot: Option<BotKind>) -> usize {
    games(source, bot, 10)
        .iter()
        .map(|game| game.length)
        .sum::<usize>()
        / 10
}

#[test]
fn greedy_takes_the_shortest_way() {
    assert_eq!(
        play(&foods_at(&[(9, 3)]))
            .bot(Greedy, 12, |_| false)
            .score(),
        1
    );
}

#[test]
fn careful_outlives_greedy_and_knows_about_tiles_and_wrapping() {
    assert!(mean_length("", Some(Careful)) > 2 * mean_length("", Some(Greedy)));
    assert_eq!(
        play(&format!("rules.walls = 'wrap' {}", foods_at(&[(4, 20)])))
            .keys("UUUUUUU")
            .bot(Careful, 3, |_| false)
            .score(),
        1
    );
    let cup = format!(
        "rules.grid.map = '.......\\n...##..\\n....#..\\n...##..' rules.snake = {{ x = 3, y = 3 }} {}",
        foods_at(&[(6, 3)])
    );
    assert_eq!(play(&cup).bot(Careful, 7, |_| false).score(), 1);
}

#[test]
fn perfect_fills_the_board_every_time() {
    assert!(
        games("require 'classic'", Some(Perfect), 20)
            .iter()
            .all(|game| game.fate == Some(Fate::Won) && game.length == 400)
    );
}

#[test]
fn a_bot_in_lua_plays_when_no_other_is_named() {
    assert!(mean_length("require 'sniffer'", None) > 20);
    assert!(
        games("function rules.snake.bot() return 'up' end", None, 3)
            .iter()
            .all(|game| game.steps == 10)
    );
}

#[test]
fn a_game_that_gets_nowhere_is_stalled() {
    assert_eq!(
        games("rules.food_count = 0", Some(Careful), 1)[0].fate,
        None
    );
    assert_eq!(
        games("rules.foods.apple.grow = 0", Some(Greedy), 1)[0].fate,
        None
    );
}
