//! Standard error. Whatever came from a user is made harmless on its way there.

use std::io::Write;

use anstyle::{AnsiColor, Style};

use crate::game::Event;
use crate::problem::Problem;
use crate::text::harmless;

const PLACE: Style = AnsiColor::Red.on_default().bold();

/// `anstream` drops the colours for a pipe and for `NO_COLOR`. A closed stream is no reason to stop.
fn write(line: &str) {
    _ = writeln!(anstream::stderr(), "{line}");
}

pub fn note(text: &str) {
    write(&harmless(text));
}

pub fn problem(problem: &Problem) {
    let (text, place) = (
        problem.to_string(),
        format!("{}:{}:", problem.file, problem.line),
    );
    write(&format!("{PLACE}{place}{PLACE:#}{}", &text[place.len()..]));
}

/// Passes on what a script printed.
pub fn printed<'a>(events: impl IntoIterator<Item = &'a Event>) {
    for event in events {
        if let Event::Printed(line) = event {
            note(line);
        }
    }
}
