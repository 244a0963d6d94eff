//! A game that a person or a bot is playing: keys, steps, pauses and saves.

use std::sync::Arc;
use std::time::Duration;

use super::keeping::Keeping;
use super::pace::{Cue, READY};
use super::stage::Stage;
use super::steering::Steering;
use super::travel::{SCRUB_REST, Travel};
use super::turn_keys::{GLIDE, TurnKeys};
use crate::clock::Moment;
use crate::engine::guarded_game::GuardedGame;
use crate::engine::protocol::{
    Command, Frame, GameResult, KeptOwner, KeyMotion, LongWork, Notice, Options, Phase, Progress,
    Surroundings,
};
use crate::engine::work::Slice;
use crate::engine::{FailedStep, Game, Input, Journal, Outset};
use crate::game::bots::BotKind;
use crate::game::{Button, PlayerButton, SeedRule, Turns};
use crate::source::Version;

/// How long a bot looks at its defeat.
const BOT_REST: Duration = Duration::from_millis(1500);

pub struct LivePlay {
    game: GuardedGame,
    options: Options,
    steering: Steering,
    turn_keys: TurnKeys,
    travel: Travel,
    keeping: Keeping,
    /// It was started before its surroundings were known.
    is_provisional: bool,
    waiting_for: Option<Wait>,
    is_practice: bool,
    /// Reading the text for slips waits until the frame with the new rules has gone out.
    is_warning_due: bool,
}

/// What a paused game will move for, with no further key.
#[derive(Clone, Copy, PartialEq)]
enum Wait {
    /// A failed step has stopped a bot, which goes on after a good save.
    Mend,
    /// A single step has been asked for, and the spare game is not ready.
    Spare,
}

/// What a tick can do, with the most pressing first.
enum Chore {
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
    pub fn open(version: Arc<Version>, options: Options, now: Moment) -> (Self, Stage) {
        let outset = Outset::new(options.seed);
        let (game, refusal) = match outset.start(&version) {
            Ok(game) => (game, None),
            Err(refusal) => (Game::stand_in_for(&version, outset.seed), Some(refusal)),
        };
        let mut stage = Stage::new(&game, now);
        let live = Self {
            is_provisional: true,
            ..Self::new(game, options)
        };
        live.begin(&mut stage);
        if let Some(refusal) = refusal {
            stage.refuse(*refusal);
        }
        (live, stage)
    }

    /// The stage's timeline must have this game as its latest.
    pub fn resume(game: Game, options: Options, is_practice: bool, stage: &mut Stage) -> Self {
        stage.scrub(game.steps(), stage.pace.stepped_at);
        let kept = game.world().kept.clone();
        let live = Self {
            is_practice,
            keeping: match game.steps() {
                0 => Keeping::Unplayed,
                _ => Keeping::Told(kept),
            },
            ..Self::new(game, options)
        };
        live.await_key_in_turns(stage);
        live
    }

    fn new(game: Game, options: Options) -> Self {
        Self {
            steering: Steering::new(options.bot, game.journal().seed),
            game: GuardedGame::new(game),
            options,
            turn_keys: TurnKeys::default(),
            travel: Travel::default(),
            keeping: Keeping::Unplayed,
            is_provisional: false,
            waiting_for: None,
            is_practice: false,
            is_warning_due: true,
        }
    }

