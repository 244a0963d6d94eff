//! The classroom view: the rules beside the board, what follows from them, and the timeline.

mod code;
mod file_bar;
mod highlight;
mod plots;
mod saving;
mod timeline;

use std::time::Instant;

use egui::{Context, Label, RichText, SidePanel, TopBottomPanel, Ui};

use super::App;
use super::theme::{self, caption};
use crate::editor::Editor;
use crate::problem::Problem;

/// Characters that the code panel shows without wrapping, if there is room, with the line number.
const COLUMNS: usize = 60;
const SIDE_WIDTH: f32 = 216.0;

#[derive(Default)]
pub struct Classroom {
    /// One for each file that is playing, the main one first.
    editors: Vec<Editor>,
    open: usize,
    /// Whether to give the code the keyboard, or take it from whatever has it.
    pub wants_focus: Option<bool>,
    pub has_focus: bool,
    is_typing: bool,
    typed_at: Option<Instant>,
    /// A line to bring into sight, and since when.
    wanted_line: Option<(usize, Instant)>,
    /// Where a text was last put, if not in its own file.
    place_note: Option<String>,
    code: code::Cache,
    plots: plots::Plots,
}

impl Classroom {
    /// Whether a draft is still to be written, or the bots are still playing.
    pub fn is_busy(&self, is_open: bool) -> bool {
        self.typed_at.is_some()
            || (is_open && (self.plots.is_waiting || self.wanted_line.is_some()))
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.editors.iter().any(Editor::is_edited)
    }

    pub fn point_at(&mut self, problem: &Problem) {
        if let Some(index) = self
            .editors
            .iter()
            .position(|it| it.file.name == problem.file)
        {
            (self.open, self.wanted_line) = (index, Some((problem.line, Instant::now())));
        }
    }
}

impl App {
    pub(super) fn is_typing(&self) -> bool {
        self.is_teaching && self.classroom.is_typing
    }

    pub(super) fn classroom_panels(&mut self, context: &Context) {
        let room = context.screen_rect().width();
        let font = egui::FontId::monospace(self.preferences.code_size.into());
        let line = context.fonts(|it| {
            it.layout_no_wrap("0".repeat(COLUMNS), font, theme::TEXT)
                .size()
                .x
        });
        let wanted = line + 54.0;
        let width = wanted.min(room - SIDE_WIDTH - 300.0);
        let panel = SidePanel::left("code")
            .frame(theme::bare(10, 8))
            .resizable(false)
            .show_separator_line(false);
        panel.exact_width(width).show(context, |ui| {
            if self.problem().is_some() || self.news.is_some() {
                let panel = TopBottomPanel::bottom("news")
                    .frame(theme::bare(0, 4))
                    .show_separator_line(false);
                panel.show_inside(ui, |ui| {
                    if self.problem().is_some() {
                        self.problem_card(ui, 22.0)
                    } else {
                        self.news_card(ui)
                    }
                });
            }
            self.file_bar(ui);
            self.code_panel(ui);
        });
        self.side_panel(context, SIDE_WIDTH, 0.0, |app, ui| {
            app.figures(ui);
            app.food_legend(ui);
            app.plots(ui);
            app.gauges(ui);
            app.watch_list(ui);
            app.printed_lines(ui);
        });
        self.timeline_panel(context);
        self.classroom.has_focus = context.memory(|it| it.focused().is_some());
    }

    fn watch_list(&self, ui: &mut Ui) {
        let variables = &self.frame.view.variables;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            if !variables.is_empty() {
                ui.label(caption("Variables"));
            }
            for (name, value) in variables {
                ui.add(
                    Label::new(
                        RichText::new(format!("{name} = {value}"))
                            .monospace()
                            .size(16.0),
                    )
                    .wrap(),
                );
            }
        });
    }
}
