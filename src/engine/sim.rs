//! Bot games with no window and no journal, as fast as they will go.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Autopilot, lua_thread};
use crate::game::bots::BotKind;
use crate::game::{Fate, World};
use crate::problem::Problem;
use crate::rules::Script;
use crate::source::Version;

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub score: i64,
    pub length: usize,
    pub steps: u64,
    pub seconds: f64,
    /// `None` for a game that stalled.
    pub fate: Option<Fate>,
}

/// A problem, with what it takes to see it again.
#[derive(Debug)]
pub struct Failure {
    pub seed: u64,
    pub problem: Problem,
}

/// Notices a game that gets nowhere: no meal in the time that it takes to cross every cell twice,
/// or ten times that long without a longer snake.
#[derive(Default)]
pub struct StallWatch {
    meals: u64,
    last_meal: u64,
    longest: usize,
    last_growth: u64,
}

impl StallWatch {
    pub fn has_stalled(&mut self, world: &World) -> bool {
        let (snake, area) = (&world.snakes[0], world.grid.area());
        if snake.eaten != self.meals {
            (self.meals, self.last_meal) = (snake.eaten, world.step);
        }
        if snake.body.len().min(area) > self.longest {
            (self.longest, self.last_growth) = (snake.body.len(), world.step);
        }
        let patience = 2 * area as u64 + 1000;
        world.step - self.last_meal > patience || world.step - self.last_growth > 10 * patience
    }
}

/// With no `bot`, the rules' own plays if they have one, and `greedy` if not.
pub fn bot_for(world: &World, bot: Option<BotKind>) -> Option<BotKind> {
    bot.or(world.snakes[0]
        .spec
        .pilot
        .is_none()
        .then_some(BotKind::Greedy))
}

/// One game. It counts as stalled if `goes_on` says no before it ends.
pub fn play(
    version: &Arc<Version>,
    seed: u64,
    bot: Option<BotKind>,
    mut goes_on: impl FnMut(&World) -> bool,
) -> Result<Outcome, Failure> {
    let script = Script::start_trial(version, seed).map_err(|refusal| Failure {
        seed,
        problem: refusal.problem,
    })?;
    let mut autopilot = bot_for(&script.world(), bot).map(|kind| Autopilot::new(kind, seed));
    let mut watch = StallWatch::default();
    loop {
        let world = script.world();
        if world.is_over() || watch.has_stalled(&world) || !goes_on(&world) {
            return Ok(Outcome::of(&world));
        }
        let turns = autopilot
            .as_mut()
            .map(|it| it.turns(&world))
            .unwrap_or_default();
        drop(world);
        script
            .step(turns)
            .map_err(|problem| Failure { seed, problem })?;
        script.take_events();
    }
}

impl Outcome {
    fn of(world: &World) -> Self {
        let snake = &world.snakes[0];
        let fate = world.fate();
        Self {
            score: snake.score,
            length: snake.body.len(),
            steps: world.step,
            seconds: world.time,
            fate,
        }
    }
}

pub struct Batch {
    pub first_seed: u64,
    pub games: u64,
    pub bot: Option<BotKind>,
    pub jobs: usize,
}

impl Batch {
    /// The outcomes in order of seed, or the failure with the lowest: the same for any `jobs`.
    pub fn play(
        &self,
        version: &Arc<Version>,
        on_game: &(dyn Fn() + Sync),
    ) -> Result<Vec<Outcome>, Failure> {
        // Loaded once first, so that the games share its files and none reads the disk.
        let first = Script::start_trial(version, self.first_seed);
        let version = &first
            .map_err(|it| Failure {
                seed: self.first_seed,
                problem: it.problem,
            })?
            .version();
        let next = AtomicU64::new(0);
        let work = || {
            let mut results = Vec::new();
            while let Some(index) =
                Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&it| it < self.games)
            {
                let result = play(
                    version,
                    self.first_seed.wrapping_add(index),
                    self.bot,
                    |_| true,
                );
                if result.is_err() {
                    next.fetch_max(self.games, Ordering::Relaxed);
                }
                results.push((index, result));
                on_game();
            }
            results
        };
        let mut results: Vec<_> = std::thread::scope(|scope| {
            let spawn = |_| {
                lua_thread()
                    .spawn_scoped(scope, work)
                    .expect("a thread can be started")
            };
            let threads: Vec<_> = (0..self.jobs.min(self.games as usize)).map(spawn).collect();
            threads
                .into_iter()
                .flat_map(|thread| thread.join().expect("a game does not crash"))
                .collect()
        });
        results.sort_unstable_by_key(|(index, _)| *index);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

/// The middle and the spread of some figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Spread {
    pub mean: f64,
    pub deviation: f64,
    pub lowest: f64,
    pub median: f64,
    pub highest: f64,
}

impl Spread {
    pub fn of(figures: impl Iterator<Item = f64>) -> Self {
        let mut figures: Vec<f64> = figures.collect();
        figures.sort_by(f64::total_cmp);
        let (Some(&lowest), Some(&highest)) = (figures.first(), figures.last()) else {
            return Self::default();
        };
        let count = figures.len();
        let mean = figures.iter().sum::<f64>() / count as f64;
        let variance =
            figures.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1).max(1) as f64;
        let median = figures[(count - 1) / 2].midpoint(figures[count / 2]);
        Self {
            mean,
            deviation: variance.sqrt(),
            lowest,
            median,
            highest,
        }
    }
}
