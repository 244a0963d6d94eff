//! What goes into a session, and what comes out of it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::engine::{Journal, Milestone, View, WhatIf};
use crate::game::bots::BotKind;
use crate::game::{Direction, Event, Turns};
use crate::problem::Problem;
use crate::source::Version;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// For every game that a person starts; a new one each time if `None`.
    pub seed: Option<u64>,
    pub bot: Option<BotKind>,
}

#[derive(Debug)]
pub enum Command {
    Turn {
        seat: usize,
        direction: Direction,
    },
    /// Starts, pauses, goes on or plays again.
    Toggle,
    Pause,
    LostFocus,
    Restart,
    /// Other rules, and a new game.
    Open(Version),
    /// The files that are playing have changed.
    Saved(Version),
    /// They were saved again with the same text.
    Touched,
    /// The same game goes on under another file: the user's own copy of a built-in.
    Adopt(Version),
    SwitchMod(String),
    /// Hands the snake to a bot, or takes it back.
    SwitchBot,
    SlowMotion(bool),
    Scrub(u64),
    StepBack,
    StepForward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// For the first key.
    Waiting,
    /// Play goes on at this time.
    Ready(Instant),
    Playing,
    Paused,
    Over,
}

/// All that the window shows at one moment.
#[derive(Clone, Debug)]
pub struct Frame {
    pub view: Arc<View>,
    /// The view before the latest step, if things should glide from it.
    pub glided_from: Option<Arc<View>>,
    pub stepped_at: Instant,
    pub step_time: Duration,
    pub phase: Phase,
    /// Keys that the next step will obey.
    pub next_turns: Turns,
    /// The files as they are now, good or bad.
    pub files: Arc<Version>,
    /// The last version that loaded, and the different one before it.
    pub good: Arc<Version>,
    pub before: Option<Arc<Version>>,
    pub problem: Option<Problem>,
    /// A slip in rules that play all the same.
    pub warning: Option<Problem>,
    pub last_step: u64,
    pub milestones: Arc<Vec<(u64, Milestone)>>,
    pub what_if: Option<Arc<WhatIf>>,
    pub plays_itself: bool,
    pub is_slow: bool,
    pub is_practice: bool,
    pub is_replay: bool,
}

/// Something that happens once.
#[derive(Debug)]
pub enum Notice {
    Began,
    Happened(Event),
    /// With what changed, in words.
    Saved(Vec<String>),
    Problem(Problem),
    Finished(GameResult),
    /// A game has made way for another.
    Left(Journal),
}

#[derive(Debug)]
pub struct GameResult {
    pub view: Arc<View>,
    pub version: Arc<Version>,
    /// A bot, a rewind, slow motion or a change of rules had a hand in it.
    pub is_practice: bool,
}
