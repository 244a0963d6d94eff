//! Which lines of the code are marked, and why.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::clock::Moment;
use crate::engine::protocol::Phase;
use crate::engine::{FileId, ViewId};
use crate::window::panels::State;
use crate::workspace::Editor;

const GLOW: Duration = Duration::from_millis(600);

/// Why a line of the code is highlighted.
pub enum LineMark {
    Problem,
    Changed,
    /// The line's function has just run. The glow fades from 1 to 0.
    Ran(f32),
}

/// Tracks which lines of the open editor have changed or have just run, for the margin to show.
#[derive(Default)]
pub struct LineMarks {
    seen: Option<Seen>,
    changed: BTreeSet<usize>,
    /// When each function last ran, by its lines.
    ran_at: HashMap<RangeInclusive<usize>, Moment>,
    lit_by: Option<ViewId>,
}

/// An editor, as the marks last saw it.
struct Seen {
    editor: u64,
    text: String,
    is_edited: bool,
    file: FileId,
}

impl Seen {
    fn is_still(&self, editor: &Editor) -> bool {
        self.editor == editor.id()
            && self.is_edited == editor.is_edited()
            && self.text == editor.text()
    }
}

impl LineMarks {
    pub fn update(&mut self, state: &State) {
        let editor = state.workspace.editors().open();
        if !self.seen.as_ref().is_some_and(|seen| seen.is_still(editor)) {
            self.seen = Some(Seen {
                editor: editor.id(),
                text: editor.text().to_owned(),
                is_edited: editor.is_edited(),
                file: FileId::of(editor.file()),
            });
            self.changed = editor.changed_lines();
            self.ran_at.clear();
        }

        let view = &state.frame.view;
        if state.frame.phase != Phase::Playing {
            // At rest, what ran in the step on screen stays lit.
            self.ran_at.clear();
        } else if self.lit_by == Some(view.id) {
            return;
        }
        self.lit_by = Some(view.id);
        if view.step == 0 || editor.is_edited() {
            return;
        }
        let file = self.seen.as_ref().map(|seen| seen.file);
        for run in view.functions_run.iter() {
            if Some(run.file) == file {
                self.ran_at.insert(run.line..=run.last_line, state.now);
            }
        }
    }

    pub fn of_line(&self, state: &State, line: usize) -> Option<LineMark> {
        if let Some(version) = state.workspace.editors().old_version() {
            return version
                .changed_lines
                .contains(&line)
                .then_some(LineMark::Changed);
        }
        if problem_line(state) == Some(line) {
            return Some(LineMark::Problem);
        }
        if self.changed.contains(&line) {
            return Some(LineMark::Changed);
        }
        let runs = self
            .ran_at
            .iter()
            .filter(|(lines, _)| lines.contains(&line));
        let latest = runs.map(|(_, &at)| at).max()?;
        let glow = 1.0 - state.now.since(latest).div_duration_f32(GLOW);
        (glow > 0.0).then_some(LineMark::Ran(glow))
    }
}

/// Typing may have moved the line, so then none is marked.
fn problem_line(state: &State) -> Option<usize> {
    let editor = state.workspace.editors().open();
    let problem = state.problem_or_warning()?;
    let is_here = problem.file == editor.file().name && !problem.code.is_empty();
    (is_here && !editor.is_edited()).then_some(problem.line)
}
