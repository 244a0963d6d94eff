//! Takes the steps of a live game, and tells the session what each has done.

use std::sync::Arc;

use super::kept_sync::{KeptSync, LostEntries};
use super::pace::{PhaseChange, READY};
use super::prompting::Prompting;
use super::state::SessionState;
use super::steering::Steering;
use super::turn_keys::{GLIDE, TurnKeys};
use crate::clock::Moment;
use crate::engine::game_with_spare::GameWithSpare;
use crate::engine::protocol::{Frame, GameResult, LongWork, Notice, Phase, Progress};
use crate::engine::work::WorkSlice;
use crate::engine::{Game, Input, Journal, StepError};
use crate::game::bots::BotKind;
use crate::game::{Prompt, Ticket};
use crate::language::Message;
use crate::rules::LoadError;
use crate::source::Version;

/// One game in live play, with its waiting keys and whether its score still counts.
pub struct LiveGame {
    game: GameWithSpare,
    pub steering: Steering,
    pub turn_keys: TurnKeys,
    pub prompting: Prompting,
    pub waiting_for: Option<WaitingFor>,
    kept_sync: KeptSync,
    is_practice: bool,
    /// Whether the rules differ from those of the first step. Until a step is taken, saving the
    /// first rules again clears this.
    has_changed_rules: bool,
}

/// What a paused game is waiting for, after which it moves with no further key.
#[derive(Clone, Copy, PartialEq)]
pub enum WaitingFor {
    /// A failed step has stopped a bot, which goes on after a good save.
    GoodSave,
    /// A single step has been asked for, and the spare game is not ready.
    SpareGame,
    /// A prompt has stopped the game.
    Answer,
}

impl LiveGame {
    pub fn new(game: Game, bot: Option<BotKind>) -> Self {
        Self {
            steering: Steering::new(bot, game.journal().seed),
            game: GameWithSpare::new(game),
            turn_keys: TurnKeys::default(),
            prompting: Prompting::default(),
            waiting_for: None,
            kept_sync: KeptSync::Unplayed,
            is_practice: false,
            has_changed_rules: false,
        }
    }

    /// Takes over a game that may have taken steps already.
    pub fn resume(game: Game, bot: Option<BotKind>, is_practice: bool) -> Self {
        let kept_sync = match game.steps() {
            0 => KeptSync::Unplayed,
            _ => KeptSync::starting_from(&game.world().kept),
        };
        Self {
            kept_sync,
            is_practice,
            ..Self::new(game, bot)
        }
    }

    /// Goes on from an earlier step of this game. That is practice, unless it is an undo in turns.
    pub fn go_back_to(&mut self, earlier: Game, bot: Option<BotKind>, state: &mut SessionState) {
        self.kept_sync
            .tell_changes(&earlier, state, LostEntries::Keep);
        let is_undo = self.is_in_turns(state) && !self.has_stopped_clock(state);
        *self = Self {
            is_practice: self.is_practice || !is_undo,
            turn_keys: std::mem::take(&mut self.turn_keys),
            kept_sync: self.kept_sync.clone(),
            ..Self::new(earlier, bot)
        };
    }

    pub fn get(&self) -> &Game {
        self.game.get()
    }

    pub fn journal(&self) -> &Journal {
        self.game.get().journal()
    }

    pub fn is_unplayed(&self) -> bool {
        matches!(self.kept_sync, KeptSync::Unplayed) && self.journal().steps() == 0
    }

    pub fn plays_itself(&self) -> bool {
        let has_own_bot = self.game.get().world().settings.snakes[0].pilot.is_some();
        self.steering.has_bot() || has_own_bot
    }

    /// A bot's game restarts when it ends, but a match between bots stays on screen to show its
    /// winner.
    pub fn starts_again_by_itself(&self) -> bool {
        self.plays_itself() && !self.game.get().world().settings.is_bot_match()
    }

    /// Whether each step waits for a key. A bot plays by the clock, even if the rules are in turns.
    pub fn is_in_turns(&self, state: &SessionState) -> bool {
        (state.waits_for_keys || self.has_rules_in_turns()) && !self.plays_itself()
    }

    /// Whether the game is in turns only because the user has stopped its clock.
    pub fn has_stopped_clock(&self, state: &SessionState) -> bool {
        self.is_in_turns(state) && !self.has_rules_in_turns()
    }

    fn has_rules_in_turns(&self) -> bool {
        self.game.get().world().settings.is_in_turns
    }

    pub fn begin(&self, state: &mut SessionState) {
        state.announce_game();
        if state.pace.phase() == Phase::Waiting && self.plays_itself() {
            state.pace.change_phase(PhaseChange::Go);
        }
    }

    pub fn takes_clicks(&self, state: &SessionState) -> bool {
        let is_in_play = matches!(
            state.pace.phase(),
            Phase::Waiting | Phase::Ready(_) | Phase::Playing
        );
        is_in_play
            && self.game.get().script().listens_to_clicks()
            && self.prompt_on_screen(state).is_none()
    }

