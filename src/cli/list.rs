//! `moonsnake list` prints the built-in modes, mods, bots and lessons.

use super::{CommandResult, columns, output};
use crate::language::tr;
use crate::source::builtin::{self, BuiltInKind};

pub fn execute() -> CommandResult {
    for script in builtin::all() {
        let name = script.name;
        let kind = columns::padded(&name_of(script.kind), 7);
        output::print(&format!("{name:<11} {kind} {}", script.summary()))?;
    }
    Ok(())
}

fn name_of(kind: BuiltInKind) -> String {
    match kind {
        BuiltInKind::Mode => tr!("command-list-mode"),
        BuiltInKind::Mod => tr!("command-list-mod"),
        BuiltInKind::Bot => tr!("command-list-bot"),
        BuiltInKind::Lesson => tr!("command-list-lesson"),
    }
}
