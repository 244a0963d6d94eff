//! What follows from a save: the speed curve and the scores of bots, under the old rules and the new.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::sim::{Failure, Trial};
use crate::engine::work::Slice;
use crate::rules::Script;
use crate::source::Version;

const MOST_GAMES: u64 = 200;
const LONGEST_GAME: u64 = 3000;
/// No new seed is begun after this much, so that slow rules do not keep a class waiting.
const ENOUGH_WORK: u64 = 50_000_000;
/// A game that is still going after this much is left out.
const MOST_WORK: u64 = 4 * ENOUGH_WORK;
const CURVE_POINTS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// Scores, each with its speed.
    pub curve: Vec<(i64, f64)>,
    /// Of one game for each seed; every version plays the same seeds.
    pub scores: Vec<i64>,
    /// A game ran into a problem, so there are no scores.
    pub has_failed: bool,
}

pub struct Comparison {
    candidates: Vec<Candidate>,
    top_score: i64,
    /// The seed that the candidates are playing.
    seed: u64,
}

impl Comparison {
    pub fn new(versions: Vec<Arc<Version>>, top_score: i64) -> Self {
        Self {
            candidates: versions.into_iter().map(Candidate::new).collect(),
            top_score,
            seed: 1,
        }
    }

    /// Returns the findings once they are whole.
    pub fn advance(&mut self, slice: &mut Slice) -> Option<Vec<Findings>> {
        while !slice.is_used_up() {
            let mut candidates = self.candidates.iter_mut();
            if let Some(candidate) = candidates.find(|candidate| candidate.is_drawing_curve) {
                candidate.add_curve_point(self.top_score, slice);
                continue;
            }
            let work_done = self.work_done();
            if work_done > MOST_WORK {
                return Some(self.findings(self.seed - 1));
            }
            let mut candidates = self.candidates.iter_mut();
            if let Some(candidate) = candidates.find(|candidate| candidate.owes_game(self.seed)) {
                candidate.play(self.seed, slice);
            } else if self.seed < MOST_GAMES && work_done < ENOUGH_WORK {
                self.seed += 1;
            } else {
                return Some(self.findings(self.seed));
            }
        }
        None
    }

    fn work_done(&self) -> u64 {
        let candidates = self.candidates.iter();
        candidates.map(|candidate| candidate.work_in_games).sum()
    }

    fn findings(&self, games: u64) -> Vec<Findings> {
        let cut_to_games = |candidate: &Candidate| {
            let mut findings = candidate.findings.clone();
            findings.scores.truncate(games as usize);
            findings
        };
        self.candidates.iter().map(cut_to_games).collect()
    }
}

/// One of the versions that are compared.
struct Candidate {
    version: Arc<Version>,
    findings: Findings,
    is_drawing_curve: bool,
    curve_script: Option<Script>,
    trial: Option<Trial>,
    work_in_games: u64,
}

impl Candidate {
    fn new(version: Arc<Version>) -> Self {
        Self {
            version,
            findings: Findings::default(),
            is_drawing_curve: true,
            curve_script: None,
            trial: None,
            work_in_games: 0,
        }
    }

    fn add_curve_point(&mut self, top_score: i64, slice: &mut Slice) {
        self.curve_script = self.ask_next_speed(top_score, slice);
        self.is_drawing_curve = self.curve_script.is_some();
    }

    /// Returns the script if there is more to ask it.
    fn ask_next_speed(&mut self, top_score: i64, slice: &mut Slice) -> Option<Script> {
        let script = match self.curve_script.take() {
            Some(script) => script,
            None => Script::start_trial(&self.version, 1).ok()?,
        };
        let curve = &mut self.findings.curve;
        let score = top_score.saturating_mul(curve.len() as i64) / CURVE_POINTS as i64;
        let work_before = script.work_done();
        let speed = script.speed_at(score);
        slice.spend(script.work_done() - work_before);
        curve.push((score, speed?));
        let has_more = curve.len() <= CURVE_POINTS && script.work_done() < ENOUGH_WORK;
        has_more.then_some(script)
    }

    fn owes_game(&self, seed: u64) -> bool {
        !self.findings.has_failed && (self.findings.scores.len() as u64) < seed
    }

    fn play(&mut self, seed: u64, slice: &mut Slice) {
        if self.try_to_play(seed, slice).is_err() {
            self.findings.scores.clear();
            self.findings.has_failed = true;
        }
    }

    fn try_to_play(&mut self, seed: u64, slice: &mut Slice) -> Result<(), Failure> {
        let mut work_counted = self.trial.as_ref().map_or(0, Trial::work_done);
        let mut trial = match self.trial.take() {
            Some(trial) => trial,
            None => Trial::start(&self.version, seed, None)?,
        };
        loop {
            let work = trial.work_done() - work_counted;
            work_counted += work;
            self.work_in_games += work;
            slice.spend(work);
            if !trial.goes_on() || trial.world().step == LONGEST_GAME {
                self.findings.scores.push(trial.world().score());
                return Ok(());
            }
            if slice.is_used_up() {
                self.trial = Some(trial);
                return Ok(());
            }
            trial.step()?;
        }
    }
}
