//! The ways to send the game that is playing to someone, or to another computer.

use egui::{Button, ScrollArea, Ui, vec2};

use super::{Panel, State};
use crate::window::intent::{HandInIntent, Intent, ShareIntent};
use crate::window::seam::PagePlace;
use crate::window::widgets::{caption, focus_if_none, keep_in_sight};

pub struct ShareMenu;

impl Panel for ShareMenu {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::from_iter(state.menu_heading(ui, "Share"));
        let place = state.abilities.page_place();
        let about_link = match place {
            PagePlace::Web => "The whole game is in the link. It opens in any browser.",
            PagePlace::Disk => {
                "It shows where this file is on your computer, which can give away your name. \
                 To send the game, use a page or a private link."
            }
            PagePlace::Unknown => {
                "The whole game is in the link. It opens when it is pasted into Moonsnake."
            }
        };
        let about_file = "A .lua file, or a .zip of several. It opens in any Moonsnake.";
        let mut ways = vec![
            (ShareIntent::Link, "Copy a link", about_link),
            (ShareIntent::Download, "Download", about_file),
        ];
        if state.abilities.can_save_page {
            let about_page = "Moonsnake and this game in one file. It needs no network.";
            ways.push((ShareIntent::Page, "Save as a page", about_page));
        }
        if place == PagePlace::Disk {
            let about = "It holds only the game, and opens when it is pasted into Moonsnake.";
            ways.push((ShareIntent::PrivateLink, "Copy a private link", about));
        }
        let mut ways: Vec<_> = ways
            .into_iter()
            .map(|(way, label, about)| (Intent::Share(way), label, about))
            .collect();
        if state.tasks.goals().is_some() && state.visited.is_none() {
            let about = "For your teacher. Only this has your name in it.";
            ways.insert(0, (HandInIntent::Ask.into(), "Hand in", about));
        }
        ScrollArea::vertical().show(ui, |ui| {
            for (intent, label, about) in ways {
                ui.add_space(10.0);
                let button = ui.add_sized(vec2(ui.available_width(), 44.0), Button::new(label));
                focus_if_none(&button);
                keep_in_sight(&button);
                if button.clicked() {
                    intents.push(intent);
                }
                ui.label(caption(about));
            }
        });
        intents
    }
}
