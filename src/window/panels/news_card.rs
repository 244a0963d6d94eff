//! What a save changed, or a word from Moonsnake.

use egui::{Button, Color32, RichText, Ui};

use super::{Panel, State, words};
use crate::engine::why::WhyAnswer;
use crate::language::{Message, tr};
use crate::window::intent::{CodeIntent, Intent, WhyIntent};
use crate::window::keys::Action;
use crate::window::messages::News;
use crate::window::theme;
use crate::window::widgets::{caption, card, is_first_click, prose, switch};

const CHANGES_LISTED: usize = 5;
const WIDE: f32 = 450.0;

/// The card that says what a save changed, or shows a message from Moonsnake.
pub struct NewsCard;

impl Panel for NewsCard {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        match state.messages.news() {
            Some(News::Saved(changes)) => changes_card(ui, state, changes),
            Some(News::Switched(sentence)) => outlined(ui, theme::colors().green, |ui| {
                ui.label(RichText::new(sentence.to_string()).size(15.0));
            }),
            Some(News::Board(description)) => outlined(ui, theme::colors().new, |ui| {
                ui.label(RichText::new(description.to_string()).size(15.0));
            }),
            Some(News::Sentence(sentence, tone)) => outlined(ui, theme::tone(*tone), |ui| {
                ui.label(RichText::new(sentence.to_string()).size(15.0));
            }),
            Some(News::Tip { sentence, line }) => outlined(ui, theme::colors().gold, |ui| {
                ui.label(RichText::new(sentence.to_string()).size(15.0));
                ui.label(
                    RichText::new(line)
                        .monospace()
                        .size(15.0)
                        .color(theme::colors().gold),
                );
                ui.add_space(4.0);
                if ui.add(switch(tr!("news-card-write-it"), true)).clicked() {
                    intents.push(CodeIntent::AddToRules(line.clone()).into());
                }
            }),
            Some(News::KeptElsewhere) => outlined(ui, theme::colors().gold, |ui| {
                ui.label(RichText::new(words::KEPT_ELSEWHERE.to_string()).size(15.0));
                ui.add_space(4.0);
                if ui.add(switch(tr!("news-card-take-over"), true)).clicked() {
                    intents.push(Action::Restart.into());
                }
            }),
            Some(News::Answer(answer)) => outlined(ui, theme::colors().new, |ui| {
                ui.label(prose(&answer.sentences, 17.0));
                ui.add_space(4.0);
                ui.horizontal_wrapped(|ui| intents = answer_buttons(ui, state, answer));
            }),
            None => {}
        }
        intents
    }
}

fn answer_buttons(ui: &mut Ui, state: &State, answer: &WhyAnswer) -> Vec<Intent> {
    let step = state.frame.view.step;
    let mut offers: Vec<(String, Intent)> = Vec::new();
    if let Some(offered) = answer.offered_step.filter(|&offered| offered != step) {
        offers.push((
            tr!("news-card-go-to-step", step = offered),
            WhyIntent::LookAt(offered).into(),
        ));
    }
    if let Some(asked_at) = state.frame.asked_at {
        offers.push((
            tr!("news-card-back-to-step", step = asked_at),
            Action::Jump(asked_at).into(),
        ));
    }
    offers.push((tr!("news-card-close-answer"), WhyIntent::CloseAnswer.into()));
    let mut intents = Vec::new();
    ui.spacing_mut().button_padding.y = 2.0;
    for (label, intent) in offers {
        let button = ui.add(Button::new(caption(label)));
        if is_first_click(&button) {
            intents.push(intent);
        }
    }
    intents
}

fn changes_card(ui: &mut Ui, state: &State, changes: &[Message]) {
    let is_large = state.is_teaching && changes.len() <= 2 && ui.available_width() > WIDE;
    let size = if is_large { 22.0 } else { 17.0 };
    outlined(ui, theme::colors().green, |ui| {
        ui.label(caption(tr!("news-card-saved")).color(theme::colors().green));
        for change in changes.iter().take(CHANGES_LISTED) {
            ui.label(RichText::new(change.to_string()).size(size));
        }
        let unlisted = changes.len().saturating_sub(CHANGES_LISTED);
        if unlisted > 0 {
            ui.label(caption(tr!("news-card-more", count = unlisted)));
        }
    });
}

fn outlined(ui: &mut Ui, color: Color32, contents: impl FnOnce(&mut Ui)) {
    card().stroke((1.5, color)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 1.0;
        contents(ui);
    });
}
