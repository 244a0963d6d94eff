//! What goes into the engine, and what comes out of it. [`super::wire`] writes all of it as bytes.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use super::jobs::{Answer, Job, JobId, JobResult, PlotData, Preview, Task};
use super::marking::GoalJournal;
use super::why::{Course, Question, StepExplanation, WhyAnswer};
use super::{Day, Journal, Recovery, SharedVersion, View, WhatIf, wire};
use crate::clock::Moment;
use crate::game::bots::BotKind;
use crate::game::{Cell, Direction, Event, Kept, PlayerButton, Prompt, Ticket, Turns};
use crate::language::Message;
use crate::problem::Problem;
use crate::source::{Origin, Version};

/// What a new session does first: play some rules, show a replay, or resume a lost game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opening {
    Play {
        version: Version,
        options: PlayOptions,
    },
    Watch(Journal),
    /// The session goes on, paused, from the end of a game whose session was lost.
    Resume {
        journal: Journal,
        options: PlayOptions,
        is_practice: bool,
    },
}

/// The choices from the command line that hold for every live game of a session.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayOptions {
    /// The seed of every game that a person starts. If `None`, each gets a new one.
    pub seed: Option<u64>,
    pub bot: Option<BotKind>,
}

/// Something that the window tells a session to do, such as to press a key, pause or load a save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Turns a snake by a press that is over at once, such as a swipe.
    Turn {
        seat: usize,
        direction: Direction,
    },
    Key(PlayerButton, KeyMotion),
    Click(Cell),
    /// The pointer has moved to this cell, or has left the board.
    Point(Option<Cell>),
    /// Closes the open prompt, with the position of a choice if it has any.
    Answer(Ticket, usize),
    /// Starts, pauses, goes on or plays again.
    Toggle,
    /// Starts a game that is waiting, after a countdown.
    GetReady,
    Pause,
    /// Pauses a person's game, and releases every key.
    LostFocus,
    Restart,
    /// Gives the session new files. This is the only way in which files reach a session.
    Revise(Revision),
    /// Leaves the game, and shows a replay.
    Watch(Journal, RevisionNumber),
    /// Hands the snake to a bot, or takes it back.
    SwitchBot,
    SlowMotion(bool),
    /// Whether a person's game is to be played in turns, even if its rules go by the clock.
    WaitForKeys(bool),
    Scrub(u64),
    /// Shows a step that an answer has pointed to. Unlike after [`Self::Scrub`], a key does not play
    /// on from there: it goes back to where the user was.
    LookAt(u64),
    StepBack,
    StepForward,
    /// Answers [`Notice::Began`]. A game that has yet to move starts again if this changes it.
    SavedData(SavedData),
    /// The session answers with [`Notice::Journal`].
    AskForJournal,
    /// Whether frames are to explain the step on screen.
    Explain(bool),
    /// Pauses the game. The session answers with [`Notice::Answered`].
    Ask(Question, Course),
    /// Shows a goal's game, until this is `None` or new files come. The user's own game waits.
    ShowGoal(Option<GoalJournal>),
}

impl Command {
    /// Whether the user caused this command. The window sends some by itself, as when a lost
    /// session has been replaced.
    pub fn is_from_user(&self) -> bool {
        match self {
            Self::Revise(revision) => revision.kind != RevisionKind::Restored,
            other => !matches!(
                other,
                Self::SavedData(_) | Self::Explain(_) | Self::WaitForKeys(_) | Self::Point(_)
            ),
        }
    }

    /// Whether this command steers the game or sets it going.
    pub fn plays(&self) -> bool {
        matches!(
            self,
            Self::Turn { .. }
                | Self::Key(_, KeyMotion::Down | KeyMotion::Repeat)
                | Self::Click(_)
                | Self::Answer(..)
                | Self::Toggle
                | Self::GetReady
                | Self::SwitchBot
        )
    }

    /// Whether this command moves along the timeline.
    pub fn travels(&self) -> bool {
        matches!(
            self,
            Self::Scrub(_) | Self::LookAt(_) | Self::StepBack | Self::StepForward | Self::Restart
        )
    }
}

/// The open game's files after one change, as the workspace sends them to the engine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revision {
    pub number: RevisionNumber,
    pub kind: RevisionKind,
    pub files: Version,
}

/// The number of a revision, by which the workspace knows whether a frame shows its newest files.
/// The files that a session opens with are number 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RevisionNumber(pub u64);

/// Why the workspace has sent a revision, which decides whether the game goes on or starts anew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RevisionKind {
    /// The user has opened other rules, so a new game starts.
    Opened,
    /// The same game goes on under these files, even if they are now in another place.
    Saved,
    /// A value is being dragged. These rules play, but they are not stored.
    Dragged,
    /// These are the stored files again, after a drag was called off or the session was lost.
    Restored,
}

/// Whether a key has gone down, has been repeated or has come up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KeyMotion {
    Down,
    /// The keyboard has repeated a key that is held. This counts only in a game in turns.
    Repeat,
    Up,
}

/// The stored `game.kept` and today's date, which the window sends because the engine has no disk
/// or calendar.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedData {
    pub owner: KeptOwner,
    pub kept: Arc<Kept>,
    pub today: Day,
}

/// The rules file that a `game.kept` belongs to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptOwner {
    pub name: String,
    pub origin: Origin,
}