    pub fn prompt_on_screen(&self, state: &SessionState) -> Option<Prompt> {
        self.open_prompt()
            .filter(|_| state.timeline.cursor().is_none())
    }

    /// The prompt that a person must deal with before the next step.
    fn open_prompt(&self) -> Option<Prompt> {
        let prompt = self
            .prompting
            .open_prompt(&self.game.get().world())
            .cloned();
        prompt.filter(|_| !self.plays_itself())
    }

    pub fn answer(&mut self, ticket: Ticket, choice: usize, state: &mut SessionState, now: Moment) {
        let is_taken = state.timeline.cursor().is_none()
            && self
                .prompting
                .answer(ticket, choice, &self.game.get().world(), now);
        if !is_taken || self.open_prompt().is_some() || state.pace.phase() == Phase::Over {
            return;
        }
        let is_to_go_on = self.waiting_for.take() == Some(WaitingFor::Answer);
        if self.can_show_answer_at_once(state) {
            state.pace.stepped_at = now;
            self.step(state);
        }
        if is_to_go_on && state.pace.phase() == Phase::Paused && state.reports.problem().is_none() {
            self.get_ready(state, now);
        }
    }

    /// Whether the next step carries out an answer, and moves no snake that a person must first get
    /// ready to steer.
    fn can_show_answer_at_once(&self, state: &SessionState) -> bool {
        let game = self.game.get();
        let answers = self.prompting.answers();
        if answers.is_empty() || self.game.spare_lag() > 1 {
            return false;
        }
        let has_living_player =
            (game.world().snakes.iter()).any(|snake| snake.is_player() && snake.is_alive());
        let input = Input {
            answers,
            ..Input::default()
        };
        self.is_in_turns(state)
            || !has_living_player
            || game.would_lead_to(&input, |world| world.is_held_by_prompt)
    }

    /// Stops the clock wherever the game must wait for a person: at a prompt, and in turns.
    pub fn wait_for_person(&mut self, state: &mut SessionState) {
        if state.pace.is_moving() && self.open_prompt().is_some() {
            if state.pace.phase() == Phase::Playing {
                self.prompting.note_interruption(state.pace.stepped_at);
            }
            self.pause(state);
            self.waiting_for = Some(WaitingFor::Answer);
        }
        if self.is_in_turns(state) && state.pace.phase() != Phase::Over {
            state.pace.change_phase(PhaseChange::AwaitKey);
        } else if state.pace.phase() == Phase::Waiting && state.timeline.cursor().is_some() {
            state.pace.change_phase(PhaseChange::Hold);
        }
    }

    pub fn get_ready(&self, state: &mut SessionState, now: Moment) {
        let until = if self.plays_itself() {
            now
        } else {
            now + READY
        };
        state.pace.change_phase(PhaseChange::GetReady(until));
    }

    pub fn pause(&mut self, state: &mut SessionState) {
        self.waiting_for = None;
        self.steering.forget_keys();
        self.turn_keys.clear();
        state.pace.change_phase(PhaseChange::Pause);
    }

    pub fn save(&mut self, version: &Arc<Version>) -> Result<Vec<Message>, Box<LoadError>> {
        let changes = self.game.save(version)?;
        self.prompting.follow_save(&self.game.get().world());
        let first = self.journal().first_version().fingerprint_of_play();
        self.has_changed_rules = self.game.get().script().version().fingerprint_of_play() != first;
        Ok(changes)
    }

    pub fn add_to_frame(&self, mut frame: Frame, state: &SessionState) -> Frame {
        if self.is_in_turns(state) {
            frame.is_in_turns = true;
            frame.step_time = GLIDE;
        }
        Frame {
            prompt: self.prompt_on_screen(state),
            next_turns: self.steering.next_turns(),
            busy: frame.busy.or_else(|| self.spare_progress(state)),
            plays_itself: self.plays_itself(),
            takes_clicks: self.takes_clicks(state),
            is_practice: self.is_practice
                || self.has_changed_rules
                || (self.has_stopped_clock(state) && state.pace.phase() != Phase::Over),
            ..frame
        }
    }

    /// A whole new spare is built only when a step needs it, since a save would bring one sooner.
    pub fn needs_spare(&self, state: &SessionState) -> bool {
        let is_step_coming = state.pace.is_moving()
            || self.waiting_for == Some(WaitingFor::SpareGame)
            || (!self.turn_keys.is_empty() && state.timeline.cursor().is_none());
        match self.game.spare_lag() {
            0 => false,
            1 => true,
            _ => is_step_coming,
        }
    }

    pub fn advance_spare(&mut self, state: &mut SessionState, now: Moment) {
        let is_long_work = self.game.spare_lag() > 1;
        self.game.advance_spare(&WorkSlice::for_one_tick());
        if is_long_work {
            state.has_changed = true;
            if state.pace.is_moving() {
                self.get_ready(state, now);
            }
        }
    }

