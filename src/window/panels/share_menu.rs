//! The ways to send the game that is playing to someone, or to another computer.

use egui::{Button, ScrollArea, Ui, vec2};

use super::{Panel, State};
use crate::text::{listed, one_line};
use crate::window::dialog::SharePreview;
use crate::window::intent::{HandInIntent, Intent, ShareIntent};
use crate::window::widgets::{caption, focus_if_none, keep_in_sight};

/// The menu of ways to send the game that is playing to someone, or to another computer.
pub struct ShareMenu;

impl Panel for ShareMenu {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::from_iter(state.menu_heading(ui, "Share"));
        let about_link = match state.capabilities.web_address() {
            Some(_) => "The whole game is in the link. It opens in any browser.",
            None => "The whole game is in the link. It opens when it is pasted into Moonsnake.",
        };
        let about_file = "A .lua file, or a .zip of several. It opens in any Moonsnake.";
        let mut ways = vec![
            (ShareIntent::Link, "Copy a link", about_link),
            (ShareIntent::Download, "Download", about_file),
        ];
        if state.capabilities.can_save_page {
            let about_page = "Moonsnake and this game in one file. It needs no network.";
            ways.push((ShareIntent::Page, "Save as a page", about_page));
        }
        let mut ways: Vec<_> = ways
            .into_iter()
            .map(|(way, label, about)| (Intent::Share(way), label, about))
            .collect();
        let about_gif = "A moving picture of this game, or of the last one, to show a friend.";
        ways.push((Intent::SaveGif(None), "Save a GIF", about_gif));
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
            intents.extend(contents(ui, &state.dialogs.share_preview));
        });
        intents
    }
}

fn contents(ui: &mut Ui, share_preview: &SharePreview) -> Option<Intent> {
    if share_preview.sent.is_empty() {
        return None;
    }
    ui.separator();
    ui.label(one_line(
        &format!("It sends {}.", listed(&share_preview.sent, "and")),
        2000,
    ));
    if !share_preview.optional.is_empty() {
        ui.label(caption(
            "The rules do not name these pictures. Only those with a tick are sent.",
        ));
    }
    let mut intent = None;
    for name in &share_preview.optional {
        let tick = ui.checkbox(
            &mut !share_preview.left_out.contains(name),
            one_line(name, 60),
        );
        keep_in_sight(&tick);
        if tick.changed() {
            intent = Some(Intent::SwitchPicture(name.clone()));
        }
    }
    intent
}
