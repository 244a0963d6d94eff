//! Cards that come and go: a problem, what a save changed, and the verdict on a game.

use egui::text::LayoutJob;
use egui::{Align2, Area, Context, FontId, Label, RichText, TextFormat, Ui, vec2};

use super::keys::Action;
use super::theme::{self, caption};
use super::{App, board};
use crate::engine::View;
use crate::problem::Problem;
use crate::text::one_line;

const CHANGES_LISTED: usize = 5;
const SCORES_LISTED: usize = 5;

/// How a game ended, in a few words.
pub fn ending(view: &View) -> String {
    match (&view.ending, view.snakes[0].fate()) {
        (
            Some(crate::game::Ending {
                text: Some(text), ..
            }),
            _,
        ) => one_line(text, 200),
        (Some(ending), _) if ending.won => "You won!".into(),
        (_, Some(fate)) => format!("The snake {fate}"),
        _ => "Game over".into(),
    }
}

impl App {
    pub(super) fn problem(&self) -> Option<&Problem> {
        self.frame.problem.as_ref().or(self.frame.warning.as_ref())
    }

    pub(super) fn problem_card(&self, ui: &mut Ui, size: f32) {
        let Some(problem) = self.problem() else {
            return;
        };
        let color = if self.frame.problem.is_some() {
            theme::RED
        } else {
            theme::GOLD
        };
        let size = if problem.sentence.len() > 200 {
            0.75 * size
        } else {
            size
        };
        theme::card().stroke((2.0, color)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let mut job = LayoutJob::default();
            let format = |font, color| TextFormat {
                valign: egui::Align::Center,
                ..TextFormat::simple(font, color)
            };
            job.append(
                &format!("{}:{}: ", problem.file, problem.line),
                0.0,
                format(FontId::proportional(size), color),
            );
            for (index, part) in problem.sentence.split('`').enumerate() {
                match index % 2 {
                    0 => job.append(part, 0.0, format(FontId::proportional(size), theme::TEXT)),
                    _ => job.append(
                        part,
                        0.0,
                        format(FontId::monospace(size - 2.0), theme::GOLD),
                    ),
                }
            }
            ui.label(job);
            if !problem.code.is_empty() {
                let line = format!("{} | {}", problem.line, problem.code.trim_start());
                ui.add(
                    Label::new(
                        RichText::new(line)
                            .monospace()
                            .size(size - 4.0)
                            .color(theme::FAINT),
                    )
                    .truncate(),
                );
            }
        });
    }

    pub(super) fn news_card(&self, ui: &mut Ui) {
        let Some(news) = &self.news else { return };
        theme::card().stroke((1.5, news.color)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 1.0;
            let is_change = news.heading.is_some();
            if let Some(heading) = news.heading {
                ui.label(caption(heading).color(news.color));
            }
            let size = if !is_change {
                15.0
            } else if self.is_teaching && news.lines.len() <= 2 {
                22.0
            } else {
                17.0
            };
            for line in news.lines.iter().take(CHANGES_LISTED) {
                ui.label(RichText::new(line).size(size));
            }
            if news.lines.len() > CHANGES_LISTED {
                ui.label(caption(format!(
                    "and {} more",
                    news.lines.len() - CHANGES_LISTED
                )));
            }
        });
    }

    /// In the half of the board away from the crash.
    pub(super) fn verdict_card(&mut self, context: &Context, layout: board::Layout) {
        let (view, rules) = (self.frame.view.clone(), self.frame.good.clone());
        let (pivot, place) = match view.snakes[0].head().y > view.height / 2 {
            true => (
                Align2::CENTER_TOP,
                layout.rect.center_top() + vec2(0.0, 24.0),
            ),
            false => (
                Align2::CENTER_BOTTOM,
                layout.rect.center_bottom() - vec2(0.0, 24.0),
            ),
        };
        Area::new("verdict".into())
            .pivot(pivot)
            .fixed_pos(place)
            .show(context, |ui| {
                theme::card()
                    .fill(theme::NIGHT.gamma_multiply(0.94))
                    .inner_margin(18)
                    .show(ui, |ui| {
                        ui.set_width(340.0);
                        ui.vertical_centered(|ui| {
                            let verdict = view.verdict.as_deref().unwrap_or(if view.has_won() {
                                "You won!"
                            } else {
                                "Game over"
                            });
                            ui.label(
                                RichText::new(one_line(verdict, 120))
                                    .size(28.0)
                                    .color(theme::GOLD),
                            );
                            if view.settings.show_score {
                                ui.label(RichText::new(view.score().to_string()).size(48.0));
                                match (self.is_record, self.frame.is_practice) {
                                    (true, _) => {
                                        _ = ui
                                            .label(RichText::new("A new best!").color(theme::GREEN))
                                    }
                                    (_, true) => _ = ui.label(caption("Practice sets no record")),
                                    _ => {}
                                }
                                let past = self
                                    .scores
                                    .under(&rules)
                                    .rev()
                                    .skip(usize::from(!self.frame.is_practice));
                                let past: Vec<String> = past
                                    .take(SCORES_LISTED)
                                    .map(|it| it.score.to_string())
                                    .collect();
                                if !past.is_empty() {
                                    ui.label(
                                        RichText::new(format!(
                                            "Before this:  {}",
                                            past.join("   ")
                                        ))
                                        .color(theme::FAINT),
                                    );
                                }
                            }
                            ui.add_space(8.0);
                            ui.columns(2, |columns| {
                                columns[0].vertical_centered_justified(|ui| {
                                    self.key_button(ui, Action::Toggle, "Play again", false)
                                });
                                columns[1].vertical_centered_justified(|ui| {
                                    self.key_button(ui, Action::KeepReplay, "Keep replay", false)
                                });
                            });
                        });
                    });
            });
    }
}
