//! Finds what a save has changed, for the plots: the speed curve and the scores of bots, under the
//! old rules and the new.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::runner::{PilotChoice, RunLimits, Runner, StopReason};
use crate::engine::work::WorkSlice;
use crate::rules::Script;
use crate::source::Version;

const MAX_GAMES: u64 = 200;
const MAX_GAME: u64 = 3000;
/// No new seed is begun after this much work, so that slow rules do not keep a class waiting.
const ENOUGH_WORK: u64 = 50_000_000;
/// A game that is still going after this much work is left out.
const MAX_WORK: u64 = 4 * ENOUGH_WORK;
const CURVE_POINTS: i64 = 60;

/// What the plots show of one version of the rules: its speed curve, and the scores of a bot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlotData {
    /// Each point is a score, and the speed at that score.
    pub curve: Vec<(i64, f64)>,
    /// The score of one game for each seed. Every version plays the same seeds.
    pub scores: Vec<i64>,
    /// Whether a game ran into a problem, in which case there are no scores.
    pub has_failed: bool,
}

pub async fn compare(
    versions: &[Arc<Version>],
    top_score: i64,
    slice: &WorkSlice,
) -> Vec<PlotData> {
    let mut all_findings = Vec::new();
    for version in versions {
        all_findings.push(PlotData {
            curve: speed_curve(version, top_score, slice).await,
            ..PlotData::default()
        });
    }
    let games = add_scores(versions, &mut all_findings, slice).await;
    for plot_data in &mut all_findings {
        let games_kept = if plot_data.has_failed { 0 } else { games };
        plot_data.scores.truncate(games_kept as usize);
    }
    all_findings
}

/// The curve ends early if the rules fail or take too long.
async fn speed_curve(version: &Arc<Version>, top_score: i64, slice: &WorkSlice) -> Vec<(i64, f64)> {
    let mut curve = Vec::new();
    let Ok(script) = Script::start_without_saves(version, 1) else {
        return curve;
    };
    for point in 0..=CURVE_POINTS {
        let score = top_score.saturating_mul(point) / CURVE_POINTS;
        let work_before = script.work_done();
        let Some(speed) = script.speed_at(score) else {
            break;
        };
        curve.push((score, speed));
        slice.spend(script.work_done() - work_before);
        slice.yield_if_used_up().await;
        if script.work_done() >= ENOUGH_WORK {
            break;
        }
    }
    curve
}

/// Plays every version on one seed after another. Returns how many seeds they have all finished.
async fn add_scores(
    versions: &[Arc<Version>],
    all_findings: &mut [PlotData],
    slice: &WorkSlice,
) -> u64 {
    let mut work_done = 0;
    for seed in 1..=MAX_GAMES {
        for (version, plot_data) in versions.iter().zip(&mut *all_findings) {
            if plot_data.has_failed {
                continue;
            }
            let limits = RunLimits {
                steps: MAX_GAME,
                work: MAX_WORK.saturating_sub(work_done),
                ..RunLimits::UNTIL_STALLED
            };
            let started = Runner::without_journal(version, seed, PilotChoice::USUAL, limits);
            let Ok(mut runner) = started else {
                plot_data.has_failed = true;
                continue;
            };
            match runner.play_in_slices(slice).await {
                Ok(StopReason::WorkLimit) => return seed - 1,
                Ok(_) => plot_data.scores.push(runner.world().score()),
                Err(_) => plot_data.has_failed = true,
            }
            work_done += runner.work_done();
        }
        if work_done >= ENOUGH_WORK {
            return seed;
        }
    }
    MAX_GAMES
}