    fn spare_progress(&self, state: &SessionState) -> Option<Progress> {
        let lag = self.game.spare_lag();
        let total = self.journal().steps();
        (lag > 1 && self.needs_spare(state)).then_some(Progress {
            work: LongWork::PlayingOn,
            done: total - lag,
            total,
        })
    }

    pub fn step_in_play(&mut self, state: &mut SessionState, now: Moment) {
        state.note_step(now);
        self.step(state);
    }

    /// Takes one step of a paused game, as soon as the spare game is ready for it.
    pub fn single_step(&mut self, state: &mut SessionState, now: Moment) {
        state.pace.change_phase(PhaseChange::Hold);
        if self.game.spare_lag() > 1 {
            self.waiting_for = Some(WaitingFor::SpareGame);
            return;
        }
        self.is_practice = true;
        state.pace.stepped_at = now;
        self.step(state);
    }

    pub fn take_turn(&mut self, state: &mut SessionState, now: Moment) {
        let can_step = state.pace.phase() == Phase::Waiting && state.timeline.cursor().is_none();
        if !can_step || !self.is_in_turns(state) || self.open_prompt().is_some() {
            return self.turn_keys.clear();
        }
        let Some(input) = self.turn_keys.take(self.game.get()) else {
            return;
        };
        let input = self.completed(input, state);
        if !self.would_be_ignored(&input) {
            state.note_step(now);
            self.step_with(input, state);
        }
    }

    /// Trying a step costs as much as a save, so only rules that name the method pay for it.
    fn would_be_ignored(&self, input: &Input) -> bool {
        let game = self.game.get();
        let version = game.script().version();
        version.files().any(|file| file.text.contains("ignore_key"))
            && game.would_lead_to(input, |world| world.is_key_ignored)
    }

    fn step(&mut self, state: &mut SessionState) {
        let input = self.steering.take_input(&self.game.get().world());
        self.step_with(self.completed(input, state), state);
    }

    /// Adds to a step's presses the keys that are held, the pointer and the answers.
    fn completed(&self, mut input: Input, state: &SessionState) -> Input {
        input.held = state.held.in_game(state.timeline.latest());
        // A finger has lifted by the time that its tap counts.
        input.pointer = state.pointer.or(input.clicks.last().copied());
        input.answers = self.prompting.answers();
        input
    }

    fn step_with(&mut self, input: Input, state: &mut SessionState) {
        let is_helped = self.plays_itself()
            || self.has_stopped_clock(state)
            || (state.pace.is_slow && !self.is_in_turns(state));
        if let Err(failed) = self.game.step(input) {
            return self.stop_before(failed, state);
        }
        self.prompting = Prompting::default();
        if state.versions.files() == state.versions.good() {
            state.reports.clear_problem();
        }
        if let Some(refusal) = self.game.get().script().hidden_refusal() {
            state.reports.set_warning(Some(refusal.clone()));
        }
        self.is_practice |= is_helped || self.plays_itself() || self.has_changed_rules;
        if self.plays_itself() {
            self.kept_sync = KeptSync::Stopped;
        }
        let before = state.timeline.latest().clone();
        self.show(state);
        let after = state.timeline.latest();
        self.steering.forget_keys_of_moved_snakes(&before, after);
        if after.has_player_respawned() && state.pace.phase() == Phase::Playing {
            let until = state.pace.stepped_at + 2 * READY;
            state.pace.change_phase(PhaseChange::GetReady(until));
        }
        state.timeline.glided_from = Some(before);
    }

    fn stop_before(&mut self, failed: StepError, state: &mut SessionState) {
        state.reports.tell_events(&failed.printed);
        state.reports.set_problem(failed.problem);
        self.prompting.note_failure();
        state.timeline.glided_from = None;
        self.pause(state);
        self.waiting_for = self.plays_itself().then_some(WaitingFor::GoodSave);
        // An undo that could not get all the way leaves an earlier game.
        if self.journal().steps() < state.timeline.latest().step {
            state.timeline.cut_after(self.journal().steps());
            self.show(state);
        }
    }

    /// Adds the game's view to the timeline, and reports the result if the game has just ended.
    pub fn show(&mut self, state: &mut SessionState) {
        let before = state.timeline.latest().clone();
        let view = state.show(self.game.get());
        self.kept_sync
            .tell_changes(self.game.get(), state, LostEntries::Remove);
        if view.is_over() && !before.is_over() && view.step > 0 {
            let was_ended_by_a_save = view.step == before.step;
            self.is_practice |= was_ended_by_a_save || self.journal().has_mixed_rules();
            state.reports.tell(Notice::Finished(GameResult {
                view,
                version: state.versions.good().version.clone(),
                is_practice: self.is_practice,
            }));
        }
    }
}
