//! `moonsnake list`

use super::{Done, output};
use crate::source::builtin;

pub fn execute() -> Done {
    builtin::all().iter().try_for_each(|it| {
        output::print(&format!(
            "{:<11} {:<7} {}",
            it.name,
            it.kind.word(),
            it.summary()
        ))
    })
}