impl KeptOwner {
    pub fn of(version: &Version) -> Self {
        Self {
            name: version.main.name.clone(),
            origin: version.main.origin.clone(),
        }
    }
}

/// A change that live play has made to `game.kept`, for the window to store.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptChange {
    pub owner: KeptOwner,
    pub before: Arc<Kept>,
    pub after: Arc<Kept>,
}

/// All that has come from the engine since the window last asked.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EngineOutput {
    /// The newest frame, if it has changed.
    pub frame: Option<Frame>,
    pub notices: Vec<Notice>,
    pub results: Vec<JobResult>,
}

impl EngineOutput {
    /// A window that is not drawing must not make events pile up.
    const MAX_NOTICES: usize = 20_000;

    pub fn is_empty(&self) -> bool {
        self.frame.is_none() && self.notices.is_empty() && self.results.is_empty()
    }

    pub fn add(&mut self, mut later: Self) {
        if later.frame.is_some() {
            self.frame = later.frame;
        }
        if self.notices.len() > Self::MAX_NOTICES {
            let is_event = |notice: &Notice| matches!(notice, Notice::Happened(_));
            later.notices.retain(|notice| !is_event(notice));
        }
        self.notices.extend(later.notices);
        self.results.extend(later.results);
    }
}

/// All that the window shows at one moment: a view of the game, and the state of the session.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    #[serde(with = "wire::shared")]
    pub view: Arc<View>,
    /// The view before the latest step, if things should glide from it.
    #[serde(with = "wire::shared::optional_view")]
    pub glided_from: Option<Arc<View>>,
    pub stepped_at: Moment,
    pub step_time: Duration,
    pub phase: Phase,
    /// The prompt that the game is waiting on. Only a person in live play is prompted.
    pub prompt: Option<Prompt>,
    /// The turns that the next step will take.
    pub next_turns: Turns,
    /// The revision that `files` came from. `None` while a newer one waits to be loaded.
    pub revision: Option<RevisionNumber>,
    /// The files as they are now, good or bad, with all that they have turned out to require.
    pub files: SharedVersion,
    /// The last version that loaded.
    pub good: SharedVersion,
    /// The version before `good` that had different code.
    pub before: Option<SharedVersion>,
    pub problem: Option<Problem>,
    /// A likely mistake in rules that play all the same.
    pub warning: Option<Problem>,
    pub last_step: u64,
    /// Each milestone with its step, in order of step.
    #[serde(with = "wire::shared")]
    pub milestones: Arc<Vec<(u64, Milestone)>>,
    pub what_if: Option<Arc<WhatIf>>,
    /// What [`Command::Explain`] last said.
    pub is_explaining: bool,
    /// The explanation of the view, or for a moment that of the view before it.
    pub explanation: Option<Arc<StepExplanation>>,
    /// The step that was on screen before an answer moved the timeline.
    pub asked_at: Option<u64>,
    /// The title of the goal whose game is on show.
    pub goal_title: Option<Message>,
    /// The long work that is under way, if any. The session still answers commands meanwhile.
    pub busy: Option<Progress>,
    /// The step from which a replay is no longer the game that was recorded.
    pub differs_from: Option<u64>,
    pub plays_itself: bool,
    /// Whether each step waits for a person's key. Stepping back is then an undo.
    pub is_in_turns: bool,
    /// What [`Command::WaitForKeys`] last said.
    pub waits_for_keys: bool,
    /// Whether a click on the board would now go to the rules.
    pub takes_clicks: bool,
    pub is_slow: bool,
    pub is_practice: bool,
    pub is_replay: bool,
}

/// Whether the game on screen is waiting, counting down, playing, paused or over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The game waits for the first key, or in turns for the next one.
    Waiting,
    /// Play goes on at this time.
    Ready(Moment),
    Playing,
    Paused,
    Over,
}

/// A meal, a save or a death, which the timeline shows as a mark at its step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Milestone {
    Meal,
    Save,
    Death,
}

/// How far a session has got with some long work, for a progress bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub work: LongWork,
    /// `done` and `total` count steps.
    pub done: u64,
    pub total: u64,
}

impl Progress {
    /// The part that is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        (self.done as f32 / self.total.max(1) as f32).min(1.0)
    }
}

/// Why a game is being played again from its journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LongWork {
    OpeningReplay,
    Rewinding,
    WhatIf,
    PlayingOn,
    Explaining,
}

/// Something that has happened in a session, which the window is told once and not in every frame.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    /// A new game has started.
    Began,
    Happened(Event),
    /// A save has taken over. The sentences say what it changed.
    Saved(Vec<Message>),
    /// The session was lost to a fault of its own, and a new one has taken its place.
    Recovered(Recovery),
    Problem(Problem),
    Warning(Problem),
    Finished(GameResult),
    Kept(KeptChange),
    Answered(WhyAnswer),
    /// This is the journal of the current game, or of the one before it if no step has been taken
    /// yet.
    Journal(Journal),
}

/// A game that has ended, with what the window needs to record its score.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    #[serde(with = "wire::shared")]
    pub view: Arc<View>,
    pub version: Arc<Version>,
    /// Whether a bot, a rewind, slow motion or a change of rules has affected the game.
    pub is_practice: bool,
}
