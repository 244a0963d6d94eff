//! What goes into the engine, and what comes out of it. [`super::wire`] writes all of it as bytes.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use super::jobs::{Answer, Findings, Job, JobId, JobResult, Preview, Task};
use super::{Day, Journal, Recovery, SharedVersion, View, WhatIf, wire};
use crate::clock::Moment;
use crate::game::bots::BotKind;
use crate::game::{Direction, Event, Kept, PlayerButton, Turns};
use crate::problem::Problem;
use crate::source::{Origin, Version};

/// What a session starts with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opening {
    Play {
        version: Version,
        options: Options,
    },
    Watch(Journal),
    /// Goes on, paused, from the end of a game whose session was lost.
    Resume {
        journal: Journal,
        options: Options,
        is_practice: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// For every game that a person starts; a new one each time if `None`.
    pub seed: Option<u64>,
    pub bot: Option<BotKind>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// A press that is over at once, such as a swipe.
    Turn {
        seat: usize,
        direction: Direction,
    },
    Key(PlayerButton, KeyMotion),
    /// Starts, pauses, goes on or plays again.
    Toggle,
    Pause,
    /// It lets go of every key too.
    LostFocus,
    Restart,
    /// The only way in which files reach a session.
    Revise(Revision),
    /// Leaves the game, and shows a replay.
    Watch(Journal, RevisionNumber),
    /// Hands the snake to a bot, or takes it back.
    SwitchBot,
    SlowMotion(bool),
    Scrub(u64),
    StepBack,
    StepForward,
    /// The answer to [`Notice::Began`]. A game that has yet to move starts again, if it matters.
    Surroundings(Surroundings),
    /// Answered by [`Notice::Journal`].
    AskForJournal,
}

impl Command {
    /// The window sends the others by itself, as when a lost session has been replaced.
    pub fn is_the_users(&self) -> bool {
        match self {
            Self::Revise(revision) => revision.kind != RevisionKind::Restored,
            other => !matches!(other, Self::Surroundings(_)),
        }
    }
}

/// The open game's files after one change. The workspace makes them, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revision {
    pub number: RevisionNumber,
    pub kind: RevisionKind,
    pub files: Version,
}

/// A frame has one too, so the workspace knows whether it tells of the files as they are now.
/// The files that a session opens with are number 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RevisionNumber(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RevisionKind {
    /// Other rules, and a new game.
    Opened,
    /// The same game goes on under these files, even if they are now in another place.
    Saved,
    /// A value is being dragged. These rules play, but they are not stored.
    Dragged,
    /// The stored files again, after a drag was called off or the session was lost.
    Restored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KeyMotion {
    Down,
    /// The keyboard's own, while a key is held. It counts only in turns.
    Repeat,
    Up,
}

/// What a game needs from a disk and a calendar, which the engine has not got.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Surroundings {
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

/// What live play has done to `game.kept` since the last of these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptChange {
    pub owner: KeptOwner,
    pub before: Arc<Kept>,
    pub after: Arc<Kept>,
}

/// All that has come from the engine since the window last asked.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct News {
    /// The newest, if there is a new one.
    pub frame: Option<Frame>,
    pub notices: Vec<Notice>,
    pub results: Vec<JobResult>,
}

impl News {
    /// A window that is not drawing must not make events pile up.
    const MOST_NOTICES: usize = 20_000;

    pub fn is_empty(&self) -> bool {
        self.frame.is_none() && self.notices.is_empty() && self.results.is_empty()
    }

    pub fn add(&mut self, mut later: Self) {
        if later.frame.is_some() {
            self.frame = later.frame;
        }
        if self.notices.len() > Self::MOST_NOTICES {
            let is_event = |notice: &Notice| matches!(notice, Notice::Happened(_));
            later.notices.retain(|notice| !is_event(notice));
        }
        self.notices.extend(later.notices);
        self.results.extend(later.results);
    }
}

/// All that the window shows at one moment.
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
    /// Keys that the next step will obey.
    pub next_turns: Turns,
    /// That of `files`. `None` while a newer one waits to be loaded.
    pub revision: Option<RevisionNumber>,
    /// The files as they are now, good or bad, with all that they have turned out to require.
    pub files: SharedVersion,
    /// The last version that loaded, and the different one before it.
    pub good: SharedVersion,
    pub before: Option<SharedVersion>,
    pub problem: Option<Problem>,
    /// A slip in rules that play all the same.
    pub warning: Option<Problem>,
    pub last_step: u64,
    /// In order of step.
    #[serde(with = "wire::shared")]
    pub milestones: Arc<Vec<(u64, Milestone)>>,
    pub what_if: Option<Arc<WhatIf>>,
    /// Long work that is under way. Commands are answered all the while.
    pub busy: Option<Progress>,
    /// The step from which a replay is no longer the game that was recorded.
    pub differs_from: Option<u64>,
    pub plays_itself: bool,
    /// A person's key takes each step, and stepping back is an undo.
    pub is_in_turns: bool,
    pub is_slow: bool,
    pub is_practice: bool,
    pub is_replay: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// For the first key, or in turns for the next.
    Waiting,
    /// Play goes on at this time.
    Ready(Moment),
    Playing,
    Paused,
    Over,
}

/// Something worth a mark on the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Milestone {
    Meal,
    Save,
    Death,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub work: LongWork,
    /// In steps.
    pub done: u64,
    pub total: u64,
}

impl Progress {
    /// From 0 to 1.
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
}

/// Something that happens once.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    Began,
    Happened(Event),
    /// With what changed, in words.
    Saved(Vec<String>),
    /// The session was lost to a fault of its own, and a new one has taken its place.
    Recovered(Recovery),
    Problem(Problem),
    Warning(Problem),
    Finished(GameResult),
    Kept(KeptChange),
    /// Of this game, or of the one before it if this has yet to start.
    Journal(Journal),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    #[serde(with = "wire::shared")]
    pub view: Arc<View>,
    pub version: Arc<Version>,
    /// A bot, a rewind, slow motion or a change of rules had a hand in it.
    pub is_practice: bool,
}
