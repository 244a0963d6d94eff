//! The open game's Lua files and pictures, to open or remove.

use egui::{Button, ColorImage, Image, Label, ScrollArea, TextureHandle, TextureOptions, Ui, vec2};

use super::news_card::NewsCard;
use super::{Panel, State};
use crate::source::picture::Picture;
use crate::text::one_line;
use crate::window::intent::{FileIntent, Intent};
use crate::window::widgets::{caption, focus_if_none, is_first_click, keep_in_sight};
use crate::workspace::games;

const ROW_HEIGHT: f32 = 34.0;
const BUTTON_WIDTH: f32 = 110.0;
const PICTURE_SIDE: f32 = 160.0;

/// The menu that lists the open game's Lua files and pictures, to open or remove.
#[derive(Default)]
pub struct GameFilesMenu {
    /// The picture that was shown last, as the graphics card has it.
    texture: Option<(Picture, TextureHandle)>,
}

impl Panel for GameFilesMenu {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let rules = state.workspace.files();
        let heading = format!("Files of {}", one_line(&games::name_of(rules), 20));
        let mut intents = Vec::from_iter(state.menu_heading(ui, &heading));
        if state.messages.has_sentence() {
            intents.extend(NewsCard.show(ui, state));
        }
        let folder = &state.dialogs.game_folder;
        ScrollArea::vertical().show(ui, |ui| {
            for name in &folder.files {
                let can_be_removed = folder.is_its_own && *name != rules.main.name;
                intents.extend(file_row(ui, name, can_be_removed).map(Intent::File));
                if let Some((_, picture)) = state
                    .dialogs
                    .picture
                    .as_ref()
                    .filter(|(shown, _)| shown == name)
                {
                    self.show_picture(ui, picture);
                }
            }
            if !folder.removed.is_empty() {
                ui.label(caption("Removed. These are never sent."));
            }
            for name in &folder.removed {
                intents.extend(removed_row(ui, name).map(Intent::File));
            }
        });
        intents
    }
}

impl GameFilesMenu {
    fn show_picture(&mut self, ui: &mut Ui, picture: &Picture) {
        self.texture.take_if(|(shown, _)| shown != picture);
        if self.texture.is_none()
            && let Ok(decoded) = image::load_from_memory(picture.bytes())
        {
            let size = [decoded.width() as usize, decoded.height() as usize];
            let pixels = ColorImage::from_rgba_unmultiplied(size, &decoded.into_rgba8());
            self.texture = Some((
                picture.clone(),
                ui.ctx()
                    .load_texture("picture", pixels, TextureOptions::LINEAR),
            ));
        }
        if let Some((_, texture)) = &self.texture {
            ui.add(Image::new(texture).fit_to_exact_size(vec2(PICTURE_SIDE, PICTURE_SIDE)));
        }
    }
}

fn file_row(ui: &mut Ui, name: &str, can_be_removed: bool) -> Option<FileIntent> {
    let mut intent = None;
    ui.horizontal(|ui| {
        let open = ui.add_sized(
            vec2(width_of_name(ui), ROW_HEIGHT),
            Button::new(one_line(name, 200)).truncate(),
        );
        focus_if_none(&open);
        keep_in_sight(&open);
        if open.clicked() {
            intent = Some(FileIntent::Open(name.to_owned()));
        }
        let size = vec2(BUTTON_WIDTH, ROW_HEIGHT);
        if can_be_removed && is_first_click(&ui.add_sized(size, Button::new("Remove"))) {
            intent = Some(FileIntent::Remove(name.to_owned()));
        }
    });
    intent
}

fn removed_row(ui: &mut Ui, name: &str) -> Option<FileIntent> {
    let row = ui.horizontal(|ui| {
        ui.add_sized(
            vec2(width_of_name(ui), ROW_HEIGHT),
            Label::new(one_line(name, 200)).truncate(),
        );
        let button = ui.add_sized(vec2(BUTTON_WIDTH, ROW_HEIGHT), Button::new("Bring back"));
        keep_in_sight(&button);
        is_first_click(&button)
    });
    row.inner.then(|| FileIntent::BringBack(name.to_owned()))
}

fn width_of_name(ui: &Ui) -> f32 {
    ui.available_width() - BUTTON_WIDTH - 2.0 * ui.spacing().item_spacing.x
}
