//! A `goals.lua`, loaded as a guest, and what it makes of a pupil's rules.

mod goal;
mod goal_player;
mod run;
mod ways;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

pub use goal::Goal;
use goal_player::GoalPlayer;
use mlua::{Lua, Value};
pub use run::GoalRecording;
use run::{GoalRun, PlayError};
use serde::{Deserialize, Serialize};

use super::guest::Guest;
use super::handle::Handle;
use super::host::{GoalGame, GuestPurpose, Host};
use super::read;
use super::trace::ErrorTrace;
use crate::advice::{MissingWork, ScriptError, no_speed_in_turns};
use crate::api::goals::{GOAL, GOAL_SEED};
use crate::language::{Message, message};
use crate::limits;
use crate::problem::Problem;
use crate::source::{Folder, SourceFile, Version, lesson};
use crate::text::one_line;

/// Whether a pupil's rules meet one goal, or what kept it from being judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GoalVerdict {
    Met,
    /// The goal is not met. A sentence says why, if there is more to say than the title does.
    NotMet(Option<Message>),
    /// The pupil's rules failed before the check.
    Problem(Problem),
    /// The check itself failed, which is the teacher's to mend.
    CheckFailed(Problem),
}

/// A loaded `goals.lua`, which can judge a pupil's rules by each of its goals.
pub struct Goals {
    /// Declared before `guest`, so that the goals' functions are dropped before their Lua state.
    list: Vec<Goal>,
    guest: Rc<Guest>,
    /// Whether the check has read a global that nothing sets. A `nil` may then be the check's own
    /// fault.
    has_read_unset_global: Rc<Cell<bool>>,
    /// How many instructions the next goal's game may spend.
    allowance: Cell<u64>,
    work_of_games: Cell<u64>,
}

impl Goals {
    pub fn load(file: &Arc<SourceFile>) -> Result<Self, Problem> {
        let file = lesson::current(file);
        // With no folder, `require` cannot come upon a pupil's file.
        let version = Version {
            folder: Folder::None,
            ..Version::around(file.clone())
        };
        let guest = Guest::new(
            Arc::new(version),
            GOAL_SEED,
            GuestPurpose::Goals(RefCell::default()),
        );
        let declared = Rc::new(RefCell::new(Vec::new()));
        let has_read_unset_global = Rc::new(Cell::new(false));
        let loaded = guest.run(|host| {
            offer_goal(host, declared.clone())?;
            watch_globals(host, has_read_unset_global.clone())?;
            host.loader.run_files()
        });
        let list = declared.take();
        loaded?;
        if list.is_empty() {
            let sentence = message!("goals-file-empty");
            return Err(Problem::new(file, 1, sentence));
        }
        Ok(Self {
            list,
            guest: Rc::new(guest),
            has_read_unset_global,
            allowance: Cell::new(limits::GOAL_INSTRUCTIONS),
            work_of_games: Cell::new(0),
        })
    }

    pub fn list(&self) -> &[Goal] {
        &self.list
    }

    /// The Lua instructions that the checks and their games have used.
    pub fn work_done(&self) -> u64 {
        self.guest.work_done() + self.work_of_games.get()
    }

    /// Plays the goal's own game of these rules, and asks its check. Fails if the rules do not load.
    pub fn judge(&self, goal: &Goal, rules: &Arc<Version>) -> Result<GoalVerdict, Problem> {
        let (goal_player, verdict) = self.play(goal, rules)?;
        let run = goal_player.run();
        self.work_of_games.update(|before| before + run.work_done());
        Ok(match verdict {
            Ok(GoalVerdict::NotMet(None)) => GoalVerdict::NotMet(run.what_went_wrong()),
            Ok(GoalVerdict::NotMet(Some(seen))) => {
                GoalVerdict::NotMet(Some(match run.why_cut_short() {
                    Some(why) => seen.then(why),
                    None => seen,
                }))
            }
            Ok(verdict) => verdict,
            Err(PlayError::Lacks(sentence)) => GoalVerdict::NotMet(Some(sentence)),
            Err(PlayError::Problem(problem)) => {
                // An endless loop would cost as much again in each goal that is left.
                if run.work_done() > limits::INSTRUCTIONS / 10 {
                    (self.allowance).set(limits::GOAL_INSTRUCTIONS_AFTER_A_RUNAWAY);
                }
                GoalVerdict::Problem(problem)
            }
        })
    }

    /// Plays the goal's game as [`Self::judge`] does, and returns how it went.
    pub fn record(&self, goal: &Goal, rules: &Arc<Version>) -> Result<GoalRecording, Problem> {
        let (goal_player, _) = self.play(goal, rules)?;
        Ok(goal_player.run().recording())
    }

