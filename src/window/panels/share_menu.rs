//! The ways to send the game that is playing to someone, or to another computer.

use egui::{Button, ScrollArea, Ui, vec2};

use super::{Panel, State};
use crate::language::{Message, message, tr};
use crate::text::one_line;
use crate::window::dialog::SharePreview;
use crate::window::intent::{HandInIntent, Intent, ShareIntent};
use crate::window::widgets::{caption, checkbox, describe, focus_if_none, keep_in_sight};

/// The menu of ways to send the game that is playing to someone, or to another computer.
pub struct ShareMenu;

impl Panel for ShareMenu {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::from_iter(state.menu_heading(ui, &tr!("bar-share")));
        let about_link = match state.capabilities.web_address() {
            Some(_) => tr!("share-menu-link-for-browser"),
            None => tr!("share-menu-link-to-paste"),
        };
        let about_file = tr!("share-menu-file-about");
        let mut ways = vec![
            (ShareIntent::Link, tr!("button-copy-link"), about_link),
            (ShareIntent::Download, tr!("button-download"), about_file),
        ];
        if state.capabilities.can_save_page {
            let about_page = tr!("share-menu-page-about");
            ways.push((ShareIntent::Page, tr!("share-menu-page"), about_page));
        }
        let mut ways: Vec<_> = ways
            .into_iter()
            .map(|(way, label, about)| (Intent::Share(way), label, about))
            .collect();
        let about_gif = tr!("share-menu-gif-about");
        ways.push((Intent::SaveGif(None), tr!("button-save-gif"), about_gif));
        if state.tasks.goals().is_some() && state.visited.is_none() {
            let about = tr!("share-menu-hand-in-about");
            ways.insert(0, (HandInIntent::Ask.into(), tr!("button-hand-in"), about));
        }
        ScrollArea::vertical().show(ui, |ui| {
            for (intent, label, about) in ways {
                ui.add_space(10.0);
                let button = ui.add_sized(vec2(ui.available_width(), 44.0), Button::new(label));
                describe(&button, &about);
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
    let sentence = message!(
        "share-menu-sends",
        files = Message::all_of(&share_preview.sent)
    );
    ui.label(&sentence.on_one_line(2000));
    if !share_preview.optional.is_empty() {
        ui.label(caption(tr!("share-menu-optional")));
    }
    let mut intent = None;
    for name in &share_preview.optional {
        let tick = checkbox(
            ui,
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
