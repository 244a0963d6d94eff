//! A problem in red, or else a warning in gold.

use egui::text::LayoutJob;
use egui::{Color32, FontId, Label, RichText, Ui};

use super::{Panel, State};
use crate::problem::Problem;
use crate::window::intent::{GamesIntent, Intent};
use crate::window::theme;
use crate::window::widgets::{card, centred_format};
use crate::workspace::modules::Module;

/// A sentence with more bytes than this gets smaller type.
const LONG_SENTENCE: usize = 200;

pub struct ProblemCard;

impl Panel for ProblemCard {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let Some(problem) = state.problem_or_warning() else {
            return Vec::new();
        };
        let color = match state.frame.problem {
            Some(_) => theme::RED,
            None => theme::GOLD,
        };
        let mut size = if state.is_teaching { 22.0 } else { 24.0 };
        let screen = state.screen(ui.ctx());
        if screen.is_upright() || screen.is_short() {
            size = 17.0;
        } else if problem.sentence.len() > LONG_SENTENCE {
            size *= 0.75;
        }
        let mut intents = Vec::new();
        card().stroke((2.0, color)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(sentence(problem, size, color));
            if !problem.code.is_empty() {
                let line = format!("{} | {}", problem.line, problem.code.trim_start());
                let line = RichText::new(line).monospace().size(size - 4.0);
                ui.add(Label::new(line.color(theme::FAINT)).truncate());
            }
            intents.extend(offer_missing_file(ui, state));
        });
        intents
    }
}

fn offer_missing_file(ui: &mut Ui, state: &State) -> Option<Intent> {
    state.frame.problem.as_ref()?;
    let module = Module::missing_from(&state.frame.files)?;
    ui.spacing_mut().interact_size.y = state.screen(ui.ctx()).least_button_height();
    let button = ui.button(format!("Make {}", module.file_name()));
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
    for (index, part) in problem.sentence.split('`').enumerate() {
        let is_code = index % 2 == 1;
        let format = if is_code {
            centred_format(FontId::monospace(size - 2.0), theme::GOLD)
        } else {
            centred_format(FontId::proportional(size), theme::TEXT)
        };
        job.append(part, 0.0, format);
    }
    job
}
