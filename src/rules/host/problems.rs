//! Turns what stopped a script into a problem, at a line of that script's own files.

use std::sync::Arc;

use super::{GuestPurpose, Host};
use crate::advice::{self, ScriptError, ScriptStop, StopCause};
use crate::api::goals::GOAL;
use crate::language::Message;
use crate::live_lua::Runaway;
use crate::problem::Problem;
use crate::rules::trace::{ErrorTrace, RaisedProblem};
use crate::source::SourceFile;

impl Host {
    pub fn explain(&self, error: &mlua::Error, runaway: Option<Runaway>) -> Problem {
        let trace = ErrorTrace::of(error);
        let files = self.loader.files();
        let places = trace.places(&files);
        let game_work = self.unpaid_work.take().filter(|_| places.is_empty());
        let kind = if let Some(game_work) = game_work {
            StopCause::Chore(game_work)
        } else if let Some(runaway) = runaway {
            StopCause::Runaway(runaway)
        } else if let mlua::Error::MemoryError(_) = trace.root {
            StopCause::Runaway(Runaway::Memory)
        } else if let Some(RaisedProblem(problem)) = trace.root.downcast_ref() {
            return problem.clone();
        } else if let Some(mistake) = trace.root.downcast_ref::<ScriptError>() {
            StopCause::Mistake(mistake)
        } else {
            StopCause::Lua(trace.bare_message(&files))
        };
        let is_in_old_code = places
            .first()
            .is_some_and(|(file, _)| self.loader.is_old(file));
        let own_globals: &[&str] = match self
            .permissions
            .get()
            .map(|permissions| &permissions.purpose)
        {
            Some(GuestPurpose::Goals(_)) => &[GOAL],
            _ => &[],
        };
        advice::explain(
            &self.loader.version(),
            &ScriptStop {
                kind,
                places,
                is_in_old_code,
                own_globals,
            },
        )
    }

    /// Makes a problem at the line that has called into Rust.
    pub fn problem_here(&self, sentence: Message) -> Problem {
        let running = self.running_line();
        let (file, line) = running.unwrap_or_else(|| (self.loader.version().main.clone(), 1));
        Problem::new(&file, line, sentence)
    }

    /// The line of the script's own files that has called into Rust, if one has.
    pub fn running_line(&self) -> Option<(Arc<SourceFile>, usize)> {
        let place_at = |level| {
            self.lua().inspect_stack(level, |frame| {
                let file = self
                    .loader
                    .file_called(frame.source().source?.strip_prefix('=')?)?;
                Some((file, frame.current_line()?))
            })
        };
        (1..).map_while(place_at).flatten().next()
    }
}
