//! Plays each of a class's bots on the same seeds, as `sim` does.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::runner::{PilotChoice, RunLimits, Runner, StopReason};
use crate::engine::work::WorkSlice;
use crate::language::Message;
use crate::problem::Problem;
use crate::source::Version;

/// Each bot plays this many games, on the seeds from 1.
pub const LEAGUE_GAMES: u64 = 20;

/// How one bot has done in a league.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LeagueScores {
    Played {
        mean_score: f64,
        /// A sentence that says what was ignored in the bot's file.
        note: Option<Message>,
    },
    Failed(Problem),
    TooSlow,
}

/// `entry` is the league's rules with one bot added.
pub async fn play(entry: &Arc<Version>, slice: &WorkSlice) -> Result<LeagueScores, Problem> {
    let mut total_score = 0.0;
    let mut note = None;
    for seed in 1..=LEAGUE_GAMES {
        let mut runner =
            Runner::without_journal(entry, seed, PilotChoice::USUAL, RunLimits::LEAGUE)?;
        runner.game().check_league_entry()?;
        note = runner.game().note_on_bot();
        if runner.play_in_slices(slice).await? == StopReason::GuestBotWorkLimit {
            return Ok(LeagueScores::TooSlow);
        }
        total_score += runner.world().score() as f64;
    }
    Ok(LeagueScores::Played {
        mean_score: total_score / LEAGUE_GAMES as f64,
        note,
    })
}
