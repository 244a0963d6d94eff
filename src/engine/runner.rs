//! Plays one game with no clock and no window: it asks a pilot for each step's keys, and stops at
//! some limits. Jobs, commands, rewinds and what-ifs all play their games through a [`Runner`].
//!
//! ```text
//! let mut runner = Runner::without_journal(&version, seed, PilotChoice::USUAL, limits)?;
//! while runner.goes_on() {
//!     runner.step()?;
//! }
//! ```

use std::cell::Ref;
use std::sync::Arc;

use super::work::{self, WorkSlice};
use super::{Autopilot, Input, StepError};
use crate::game::bots::BotKind;
use crate::game::{PlayerButton, Turns, World};
use crate::limits;
use crate::problem::Problem;
use crate::rules::Script;
use crate::source::Version;

/// Who presses the players' keys in a game that a [`Runner`] plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PilotChoice {
    /// No built-in bot plays. If the rules have a bot of their own, that steers.
    Rules,
    /// This bot plays, even if the rules have one of their own.
    Bot(BotKind),
    /// The rules' own bot plays if they have one, and this bot plays if they do not.
    RulesOr(BotKind),
}

impl PilotChoice {
    /// The pilot of `sim`, plots and leagues, when the user has named no bot.
    pub const USUAL: Self = Self::RulesOr(BotKind::Greedy);

    /// The built-in bot that this choice gives to a game.
    pub fn bot_in(self, world: &World) -> Option<BotKind> {
        let has_own_bot = world.snakes[0].spec.pilot.is_some();
        match self {
            Self::Rules => None,
            Self::Bot(kind) => Some(kind),
            Self::RulesOr(kind) => (!has_own_bot).then_some(kind),
        }
    }
}

/// When a [`Runner`] stops a game that has not ended by itself.
#[derive(Clone, Copy, Debug)]
pub struct RunLimits {
    /// The last step to take.
    pub steps: u64,
    /// The most work that the whole game may do, counting its start.
    pub work: u64,
    /// The most work that bots from outside the rules may do.
    pub guest_bot_work: u64,
    /// Whether to stop a game in which the snake has long since stopped eating or growing.
    pub stops_if_stalled: bool,
}

impl RunLimits {
    pub const NONE: Self = Self {
        steps: u64::MAX,
        work: u64::MAX,
        guest_bot_work: u64::MAX,
        stops_if_stalled: false,
    };

    pub const UNTIL_STALLED: Self = Self {
        stops_if_stalled: true,
        ..Self::NONE
    };

    /// In a league, a bot that thinks too long must not hold up the others.
    pub const LEAGUE: Self = Self {
        guest_bot_work: limits::LEAGUE_INSTRUCTIONS,
        ..Self::UNTIL_STALLED
    };

    /// The game goes on to this step, even if it has stalled.
    pub fn until_step(steps: u64) -> Self {
        Self {
            steps,
            ..Self::NONE
        }
    }
}

/// Why a [`Runner`] takes no more steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    /// A step has failed, and has left the world half changed.
    StepFailed,
    GameOver,
    Stalled,
    StepLimit,
    WorkLimit,
    GuestBotWorkLimit,
}

/// Something that a [`Runner`] can play: a `Game`, which has a journal and views, or a bare
/// [`Script`], which is faster.
pub trait Playable {
    fn script(&self) -> &Script;

    /// After an error, no further step may be taken.
    fn take_step(&mut self, input: Input) -> Result<(), StepError>;

    /// The work of the engine and the rules so far, which is the same on every run.
    fn total_work(&self) -> u64;
}

impl Playable for Script {
    fn script(&self) -> &Script {
        self
    }

    fn take_step(&mut self, input: Input) -> Result<(), StepError> {
        let stepped = self.step(&input);
        stepped.map_err(|problem| StepError::new(problem, self))?;
        // Nobody reads the events of a bare script, and they must not pile up.
        self.take_events();
        Ok(())
    }

    fn total_work(&self) -> u64 {
        work::LOAD + work::STEP * self.world().step + self.work_done()
    }
}

/// A game that is played step by step without a clock, with its pilot and its limits.
pub struct Runner<G> {
    game: G,
    autopilot: Option<Autopilot>,
    pub limits: RunLimits,
    stall_detector: StallDetector,
    has_failed: bool,
    /// The part of the work that has been charged to a slice.
    work_charged: u64,
}

