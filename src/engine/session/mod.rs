//! Runs one game after another, as a person plays or watches them. A session is told the time and
//! does a little at each tick, so it needs no thread of its own and tests need not wait for it.
//!
//! The [`SessionState`] is what every session has: the versions of the rules, the timeline and the
//! pace. [`LivePlay`] or [`ReplayPlayer`] acts on it.

mod asking;
mod explainer;
mod goal_replay;
mod held;
mod kept_sync;
mod live;
mod live_game;
mod pace;
mod playthrough;
mod prompting;
mod reports;
mod state;
mod steering;
mod timeline;
mod travel;
mod turn_keys;
mod versions;
mod watching;

use std::sync::Arc;

use self::goal_replay::GoalReplay;
use self::live::LivePlay;
use self::pace::PhaseChange;
use self::playthrough::Playthrough;
use self::state::SessionState;
use self::watching::ReplayPlayer;
use super::Journal;
use super::protocol::{
    Command, EngineOutput, Frame, LongWork, Notice, Opening, PlayOptions, Revision, RevisionKind,
};
use crate::clock::Moment;
use crate::source::Version;

/// The engine's side of one window: it handles commands, plays or shows games by the clock, and
/// makes frames.
pub struct Session {
    state: SessionState,
    activity: Activity,
    /// While there is one of these, the session's own game waits.
    goal_replay: Option<Box<GoalReplay>>,
}

enum Activity {
    Live(Box<LivePlay>),
    Watching(Box<ReplayPlayer>),
    /// The session is playing a journal again, to go on from its end.
    Resuming {
        playthrough: Box<Playthrough>,
        options: PlayOptions,
        is_practice: bool,
    },
}

impl Activity {
    fn journal(&self) -> &Journal {
        match self {
            Self::Live(live) => live.journal(),
            Self::Watching(watching) => watching.journal(),
            Self::Resuming { playthrough, .. } => playthrough.journal(),
        }
    }
}

impl Session {
    /// If the rules do not load, the session shows their problem in front of a plain game.
    pub fn open(opening: Opening, now: Moment) -> Self {
        let (activity, state) = match opening {
            Opening::Play { version, options } => {
                let (live, state) = LivePlay::open(Arc::new(version), options, now);
                (Activity::Live(Box::new(live)), state)
            }
            Opening::Watch(journal) => {
                let (watching, state) = ReplayPlayer::open(journal, now);
                (Activity::Watching(Box::new(watching)), state)
            }
            Opening::Resume {
                journal,
                options,
                is_practice,
            } => {
                let last_version = journal.version_at(journal.steps()).clone();
                let (playthrough, mut state) = Playthrough::start(journal, now);
                state.versions.show_recorded(&last_version);
                state.pace.change_phase(PhaseChange::Hold);
                let activity = Activity::Resuming {
                    playthrough: Box::new(playthrough),
                    options,
                    is_practice,
                };
                (activity, state)
            }
        };
        Self {
            state,
            activity,
            goal_replay: None,
        }
    }

    pub fn handle(&mut self, command: Command, now: Moment) {
        // This changes nothing that a frame shows, until the next step.
        if let Command::Point(cell) = command {
            self.state.pointer = cell;
            return;
        }
        self.state.has_changed = true;
        if matches!(
            command,
            Command::Revise(_) | Command::Watch(..) | Command::ShowGoal(_)
        ) {
            self.goal_replay = None;
        }
        let for_own_game = match &mut self.goal_replay {
            Some(goal_replay) => goal_replay.handle(command, now),
            None => Some(command),
        };
        if let Some(command) = for_own_game {
            self.handle_in_own_game(command, now);
        }
    }

    fn handle_in_own_game(&mut self, command: Command, now: Moment) {
        let state = &mut self.state;
        match &command {
            Command::Key(key, motion) => state.held.update(key, *motion),
            Command::LostFocus => state.held.release_all(),
            Command::WaitForKeys(is_wanted) => state.waits_for_keys = *is_wanted,
            _ => {}
        }
        let command = self.follow_asking(command);
        let state = &mut self.state;
        match (command, &mut self.activity) {
            (Command::Revise(revision), _) => self.revise(revision, now),
            (Command::Watch(journal, number), _) => {
                self.replace_with(Opening::Watch(journal), now);
                self.state.versions.revision = number;
            }
            (Command::AskForJournal, _) => self.tell_journal(),
            (Command::SlowMotion(is_slow), _) => state.pace.is_slow = is_slow,
            (Command::Explain(is_wanted), _) => state.is_explaining = is_wanted,
            (Command::Ask(question, course), _) => self.ask(question, course, now),
            (Command::ShowGoal(Some(game)), _) => {
                self.handle(Command::Pause, now);
                self.goal_replay = Some(Box::new(GoalReplay::open(game, self, now)));
            }
            (command, Activity::Watching(watching)) => watching.handle(&command, state, now),
            (command, Activity::Live(live)) => live.handle(&command, state, now),
            (Command::Restart, Activity::Resuming { .. }) => {
                let number = state.versions.revision;
                let version = state.versions.newest().clone();
                self.open_other_rules(version, now);
                self.state.versions.revision = number;
            }
            (_, Activity::Resuming { .. }) => {}
        }
    }

