//! Lets a goal's `check` play. The check looks at the game's world from a Lua state of its own, so
//! for each thing that it plays, the world goes back to the game and is then lent again.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use super::run::{ADDED_LUA, GoalRun, PlayError};
use crate::language::{Message, message};
use crate::limits;
use crate::live_lua;
use crate::rules::guest::Guest;
use crate::rules::host::{GoalCommand, GoalGame, Host, PastEvent};

/// What a fresh game counts as against the limit on a goal's steps.
const STEPS_FOR_A_RESTART: usize = 100;

/// Carries out the `play:` calls of one goal's `check` on that goal's game.
pub struct GoalPlayer {
    guest: Rc<Guest>,
    run: RefCell<GoalRun>,
    steps_asked_for: Cell<usize>,
    /// The error that stopped the game. It is kept here, so that `pcall` cannot hide it.
    error: RefCell<Option<PlayError>>,
}

impl GoalPlayer {
    pub fn new(guest: Rc<Guest>, run: GoalRun) -> Self {
        Self {
            guest,
            run: RefCell::new(run),
            steps_asked_for: Cell::new(0),
            error: RefCell::new(None),
        }
    }

    pub fn run(&self) -> Ref<'_, GoalRun> {
        self.run.borrow()
    }

    pub fn take_error(&self) -> Option<PlayError> {
        self.error.take()
    }

    /// Lends the game's world to the check.
    pub fn lend(&self) {
        self.guest.begin_visit(self.run().host());
    }

    pub fn take_back(&self) {
        self.guest.end_visit(self.run().host());
    }

    fn count_steps(&self, play: &GoalCommand) -> mlua::Result<()> {
        let steps = match play {
            GoalCommand::Restart(_) => STEPS_FOR_A_RESTART,
            _ => 1,
        };
        self.steps_asked_for.update(|before| before + steps);
        if self.steps_asked_for.get() > limits::GOAL_STEPS {
            let sentence = message!("goals-file-long-check", limit = limits::GOAL_STEPS);
            return Err(self.mistake(sentence));
        }
        Ok(())
    }

    fn mistake(&self, sentence: Message) -> mlua::Error {
        self.guest.host.problem_here(sentence).into()
    }
}

/// Gives the check a copy of `game.kept` as it is now.
pub fn copy_kept(check: &Host) -> mlua::Result<()> {
    check
        .kept
        .fill_with(check.lua(), &check.world.borrow().kept)
}

impl GoalGame for GoalPlayer {
    fn play(&self, play: &GoalCommand) -> mlua::Result<bool> {
        let stopped = || mlua::Error::runtime("this goal's game has stopped");
        if self.error.borrow().is_some() {
            return Err(stopped());
        }
        self.count_steps(play)?;
        self.take_back();
        let played = live_lua::with_saved_budget(|| self.run.borrow_mut().play(play));
        if matches!(play, GoalCommand::Restart(_)) {
            self.guest.forget_rules();
        }
        self.lend();
        copy_kept(&self.guest.host)?;
        played.map_err(|error| match error {
            PlayError::Problem(problem) if problem.file == ADDED_LUA => {
                self.mistake(message!("goals-file-added-lua").then(problem.sentence))
            }
            error => {
                self.error.replace(Some(error));
                stopped()
            }
        })
    }

    fn history(&self) -> Ref<'_, [PastEvent]> {
        Ref::map(self.run(), GoalRun::history)
    }
}
