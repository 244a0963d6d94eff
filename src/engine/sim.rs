//! Plays many bot games on several threads, with no window and no journal, for `moonsnake sim`.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::parallel::in_parallel;
use super::runner::{PilotChoice, RunLimits, Runner, StopReason};
use crate::game::Fate;
use crate::language::message;
use crate::limits;
use crate::problem::Problem;
use crate::rules::Script;
use crate::source::Version;

/// The figures of one bot game that has been played to its end.
#[derive(Clone, Debug, PartialEq)]
pub struct GameStats {
    pub score: i64,
    pub length: usize,
    pub steps: u64,
    pub seconds: f64,
    /// How the game ended. `None` if it stalled.
    pub fate: Option<Fate>,
}

/// A problem in one of a batch's games, with the seed that it takes to see it again.
#[derive(Debug)]
pub struct SimError {
    pub seed: u64,
    pub problem: Problem,
}

impl fmt::Display for SimError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "with seed {}: {}", self.seed, self.problem)
    }
}

impl std::error::Error for SimError {}

/// A number of bot games to be played under the same rules, on one seed after another.
pub struct SimBatch {
    pub first_seed: u64,
    pub games: u64,
    pub pilot: PilotChoice,
    pub limits: RunLimits,
    /// How many games are played at once.
    pub threads: usize,
}

impl SimBatch {
    /// Returns the outcomes in order of seed, or the error with the lowest seed. Neither depends on
    /// the number of threads.
    pub fn play(
        &self,
        version: &Arc<Version>,
        on_game: &(dyn Fn() + Sync),
    ) -> Result<Vec<GameStats>, SimError> {
        // The rules are loaded once first, so that no game has to look for their files again.
        let loaded =
            Script::start_without_saves(version, self.first_seed).map_err(|refusal| SimError {
                seed: self.first_seed,
                problem: refusal.problem,
            });
        let version = loaded?.version();
        let next_game = AtomicU64::new(0);
        let threads = self.threads.min(self.games as usize);
        let shares = in_parallel(threads, || self.play_share(&version, &next_game, on_game));
        let mut results: Vec<_> = shares.into_iter().flatten().collect();
        results.sort_unstable_by_key(|(game, _)| *game);
        results.into_iter().map(|(_, result)| result).collect()
    }

    /// Takes games until there are none left, and returns each one's number and result.
    fn play_share(
        &self,
        version: &Arc<Version>,
        next_game: &AtomicU64,
        on_game: &dyn Fn(),
    ) -> Vec<(u64, Result<GameStats, SimError>)> {
        let mut results = Vec::new();
        loop {
            let game = next_game.fetch_add(1, Ordering::Relaxed);
            if game >= self.games {
                return results;
            }
            let seed = self.first_seed.wrapping_add(game);
            let result = self.play_game(version, seed);
            let result = result.map_err(|problem| SimError { seed, problem });
            if result.is_err() {
                next_game.fetch_max(self.games, Ordering::Relaxed);
            }
            results.push((game, result));
            on_game();
        }
    }

    fn play_game(&self, version: &Arc<Version>, seed: u64) -> Result<GameStats, Problem> {
        let mut runner = Runner::without_journal(version, seed, self.pilot, self.limits)?;
        if runner.play_to_end()? == StopReason::GuestBotWorkLimit {
            return Err(too_slow_for_a_league(runner.game()));
        }
        let world = runner.world();
        Ok(GameStats {
            score: world.score(),
            length: world.snakes[0].body.len(),
            steps: world.step,
            seconds: world.time,
            fate: world.fate(),
        })
    }
}

fn too_slow_for_a_league(script: &Script) -> Problem {
    let sentence = message!(
        "sim-bot-too-slow",
        step = script.world().step,
        millions = limits::LEAGUE_INSTRUCTIONS / 1_000_000
    );
    Problem::new(&script.version().bots[0].files.main, 1, sentence)
}
