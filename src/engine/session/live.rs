//! Runs live play: handles commands and saves, chooses what each tick does, and starts the next
//! game.

use std::sync::Arc;
use std::time::Duration;

use super::live_game::{LiveGame, WaitingFor};
use super::pace::{PhaseChange, READY};
use super::stage::SessionState;
use super::steering::Steering;
use super::travel::{TimeTravel, WHAT_IF_DELAY};
use super::turn_keys::GLIDE;
use crate::clock::Moment;
use crate::engine::protocol::{
    Command, Frame, KeptOwner, KeyMotion, Phase, PlayOptions, SavedData,
};
use crate::engine::{Game, Journal, StartOptions};
use crate::game::bots::BotKind;
use crate::game::{Button, PlayerButton, SeedRule};
use crate::source::Version;

/// How long a bot's finished game stays on screen before the next one starts.
const BOT_RESTART_DELAY: Duration = Duration::from_millis(1500);

/// The part of a session that lets a person or a bot play, one game after another.
pub struct LivePlay {
    game: LiveGame,
    options: PlayOptions,
    travel: TimeTravel,
    /// Whether the game was started before the window sent its stored data and the date.
    is_provisional: bool,
    /// Whether the text has yet to be searched for warnings. That waits until the frame with the
    /// new rules has gone out.
    is_warning_due: bool,
}

/// What a tick can do, with the most urgent first.
enum TickAction {
    LoadSave,
    LookForWarning,
    AdvanceSpare,
    SingleStep,
    Seek,
    Travel,
    TakeTurn,
    Step,
    NextBotGame,
}

impl LivePlay {
    pub fn open(version: Arc<Version>, options: PlayOptions, now: Moment) -> (Self, SessionState) {
        let start_options = StartOptions::new(options.seed);
        let (game, refusal) = match start_options.start(&version) {
            Ok(game) => (game, None),
            Err(refusal) => (
                Game::placeholder_for(&version, start_options.seed),
                Some(refusal),
            ),
        };
        let mut stage = SessionState::new(&game, now);
        let live = Self {
            is_provisional: true,
            ..Self::new(LiveGame::new(game, options.bot), options)
        };
        live.game.begin(&mut stage);
        if let Some(refusal) = refusal {
            stage.refuse(*refusal);
        }
        (live, stage)
    }

    /// The session's timeline must have this game as its latest.
    pub fn resume(
        game: Game,
        options: PlayOptions,
        is_practice: bool,
        stage: &mut SessionState,
    ) -> Self {
        stage.scrub(game.steps(), stage.pace.stepped_at);
        let live = Self::new(LiveGame::resume(game, options.bot, is_practice), options);
        live.game.await_key_in_turns(stage);
        live
    }

    fn new(game: LiveGame, options: PlayOptions) -> Self {
        Self {
            game,
            options,
            travel: TimeTravel::default(),
            is_provisional: false,
            is_warning_due: true,
        }
    }

    pub fn journal(&self) -> &Journal {
        self.game.journal()
    }

    pub fn options(&self) -> PlayOptions {
        self.options
    }

    pub fn handle(&mut self, command: &Command, stage: &mut SessionState, now: Moment) {
        match *command {
            Command::Turn { seat, direction } => {
                let button = Button::Move(direction);
                self.press(&PlayerButton { seat, button }, stage, now);
            }
            Command::Key(ref key, KeyMotion::Down) => self.press(key, stage, now),
            Command::Key(ref key, KeyMotion::Repeat) => self.repeat(key, stage, now),
            Command::Toggle => self.toggle(stage, now),
            Command::Pause => self.pause(stage, now),
            Command::LostFocus if !self.game.plays_itself() => self.pause(stage, now),
            Command::Restart => self.restart(StartOptions::new(self.options.seed), stage, now),
            Command::SavedData(ref saved_data) => self.apply_surroundings(saved_data, stage, now),
            Command::SwitchBot => self.switch_bot(stage, now),
            Command::Scrub(step) => self.scrub(step, stage, now),
            Command::StepBack if !self.game.turn_keys.is_empty() => {
                self.game.turn_keys.drop_newest()
            }
            Command::StepBack => {
                self.scrub(stage.timeline.position().saturating_sub(1), stage, now)
            }
            Command::StepForward => self.step_forward(stage, now),
            _ => {}
        }
        self.game.await_key_in_turns(stage);
    }

    pub fn due(&self, stage: &SessionState) -> Option<Moment> {
        self.next_action(stage).map(|(_, due)| due)
    }