    pub fn journal(&self) -> &Journal {
        self.game.get().journal()
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn handle(&mut self, command: &Command, stage: &mut Stage, now: Moment) {
        match *command {
            Command::Turn { seat, direction } => {
                let button = Button::Move(direction);
                self.press(&PlayerButton { seat, button }, stage, now);
            }
            Command::Key(ref key, KeyMotion::Down) => self.press(key, stage, now),
            Command::Key(ref key, KeyMotion::Repeat) => self.repeat(key, stage, now),
            Command::Toggle => self.toggle(stage, now),
            Command::Pause => self.pause(stage, now),
            Command::LostFocus if !self.plays_itself() => self.pause(stage, now),
            Command::Restart => self.restart(Outset::new(self.options.seed), stage, now),
            Command::Surroundings(ref surroundings) => self.take_in(surroundings, stage, now),
            Command::SwitchBot => self.switch_bot(stage, now),
            Command::Scrub(step) => self.scrub(step, stage, now),
            Command::StepBack if !self.turn_keys.is_empty() => self.turn_keys.take_back(),
            Command::StepBack => {
                self.scrub(stage.timeline.position().saturating_sub(1), stage, now)
            }
            Command::StepForward => self.step_forward(stage, now),
            _ => {}
        }
        self.await_key_in_turns(stage);
    }

    pub fn due(&self, stage: &Stage) -> Option<Moment> {
        self.next_chore(stage).map(|(_, due)| due)
    }

    fn next_chore(&self, stage: &Stage) -> Option<(Chore, Moment)> {
        let at_once = |chore| Some((chore, Moment::START));
        if stage.versions.has_unloaded() {
            at_once(Chore::LoadSave)
        } else if self.is_warning_due {
            at_once(Chore::LookForWarning)
        } else if self.needs_spare(stage) {
            at_once(Chore::AdvanceSpare)
        } else if self.waiting_for == Some(Wait::Spare) {
            at_once(Chore::SingleStep)
        } else if stage.timeline.is_seeking() && !self.travel.is_playing_on() {
            at_once(Chore::Seek)
        } else if let Some(due) = self.travel.due() {
            Some((Chore::Travel, due))
        } else if !self.turn_keys.is_empty() {
            at_once(Chore::TakeTurn)
        } else if stage.pace.phase() == Phase::Over && self.plays_itself() {
            Some((Chore::NextBotGame, stage.pace.stepped_at + BOT_REST))
        } else {
            Some((Chore::Step, stage.step_due()?))
        }
    }

    pub fn tick(&mut self, stage: &mut Stage, now: Moment) {
        let chore = match self.next_chore(stage) {
            Some((chore, due)) if due <= now => chore,
            _ => return,
        };
        match chore {
            Chore::AdvanceSpare => return self.advance_spare(stage, now),
            Chore::LoadSave => self.load_save(stage, now),
            Chore::LookForWarning => {
                self.is_warning_due = false;
                stage
                    .reports
                    .set_warning(self.game.get().script().warning());
            }
            Chore::SingleStep => self.step_forward(stage, now),
            Chore::Seek => stage.seek(self.game.get().journal(), now),
            Chore::Travel => {
                if let Some(game) = self.travel.advance(self.game.get().journal(), stage) {
                    self.play_on_with(game, stage, now);
                }
            }
            Chore::TakeTurn => self.take_turn(stage, now),
            Chore::Step => {
                stage.note_step(now);
                self.step(stage);
            }
            Chore::NextBotGame => {
                let next_seed = self.journal().seed.wrapping_add(1);
                self.restart(self.outset_on(next_seed), stage, now);
            }
        }
        self.await_key_in_turns(stage);
        stage.has_changed = true;
    }

    pub fn add_to_frame(&self, mut frame: Frame, stage: &Stage) -> Frame {
        if let Some(what_if) = self.travel.what_if() {
            frame.view = what_if.now.clone();
            frame.what_if = Some(what_if.clone());
        }
        if self.is_in_turns() {
            frame.is_in_turns = true;
            frame.step_time = GLIDE;
        }
        let busy = self.travel.progress(stage).or(frame.busy);
        Frame {
            next_turns: self.steering.next_turns(),
            busy: busy.or_else(|| self.spare_progress(stage)),
            plays_itself: self.plays_itself(),
            is_practice: self.is_practice,
            ..frame
        }
    }

    fn plays_itself(&self) -> bool {
        let has_own_bot = self.game.get().world().settings.snakes[0].pilot.is_some();
        self.options.bot.is_some() || has_own_bot
    }

    /// A bot has no need to be waited for, so it plays a game in turns by the clock.
    fn is_in_turns(&self) -> bool {
        self.game.get().world().settings.is_in_turns && !self.plays_itself()
    }

    /// A game in turns has no clock to pause or to get ready for.
    fn await_key_in_turns(&self, stage: &mut Stage) {
        if self.is_in_turns() && stage.pace.phase() != Phase::Over {
            stage.pace.cue(Cue::AwaitKey);
        } else if stage.pace.phase() == Phase::Waiting && stage.timeline.cursor().is_some() {
            stage.pace.cue(Cue::Hold);
        }
    }

    fn get_ready(&self, stage: &mut Stage, now: Moment) {
        let until = if self.plays_itself() {
            now
        } else {
            now + READY
        };
        stage.pace.cue(Cue::GetReady(until));
    }

    /// A whole new spare is built only when a step needs it, since a save would bring one sooner.
    fn needs_spare(&self, stage: &Stage) -> bool {
        let is_step_coming = stage.pace.is_moving()
            || self.waiting_for == Some(Wait::Spare)
            || (!self.turn_keys.is_empty() && stage.timeline.cursor().is_none());
        match self.game.spare_lag() {
            0 => false,
            1 => true,
            _ => is_step_coming,
        }
    }

    fn advance_spare(&mut self, stage: &mut Stage, now: Moment) {
        let is_long_work = self.game.spare_lag() > 1;
        self.game.advance_spare(&mut Slice::for_one_tick());
        if is_long_work {
            stage.has_changed = true;
            if stage.pace.is_moving() {
                self.get_ready(stage, now);
            }
        }
    }

    fn spare_progress(&self, stage: &Stage) -> Option<Progress> {
        let lag = self.game.spare_lag();
        let total = self.journal().steps();
        (lag > 1 && self.needs_spare(stage)).then_some(Progress {
            work: LongWork::PlayingOn,
            done: total - lag,
            total,
        })
    }

    fn press(&mut self, key: &PlayerButton, stage: &mut Stage, now: Moment) {
        let view = stage.timeline.latest();
        let key = view.seated(key);
        let steers = matches!(key.button, Button::Move(_));
        match stage.pace.phase() {
            Phase::Waiting if self.is_in_turns() => {
                self.turn_keys.push(key);
                if stage.timeline.cursor().is_some() {
                    self.travel.plan_to_play_on();
                }
            }
            Phase::Playing => self.steering.press(key, view),
            Phase::Ready(_) if steers => self.steering.aim(key, view),
            Phase::Waiting => {
                self.steering.aim(key, view);
                self.set_off(stage, now);
            }
            Phase::Ready(_) | Phase::Paused | Phase::Over => {}
        }
    }

    /// Repeats never pile up, so the snake stops when the key is let go.
    fn repeat(&mut self, key: &PlayerButton, stage: &mut Stage, now: Moment) {
        let is_at_rest = self.turn_keys.is_empty() && now >= stage.pace.stepped_at + GLIDE;
        if self.is_in_turns() && is_at_rest {
            self.press(key, stage, now);
        }
    }

    fn take_turn(&mut self, stage: &mut Stage, now: Moment) {
        let can_step = stage.pace.phase() == Phase::Waiting && stage.timeline.cursor().is_none();
        if !can_step || !self.is_in_turns() {
            return self.turn_keys.clear();
        }
        if let Some(key) = self.turn_keys.take(self.game.get()) {
            stage.note_step(now);
            self.step_with(Input::pressing(Turns::default(), &[key]), stage);
        }
    }

    /// The first step is taken here, so that keys which came with this one are turns in play.
    fn set_off(&mut self, stage: &mut Stage, now: Moment) {
        stage.note_step(now);
        self.step(stage);
    }

    fn toggle(&mut self, stage: &mut Stage, now: Moment) {
        match stage.pace.phase() {
            Phase::Playing | Phase::Ready(_) => self.pause(stage, now),
            Phase::Waiting if self.is_in_turns() => {}
            Phase::Waiting => self.set_off(stage, now),
            Phase::Paused if self.travel.is_playing_on() => self.pause(stage, now),
            Phase::Paused if stage.timeline.cursor().is_some() => self.travel.plan_to_play_on(),
            Phase::Paused => {
                self.waiting_for = None;
                self.get_ready(stage, now);
            }
            Phase::Over => {
                self.restart(Outset::new(self.options.seed), stage, now);
                if stage.pace.phase() == Phase::Waiting {
                    self.get_ready(stage, now);
                }
            }
        }
    }

    fn pause(&mut self, stage: &mut Stage, now: Moment) {
        self.waiting_for = None;
        self.steering.forget_keys();
        self.turn_keys.clear();
        stage.pace.cue(Cue::Pause);
        if self.travel.is_playing_on() {
            self.travel.cancel();
            self.travel
                .plan_what_if(self.game.get().journal(), stage, now);
        }
    }

    fn switch_bot(&mut self, stage: &mut Stage, now: Moment) {
        self.options.bot = match self.options.bot {
            Some(_) => None,
            None => Some(BotKind::Careful),
        };
        self.steering = Steering::new(self.options.bot, self.journal().seed);
        self.await_key_in_turns(stage);
        match (stage.pace.phase(), self.options.bot) {
            (Phase::Playing, None) => stage.pace.cue(Cue::GetReady(now + READY)),
            (Phase::Waiting | Phase::Paused, Some(_)) if !self.travel.is_playing_on() => {
                self.toggle(stage, now);
            }
            _ => {}
        }
    }

    fn scrub(&mut self, step: u64, stage: &mut Stage, now: Moment) {
        self.travel.cancel();
        self.pause(stage, now);
        stage.scrub(step, now);
        let journal = self.game.get().journal();
        self.travel.plan_what_if(journal, stage, now + SCRUB_REST);
    }

    fn step_forward(&mut self, stage: &mut Stage, now: Moment) {
        if let Some(step) = stage.timeline.cursor() {
            return self.scrub(step + 1, stage, now);
        }
        if stage.pace.phase() == Phase::Over || self.is_in_turns() {
            return;
        }
        self.pause(stage, now);
        stage.pace.cue(Cue::Hold);
        if self.game.spare_lag() > 1 {
            self.waiting_for = Some(Wait::Spare);
            return;
        }
        self.is_practice = true;
        stage.pace.stepped_at = now;
        self.step(stage);
    }

    fn play_on_with(&mut self, game: Game, stage: &mut Stage, now: Moment) {
        stage.leave_game(self.journal());
        stage.timeline.cut_after(game.steps());
        let is_undo = self.is_in_turns();
        *self = Self {
            is_practice: self.is_practice || !is_undo,
            turn_keys: std::mem::take(&mut self.turn_keys),
            keeping: self.keeping.clone(),
            ..Self::new(game, self.options)
        };
        self.get_ready(stage, now);
        self.show_game(stage);
    }

    fn outset_on(&self, seed: u64) -> Outset {
        Outset {
            seed,
            ..Outset::new(self.options.seed)
        }
    }

    fn take_in(&mut self, surroundings: &Surroundings, stage: &mut Stage, now: Moment) {
        if surroundings.owner != KeptOwner::of(stage.versions.newest()) {
            return;
        }
        let is_provisional = std::mem::take(&mut self.is_provisional);
        let is_unplayed = matches!(self.keeping, Keeping::Unplayed) && self.journal().steps() == 0;
        if is_provisional || is_unplayed {
            stage.surroundings = Some(surroundings.clone());
            let is_daily = self.game.get().world().settings.seed == Some(SeedRule::Daily);
            if self.journal().kept != surroundings.kept || (is_daily && self.has_wrong_seed(stage))
            {
                self.start_again(stage, now);
            }
        }
    }

    fn has_wrong_seed(&self, stage: &Stage) -> bool {
        let outset = stage.complete(self.outset_on(self.journal().seed));
        outset.other_seed_for(self.game.get()).is_some()
    }

    /// The game as it should have begun. A countdown goes on, and so do keys that are waiting.
    fn start_again(&mut self, stage: &mut Stage, now: Moment) {
        let phase = stage.pace.phase();
        let turn_keys = std::mem::take(&mut self.turn_keys);
        self.restart(self.outset_on(self.journal().seed), stage, now);
        self.turn_keys = turn_keys;
        if let (Phase::Ready(until), Phase::Waiting) = (phase, stage.pace.phase()) {
            stage.pace.cue(Cue::GetReady(until));
        }
    }

    fn restart(&mut self, outset: Outset, stage: &mut Stage, now: Moment) {
        stage.pace.stepped_at = now;
        if let Some(game) = stage.start_game(&stage.complete(outset)) {
            stage.leave_game(self.journal());
            *self = Self::new(game, self.options);
            self.begin(stage);
        }
    }

    fn begin(&self, stage: &mut Stage) {
        stage.announce_game();
        if stage.pace.phase() == Phase::Waiting && self.plays_itself() {
            stage.pace.cue(Cue::Go);
        }
    }

    fn step(&mut self, stage: &mut Stage) {
        let input = self.steering.take_input(&self.game.get().world());
        self.step_with(input, stage);
    }

    fn step_with(&mut self, mut input: Input, stage: &mut Stage) {
        input.held = stage.held.in_game(stage.timeline.latest());
        let is_helped = self.plays_itself() || (stage.pace.is_slow && !self.is_in_turns());
        if let Err(failed) = self.game.step(input) {
            return self.stop_before(failed, stage);
        }
        if stage.versions.files() == stage.versions.good() {
            stage.reports.clear_problem();
        }
        self.is_practice |= is_helped || self.plays_itself();
        if self.plays_itself() {
            self.keeping = Keeping::Stopped;
        }
        let before = stage.timeline.latest().clone();
        self.show_game(stage);
        let after = stage.timeline.latest();
        self.steering.forget_keys_of_moved_snakes(&before, after);
        if after.has_player_respawned() && stage.pace.phase() == Phase::Playing {
            let until = stage.pace.stepped_at + 2 * READY;
            stage.pace.cue(Cue::GetReady(until));
        }
        stage.timeline.glided_from = Some(before);
    }

    fn stop_before(&mut self, failed: FailedStep, stage: &mut Stage) {
        stage.reports.tell_events(&failed.printed);
        stage.reports.set_problem(failed.problem);
        stage.timeline.glided_from = None;
        stage.pace.cue(Cue::Pause);
        self.steering.forget_keys();
        self.turn_keys.clear();
        self.waiting_for = self.plays_itself().then_some(Wait::Mend);
        // An undo that could not get all the way leaves an earlier game.
        if self.journal().steps() < stage.timeline.latest().step {
            stage.timeline.cut_after(self.journal().steps());
            self.show_game(stage);
        }
    }

    fn load_save(&mut self, stage: &mut Stage, now: Moment) {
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
        self.show_game(stage);
        self.await_key_in_turns(stage);
        self.travel
            .plan_what_if(self.game.get().journal(), stage, now);
        let is_mended = self
            .waiting_for
            .take_if(|wait| *wait == Wait::Mend)
            .is_some();
        let has_bot_to_start = match stage.pace.phase() {
            Phase::Paused => is_mended,
            Phase::Waiting => self.plays_itself(),
            _ => false,
        };
        if has_bot_to_start {
            stage.pace.cue(Cue::GetReady(now));
        }
    }

    /// Tells the result too, if the game has just ended.
    fn show_game(&mut self, stage: &mut Stage) {
        let before = stage.timeline.latest().clone();
        let view = stage.show(self.game.get());
        self.keeping.tell_changes(self.game.get(), stage);
        if view.is_over() && !before.is_over() && view.step > 0 {
            let was_ended_by_a_save = view.step == before.step;
            self.is_practice |= was_ended_by_a_save || self.journal().has_mixed_rules();
            stage.reports.tell(Notice::Finished(GameResult {
                view,
                version: stage.versions.good().version.clone(),
                is_practice: self.is_practice,
            }));
        }
    }
}
