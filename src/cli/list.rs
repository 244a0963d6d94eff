//! `moonsnake list` prints the built-in modes, mods, bots and lessons.

use super::{CommandResult, output};
use crate::source::builtin;

pub fn execute() -> CommandResult {
    for script in builtin::all() {
        let name = script.name;
        let kind = script.kind.word();
        output::print(&format!("{name:<11} {kind:<7} {}", script.summary()))?;
    }
    Ok(())
}
