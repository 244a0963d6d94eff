//! What a guest may do in a game that is not its own. All that is not listed here is refused.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use mlua::Value;

use super::{GoalGame, Host};
use crate::api::RuleKey;
use crate::game::Id;
use crate::language::{Message, message};
use crate::problem::Problem;
use crate::rules::handle::Handle;

/// The settings of `rules.snake` that are a bot's own.
pub const BOT_SETTINGS: &[&str] = &["bot", "color", "head_color", "tail_color"];

/// Decides what a guest may do in a game, and records what it was refused.
pub struct GuestPermissions {
    pub purpose: GuestPurpose,
    /// The first thing that was refused. It stays, so that `pcall` cannot hide it.
    pub refused: RefCell<Option<Problem>>,
    /// The rules that a bot's file has set as it loaded, which change nothing in the game.
    pub ignored: RefCell<BTreeSet<String>>,
}

/// Whether a guest is a goals file or a bot, which decides what it may do.
pub enum GuestPurpose {
    /// A goals file, with the game that is being checked.
    Goals(RefCell<Option<Rc<dyn GoalGame>>>),
    /// A bot, with the snake that it is steering.
    Bot(Cell<Option<Id>>),
}

impl GuestPermissions {
    pub fn check_read(&self, host: &Host, this: &Handle, field: &str) -> mlua::Result<()> {
        match (&self.purpose, this, field) {
            (GuestPurpose::Bot(_), Handle::Game, "kept") => {
                Err(self.refuse(host, message!("guest-cannot-use", code = "game.kept")))
            }
            _ => Ok(()),
        }
    }

    pub fn check_write(&self, host: &Host, this: &Handle, field: &str) -> mlua::Result<()> {
        let is_own_snake =
            matches!(&self.purpose, GuestPurpose::Bot(own) if own.get() == this.id());
        if is_own_snake && field == "color" {
            return Ok(());
        }
        let spelled = this.class().spelled(field);
        Err(self.refuse(host, message!("guest-cannot-change", code = spelled)))
    }

    pub fn check_call(&self, host: &Host, this: &Handle, method: &str) -> mlua::Result<()> {
        match (this, method) {
            (Handle::Play, _)
            | (Handle::Snake(_), "holds")
            | (
                Handle::Grid,
                "is_free" | "is_safe" | "near_head" | "random_free" | "random_fair" | "neighbor"
                | "food_at" | "creature_at" | "get" | "find",
            ) => Ok(()),
            _ => {
                let variable = this.class().variable;
                Err(self.refuse(
                    host,
                    message!("guest-cannot-use", code = format!("{variable}:{method}")),
                ))
            }
        }
    }

    /// Checks an assignment to `rules`.
    pub fn check_rule(&self, host: &Host, path: &[RuleKey], value: &Value) -> mlua::Result<()> {
        let is_bot = matches!(self.purpose, GuestPurpose::Bot(_));
        let spelled = crate::api::spelled(path);
        if is_bot && !host.is_playing() {
            // The assignment goes to the bot's own copy of the rules.
            if !is_for_own_snake(path, value) {
                self.ignored.borrow_mut().insert(spelled);
            }
            return Ok(());
        }
        let sentence = if is_bot && is_for_own_snake(path, value) {
            message!("guest-cannot-change-in-play", code = spelled)
        } else {
            message!("guest-cannot-change", code = spelled)
        };
        Err(self.refuse(host, sentence))
    }

    /// Records a refusal, and returns its error. The sentence says what this guest cannot do.
    pub fn refuse(&self, host: &Host, sentence: Message) -> mlua::Error {
        let allowed = match self.purpose {
            GuestPurpose::Goals(_) => message!("guest-goals-may"),
            GuestPurpose::Bot(_) => message!("guest-bot-may"),
        };
        let problem = host.problem_here(allowed.then(sentence));
        self.refused.borrow_mut().get_or_insert(problem.clone());
        problem.into()
    }
}

fn is_for_own_snake(path: &[RuleKey], value: &Value) -> bool {
    let is_own = |name: Option<&str>| name.is_some_and(|name| BOT_SETTINGS.contains(&name));
    match (path, value) {
        ([first, ..], _) if first.name() != Some("snake") => false,
        ([_], Value::Table(table)) => table
            .pairs::<String, Value>()
            .all(|entry| entry.is_ok_and(|(name, _)| is_own(Some(&name)))),
        ([_, setting, ..], _) => is_own(setting.name()),
        _ => false,
    }
}
