//! The picker: the user's own games, the modes, the lessons and the replays, each under a tab.

mod built_ins;
mod cards;
mod delete_question;
mod my_games;
mod replays;

use egui::{FontId, ScrollArea, Ui, Vec2};

use self::cards::PreviewCards;
use self::my_games::MyGames;
use super::news_card::NewsCard;
use super::{Panel, State};
use crate::engine::jobs::Preview;
use crate::language::{MessageId, message_id, tr};
use crate::window::intent::Intent;
use crate::window::widgets::{buttons_width, name_dialog, scroll_with_focus, toggle};
use crate::workspace::games;

/// Every tab has this height, so the tabs stay still. It cuts a row of modes, to show that there are more.
const HEIGHT: f32 = 540.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tab {
    MyGames,
    Modes,
    Lessons,
    Replays,
}

const TABS: [(Tab, MessageId); 4] = [
    (Tab::MyGames, message_id!("picker-my-games")),
    (Tab::Modes, message_id!("picker-modes")),
    (Tab::Lessons, message_id!("picker-lessons")),
    (Tab::Replays, message_id!("picker-replays")),
];

/// The Games menu, with tabs for the user's own games, the modes, the lessons and the replays.
#[derive(Default)]
pub struct Picker {
    /// `None` while the picker is closed.
    tab: Option<Tab>,
    cards: PreviewCards,
    my_games: MyGames,
}

impl Picker {
    pub fn set_preview(&mut self, index: usize, preview: Option<Preview>) {
        self.cards.set_preview(index, preview);
    }

    pub fn close(&mut self) {
        if self.tab.take().is_some() {
            self.cards.forget_what_can_change();
            self.my_games = MyGames::default();
        }
    }

    fn tabs(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 4.0;
        let labels = TABS.map(|(_, label)| label.to_string());
        if buttons_width(ui, &labels) > ui.available_width() {
            ui.spacing_mut().button_padding.x = 4.0;
            ui.style_mut().override_font_id = Some(FontId::proportional(14.0));
        }
        for (tab, label) in TABS {
            if ui
                .add(toggle(label.to_string(), self.tab == Some(tab)))
                .clicked()
            {
                self.tab = Some(tab);
                // The new tab's first card then takes the focus.
                ui.memory_mut(egui::Memory::stop_text_input);
                self.my_games = MyGames::default();
            }
        }
    }
}

impl Panel for Picker {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let is_upright = state.screen(ui.ctx()).is_upright();
        self.tab.get_or_insert_with(|| tab_of_what_plays(state));
        let mut intents = Vec::new();
        ui.spacing_mut().item_spacing = Vec2::splat(8.0);
        let title = tr!("picker-title");
        let mut tabs = |ui: &mut Ui| {
            ui.horizontal_wrapped(|ui| self.tabs(ui));
        };
        if is_upright {
            intents.extend(state.menu_heading(ui, &title));
            tabs(ui);
        } else {
            name_dialog(ui, &title);
            intents.extend(state.beside_close_button(ui, tabs));
        }

        let tab = self.tab.unwrap_or(Tab::Modes);
        let room = ui.available_height();
        let height = if is_upright { room } else { room.min(HEIGHT) };
        let bottom = ui.cursor().top() + height;
        if state.messages.has_sentence() {
            intents.extend(NewsCard.show(ui, state));
        }
        let height = bottom - ui.cursor().top();
        let scroll = ScrollArea::vertical().id_salt(tab).auto_shrink(false);
        let scroll = scroll.max_height(height).min_scrolled_height(height);
        scroll_with_focus(ui, scroll, |ui| {
            intents.extend(match tab {
                Tab::MyGames => self.my_games.show(ui, state, &mut self.cards),
                Tab::Modes => built_ins::modes(ui, state, &mut self.cards),
                Tab::Lessons => built_ins::lessons(ui, state),
                Tab::Replays => replays::show(ui, state),
            });
        });
        intents.extend(self.cards.ask_for_previews(state));
        intents
    }
}

fn tab_of_what_plays(state: &State) -> Tab {
    let files = state.workspace.files();
    let is_listed = |main| games::is_listed(state.workspace.store(), main);
    if state.frame.is_replay {
        Tab::Replays
    } else if state.tasks.lesson().is_some() {
        Tab::Lessons
    } else if state.dialogs.has_added_games || files.main.path().is_some_and(is_listed) {
        Tab::MyGames
    } else {
        Tab::Modes
    }
}
