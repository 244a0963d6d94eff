//! The card at the end of a game: that it is over and why, with the score and the best.

use egui::{RichText, Ui};

use super::scoreboard::Scoreboard;
use super::words::Verdict;
use super::{Panel, State, asking, figures};
use crate::engine::protocol::Phase;
use crate::engine::why::Subject;
use crate::language::tr;
use crate::window::intent::Intent;
use crate::window::keys::Action;
use crate::window::widgets::{caption, card, identify_heading};
use crate::window::{standings, theme};

/// The card on the board at the end of a game.
pub struct GameOverCard;

/// The same words with no card and no buttons, for the narrow column beside a phone's board.
pub struct GameOverWords;

pub fn is_due(state: &State) -> bool {
    let frame = state.frame;
    frame.phase == Phase::Over
        && !state.is_teaching
        && !frame.is_replay
        && state.focus.menu().is_none()
        && frame.problem.is_none()
}

impl Panel for GameOverCard {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        let frame = card()
            .fill(theme::colors().panel)
            .stroke((1.0, theme::colors().raised));
        frame.inner_margin(14).show(ui, |ui| {
            ui.set_width((ui.ctx().content_rect().width() - 70.0).min(300.0));
            intents = GameOverWords.show(ui, state);
            ui.add_space(8.0);
            intents.extend(buttons(ui, state));
        });
        intents
    }
}

impl Panel for GameOverWords {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let view = &state.frame.view;
        let verdict = Verdict::of(view);
        let size = if state.screen(ui.ctx()).is_small() {
            22.0
        } else {
            28.0
        };
        let mut intents = Vec::new();
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let words = verdict.heading.to_string();
            let heading = ui.label(RichText::new(&words).size(size).color(theme::colors().gold));
            identify_heading(&heading, &words, 2);
            if asking::is_asked(ui, heading.rect, &tr!("verdict-why")) {
                intents.push(asking::about(Subject::Ending));
            }
            for line in [verdict.reason, verdict.winner].into_iter().flatten() {
                ui.label(&line);
            }
            if standings::is_match(view) {
                ui.add_space(6.0);
                intents.extend(Scoreboard.show(ui, state));
            } else if view.settings.show_score {
                figures::bare_score(ui, view, 1.7 * size);
                record(ui, state);
            }
            if let Some(message) = verdict.message {
                ui.label(caption(message));
            }
        });
        intents
    }
}

fn record(ui: &mut Ui, state: &State) {
    if state.feedback.is_record() {
        ui.label(RichText::new(tr!("verdict-new-best")).color(theme::colors().green));
    } else if let Some(best) = state.best_score().filter(|&best| best > 0) {
        ui.label(tr!("figure-best-score", score = best));
    }
    if state.frame.is_practice {
        ui.label(caption(tr!("verdict-practice")));
    } else if let Some(words) = figures::best_elsewhere(state) {
        ui.label(caption(words));
    }
}

fn buttons(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let buttons = [
        (Action::Toggle, tr!("verdict-play-again")),
        (Action::KeepReplay, tr!("button-keep-replay")),
    ];
    let mut intents = Vec::new();
    if state.frame.is_in_turns {
        ui.vertical_centered_justified(|ui| {
            intents.extend(state.key_button(ui, Action::Undo, &tr!("verdict-undo")));
        });
    }
    ui.columns(buttons.len(), |columns| {
        for (ui, (action, label)) in columns.iter_mut().zip(buttons) {
            ui.vertical_centered_justified(|ui| {
                intents.extend(state.key_button(ui, action, &label));
            });
        }
    });
    intents
}
