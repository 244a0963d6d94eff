//! A problem in red, or else a warning in gold.

use egui::text::LayoutJob;
use egui::{Color32, CursorIcon, FontId, Label, RichText, Role, Sense, Ui};
use unicode_width::UnicodeWidthStr;

use super::{Panel, State};
use crate::language::tr;
use crate::problem::Problem;
use crate::text::one_line;
use crate::window::intent::{CodeIntent, GamesIntent, Intent};
use crate::window::theme;
use crate::window::widgets::{append_prose, card, centred_format, describe, identify, switch};
use crate::workspace::modules::Module;

/// A sentence that is wider than this many letters gets smaller type.
const LONG_SENTENCE: usize = 200;

/// The card that shows a problem in red, or else a warning in gold.
pub struct ProblemCard;

impl Panel for ProblemCard {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let Some(problem) = state.problem_or_warning() else {
            return Vec::new();
        };
        let color = match state.frame.problem {
            Some(_) => theme::colors().red,
            None => theme::colors().gold,
        };
        let mut size = if state.is_teaching { 22.0 } else { 24.0 };
        let screen = state.screen(ui.ctx());
        if screen.is_upright() || screen.is_short() {
            size = 17.0;
        } else if problem.sentence.to_string().width() > LONG_SENTENCE {
            size *= 0.75;
        }
        let mut intents = Vec::new();
        card().stroke((2.0, color)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(sentence(problem, size, color));
            if !problem.code.is_empty() {
                let code = format!("{} | {}", problem.line, problem.code.trim_start());
                let line = RichText::new(&code).monospace().size(size - 4.0);
                let line = Label::new(line.color(theme::colors().faint)).truncate();
                let line = ui.add(line.sense(Sense::click()));
                identify(
                    &line,
                    Role::Button,
                    &tr!("problem-card-go-to-line", line = problem.line),
                );
                describe(&line, &code);
                if line.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                    intents.push(CodeIntent::ShowLineOf(problem.clone()).into());
                }
            }
            intents.extend(offer_quick_fix(ui, state, problem, size - 4.0));
            intents.extend(offer_missing_file(ui, state));
        });
        intents
    }
}

/// Shows the button for a quick fix, and the line as it would then be.
fn offer_quick_fix(ui: &mut Ui, state: &State, problem: &Problem, size: f32) -> Option<Intent> {
    if state.frame.is_replay {
        return None;
    }
    let quick_fix = problem.quick_fix.as_ref()?;
    state
        .workspace
        .editors()
        .named(&problem.file)?
        .place_of(quick_fix)?;
    let (added_lines, last_line) = quick_fix.new.lines().enumerate().last()?;
    let line = format!(
        "{} | {}",
        quick_fix.line + added_lines,
        one_line(last_line.trim(), 200)
    );
    ui.spacing_mut().interact_size.y = state.screen(ui.ctx()).least_button_height();
    let row = ui.horizontal_top(|ui| {
        let button = ui.add(switch(tr!("problem-card-fix"), true));
        let line = RichText::new(line)
            .monospace()
            .size(size)
            .color(theme::colors().green);
        ui.add(Label::new(line).wrap());
        button
    });
    row.inner
        .clicked()
        .then(|| CodeIntent::QuickFix(problem.clone()).into())
}

fn offer_missing_file(ui: &mut Ui, state: &State) -> Option<Intent> {
    state.frame.problem.as_ref()?;
    let module = Module::missing_from(state.workspace.files())?;
    ui.spacing_mut().interact_size.y = state.screen(ui.ctx()).least_button_height();
    let button = ui.button(tr!("problem-card-make-file", file = module.file_name()));
    button
        .clicked()
        .then(|| GamesIntent::MakeFile(module).into())
}

fn sentence(problem: &Problem, size: f32, color: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    let place = format!("{}:{}: ", problem.file, problem.line);
    job.append(
        &place,
        0.0,
        centred_format(FontId::proportional(size), color),
    );
    append_prose(&mut job, &problem.sentence, size);
    job
}