    fn play(
        &self,
        goal: &Goal,
        rules: &Arc<Version>,
    ) -> Result<(Rc<GoalPlayer>, Result<GoalVerdict, PlayError>), Problem> {
        let mut run = GoalRun::start(rules, self.allowance.get())?;
        let set_up = set_up(goal, &mut run);
        let goal_player = Rc::new(GoalPlayer::new(self.guest.clone(), run));
        let verdict = set_up.and_then(|()| self.check(goal, &goal_player));
        Ok((goal_player, verdict))
    }

    fn check(&self, goal: &Goal, goal_player: &Rc<GoalPlayer>) -> Result<GoalVerdict, PlayError> {
        self.has_read_unset_global.set(false);
        self.set_game(Some(goal_player.clone()));
        goal_player.lend();
        let answer = self.guest.run(|host| self.ask(goal, host));
        goal_player.take_back();
        self.set_game(None);
        match goal_player.take_error() {
            Some(error) => Err(error),
            None => Ok(answer.unwrap_or_else(GoalVerdict::CheckFailed)),
        }
    }

    fn set_game(&self, game: Option<Rc<dyn GoalGame>>) {
        self.guest.forget_rules();
        if let GuestPurpose::Goals(current) = &self.guest.permissions().purpose {
            current.replace(game);
        }
    }

    fn ask(&self, goal: &Goal, host: &Host) -> mlua::Result<GoalVerdict> {
        goal_player::copy_kept(host)?;
        let play = host.handles.get(Handle::Play)?;
        match goal.check.call::<(Value, Value)>(play) {
            Ok((answer, _)) if means_yes(&answer) => Ok(GoalVerdict::Met),
            Ok((_, reason)) => {
                let reason = read::text(&reason).ok();
                let reason = reason.map(|reason| one_line(&reason, limits::TEXT));
                Ok(GoalVerdict::NotMet(reason.map(Into::into)))
            }
            Err(error) if self.has_read_unset_global.get() => Err(error),
            Err(error) => caused_by_the_work(host, &error).ok_or(error),
        }
    }
}

/// Lua takes 0 for true, but `return play:count("wrapped")` never means that.
fn means_yes(answer: &Value) -> bool {
    !matches!(
        answer,
        Value::Nil | Value::Boolean(false) | Value::Integer(0) | Value::Number(0.0)
    )
}

/// Plays a goal's set-up, and stops early if the game ends. A snake that is shut in has not met the
/// goal.
fn set_up(goal: &Goal, run: &mut GoalRun) -> Result<(), PlayError> {
    for play in &goal.set_up {
        if !run.play(play)? && !run.is_over() {
            return Err(PlayError::Lacks(run.what_went_wrong().unwrap_or_default()));
        }
    }
    Ok(())
}

fn offer_goal(host: &Host, declared: Rc<RefCell<Vec<Goal>>>) -> mlua::Result<()> {
    let declare = move |lua: &Lua, table: Value| {
        let host = Host::of(lua);
        let goal = if host.is_playing() {
            Err(message!("goals-file-goal-in-check"))
        } else if declared.borrow().len() == limits::GOALS {
            Err(message!("goals-file-too-many", limit = limits::GOALS))
        } else {
            Goal::read(&table)
        };
        let goal = goal.map_err(|sentence| host.problem_here(sentence))?;
        declared.borrow_mut().push(goal);
        Ok(())
    };
    let declare = host.lua().create_function(declare)?;
    host.environment.globals.raw_set(GOAL, declare)
}

fn watch_globals(host: &Host, has_read_unset: Rc<Cell<bool>>) -> mlua::Result<()> {
    let note = move |lua: &Lua, (_, name): (Value, Value)| {
        has_read_unset.set(true);
        let host = Host::of(lua);
        if host.is_playing() && name.as_string().is_some_and(|name| name == "play") {
            let sentence = message!("goals-file-no-play");
            return Err(host.problem_here(sentence).into());
        }
        Ok(())
    };
    let lua = host.lua();
    let metatable = lua.create_table_from([("__index", lua.create_function(note)?)])?;
    (host.sandbox).set_metatable(&host.environment.globals, Some(metatable))
}

/// The verdict for a sound check that has tripped over the pupil's work.
fn caused_by_the_work(host: &Host, error: &mlua::Error) -> Option<GoalVerdict> {
    let trace = ErrorTrace::of(error);
    if let Some(mistake) = trace.root.downcast_ref::<ScriptError>() {
        return Some(GoalVerdict::NotMet(
            MissingWork::in_mistake(mistake)?.sentence(),
        ));
    }
    let files = host.loader.files();
    let message = trace.bare_message(&files);
    if host.world.borrow().settings.is_in_turns
        && let Some(sentence) = no_speed_in_turns(message)
    {
        return Some(GoalVerdict::NotMet(Some(sentence)));
    }
    Some(GoalVerdict::NotMet(
        MissingWork::in_lua_error(message)?.sentence(),
    ))
}
