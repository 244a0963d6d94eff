//! One `goal { … }`, checked as it is declared.

use mlua::{Function, Table, Value};

use crate::advice::{ValueError, WantedValue, as_code};
use crate::api::goals::GOAL_FIELDS;
use crate::game::Text;
use crate::language::{Message, message};
use crate::limits;
use crate::rules::host::GoalCommand;
use crate::rules::read;
use crate::text::{nearest, one_line};

/// One task from a `goals.lua`: its title, its hint and the function that checks it.
pub struct Goal {
    pub title: Text,
    pub hint: Option<Text>,
    /// What its `score`, `feed`, `press` and `moves` play before the check is asked.
    pub(super) set_up: Vec<GoalCommand>,
    pub(super) check: Function,
}

impl Goal {
    /// Reads a goal's table. Fails with a sentence for the teacher.
    pub(super) fn read(value: &Value) -> Result<Self, Message> {
        let Value::Table(table) = value else {
            return Err(message!(
                "goals-file-no-table",
                example = message!("goals-file-example")
            ));
        };
        check_names(table)?;
        let title = match table.raw_get(1) {
            Ok(title @ Value::String(_)) => read::text(&title)
                .map_err(|value_error| value_error.about(message!("subject-goal-title")))?,
            _ => {
                return Err(message!(
                    "goals-file-no-title",
                    example = message!("goals-file-example")
                ));
            }
        };
        let Ok(check) = table.raw_get("check") else {
            return Err(message!(
                "goals-file-no-check",
                example = message!("goals-file-example")
            ));
        };
        let score = field(table, "score", read::score)?;
        let foods = field(table, "feed", names)?.unwrap_or_default();
        let keys = field(table, "press", names)?.unwrap_or_default();
        let moves = field(table, "moves", read::moves)?.unwrap_or_default();
        if foods.len() + keys.len() + moves.len() > limits::GOAL_STEPS {
            return Err(message!(
                "goals-file-long-set-up",
                limit = limits::GOAL_STEPS
            ));
        }
        let mut set_up = Vec::from_iter(score.map(GoalCommand::SetScore));
        set_up.extend(foods.into_iter().map(GoalCommand::Feed));
        set_up.extend(keys.into_iter().map(GoalCommand::Press));
        set_up.extend(moves.into_iter().map(GoalCommand::Move));
        Ok(Self {
            title,
            hint: field(table, "hint", read::text)?,
            set_up,
            check,
        })
    }
}

fn check_names(table: &Table) -> Result<(), Message> {
    let known = || GOAL_FIELDS.iter().map(|field| field.name);
    let keys = table.pairs::<Value, Value>().flatten().map(|(key, _)| key);
    let names = keys
        .filter(|key| key.as_integer() != Some(1))
        .map(|key| key.as_string().map(|name| read::start_of(name, 40)));
    let is_unknown = |name: &Option<String>| !known().any(|known| Some(known) == name.as_deref());
    // Lua's own order differs between runs, and the first error found must not.
    let Some(unknown) = names.filter(is_unknown).min() else {
        return Ok(());
    };
    let Some(name) = unknown else {
        return Err(message!(
            "goals-file-value-without-name",
            example = message!("goals-file-example")
        ));
    };
    let advice = match nearest(&name, known()) {
        Some(guess) => message!("advice-did-you-mean", meant = guess),
        None => {
            message!(
                "unknown-names-allowed",
                names = Message::all_of(known().map(as_code))
            )
        }
    };
    Err(message!("goals-file-unknown-name", name = one_line(&name, 40)).then(advice))
}

fn field<T>(
    table: &Table,
    name: &str,
    read: impl FnOnce(&Value) -> Result<T, ValueError>,
) -> Result<Option<T>, Message> {
    let Ok(Some(value)) = table.raw_get(name) else {
        return Ok(None);
    };
    let value = read(&value)
        .map_err(|value_error| value_error.about(message!("subject-goal-field", name)))?;
    Ok(Some(value))
}

/// One name on its own counts as a list.
fn names(value: &Value) -> Result<Vec<Text>, ValueError> {
    match value {
        Value::String(_) => Ok(vec![read::text(value)?]),
        Value::Table(list) => (list.sequence_values().flatten())
            .take(limits::GOAL_STEPS + 1)
            .map(|name| read::text(&name))
            .collect(),
        other => Err(read::wrong_type(WantedValue::Table, other)),
    }
}