    fn next_action(&self, stage: &SessionState) -> Option<(TickAction, Moment)> {
        let at_once = |action| Some((action, Moment::START));
        if stage.versions.has_unloaded() {
            at_once(TickAction::LoadSave)
        } else if self.is_warning_due {
            at_once(TickAction::LookForWarning)
        } else if self.game.needs_spare(stage) {
            at_once(TickAction::AdvanceSpare)
        } else if self.game.waiting_for == Some(WaitingFor::SpareGame) {
            at_once(TickAction::SingleStep)
        } else if stage.timeline.is_seeking() && !self.travel.is_playing_on() {
            at_once(TickAction::Seek)
        } else if let Some(due) = self.travel.due() {
            Some((TickAction::Travel, due))
        } else if !self.game.turn_keys.is_empty() {
            at_once(TickAction::TakeTurn)
        } else if stage.pace.phase() == Phase::Over && self.game.starts_again_by_itself() {
            Some((
                TickAction::NextBotGame,
                stage.pace.stepped_at + BOT_RESTART_DELAY,
            ))
        } else {
            Some((TickAction::Step, stage.step_due()?))
        }
    }

    pub fn tick(&mut self, stage: &mut SessionState, now: Moment) {
        let action = match self.next_action(stage) {
            Some((action, due)) if due <= now => action,
            _ => return,
        };
        match action {
            TickAction::AdvanceSpare => return self.game.advance_spare(stage, now),
            TickAction::LoadSave => self.load_save(stage, now),
            TickAction::LookForWarning => {
                self.is_warning_due = false;
                stage
                    .reports
                    .set_warning(self.game.get().script().warning());
            }
            TickAction::SingleStep => self.step_forward(stage, now),
            TickAction::Seek => stage.seek(self.game.journal(), now),
            TickAction::Travel => {
                if let Some(game) = self.travel.advance(self.game.journal(), stage) {
                    self.play_on_with(game, stage, now);
                }
            }
            TickAction::TakeTurn => self.game.take_turn(stage, now),
            TickAction::Step => self.game.step_in_play(stage, now),
            TickAction::NextBotGame => {
                let next_seed = self.journal().seed.wrapping_add(1);
                self.restart(self.start_options_on(next_seed), stage, now);
            }
        }
        self.game.await_key_in_turns(stage);
        stage.has_changed = true;
    }

    pub fn add_to_frame(&self, mut frame: Frame, stage: &SessionState) -> Frame {
        if let Some(what_if) = self.travel.what_if() {
            frame.view = what_if.now.clone();
            frame.what_if = Some(what_if.clone());
        }
        frame.busy = self.travel.progress(stage).or(frame.busy);
        self.game.add_to_frame(frame, stage)
    }

    fn press(&mut self, key: &PlayerButton, stage: &mut SessionState, now: Moment) {
        let view = stage.timeline.latest();
        let key = view.seated(key);
        let steers = matches!(key.button, Button::Move(_));
        match stage.pace.phase() {
            Phase::Waiting if self.game.is_in_turns() => {
                self.game.turn_keys.push(key);
                if stage.timeline.cursor().is_some() {
                    self.travel.plan_to_play_on();
                }
            }
            Phase::Playing => self.game.steering.press(key, view),
            Phase::Ready(_) if steers => self.game.steering.aim(key, view),
            Phase::Waiting => {
                self.game.steering.aim(key, view);
                // The first step is taken here, so that keys which came with this one are turns in play.
                self.game.step_in_play(stage, now);
            }
            Phase::Ready(_) | Phase::Paused | Phase::Over => {}
        }
    }

    /// Handles a key's repeat in a game in turns. Repeats never pile up, so the snake stops when
    /// the key is let go.
    fn repeat(&mut self, key: &PlayerButton, stage: &mut SessionState, now: Moment) {
        let is_at_rest = self.game.turn_keys.is_empty() && now >= stage.pace.stepped_at + GLIDE;
        if self.game.is_in_turns() && is_at_rest {
            self.press(key, stage, now);
        }
    }

    fn toggle(&mut self, stage: &mut SessionState, now: Moment) {
        match stage.pace.phase() {
            Phase::Playing | Phase::Ready(_) => self.pause(stage, now),
            Phase::Waiting if self.game.is_in_turns() => {}
            Phase::Waiting => self.game.step_in_play(stage, now),
            Phase::Paused if self.travel.is_playing_on() => self.pause(stage, now),
            Phase::Paused if stage.timeline.cursor().is_some() => self.travel.plan_to_play_on(),
            Phase::Paused => {
                self.game.waiting_for = None;
                self.game.get_ready(stage, now);
            }
            Phase::Over => {
                self.restart(StartOptions::new(self.options.seed), stage, now);
                if stage.pace.phase() == Phase::Waiting {
                    self.game.get_ready(stage, now);
                }
            }
        }
    }

    fn pause(&mut self, stage: &mut SessionState, now: Moment) {
        self.game.pause(stage);
        if self.travel.is_playing_on() {
            self.travel.cancel();
            self.travel.plan_what_if(self.game.journal(), stage, now);
        }
    }

