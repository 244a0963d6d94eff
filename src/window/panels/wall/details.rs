//! All that is known of one card, with the ways to rename and remove it.

use egui::{ScrollArea, Ui};

use super::scrolling;
use crate::engine::marking::GoalVerdict;
use crate::language::tr;
use crate::text::one_line;
use crate::window::dialog::NamePrompt;
use crate::window::intent::{Intent, WallIntent};
use crate::window::panels::name_dialog::NameInput;
use crate::window::panels::news_card::NewsCard;
use crate::window::panels::{Panel, State, ticks};
use crate::window::wall::Card;
use crate::window::widgets::{caption, prose, switch};

/// The dialog with all that is known of one card on the wall, and the ways to rename and remove it.
#[derive(Default)]
pub struct CardDetails {
    name: NameInput,
}

impl Panel for CardDetails {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let Some(NamePrompt::Card(old)) = &state.dialogs.naming else {
            return Vec::new();
        };
        let mut intents = Vec::from_iter(state.menu_heading(ui, &tr!("wall-card-heading")));
        let has_entered = self.name.show(ui, old);
        if state.messages.has_sentence() {
            intents.extend(NewsCard.show(ui, state));
        }
        ui.horizontal(|ui| {
            if ui.add(switch(tr!("wall-card-rename"), true)).clicked() || has_entered {
                intents.push(
                    WallIntent::Rename {
                        old: old.clone(),
                        new: self.name.text(),
                    }
                    .into(),
                );
            }
            if ui.button(tr!("wall-card-remove")).clicked() {
                intents.push(WallIntent::Remove(old.clone()).into());
            }
        });
        if let Some(card) = state.wall.card_named(old) {
            let name = tr!("wall-card-facts");
            scrolling::show(ui, ScrollArea::vertical(), &name, |ui| facts(ui, card));
        }
        intents
    }
}

/// Shows where the work came from, what is wrong with it, and what each goal saw.
pub fn facts(ui: &mut Ui, card: &Card) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.spacing_mut().interact_size.y = 18.0;
    if let Some(author) = card.submission.differing_author() {
        ui.label(tr!("class-author", author = one_line(author, 200)));
    }
    let place = card.submission.from.message().on_one_line(200);
    ui.label(caption(tr!("wall-card-from", place)));
    for sentence in card.problem().into_iter().chain(card.league_note()) {
        ui.label(prose(sentence, 15.0));
    }
    for mark in card.row.iter().flat_map(|row| &row.marks.0) {
        ui.horizontal_top(|ui| {
            ticks::show(ui, 16.0, 20.0, &mark.verdict);
            ui.vertical(|ui| {
                ui.label(prose(one_line(&mark.title.to_string(), 200), 15.0));
                if let GoalVerdict::NotMet(Some(seen)) = &mark.verdict {
                    ui.label(caption(one_line(&seen.to_string(), 200).replace('`', "")));
                }
            });
        });
    }
}