    fn revise(
        &mut self,
        Revision {
            number,
            kind,
            files,
        }: Revision,
        now: Moment,
    ) {
        let is_watching = matches!(self.activity, Activity::Watching(_));
        match kind {
            RevisionKind::Opened => self.open_other_rules(files, now),
            // A recording keeps the rules that it was made with, so a save starts a game.
            RevisionKind::Saved if is_watching => self.open_other_rules(files, now),
            RevisionKind::Dragged | RevisionKind::Restored if is_watching => {}
            RevisionKind::Saved => self.state.take_save(files),
            RevisionKind::Dragged => self.state.versions.drag(files),
            RevisionKind::Restored => self.state.versions.restore(files),
        }
        self.state.versions.revision = number;
    }

    /// Does the first thing that is due: a save, a step, or a slice of long work.
    pub fn tick(&mut self, now: Moment) {
        if let Some(goal_replay) = &mut self.goal_replay
            && !self.state.versions.has_unloaded()
        {
            return goal_replay.session.tick(now);
        }
        if self.has_explaining_to_do() && self.activity_due().is_none_or(|due| due > now) {
            return self.explain(now);
        }
        match &mut self.activity {
            Activity::Live(live) => live.tick(&mut self.state, now),
            Activity::Watching(watching) => watching.tick(&mut self.state, now),
            Activity::Resuming { .. } => self.resume(now),
        }
    }

    /// When [`Self::tick`] next has something to do. That may be in the past.
    pub fn due(&self) -> Option<Moment> {
        match &self.goal_replay {
            Some(goal_replay) if !self.has_save_to_load() => goal_replay.session.due(),
            _ if self.has_explaining_to_do() => Some(Moment::START),
            _ => self.activity_due(),
        }
    }

    fn activity_due(&self) -> Option<Moment> {
        match &self.activity {
            Activity::Live(live) => live.due(&self.state),
            Activity::Watching(watching) => watching.due(&self.state),
            Activity::Resuming { .. } => Some(Moment::START),
        }
    }

    /// Whether the next tick will load new rules, so that a frame before it would be out of date.
    pub fn has_save_to_load(&self) -> bool {
        self.state.versions.has_unloaded()
    }

    pub fn frame(&self) -> Frame {
        let frame = self.state.frame();
        let frame = match &self.activity {
            Activity::Live(live) => live.add_to_frame(frame, &self.state),
            Activity::Watching(watching) => watching.add_to_frame(frame),
            Activity::Resuming { playthrough, .. } => Frame {
                busy: playthrough.progress(LongWork::PlayingOn),
                ..frame
            },
        };
        match &self.goal_replay {
            Some(goal_replay) => goal_replay.frame_over(frame),
            None => self.add_explanation(frame),
        }
    }

    /// The news has a frame only if there is something new to show.
    pub fn take_news(&mut self) -> EngineOutput {
        let mut has_changed = std::mem::take(&mut self.state.has_changed);
        let mut notices = self.state.reports.take_notices();
        if let Some(goal_replay) = &mut self.goal_replay {
            has_changed |= std::mem::take(&mut goal_replay.session.state.has_changed);
            notices.extend(goal_replay.take_notices());
        }
        EngineOutput {
            frame: has_changed.then(|| self.frame()),
            notices,
            results: Vec::new(),
        }
    }

    pub fn journal(&self) -> &Journal {
        self.activity.journal()
    }

    fn tell_journal(&mut self) {
        let journal = match &self.state.last_game {
            Some(last_game) if self.journal().steps() == 0 => last_game,
            _ => self.journal(),
        };
        self.state.reports.tell(Notice::Journal(journal.clone()));
    }

    fn open_other_rules(&mut self, version: Version, now: Moment) {
        let options = match &self.activity {
            Activity::Live(live) => live.options(),
            Activity::Watching(_) => PlayOptions::default(),
            Activity::Resuming { options, .. } => *options,
        };
        self.replace_with(Opening::Play { version, options }, now);
    }

    fn replace_with(&mut self, opening: Opening, now: Moment) {
        let next = Self::open(opening, now);
        let mut left = std::mem::replace(self, next);
        if !matches!(left.activity, Activity::Watching(_)) {
            let journal = left.journal().clone();
            left.state.leave_game(&journal);
        }
        self.state.inherit_from(left.state);
    }

    fn resume(&mut self, now: Moment) {
        let Activity::Resuming {
            playthrough,
            options,
            is_practice,
        } = &mut self.activity
        else {
            return;
        };
        let game = playthrough.advance(&mut self.state);
        if !playthrough.is_done() {
            return;
        }
        match game {
            Some(game) if playthrough.differs_from().is_none() => {
                let live = LivePlay::resume(game, *options, *is_practice, &mut self.state);
                self.activity = Activity::Live(Box::new(live));
            }
            // The game no longer plays out the same. Showing it as a replay keeps all of its keys.
            _ => *self = Self::open(Opening::Watch(playthrough.journal().clone()), now),
        }
    }
}