    fn switch_bot(&mut self, stage: &mut SessionState, now: Moment) {
        self.options.bot = match self.options.bot {
            Some(_) => None,
            None => Some(BotKind::Careful),
        };
        self.game.steering = Steering::new(self.options.bot, self.journal().seed);
        self.game.await_key_in_turns(stage);
        match (stage.pace.phase(), self.options.bot) {
            (Phase::Playing, None) => stage.pace.change_phase(PhaseChange::GetReady(now + READY)),
            (Phase::Waiting | Phase::Paused, Some(_)) if !self.travel.is_playing_on() => {
                self.toggle(stage, now);
            }
            _ => {}
        }
    }

    fn scrub(&mut self, step: u64, stage: &mut SessionState, now: Moment) {
        self.travel.cancel();
        self.pause(stage, now);
        stage.scrub(step, now);
        let journal = self.game.journal();
        self.travel
            .plan_what_if(journal, stage, now + WHAT_IF_DELAY);
    }

    fn step_forward(&mut self, stage: &mut SessionState, now: Moment) {
        if let Some(step) = stage.timeline.cursor() {
            return self.scrub(step + 1, stage, now);
        }
        if stage.pace.phase() == Phase::Over || self.game.is_in_turns() {
            return;
        }
        self.pause(stage, now);
        self.game.single_step(stage, now);
    }

    fn play_on_with(&mut self, game: Game, stage: &mut SessionState, now: Moment) {
        stage.leave_game(self.journal());
        stage.timeline.cut_after(game.steps());
        self.game.go_back_to(game, self.options.bot, stage);
        self.travel = TimeTravel::default();
        self.is_provisional = false;
        self.is_warning_due = true;
        self.game.get_ready(stage, now);
        self.game.show(stage);
    }

    fn start_options_on(&self, seed: u64) -> StartOptions {
        StartOptions {
            seed,
            ..StartOptions::new(self.options.seed)
        }
    }

    fn apply_surroundings(
        &mut self,
        saved_data: &SavedData,
        stage: &mut SessionState,
        now: Moment,
    ) {
        if saved_data.owner != KeptOwner::of(stage.versions.newest()) {
            return;
        }
        let is_provisional = std::mem::take(&mut self.is_provisional);
        if is_provisional || self.game.is_unplayed() {
            stage.saved_data = Some(saved_data.clone());
            let is_daily = self.game.get().world().settings.seed == Some(SeedRule::Daily);
            if self.journal().kept != saved_data.kept || (is_daily && self.has_wrong_seed(stage)) {
                self.start_again(stage, now);
            }
        }
        stage.reports.release_prints();
    }

    fn has_wrong_seed(&self, stage: &SessionState) -> bool {
        let start_options = stage.add_surroundings(self.start_options_on(self.journal().seed));
        start_options.other_seed_for(self.game.get()).is_some()
    }

    /// Restarts a game that began with the wrong seed or data. Its countdown and its waiting keys
    /// are kept.
    fn start_again(&mut self, stage: &mut SessionState, now: Moment) {
        let phase = stage.pace.phase();
        let turn_keys = std::mem::take(&mut self.game.turn_keys);
        self.restart(self.start_options_on(self.journal().seed), stage, now);
        self.game.turn_keys = turn_keys;
        if let (Phase::Ready(until), Phase::Waiting) = (phase, stage.pace.phase()) {
            stage.pace.change_phase(PhaseChange::GetReady(until));
        }
    }

    fn restart(&mut self, start_options: StartOptions, stage: &mut SessionState, now: Moment) {
        stage.pace.stepped_at = now;
        if let Some(game) = stage.start_game(&stage.add_surroundings(start_options)) {
            stage.leave_game(self.journal());
            let game = LiveGame::new(game, self.options.bot);
            *self = Self::new(game, self.options);
            self.game.begin(stage);
        }
    }

    fn load_save(&mut self, stage: &mut SessionState, now: Moment) {
        let Some(version) = stage.versions.take_unloaded() else {
            return;
        };
        match self.game.save(&version) {
            Ok(changes) => stage.accept(self.game.get(), changes),
            Err(refusal) => return stage.refuse(*refusal),
        }
        self.is_warning_due = true;
        if self.journal().steps() == 0 && self.has_wrong_seed(stage) {
            return self.start_again(stage, now);
        }
        self.game.show(stage);
        self.game.await_key_in_turns(stage);
        self.travel.plan_what_if(self.game.journal(), stage, now);
        let is_mended = self
            .game
            .waiting_for
            .take_if(|wait| *wait == WaitingFor::GoodSave)
            .is_some();
        let has_bot_to_start = match stage.pace.phase() {
            Phase::Paused => is_mended,
            Phase::Waiting => self.game.plays_itself(),
            _ => false,
        };
        if has_bot_to_start {
            stage.pace.change_phase(PhaseChange::GetReady(now));
        }
    }
}
