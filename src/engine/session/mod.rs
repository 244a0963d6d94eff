//! One game after another, as a person plays them: keys, the clock, pauses and saves.
//! It is told the time, so tests can play it without waiting.

mod protocol;
mod saves;
mod travel;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub use protocol::{Command, Frame, GameResult, Notice, Options, Phase};

use super::history::History;
use super::turns::TurnQueue;
use super::{Autopilot, Game, Journal, View, WhatIf, fresh_seed};
use crate::game::bots::BotKind;
use crate::game::{Direction, Event, SEATS};
use crate::problem::Problem;
use crate::source::{SourceFile, Version};

/// The moment to get ready after a pause or a lost life.
pub const READY: Duration = Duration::from_millis(700);
/// How long a bot looks at its defeat.
pub const BOT_REST: Duration = Duration::from_millis(1500);
const SLOW_MOTION: f64 = 4.0;

pub struct Session {
    options: Options,
    game: Game,
    /// The files as they are now, good or bad.
    files: Arc<Version>,
    /// The last version that loaded, and the different one before it.
    good: Arc<Version>,
    before: Option<Arc<Version>>,
    /// Saves that come faster than they load are skipped, all but the last.
    unloaded: Option<Arc<Version>>,
    problem: Option<Problem>,
    warning: Option<Problem>,

    phase: Phase,
    queues: [TurnQueue; SEATS],
    autopilot: Option<Autopilot>,
    is_slow: bool,
    is_practice: bool,
    /// A failed step stopped a bot, which goes on by itself after a good save.
    is_stuck: bool,

    /// The game's latest view, and what is on screen, which differs while looking back.
    latest: Arc<View>,
    shown: Arc<View>,
    glided_from: Option<Arc<View>>,
    stepped_at: Instant,
    history: History,
    /// The earlier step that is being looked at.
    cursor: Option<u64>,
    what_if: Option<Arc<WhatIf>>,
    what_if_due: Option<Instant>,
    is_replay: bool,
    notices: Vec<Notice>,
}

impl Session {
    /// If the rules do not load, a plain game stands in under the problem.
    pub fn new(version: Version, options: Options, now: Instant) -> Self {
        let files = Arc::new(version);
        let seed = options.seed.unwrap_or_else(fresh_seed);
        match Game::start(&files, seed) {
            Ok(game) => Self::around(game, options, now),
            Err(refusal) => {
                let plain = Arc::new(Version::of(SourceFile::new(&files.main.name, "")));
                let game = Game::start(&plain, seed).expect("an empty file loads");
                let mut session = Self::around(game, options, now);
                session.refuse(*refusal);
                session
            }
        }
    }

    fn around(game: Game, options: Options, now: Instant) -> Self {
        let (view, version) = (game.view(), game.script().version());
        let mut session = Self {
            options,
            game,
            files: version.clone(),
            good: version,
            before: None,
            unloaded: None,
            problem: None,
            warning: None,
            phase: Phase::Waiting,
            queues: Default::default(),
            autopilot: None,
            is_slow: false,
            is_practice: false,
            is_stuck: false,
            latest: view.clone(),
            shown: view.clone(),
            glided_from: None,
            stepped_at: now,
            history: History::default(),
            cursor: None,
            what_if: None,
            what_if_due: None,
            is_replay: false,
            notices: Vec::new(),
        };
        session.look_for_warning();
        session.begin(view, now);
        session
    }

    pub fn handle(&mut self, command: Command, now: Instant) {
        match command {
            Command::Turn { seat, direction } => self.turn(seat, direction, now),
            Command::Toggle => self.toggle(now),
            Command::Pause => self.pause(),
            Command::LostFocus if self.plays_itself() || self.is_replay => {}
            Command::LostFocus => self.pause(),
            Command::Restart if self.is_replay => self.scrub(0, now),
            Command::Restart => self.restart(self.options.seed, now),
            Command::Open(version) => {
                self.leave_game();
                let notices = std::mem::take(&mut self.notices);
                *self = Self {
                    is_slow: self.is_slow,
                    ..Self::new(version, self.options, now)
                };
                self.notices.splice(..0, notices);
            }
            Command::Saved(version) => self.saved(version),
            Command::Adopt(version) => self.unloaded = Some(Arc::new(version)),
            Command::Touched => self
                .notices
                .extend(self.problem.is_none().then(|| Notice::Saved(Vec::new()))),
            Command::SwitchMod(name) => self.switch_mod(&name),
            Command::SwitchBot => self.switch_bot(now),
            Command::SlowMotion(is_slow) => self.is_slow = is_slow,
            Command::Scrub(step) => self.scrub(step, now),
            Command::StepBack => self.scrub(self.position().saturating_sub(1), now),
            Command::StepForward => self.step_forward(now),
        }
    }

