//! Runs live play: handles commands and saves, chooses what each tick does, and starts the next
//! game.

use std::sync::Arc;
use std::time::Duration;

use super::live_game::{LiveGame, WaitingFor};
use super::pace::{PhaseChange, READY};
use super::state::SessionState;
use super::steering::Steering;
use super::travel::{TimeTravel, WHAT_IF_DELAY};
use super::turn_keys::{GLIDE, TurnKey};
use crate::clock::Moment;
use crate::engine::protocol::{
    Command, Frame, KeptOwner, KeyMotion, Phase, PlayOptions, SavedData,
};
use crate::engine::{Game, Journal, StartOptions};
use crate::game::bots::BotKind;
use crate::game::{Button, Cell, PlayerButton, SeedRule};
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
    /// Whether somebody has asked about this game, so that a bot must not start the next.
    pub is_being_studied: bool,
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
        let mut state = SessionState::new(&game, now);
        let live = Self {
            is_provisional: true,
            ..Self::new(LiveGame::new(game, options.bot), options)
        };
        live.game.begin(&mut state);
        if let Some(refusal) = refusal {
            state.refuse(*refusal);
        }
        (live, state)
    }

    /// The session's timeline must have this game as its latest.
    pub fn resume(
        game: Game,
        options: PlayOptions,
        is_practice: bool,
        state: &mut SessionState,
    ) -> Self {
        state.scrub(game.steps(), state.pace.stepped_at);
        let mut live = Self::new(LiveGame::resume(game, options.bot, is_practice), options);
        live.game.wait_for_person(state);
        live
    }

    fn new(game: LiveGame, options: PlayOptions) -> Self {
        Self {
            game,
            options,
            travel: TimeTravel::default(),
            is_provisional: false,
            is_warning_due: true,
            is_being_studied: false,
        }
    }

    pub fn journal(&self) -> &Journal {
        self.game.journal()
    }

    pub fn options(&self) -> PlayOptions {
        self.options
    }

    pub fn handle(&mut self, command: &Command, state: &mut SessionState, now: Moment) {
        let prompt = self.game.prompt_on_screen(state);
        match *command {
            Command::Answer(ticket, choice) => self.game.answer(ticket, choice, state, now),
            Command::Toggle
                if let Some(told) = prompt.as_ref().filter(|prompt| !prompt.has_choices()) =>
            {
                self.game.answer(told.ticket, 0, state, now);
            }
            Command::Toggle | Command::Turn { .. } | Command::Key(..) | Command::StepForward
                if prompt.is_some() => {}
            Command::Turn { seat, direction } => {
                let button = Button::Move(direction);
                self.press(&PlayerButton { seat, button }, state, now);
            }
            Command::Key(ref key, KeyMotion::Down) => self.press(key, state, now),
            Command::Key(ref key, KeyMotion::Repeat) => self.repeat(key, state, now),
            Command::Click(cell) if self.game.takes_clicks(state) => self.click(cell, state, now),
            Command::Toggle => self.toggle(state, now),
            Command::GetReady if state.pace.phase() == Phase::Waiting => {
                self.game.get_ready(state, now)
            }
            Command::Pause => self.pause(state, now),
            Command::LostFocus if !self.game.plays_itself() => self.pause(state, now),
            Command::Restart => self.restart(StartOptions::new(self.options.seed), state, now),
            Command::SavedData(ref saved_data) => self.apply_surroundings(saved_data, state, now),
            Command::SwitchBot => self.switch_bot(state, now),
            Command::Scrub(step) => self.scrub(step, state, now),
            Command::StepBack if !self.game.turn_keys.is_empty() => {
                self.game.turn_keys.drop_newest()
            }
            Command::StepBack => {
                self.scrub(state.timeline.position().saturating_sub(1), state, now)
            }
            Command::StepForward => self.step_forward(state, now),
            _ => {}
        }
        self.game.wait_for_person(state);
    }

    pub fn due(&self, state: &SessionState) -> Option<Moment> {
        self.next_action(state).map(|(_, due)| due)
    }

    fn next_action(&self, state: &SessionState) -> Option<(TickAction, Moment)> {
        let at_once = |action| Some((action, Moment::START));
        if state.versions.has_unloaded() {
            at_once(TickAction::LoadSave)
        } else if self.is_warning_due {
            at_once(TickAction::LookForWarning)
        } else if self.game.needs_spare(state) {
            at_once(TickAction::AdvanceSpare)
        } else if self.game.waiting_for == Some(WaitingFor::SpareGame) {
            at_once(TickAction::SingleStep)
        } else if state.timeline.is_seeking() && !self.travel.is_playing_on() {
            at_once(TickAction::Seek)
        } else if let Some(due) = self.travel.due() {
            Some((TickAction::Travel, due))
        } else if !self.game.turn_keys.is_empty() {
            at_once(TickAction::TakeTurn)
        } else if state.pace.phase() == Phase::Over
            && self.game.starts_again_by_itself()
            && !self.is_being_studied
        {
            Some((
                TickAction::NextBotGame,
                state.pace.stepped_at + BOT_RESTART_DELAY,
            ))
        } else {
            Some((TickAction::Step, state.step_due()?))
        }
    }

    pub fn tick(&mut self, state: &mut SessionState, now: Moment) {
        let action = match self.next_action(state) {
            Some((action, due)) if due <= now => action,
            _ => return,
        };
        match action {
            TickAction::AdvanceSpare => return self.game.advance_spare(state, now),
            TickAction::LoadSave => self.load_save(state, now),
            TickAction::LookForWarning => {
                self.is_warning_due = false;
                state
                    .reports
                    .set_warning(self.game.get().script().warning());
            }
            TickAction::SingleStep => self.step_forward(state, now),
            TickAction::Seek => state.seek(self.game.journal(), now),
            TickAction::Travel => {
                if let Some(game) = self.travel.advance(self.game.journal(), state) {
                    self.play_on_with(game, state, now);
                }
            }
            TickAction::TakeTurn => self.game.take_turn(state, now),
            TickAction::Step => self.game.step_in_play(state, now),
            TickAction::NextBotGame => {
                let next_seed = self.journal().seed.wrapping_add(1);
                self.restart(self.start_options_on(next_seed), state, now);
            }
        }
        self.game.wait_for_person(state);
        state.has_changed = true;
    }

    pub fn add_to_frame(&self, mut frame: Frame, state: &SessionState) -> Frame {
        if let Some(what_if) = self.travel.what_if() {
            frame.view = what_if.now.clone();
            frame.what_if = Some(what_if.clone());
        }
        frame.busy = self.travel.progress(state).or(frame.busy);
        self.game.add_to_frame(frame, state)
    }

    fn press(&mut self, key: &PlayerButton, state: &mut SessionState, now: Moment) {
        let view = state.timeline.latest();
        let key = view.seated(key);
        let steers = matches!(key.button, Button::Move(_));
        match state.pace.phase() {
            Phase::Waiting if self.game.is_in_turns(state) => {
                self.queue_turn(TurnKey::Button(key), state)
            }
            Phase::Playing => self.game.steering.press(key, view),
            Phase::Ready(_) if steers => self.game.steering.aim(key, view),
            Phase::Waiting => {
                self.game.steering.aim(key, view);
                // The first step is taken here, so that keys which came with this one are turns in play.
                self.game.step_in_play(state, now);
            }
            Phase::Ready(_) | Phase::Paused | Phase::Over => {}
        }
    }

    /// A click starts a game that is waiting, as a key does.
    fn click(&mut self, cell: Cell, state: &mut SessionState, now: Moment) {
        if self.game.is_in_turns(state) {
            return self.queue_turn(TurnKey::Click(cell), state);
        }
        self.game.steering.click(cell);
        if state.pace.phase() == Phase::Waiting {
            self.game.step_in_play(state, now);
        }
    }

    fn queue_turn(&mut self, key: TurnKey, state: &SessionState) {
        self.game.turn_keys.push(key);
        if state.timeline.cursor().is_some() {
            self.travel.plan_to_play_on();
        }
    }

    /// Handles a key's repeat in a game in turns. Repeats never pile up, so the snake stops when
    /// the key is let go.
    fn repeat(&mut self, key: &PlayerButton, state: &mut SessionState, now: Moment) {
        let is_at_rest = self.game.turn_keys.is_empty() && now >= state.pace.stepped_at + GLIDE;
        if self.game.is_in_turns(state) && is_at_rest {
            self.press(key, state, now);
        }
    }

    fn toggle(&mut self, state: &mut SessionState, now: Moment) {
        self.game.prompting.reopen_if_failed();
        match state.pace.phase() {
            Phase::Waiting if self.game.prompt_on_screen(state).is_some() => {}
            Phase::Playing | Phase::Ready(_) => self.pause(state, now),
            Phase::Waiting if self.game.has_stopped_clock(state) => {
                self.queue_turn(TurnKey::GoOn, state)
            }
            Phase::Waiting if self.game.is_in_turns(state) => {}
            Phase::Waiting => self.game.step_in_play(state, now),
            Phase::Paused if self.travel.is_playing_on() => self.pause(state, now),
            Phase::Paused if state.timeline.cursor().is_some() => self.travel.plan_to_play_on(),
            Phase::Paused => {
                self.game.waiting_for = None;
                self.game.get_ready(state, now);
            }
            Phase::Over => {
                self.restart(StartOptions::new(self.options.seed), state, now);
                if state.pace.phase() == Phase::Waiting {
                    self.game.get_ready(state, now);
                }
            }
        }
    }

    fn pause(&mut self, state: &mut SessionState, now: Moment) {
        self.game.pause(state);
        if self.travel.is_playing_on() {
            self.travel.cancel();
            self.travel.plan_what_if(self.game.journal(), state, now);
        }
    }

    fn switch_bot(&mut self, state: &mut SessionState, now: Moment) {
        self.options.bot = match self.options.bot {
            Some(_) => None,
            None => Some(BotKind::Careful),
        };
        self.game.steering = Steering::new(self.options.bot, self.journal().seed);
        self.game.wait_for_person(state);
        match (state.pace.phase(), self.options.bot) {
            (Phase::Playing, None) => state.pace.change_phase(PhaseChange::GetReady(now + READY)),
            (Phase::Waiting | Phase::Paused, Some(_)) if !self.travel.is_playing_on() => {
                self.toggle(state, now);
            }
            _ => {}
        }
    }

    fn scrub(&mut self, step: u64, state: &mut SessionState, now: Moment) {
        self.travel.cancel();
        self.pause(state, now);
        state.scrub(step, now);
        let journal = self.game.journal();
        self.travel
            .plan_what_if(journal, state, now + WHAT_IF_DELAY);
    }

    fn step_forward(&mut self, state: &mut SessionState, now: Moment) {
        if let Some(step) = state.timeline.cursor() {
            return self.scrub(step + 1, state, now);
        }
        if state.pace.phase() == Phase::Over || self.game.is_in_turns(state) {
            return;
        }
        self.pause(state, now);
        self.game.single_step(state, now);
    }

    fn play_on_with(&mut self, game: Game, state: &mut SessionState, now: Moment) {
        state.leave_game(self.journal());
        state.timeline.cut_after(game.steps());
        self.game.go_back_to(game, self.options.bot, state);
        self.travel = TimeTravel::default();
        self.is_provisional = false;
        self.is_warning_due = true;
        self.game.get_ready(state, now);
        self.game.show(state);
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
        state: &mut SessionState,
        now: Moment,
    ) {
        if saved_data.owner != KeptOwner::of(state.versions.newest()) {
            return;
        }
        let is_provisional = std::mem::take(&mut self.is_provisional);
        if is_provisional || self.game.is_unplayed() {
            state.saved_data = Some(saved_data.clone());
            let is_daily = self.game.get().world().settings.seed == Some(SeedRule::Daily);
            if self.journal().kept != saved_data.kept || (is_daily && self.has_wrong_seed(state)) {
                self.start_again(state, now);
            }
        }
        state.reports.release_prints();
    }

    fn has_wrong_seed(&self, state: &SessionState) -> bool {
        let start_options = state.add_surroundings(self.start_options_on(self.journal().seed));
        start_options.other_seed_for(self.game.get()).is_some()
    }

    /// Restarts a game that began with the wrong seed or data. Its countdown and its waiting keys
    /// are kept.
    fn start_again(&mut self, state: &mut SessionState, now: Moment) {
        let phase = state.pace.phase();
        let turn_keys = std::mem::take(&mut self.game.turn_keys);
        let prompting = std::mem::take(&mut self.game.prompting);
        self.restart(self.start_options_on(self.journal().seed), state, now);
        self.game.turn_keys = turn_keys;
        self.game.prompting = prompting;
        let world = self.game.get().world().clone();
        self.game.prompting.follow_save(&world);
        if let (Phase::Ready(until), Phase::Waiting) = (phase, state.pace.phase()) {
            state.pace.change_phase(PhaseChange::GetReady(until));
        }
    }

    fn restart(&mut self, start_options: StartOptions, state: &mut SessionState, now: Moment) {
        state.pace.stepped_at = now;
        if let Some(game) = state.start_game(&state.add_surroundings(start_options)) {
            state.leave_game(self.journal());
            let game = LiveGame::new(game, self.options.bot);
            *self = Self::new(game, self.options);
            self.game.begin(state);
        }
    }

    fn load_save(&mut self, state: &mut SessionState, now: Moment) {
        let Some(version) = state.versions.take_unloaded() else {
            return;
        };
        match self.game.save(&version) {
            Ok(changes) => state.accept(self.game.get(), changes),
            Err(refusal) => return state.refuse(*refusal),
        }
        self.is_warning_due = true;
        if self.journal().steps() == 0 && self.has_wrong_seed(state) {
            return self.start_again(state, now);
        }
        self.game.show(state);
        self.game.wait_for_person(state);
        self.travel.plan_what_if(self.game.journal(), state, now);
        let is_mended = self
            .game
            .waiting_for
            .take_if(|wait| *wait == WaitingFor::GoodSave)
            .is_some();
        let has_bot_to_start = match state.pace.phase() {
            Phase::Paused => is_mended,
            Phase::Waiting => self.game.plays_itself(),
            _ => false,
        };
        if has_bot_to_start {
            state.pace.change_phase(PhaseChange::GetReady(now));
        }
    }
}
