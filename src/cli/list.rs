//! `moonsnake list` prints the built-in modes, mods, bots and lessons.

use super::{Done, output};
use crate::source::builtin;

pub fn execute() -> Done {
    for script in builtin::all() {
        let name = script.name;
        let kind = script.kind.word();
        output::print(&format!("{name:<11} {kind:<7} {}", script.summary()))?;
    }
    Ok(())
}