    /// Does whatever is due. It takes one step at the most, so a stall is never made up for.
    pub fn tick(&mut self, now: Instant) {
        if let Some(version) = self.unloaded.take() {
            self.load(&version, now);
        }
        if let Some(due) = self.move_due().filter(|&due| due <= now) {
            match self.phase {
                Phase::Over => self.restart(Some(self.game.journal().seed.wrapping_add(1)), now),
                _ => {
                    // Counting from when it was due keeps the pace even, unless it is really late.
                    let is_late = now - due > (self.step_time() / 8).max(Duration::from_millis(2));
                    self.phase = Phase::Playing;
                    self.advance(if is_late { now } else { due });
                }
            }
        }
        self.look_back(now);
    }

    /// When [`Self::tick`] next has something to do.
    pub fn due(&self) -> Option<Instant> {
        self.move_due().into_iter().chain(self.what_if_due).min()
    }

    fn move_due(&self) -> Option<Instant> {
        match self.phase {
            Phase::Ready(until) => Some(until),
            Phase::Playing => Some(self.stepped_at + self.step_time()),
            Phase::Over if self.plays_itself() && !self.is_replay => {
                Some(self.stepped_at + BOT_REST)
            }
            _ => None,
        }
    }

    fn step_time(&self) -> Duration {
        Duration::from_secs_f64(if self.is_slow { SLOW_MOTION } else { 1.0 } / self.shown.speed)
    }

    fn plays_itself(&self) -> bool {
        self.options.bot.is_some() || self.latest.settings.snakes[0].pilot.is_some()
    }