impl Runner<Script> {
    /// Starts a game that keeps no journal, makes no views and takes no saves.
    pub fn without_journal(
        version: &Arc<Version>,
        seed: u64,
        pilot: PilotChoice,
        limits: RunLimits,
    ) -> Result<Self, Problem> {
        let script = Script::start_without_saves(version, seed)?;
        Ok(Self::new(script, pilot, limits))
    }
}

impl<G: Playable> Runner<G> {
    pub fn new(game: G, pilot: PilotChoice, limits: RunLimits) -> Self {
        let seed = game.script().world().seed;
        let bot = pilot.bot_in(&game.script().world());
        Self {
            game,
            autopilot: bot.map(|kind| Autopilot::new(kind, seed)),
            limits,
            stall_detector: StallDetector::default(),
            has_failed: false,
            work_charged: 0,
        }
    }

    /// Takes over a game whose work so far is paid for. The caller gives each step its input.
    pub(super) fn continuing(game: G, limits: RunLimits) -> Self {
        Self {
            work_charged: game.total_work(),
            ..Self::new(game, PilotChoice::Rules, limits)
        }
    }

    /// `None` if the game should take another step.
    pub fn stop_reason(&mut self) -> Option<StopReason> {
        let script = self.game.script();
        let world = script.world();
        if self.has_failed {
            Some(StopReason::StepFailed)
        } else if world.is_over() {
            Some(StopReason::GameOver)
        } else if self.limits.stops_if_stalled && self.stall_detector.has_stalled(&world) {
            Some(StopReason::Stalled)
        } else if world.step >= self.limits.steps {
            Some(StopReason::StepLimit)
        } else if self.work_done() >= self.limits.work {
            Some(StopReason::WorkLimit)
        } else if script.work_of_bots() > self.limits.guest_bot_work {
            Some(StopReason::GuestBotWorkLimit)
        } else {
            None
        }
    }

    pub fn goes_on(&mut self) -> bool {
        self.stop_reason().is_none()
    }

    /// Takes a step with the pilot's keys.
    pub fn step(&mut self) -> Result<(), StepError> {
        let turns = self.pilot_turns();
        self.step_with(turns.into())
    }

    /// The input for the next step: these presses as well as the pilot's keys.
    pub fn input_pressing(&mut self, presses: &[PlayerButton]) -> Input {
        Input::pressing(self.pilot_turns(), presses)
    }

    /// Takes a step with this input, and does not ask the pilot.
    pub fn step_with(&mut self, input: Input) -> Result<(), StepError> {
        let stepped = self.game.take_step(input);
        self.has_failed = stepped.is_err();
        stepped
    }

    fn pilot_turns(&mut self) -> Turns {
        match &mut self.autopilot {
            Some(autopilot) => autopilot.turns(&self.game.script().world()),
            None => Turns::default(),
        }
    }

    /// Lets the pilot play until the game stops.
    pub fn play_to_end(&mut self) -> Result<StopReason, StepError> {
        loop {
            if let Some(reason) = self.stop_reason() {
                return Ok(reason);
            }
            self.step()?;
        }
    }

    /// Does the same as [`Self::play_to_end`], but yields whenever the slice is used up.
    pub(super) async fn play_in_slices(
        &mut self,
        slice: &WorkSlice,
    ) -> Result<StopReason, StepError> {
        loop {
            self.charge_to(slice);
            slice.yield_if_used_up().await;
            if let Some(reason) = self.stop_reason() {
                return Ok(reason);
            }
            self.step()?;
        }
    }

    /// Spends from the slice all the work that has been done since the last call.
    pub(super) fn charge_to(&mut self, slice: &WorkSlice) {
        let work_done = self.work_done();
        slice.spend(work_done - self.work_charged);
        self.work_charged = work_done;
    }

    /// The work of the game and its pilot so far.
    pub fn work_done(&self) -> u64 {
        let by_pilot = self.autopilot.as_ref().map_or(0, Autopilot::work_done);
        self.game.total_work() + by_pilot
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.game.script().world()
    }

    /// After a failed step, only the game's journal can be trusted.
    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn game_mut(&mut self) -> &mut G {
        &mut self.game
    }

    pub(super) fn into_game(self) -> G {
        self.game
    }
}

/// Notices a game that gets nowhere. That is one with no meal in the time that it takes to cross
/// every cell twice, or with no longer snake in ten times as long.
#[derive(Default)]
struct StallDetector {
    meals: u64,
    last_meal_step: u64,
    longest: usize,
    last_growth_step: u64,
}

impl StallDetector {
    fn has_stalled(&mut self, world: &World) -> bool {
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
