//! One `goal { … }`, checked as it is declared.

use mlua::{Function, Table, Value};

use crate::advice::{ValueError, WantedValue};
use crate::api::goals::GOAL_FIELDS;
use crate::game::Text;
use crate::limits;
use crate::rules::host::GoalCommand;
use crate::rules::read;
use crate::text::{listed, nearest, one_line};

const EXAMPLE: &str = r#"`goal { "It is fast", check = function() return rules.speed > 10 end }`"#;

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
    pub(super) fn read(value: &Value) -> Result<Self, String> {
        let Value::Table(table) = value else {
            return Err(format!("A goal goes in curly brackets, as in {EXAMPLE}."));
        };
        check_names(table)?;
        let title = match table.raw_get(1) {
            Ok(title @ Value::String(_)) => {
                read::text(&title).map_err(|value_error| format!("A goal's title {value_error}"))?
            }
            _ => return Err(format!("A goal starts with its title, as in {EXAMPLE}.")),
        };
        let Ok(check) = table.raw_get("check") else {
            return Err(format!(
                "A goal needs a function to check it, as in {EXAMPLE}."
            ));
        };
        let score = field(table, "score", read::score)?;
        let foods = field(table, "feed", names)?.unwrap_or_default();
        let keys = field(table, "press", names)?.unwrap_or_default();
        let moves = field(table, "moves", read::moves)?.unwrap_or_default();
        if foods.len() + keys.len() + moves.len() > limits::GOAL_STEPS {
            return Err(format!(
                "This goal has too many foods, presses and moves: the limit is {}.",
                limits::GOAL_STEPS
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

fn check_names(table: &Table) -> Result<(), String> {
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
        return Err(format!(
            "After the title, each value needs a name, as in {EXAMPLE}."
        ));
    };
    let advice = match nearest(&name, known()) {
        Some(guess) => format!("Did you mean `{guess}`?"),
        None => {
            let quoted = known().map(|name| format!("`{name}`"));
            format!("It can have {}.", listed(quoted, "and"))
        }
    };
    Err(format!("A goal has no `{}`. {advice}", one_line(&name, 40)))
}

fn field<T>(
    table: &Table,
    name: &str,
    read: impl FnOnce(&Value) -> Result<T, ValueError>,
) -> Result<Option<T>, String> {
    let Ok(Some(value)) = table.raw_get(name) else {
        return Ok(None);
    };
    let value = read(&value).map_err(|value_error| format!("A goal's `{name}` {value_error}"))?;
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