    pub fn frame(&self) -> Frame {
        Frame {
            view: self.shown.clone(),
            glided_from: self.glided_from.clone(),
            stepped_at: self.stepped_at,
            step_time: self.step_time(),
            phase: self.phase,
            next_turns: self.queues.each_ref().map(TurnQueue::next),
            files: self.files.clone(),
            good: self.good.clone(),
            before: self.before.clone(),
            problem: self.problem.clone(),
            warning: self.warning.clone(),
            last_step: self.latest.step,
            milestones: self.history.milestones.clone(),
            what_if: self.what_if.clone(),
            plays_itself: self.plays_itself(),
            is_slow: self.is_slow,
            is_practice: self.is_practice,
            is_replay: self.is_replay,
        }
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub fn journal(&self) -> &Journal {
        self.game.journal()
    }

    fn turn(&mut self, seat: usize, direction: Direction, now: Instant) {
        if matches!(self.phase, Phase::Paused | Phase::Over) || self.is_replay {
            return;
        }
        // With one player, both sets of keys are theirs.
        let snake = self
            .latest
            .snakes
            .iter()
            .find(|snake| snake.seat == Some(seat));
        let snake = snake.unwrap_or(&self.latest.snakes[0]);
        let queue = &mut self.queues[snake.seat.unwrap_or(0)];
        if self.phase != Phase::Playing {
            queue.clear();
        }
        queue.press(direction, snake);
        if self.phase == Phase::Waiting {
            self.set_off(now);
        }
    }

    /// The first step is taken here, so that keys which came with this one are turns in play.
    fn set_off(&mut self, now: Instant) {
        self.phase = Phase::Playing;
        self.advance(now);
    }

    fn toggle(&mut self, now: Instant) {
        let ready = Phase::Ready(if self.plays_itself() || self.is_replay {
            now
        } else {
            now + READY
        });
        match self.phase {
            Phase::Playing | Phase::Ready(_) => self.pause(),
            Phase::Waiting => self.set_off(now),
            _ if self.is_replay => {
                self.cursor = self.cursor.or(Some(0));
                self.phase = ready;
            }
            Phase::Paused => {
                if self.play_on_from_cursor() {
                    self.phase = ready;
                }
            }
            Phase::Over => {
                self.restart(self.options.seed, now);
                if self.phase == Phase::Waiting {
                    self.phase = ready;
                }
            }
        }
    }

    fn pause(&mut self) {
        self.is_stuck = false;
        if matches!(self.phase, Phase::Playing | Phase::Ready(_)) {
            self.phase = Phase::Paused;
            self.queues.iter_mut().for_each(TurnQueue::clear);
        }
    }

    fn renew_autopilot(&mut self) {
        self.autopilot = self
            .options
            .bot
            .map(|kind| Autopilot::new(kind, self.game.journal().seed));
    }

    fn switch_bot(&mut self, now: Instant) {
        if self.is_replay {
            return;
        }
        self.options.bot = self.options.bot.xor(Some(BotKind::Careful));
        self.renew_autopilot();
        match (self.phase, self.options.bot) {
            (Phase::Playing, None) => self.phase = Phase::Ready(now + READY),
            (Phase::Waiting | Phase::Paused, Some(_)) => self.toggle(now),
            _ => {}
        }
    }

    /// A file that could not take over the old game may well start a new one, so it is tried first.
    fn restart(&mut self, seed: Option<u64>, now: Instant) {
        let seed = seed.unwrap_or_else(fresh_seed);
        let started = match Game::start(&self.files, seed) {
            Ok(game) => {
                self.problem = None;
                Ok(game)
            }
            Err(refusal) => {
                self.report(refusal.problem);
                Game::start(&self.good, seed)
            }
        };
        let Ok(game) = started else {
            self.stepped_at = now;
            return;
        };
        self.leave_game();
        self.game = game;
        self.accept_version();
        self.begin(self.game.view(), now);
    }

    fn leave_game(&mut self) {
        if self.latest.step > 0 && !self.is_replay {
            self.notices.push(Notice::Left(self.game.journal().clone()));
        }
    }

    fn begin(&mut self, view: Arc<View>, now: Instant) {
        self.history = History::default();
        self.queues = Default::default();
        self.renew_autopilot();
        (self.is_practice, self.is_stuck, self.stepped_at) = (false, false, now);
        (self.cursor, self.what_if, self.glided_from) = (None, None, None);
        self.notices.push(Notice::Began);
        self.phase = Phase::Waiting;
        self.show(view);
        if self.phase == Phase::Waiting && self.plays_itself() {
            self.phase = Phase::Playing;
        }
    }

    /// One step of the game, or of the recording.
    fn advance(&mut self, now: Instant) {
        self.stepped_at = now;
        if self.is_replay {
            return self.play_back();
        }
        let keys = self.queues.each_mut().map(TurnQueue::take);
        let stepped = self.game.repair().and_then(|()| {
            let bots = self
                .autopilot
                .as_mut()
                .map(|it| it.turns(&self.game.world()))
                .unwrap_or_default();
            self.game
                .step(std::array::from_fn(|seat| keys[seat].or(bots[seat])))
        });
        if let Err(problem) = stepped {
            let printed = self
                .game
                .script()
                .take_events()
                .into_iter()
                .filter(|it| matches!(it, Event::Printed(_)));
            self.notices.extend(printed.map(Notice::Happened));
            self.pause();
            self.glided_from = None;
            self.is_stuck = self.plays_itself();
            return self.report(problem);
        }
        if Arc::ptr_eq(&self.files, &self.good) {
            self.problem = None;
        }
        self.is_practice |= self.plays_itself() || self.is_slow;
        let (before, view) = (self.latest.clone(), self.game.view());
        for snake in view
            .snakes
            .iter()
            .filter(|it| before.snake(it.id).is_some_and(|was| was.jolts != it.jolts))
        {
            snake.seat.inspect(|&seat| self.queues[seat].clear());
        }
        let has_respawned = view
            .events
            .iter()
            .any(|it| matches!(it, Event::Respawned { snake } if view.is_player(*snake)));
        if has_respawned && self.phase == Phase::Playing {
            self.phase = Phase::Ready(now + 2 * READY);
        }
        self.glided_from = Some(before);
        self.show(view);
    }

    /// Puts the game's newest view on screen and into the history.
    fn show(&mut self, view: Arc<View>) {
        self.notices
            .extend(view.events.iter().cloned().map(Notice::Happened));
        self.history.keep(view.clone());
        self.history.mark_events(&view);
        let has_just_ended = view.ending.is_some() && self.latest.ending.is_none() && view.step > 0;
        match (&view.ending, self.phase) {
            (Some(_), _) if self.cursor.is_none() => self.phase = Phase::Over,
            (None, Phase::Over) => self.phase = Phase::Paused,
            _ => {}
        }
        if has_just_ended {
            let was_ended_by_a_save = view.step == self.latest.step;
            self.is_practice |= was_ended_by_a_save || self.journal().has_mixed_rules();
            let result = GameResult {
                view: view.clone(),
                version: self.good.clone(),
                is_practice: self.is_practice,
            };
            self.notices.push(Notice::Finished(result));
        }
        self.shown = view.clone();
        self.latest = view;
    }

    /// Each problem is told once, however often it is met.
    fn report(&mut self, problem: Problem) {
        if self.problem.as_ref() != Some(&problem) {
            self.notices.push(Notice::Problem(problem.clone()));
        }
        self.problem = Some(problem);
    }
}
