//! The keys that are about the cursor's line: asking why it did not run, and going to a problem.

use egui::Ui;

use super::field::TextField;
use crate::engine::why::{CodeLine, Course, Question};
use crate::language::{Message, message};
use crate::text::one_line;
use crate::window::intent::{CodeIntent, Intent, WhyIntent};
use crate::window::panels::State;

/// Returns the line that a byte is on, counted from 1.
pub fn line_at(text: &str, byte: usize) -> usize {
    text[..byte].matches('\n').count() + 1
}

/// Asks why a line of the open file did not run.
pub fn ask_why_not(state: &State, line: usize) -> Intent {
    let file = state.workspace.editors().open().file().name.clone();
    // A what-if is there to show what the lines on screen would do.
    let course = match state.frame.what_if {
        Some(_) => Course::NewRules,
        None => Course::OnScreen,
    };
    WhyIntent::Ask(Question::WhyNot(CodeLine { file, line }), course).into()
}

/// Puts the cursor where the problem's line starts. Returns what to tell a screen reader, and the
/// intent that opens the file's tab.
pub fn go_to_problem(ui: &Ui, state: &State) -> (Message, Option<Intent>) {
    let Some(problem) = state.problem_or_warning() else {
        return (message!("code-no-problem"), None);
    };
    let file = one_line(&problem.file, 60);
    let Some(editor) = state.workspace.editors().named(&problem.file) else {
        return (message!("code-problem-elsewhere", file), None);
    };
    let text = editor.text();
    let line = editor.line_now(problem.line).unwrap_or(problem.line);
    let earlier_lines = text.split_inclusive('\n').take(line.saturating_sub(1));
    let line_start: usize = earlier_lines.map(str::len).sum();
    let rest = text[line_start..].trim_start_matches([' ', '\t']);
    let cursor = text.len() - rest.len();
    TextField::of(ui, editor).select(text, cursor..cursor);

    let code = one_line(rest.lines().next().unwrap_or_default(), 200);
    let remark = message!("code-at-line", line = line_at(text, cursor), file, code);
    (remark, Some(CodeIntent::ShowLineOf(problem.clone()).into()))
}
