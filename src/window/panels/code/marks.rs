//! Which lines of the code are marked, and why.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use crate::clock::Moment;
use crate::engine::protocol::Phase;
use crate::engine::why::StepExplanation;
use crate::language::Message;
use crate::window::panels::State;
use crate::workspace::Editor;

const GLOW: Duration = Duration::from_millis(600);

/// Why a line of the code is highlighted.
pub enum LineMark {
    Problem,
    /// The answer to a question, or an entry in the story, points to the line.
    PointedTo,
    Changed,
    /// The line has just run. The glow fades from 1 to 0.
    Ran(f32),
}

/// Tracks which lines of the open editor have changed or have just run, for the margin to show.
#[derive(Default)]
pub struct LineMarks {
    seen: Option<Seen>,
    changed: BTreeSet<usize>,
    /// When each line last ran.
    ran_at: HashMap<usize, Moment>,
    lit_by: Option<Arc<StepExplanation>>,
}

/// An editor, as the marks last saw it.
struct Seen {
    editor: u64,
    text: String,
    is_edited: bool,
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
            });
            self.changed = editor.changed_lines();
            self.ran_at.clear();
        }

        if can_be_followed(state) {
            self.ran_at.clear();
        } else if self.lit_by == state.frame.explanation {
            return;
        }
        self.lit_by.clone_from(&state.frame.explanation);
        for &line in lines_run(state).into_iter().flat_map(BTreeMap::keys) {
            self.ran_at.insert(line, state.now);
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
        if line_pointed_to(state) == Some(line) {
            return Some(LineMark::PointedTo);
        }
        if self.changed.contains(&line) {
            return Some(LineMark::Changed);
        }
        let glow = 1.0
            - state
                .now
                .since(*self.ran_at.get(&line)?)
                .div_duration_f32(GLOW);
        (glow > 0.0).then_some(LineMark::Ran(glow))
    }
}

/// What a line did in the step on screen, if there is time to read it.
pub fn note_on(state: &State, line: usize) -> Option<String> {
    let note = lines_run(state)?.get(&line)?;
    Some(note.to_string()).filter(|note| can_be_followed(state) && !note.is_empty())
}

/// At rest or in slow motion, only the lines of the step on screen are lit.
fn can_be_followed(state: &State) -> bool {
    state.frame.phase != Phase::Playing || state.frame.is_slow
}

/// Typing may have moved the lines, so then there are none.
fn lines_run<'a>(state: &State<'a>) -> Option<&'a BTreeMap<usize, Message>> {
    let editors = state.workspace.editors();
    let is_as_saved = !editors.open().is_edited() && editors.old_version().is_none();
    let explanation = state.frame.explanation.as_ref().filter(|_| is_as_saved)?;
    explanation.lines.get(&editors.open().file().name)
}

fn line_pointed_to(state: &State) -> Option<usize> {
    let editor = state.workspace.editors().open();
    let lit = state
        .lit_line
        .as_ref()
        .filter(|lit| lit.file == editor.file().name)?;
    (!editor.is_edited()).then_some(lit.line)
}

/// Typing may have moved the line, so then none is marked.
fn problem_line(state: &State) -> Option<usize> {
    let editor = state.workspace.editors().open();
    let problem = state.problem_or_warning()?;
    let is_here = problem.file == editor.file().name && !problem.code.is_empty();
    (is_here && !editor.is_edited()).then_some(problem.line)
}
