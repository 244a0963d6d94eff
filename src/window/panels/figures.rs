//! The title, the score, the best score, the speed and the length.

use egui::{Align, Label, Layout, Rect, RichText, Ui};

use super::scoreboard::{self, Scoreboard};
use super::start::{Wordmark, is_first_screen};
use super::{Panel, State, asking};
use crate::engine::View;
use crate::engine::why::Subject;
use crate::language::{MessageId, message_id, tr};
use crate::text::{one_line, short_number};
use crate::window::feedback::counts_for_record;
use crate::window::intent::Intent;
use crate::window::widgets::{Ends, caption, card, fitting_size, read_as, text_width};
use crate::window::{standings, theme};
use crate::workspace::games;

const LARGE: f32 = 54.0;
const SMALL: f32 = 22.0;

/// The panel with the game's title, score, best score, speed and length.
pub struct StatisticsPanel;

struct Statistic {
    label: MessageId,
    value: String,
    /// What a click on it asks about, and the question in words.
    question: Option<(Subject, MessageId)>,
}

impl Statistic {
    fn question(&self, ui: &Ui, state: &State, rect: Rect) -> Option<Intent> {
        let (subject, words) = self.question.clone().filter(|_| state.is_teaching)?;
        asking::is_asked(ui, rect, &words.to_string()).then(|| asking::about(subject))
    }

    fn in_words(&self) -> String {
        tr!("figure-with-value", name = self.label, value = &self.value)
    }

    fn score(view: &View) -> Self {
        Self {
            label: message_id!("figure-score"),
            value: view.score().to_string(),
            question: Some((Subject::Score, message_id!("figure-why-score"))),
        }
    }

    fn speed(view: &View) -> Self {
        Self {
            label: message_id!("figure-speed"),
            value: speed_in_words(view.speed),
            question: Some((Subject::Speed, message_id!("figure-why-speed"))),
        }
    }

    fn length(view: &View) -> Self {
        Self {
            label: message_id!("figure-length"),
            value: view.snakes[0].body.len().to_string(),
            question: Some((Subject::Length, message_id!("figure-why-length"))),
        }
    }
}

impl Panel for StatisticsPanel {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let frame = state.frame;
        let view = &frame.view;
        let title = RichText::new(view.title()).size(26.0);
        ui.add(Label::new(title).truncate());
        if let Some(name) = name_besides_title(state) {
            ui.add(Label::new(caption(name)).truncate());
        }

        let score = Statistic::score(view);
        let best = Statistic {
            label: message_id!("figure-best"),
            value: match best_score(state) {
                Some(best) => best.to_string(),
                None => "–".into(),
            },
            question: None,
        };
        let speed = if view.settings.is_in_turns {
            Statistic {
                label: message_id!("figure-steps"),
                value: view.step.to_string(),
                question: None,
            }
        } else {
            Statistic::speed(view)
        };
        let length = Statistic::length(view);
        let mut intents = Vec::new();
        card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 0.0;
            if has_only_the_scoreboard(state) {
                intents = Scoreboard.show(ui, state);
                return;
            }
            let mut row = |ui: &mut Ui, size, figures: &[Statistic]| {
                intents.extend(row(ui, state, size, figures))
            };
            if !view.settings.show_score {
                row(ui, SMALL, &[speed, length]);
            } else if state.is_teaching {
                row(ui, SMALL, &[score, best]);
                row(ui, SMALL, &[speed, length]);
            } else {
                row(ui, LARGE, &[score]);
                row(ui, SMALL, &[best, speed, length]);
            }
            if frame.is_practice && view.settings.show_score {
                ui.label(caption(tr!("figure-no-record")));
            } else if view.settings.show_score
                && !state.is_teaching
                && let Some(words) = best_elsewhere(state)
            {
                ui.label(caption(words));
            }
            if !standings::contenders(view).is_empty() {
                ui.separator();
                intents.extend(Scoreboard.show(ui, state));
            }
        });
        intents
    }
}

/// The panel with the title, score, speed and length in one row, under the board.
pub struct StatisticsLine;

impl Panel for StatisticsLine {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let view = &state.frame.view;
        if standings::is_match(view) {
            scoreboard::line(ui, view);
        }
        if has_only_the_scoreboard(state) {
            return Vec::new();
        }
        let mut figures = Vec::new();
        if view.settings.show_score {
            figures.push(Statistic::score(view));
        }
        if !view.settings.is_in_turns {
            figures.push(Statistic::speed(view));
        }
        figures.push(Statistic::length(view));
        let title = |ui: &mut Ui| {
            let title = RichText::new(name_and_title(state)).size(20.0);
            ui.add(Label::new(title.color(theme::colors().new)).truncate());
        };
        beside_title(ui, state, title, &figures)
    }
}

fn beside_title(
    ui: &mut Ui,
    state: &State,
    title: impl FnOnce(&mut Ui),
    figures: &[Statistic],
) -> Vec<Intent> {
    const GAP: f32 = 14.0;
    const ROOM_FOR_TITLE: f32 = 50.0;
    let all_words: String = figures.iter().map(Statistic::in_words).collect();
    let gaps = GAP * figures.len() as f32;
    let room = ui.available_width() - gaps - ROOM_FOR_TITLE;
    let size = fitting_size(ui.painter(), &all_words, 17.0, room);
    let ends = Ends {
        min_left_width: 30.0,
        right_width: text_width(ui.painter(), &all_words, size) + gaps,
    };
    let ((), intents) = ends.show(ui, title, |ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        let mut intents = Vec::new();
        for figure in figures.iter().rev() {
            let label = ui.label(RichText::new(figure.in_words()).size(size));
            intents.extend(figure.question(ui, state, label.rect));
        }
        intents
    });
    intents
}

