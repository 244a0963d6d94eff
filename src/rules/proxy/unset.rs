//! `rules.snake.color = gold` gives the rule `nil`, which would bring its default back in silence.

use mlua::Value;

use crate::advice::ScriptError;
use crate::api::RuleKey;
use crate::rules::host::Host;
use crate::source::bare_names::{self, BareName, GivenTo};

/// Fails if the assignment that is being made now has a name that nothing sets as a value.
pub fn check(host: &Host, key: &RuleKey, value: &Value) -> mlua::Result<()> {
    if !(value.is_nil() || value.is_table()) {
        return Ok(());
    }
    let version = host.loader.version();
    let is_unset = |bare: &BareName| {
        let global = host.environment.globals.raw_get::<Value>(&*bare.name);
        global.is_ok_and(|global| global.is_nil())
    };
    if !version
        .files()
        .flat_map(|file| file.bare_names())
        .any(is_unset)
    {
        return Ok(());
    }
    let Some((file, line)) = assigning_line(host) else {
        return Ok(());
    };
    let Some(file) = host.loader.file_called(&file) else {
        return Ok(());
    };
    let is_this_assignment = |bare: &&BareName| match &bare.given_to {
        GivenTo::Field(field) => value.is_nil() && bare.line == line && *field == key.to_string(),
        GivenTo::TableOfRules { closing_line } => value.is_table() && *closing_line == line,
    };
    for bare in file.bare_names().iter().filter(is_this_assignment) {
        let mut others = version.files().filter(|other| other.name != file.name);
        if is_unset(bare)
            && !others.any(|other| bare_names::uses_otherwise(&other.text, &bare.name))
        {
            return Err(ScriptError::UnsetGlobal {
                name: bare.name.clone(),
                line: bare.line,
            }
            .into());
        }
    }
    Ok(())
}

/// Lua's name for the file that is making the assignment, and the line in it.
fn assigning_line(host: &Host) -> Option<(String, usize)> {
    host.lua().inspect_stack(1, |frame| {
        let file = frame.source().source?.strip_prefix('=')?.to_owned();
        Some((file, frame.current_line()?))
    })?
}
