//! Bot games with no window and no journal, as fast as they will go.

use std::cell::Ref;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::parallel::in_parallel;
use super::{Autopilot, Input, work};
use crate::game::bots::BotKind;
use crate::game::{Fate, PlayerButton, Turns, World};
use crate::limits;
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
    last_meal_step: u64,
    longest: usize,
    last_growth_step: u64,
}

impl StallWatch {
    pub fn has_stalled(&mut self, world: &World) -> bool {
        let snake = &world.snakes[0];
        let area = world.grid.area();
        if snake.eaten != self.meals {
            self.meals = snake.eaten;
            self.last_meal_step = world.step;
        }
        let length = snake.body.len().min(area);
        if length > self.longest {
            self.longest = length;
            self.last_growth_step = world.step;
        }
        let patience = 2 * area as u64 + 1000;
        world.step - self.last_meal_step > patience
            || world.step - self.last_growth_step > 10 * patience
    }
}

/// With no `bot`, the rules' own plays if they have one, and `greedy` if not.
pub fn bot_for(world: &World, bot: Option<BotKind>) -> Option<BotKind> {
    let has_own_bot = world.snakes[0].spec.pilot.is_some();
    match bot {
        None if !has_own_bot => Some(BotKind::Greedy),
        bot => bot,
    }
}

/// One game that no save will come to. After a failure it is of no more use.
pub struct Trial {
    script: Script,
    autopilot: Option<Autopilot>,
    stall_watch: StallWatch,
    seed: u64,
}

impl Trial {
    pub fn start(version: &Arc<Version>, seed: u64, bot: Option<BotKind>) -> Result<Self, Failure> {
        let script = start_script(version, seed)?;
        let bot = bot_for(&script.world(), bot);
        Ok(Self {
            script,
            autopilot: bot.map(|kind| Autopilot::new(kind, seed)),
            stall_watch: StallWatch::default(),
            seed,
        })
    }

    /// Whether it has neither ended nor stalled.
    pub fn goes_on(&mut self) -> bool {
        let world = self.script.world();
        !world.is_over() && !self.stall_watch.has_stalled(&world)
    }

    pub fn step(&mut self) -> Result<(), Failure> {
        let turns = self.bot_turns();
        self.step_with(turns)
    }

    /// A step with these presses besides the bot's.
    pub fn step_pressing(&mut self, presses: &[PlayerButton]) -> Result<(), Failure> {
        let turns = self.bot_turns();
        self.step_with(Input::pressing(turns, presses))
    }

    fn bot_turns(&mut self) -> Turns {
        match &mut self.autopilot {
            Some(autopilot) => autopilot.turns(&self.script.world()),
            None => Turns::default(),
        }
    }

    /// A step with these keys in place of the bot's.
    pub fn step_with(&mut self, input: impl Into<Input>) -> Result<(), Failure> {
        self.script.step(&input.into()).map_err(|problem| Failure {
            seed: self.seed,
            problem,
        })?;
        self.script.take_events();
        Ok(())
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.script.world()
    }

    /// In Lua instructions, or their like. It is the same on every run.
    pub fn work_done(&self) -> u64 {
        let by_engine = work::LOAD + work::STEP * self.world().step;
        let by_bot = self.autopilot.as_ref().map_or(0, Autopilot::work_done);
        by_engine + by_bot + self.script.work_done()
    }

    /// Whether its bot would hold up the others in a league.
    pub fn is_too_slow_for_a_league(&self) -> bool {
        self.script.work_of_bots() > limits::LEAGUE_INSTRUCTIONS
    }

    fn too_slow(&self) -> Failure {
        let sentence = format!(
            "This bot thinks too long for a league. By step {} it had used the {} million \
             instructions that one game allows.",
            self.world().step,
            limits::LEAGUE_INSTRUCTIONS / 1_000_000
        );
        Failure {
            seed: self.seed,
            problem: Problem::new(&self.script.version().bots[0].files.main, 1, &sentence),
        }
    }

    fn play_to_end(mut self, is_league: bool) -> Result<Outcome, Failure> {
        while self.goes_on() {
            if is_league && self.is_too_slow_for_a_league() {
                return Err(self.too_slow());
            }
            self.step()?;
        }
        let world = self.world();
        Ok(Outcome {
            score: world.score(),
            length: world.snakes[0].body.len(),
            steps: world.step,
            seconds: world.time,
            fate: world.fate(),
        })
    }
}

fn start_script(version: &Arc<Version>, seed: u64) -> Result<Script, Failure> {
    Script::start_trial(version, seed).map_err(|refusal| Failure {
        seed,
        problem: refusal.problem,
    })
}

pub struct Batch {
    pub first_seed: u64,
    pub games: u64,
    pub bot: Option<BotKind>,
    /// Games to play at once.
    pub jobs: usize,
    /// Whether other bots are waiting for their turn. A bot on its own may take as long as it likes.
    pub is_league: bool,
}

impl Batch {
    /// The outcomes in order of seed, or the failure with the lowest: the same for any `jobs`.
    pub fn play(
        &self,
        version: &Arc<Version>,
        on_game: &(dyn Fn() + Sync),
    ) -> Result<Vec<Outcome>, Failure> {
        // Loaded once first, so that the games share its files and none looks for them again.
        let version = start_script(version, self.first_seed)?.version();
        let next_game = AtomicU64::new(0);
        let threads = self.jobs.min(self.games as usize);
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
    ) -> Vec<(u64, Result<Outcome, Failure>)> {
        let mut results = Vec::new();
        loop {
            let game = next_game.fetch_add(1, Ordering::Relaxed);
            if game >= self.games {
                return results;
            }
            let seed = self.first_seed.wrapping_add(game);
            let result = Trial::start(version, seed, self.bot)
                .and_then(|trial| trial.play_to_end(self.is_league));
            if result.is_err() {
                next_game.fetch_max(self.games, Ordering::Relaxed);
            }
            results.push((game, result));
            on_game();
        }
    }
}
