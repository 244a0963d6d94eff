//! The card at the end of a game: the verdict, the score and the scores before it.

use egui::{RichText, Ui};

use super::{Panel, State, asking, scoreboard, words};
use crate::engine::why::Subject;
use crate::window::intent::Intent;
use crate::window::keys::Action;
use crate::window::theme;
use crate::window::widgets::{caption, card};

/// The card at the end of a game, with the verdict, the score and the scores before it.
pub struct GameOverCard;

impl Panel for GameOverCard {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let view = &state.frame.view;
        let verdict = words::verdict(view);
        let mut intents = Vec::new();
        let frame = card().fill(theme::colors().backdrop.gamma_multiply(0.94));
        frame.inner_margin(18).show(ui, |ui| {
            ui.set_width((ui.ctx().content_rect().width() - 70.0).min(340.0));
            ui.vertical_centered(|ui| {
                let verdict = RichText::new(verdict)
                    .size(28.0)
                    .color(theme::colors().gold);
                let verdict = ui.label(verdict);
                if asking::is_asked(ui, verdict.rect, "Why did the game end?") {
                    intents.push(asking::about(Subject::Ending));
                }
                if view.settings.is_bot_match() {
                    scoreboard::table(ui, view);
                } else if view.settings.show_score {
                    scores(ui, state);
                }
                ui.add_space(8.0);
                intents.extend(buttons(ui, state));
            });
        });
        intents
    }
}

fn scores(ui: &mut Ui, state: &State) {
    let frame = state.frame;
    ui.label(RichText::new(frame.view.score().to_string()).size(48.0));
    if state.feedback.is_record() {
        ui.label(RichText::new("A new best!").color(theme::colors().green));
    } else if frame.is_practice {
        ui.label(caption("Practice sets no record"));
    }
}

fn buttons(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let buttons = [
        (Action::Toggle, "Play again"),
        (Action::KeepReplay, "Keep replay"),
    ];
    let mut intents = Vec::new();
    if state.frame.is_in_turns {
        ui.vertical_centered_justified(|ui| {
            intents.extend(state.key_button(ui, Action::Undo, "Undo the last step"));
        });
    }
    ui.columns(buttons.len(), |columns| {
        for (ui, (action, label)) in columns.iter_mut().zip(buttons) {
            ui.vertical_centered_justified(|ui| {
                intents.extend(state.key_button(ui, action, label));
            });
        }
    });
    intents
}