/// Shows the score as a number alone, which a screen reader calls the score.
pub fn bare_score(ui: &mut Ui, view: &View, size: f32) {
    let score = Statistic::score(view);
    let label = ui.label(RichText::new(&score.value).size(size));
    read_as(&label, &score.in_words());
}

/// The panel with the title and the scores in one row, for a narrow screen.
pub struct ScoreLine;

impl Panel for ScoreLine {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let frame = state.frame;
        let settings = &frame.view.settings;
        if is_first_screen(state) && !frame.is_replay {
            return name_and_game(ui, state);
        }
        if standings::is_match(&frame.view) {
            scoreboard::line(ui, &frame.view);
            return Vec::new();
        }
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if settings.show_score {
                    bare_score(ui, &frame.view, 32.0);
                    record_in_short(ui, state);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let title = RichText::new(name_and_title(state)).size(22.0);
                    ui.add(Label::new(title).truncate());
                });
            });
        });
        Vec::new()
    }
}

/// Until there is a score, its line has the program's name.
fn name_and_game(ui: &mut Ui, state: &State) -> Vec<Intent> {
    ui.horizontal(|ui| {
        Wordmark { size: 22.0 }.show(ui, state);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some(best) = best_score(state).filter(|_| state.frame.view.settings.show_score) {
                ui.label(caption(tr!("figure-best-score", score = best)));
            }
            ui.add(Label::new(name_and_title(state)).truncate());
        });
    });
    Vec::new()
}

/// The panel with the title, the score and the best, for the narrow column beside a phone's board.
pub struct ScoreColumn;

impl Panel for ScoreColumn {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let view = &state.frame.view;
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(Label::new(RichText::new(name_and_title(state)).size(20.0)).truncate());
        if view.settings.show_score && !standings::is_match(view) {
            ui.horizontal_wrapped(|ui| {
                bare_score(ui, view, 36.0);
                record_in_short(ui, state);
            });
        }
        Vec::new()
    }
}

fn record_in_short(ui: &mut Ui, state: &State) {
    if state.frame.is_practice {
        ui.label(caption(tr!("figure-no-record-short")));
    } else if let Some(best) = best_score(state).filter(|&best| best > 0) {
        ui.label(caption(tr!("figure-best-score", score = best)));
    }
}

/// A match has no one score. The classroom view still shows the first snake's, to be asked about.
fn has_only_the_scoreboard(state: &State) -> bool {
    let view = &state.frame.view;
    view.settings.is_bot_match() || (standings::is_match(view) && !state.is_teaching)
}

/// What the open game is called in My games, unless its title says the same or it is built in.
fn name_besides_title(state: &State) -> Option<String> {
    let rules = state.workspace.files();
    let name = one_line(&games::name_of(rules), 60);
    let view = &state.frame.view;
    let says_name =
        |title: &str| title.to_lowercase().trim_end_matches(".lua") == name.to_lowercase();
    let is_told = says_name(&view.settings.title) || says_name(&view.title());
    (rules.main.path().is_some() && state.visited.is_none() && !is_told).then_some(name)
}

/// The name comes first, since the end may be cut off.
fn name_and_title(state: &State) -> String {
    let title = state.frame.view.title();
    match name_besides_title(state) {
        Some(name) => tr!("figure-name-and-title", name, title),
        None => title,
    }
}

/// The best score, or this game's score once that has beaten it.
pub fn best_score(state: &State) -> Option<i64> {
    let score = state.frame.view.score();
    let in_play = (counts_for_record(state.frame) && score > 0).then_some(score);
    state.best_score().max(in_play)
}

/// Tells of a score that is higher than the best, but that other rules or another day gave.
pub fn best_elsewhere(state: &State) -> Option<String> {
    let other = state
        .workspace
        .scores()
        .best_elsewhere(&state.record_key())?;
    (other > best_score(state).unwrap_or(0)).then(|| match state.frame.view.day {
        Some(_) => tr!("figure-best-another-day", score = other),
        None => tr!("figure-best-other-rules", score = other),
    })
}

/// One decimal is enough, unless the game is very slow.
fn speed_in_words(speed: f64) -> String {
    if speed < 1.0 {
        short_number(speed)
    } else {
        short_number((speed * 10.0).round() / 10.0)
    }
}

fn row(ui: &mut Ui, state: &State, largest_size: f32, figures: &[Statistic]) -> Vec<Intent> {
    let mut intents = Vec::new();
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.columns(figures.len(), |columns| {
        for (ui, figure) in columns.iter_mut().zip(figures) {
            let width = ui.available_width();
            let size = fitting_size(ui.painter(), &figure.value, largest_size, width);
            let value = RichText::new(&figure.value)
                .size(size)
                .line_height(Some(size * 1.2));
            let label = figure.label.to_string();
            let label_size = fitting_size(ui.painter(), &label, 14.0, width);
            ui.label(caption(label).size(label_size).line_height(Some(19.0)));
            ui.add(Label::new(value).extend());
            intents.extend(figure.question(ui, state, ui.min_rect()));
        }
    });
    intents
}
