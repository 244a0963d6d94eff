//! What follows from a save, worked out in the background: the speed curve and the scores of bots,
//! under the old rules and the new.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::{lua_thread, sim};
use crate::rules::Script;
use crate::source::Version;

const GAMES: u64 = 200;
/// Slow rules get fewer games, so that the class is not kept waiting.
const TIME: Duration = Duration::from_millis(800);
const LONGEST_GAME: u64 = 3000;
const CURVE_POINTS: i64 = 60;

#[derive(Debug, Default)]
pub struct Findings {
    /// Scores, each with its speed.
    pub curve: Vec<(i64, f64)>,
    /// Of one game for each seed; both versions play the same seeds.
    pub scores: Vec<i64>,
    /// A game ran into a problem, so there are no scores.
    pub has_failed: bool,
}

/// Stops when it is dropped.
pub struct Study {
    /// Oldest first.
    pub versions: Vec<Arc<Version>>,
    /// The curves reach this far.
    pub top_score: i64,
    answer: Receiver<Vec<Findings>>,
    is_dropped: Arc<AtomicBool>,
}

impl Study {
    pub fn start(versions: Vec<Arc<Version>>, top_score: i64) -> Self {
        let (sender, answer) = mpsc::channel();
        let study = Self {
            versions: versions.clone(),
            top_score,
            answer,
            is_dropped: Arc::default(),
        };
        let is_dropped = study.is_dropped.clone();
        let thread =
            lua_thread().spawn(move || sender.send(find(&versions, top_score, &is_dropped)));
        thread.expect("a thread can be started");
        study
    }

    /// One for each version, once.
    pub fn findings(&self) -> Option<Vec<Findings>> {
        self.answer.try_recv().ok()
    }
}

impl Drop for Study {
    fn drop(&mut self) {
        self.is_dropped.store(true, Ordering::Relaxed);
    }
}

fn find(versions: &[Arc<Version>], top_score: i64, is_dropped: &AtomicBool) -> Vec<Findings> {
    let start = Instant::now();
    let has_time = |time| start.elapsed() < time && !is_dropped.load(Ordering::Relaxed);
    let mut findings: Vec<Findings> = versions.iter().map(|_| Findings::default()).collect();
    for seed in (1..=GAMES).take_while(|_| has_time(TIME)) {
        for (found, version) in findings
            .iter_mut()
            .zip(versions)
            .filter(|(found, _)| !found.has_failed)
        {
            match sim::play(version, seed, None, |world| {
                world.step < LONGEST_GAME && has_time(4 * TIME)
            }) {
                Ok(outcome) => found
                    .scores
                    .extend(has_time(4 * TIME).then_some(outcome.score)),
                Err(_) => (found.scores, found.has_failed) = (Vec::new(), true),
            }
        }
    }
    for (found, version) in findings
        .iter_mut()
        .zip(versions)
        .take_while(|_| has_time(Duration::MAX))
    {
        let Ok(script) = Script::start_trial(version, 1) else {
            continue;
        };
        let scores = (0..=CURVE_POINTS)
            .map(|point| top_score * point / CURVE_POINTS)
            .take_while(|_| has_time(8 * TIME));
        found.curve = scores
            .map_while(|score| Some((score, script.speed_at(score)?)))
            .collect();
    }
    findings
}
