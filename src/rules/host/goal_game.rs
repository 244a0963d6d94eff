//! What a goal's `check` needs of the game that it plays.

use std::cell::Ref;

use crate::game::{Cell, Direction, Event, Text};

/// One thing that a goal does to its game, such as to feed the snake or press a key.
#[derive(Clone)]
pub enum GoalCommand {
    SetScore(i64),
    Feed(Text),
    Press(Text),
    /// One step, in which the open menu is answered with this choice.
    Answer(Text),
    Click(Cell),
    /// One step, with this key or with none.
    Move(Option<Direction>),
    /// One step, with the snake out of harm's way.
    Wait,
    Meet(Text),
    Restart(Restart),
}

/// How a goal begins a fresh game of the pupil's rules.
#[derive(Clone)]
pub enum Restart {
    OnSeed(u64),
    /// A game on this seed, with this Lua run after the pupil's.
    With(Text, u64),
    /// A game of classic on this seed, in which the pupil's file is only the bot.
    AsBot(u64),
}

/// An event, and the step in which it happened.
pub struct PastEvent {
    pub step: u64,
    pub event: Event,
}

/// The game that a goal's `check` plays. It is a script of its own, so the goals' host knows it
/// only through this trait.
pub trait GoalGame {
    /// Does one thing to the game, and says whether it could. It cannot once the game is over, or
    /// if the snake is shut in.
    fn play(&self, play: &GoalCommand) -> mlua::Result<bool>;
    /// All that has happened since the game began.
    fn history(&self) -> Ref<'_, [PastEvent]>;
}
