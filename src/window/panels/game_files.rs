//! The open game's Lua files and pictures, to open or remove.

use egui::{Button, ColorImage, Image, Label, ScrollArea, TextureHandle, TextureOptions, Ui, vec2};

use super::news_card::NewsCard;
use super::{Panel, State};
use crate::language::tr;
use crate::source::picture::Picture;
use crate::text::one_line;
use crate::window::intent::{FileIntent, Intent};
use crate::window::widgets::{
    button_width, caption, focus_if_none, is_first_click, name_in_row, scroll_with_focus,
};
use crate::workspace::games;

const ROW_HEIGHT: f32 = 34.0;
const MIN_BUTTON_WIDTH: f32 = 110.0;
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
        let heading = tr!(
            "files-menu-title",
            game = one_line(&games::name_of(rules), 20)
        );
        let mut intents = Vec::from_iter(state.menu_heading(ui, &heading));
        if state.messages.has_sentence() {
            intents.extend(NewsCard.show(ui, state));
        }
        let folder = &state.dialogs.game_folder;
        scroll_with_focus(ui, ScrollArea::vertical(), |ui| {
            for name in &folder.files {
                let can_be_removed = folder.is_its_own && *name != rules.main.name;
                intents.extend(file_row(ui, name, can_be_removed).map(Intent::File));
                if let Some((_, picture)) = state
                    .dialogs
                    .picture
                    .as_ref()
                    .filter(|(shown, _)| shown == name)
                {
                    self.show_picture(ui, name, picture);
                }
            }
            if !folder.removed.is_empty() {
                ui.label(caption(tr!("files-menu-removed")));
            }
            for name in &folder.removed {
                intents.extend(removed_row(ui, name).map(Intent::File));
            }
        });
        intents
    }
}

impl GameFilesMenu {
    fn show_picture(&mut self, ui: &mut Ui, name: &str, picture: &Picture) {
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
            ui.add(
                Image::new(texture)
                    .alt_text(tr!("files-menu-picture", file = name))
                    .fit_to_exact_size(vec2(PICTURE_SIDE, PICTURE_SIDE)),
            );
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
        if open.clicked() {
            intent = Some(FileIntent::Open(name.to_owned()));
        }
        if can_be_removed && side_button(ui, &tr!("files-menu-remove"), name) {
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
        side_button(ui, &tr!("files-menu-bring-back"), name)
    });
    row.inner.then(|| FileIntent::BringBack(name.to_owned()))
}

/// Shows the button beside a file's name, and says whether it was clicked.
fn side_button(ui: &mut Ui, label: &str, file: &str) -> bool {
    let size = vec2(width_of_side_button(ui), ROW_HEIGHT);
    let button = ui.add_sized(size, Button::new(label));
    name_in_row(&button, label, &one_line(file, 200));
    is_first_click(&button)
}

fn width_of_side_button(ui: &Ui) -> f32 {
    let labels = [tr!("files-menu-remove"), tr!("files-menu-bring-back")];
    let widths = labels.map(|label| button_width(ui, &label));
    widths.into_iter().fold(MIN_BUTTON_WIDTH, f32::max)
}

fn width_of_name(ui: &Ui) -> f32 {
    ui.available_width() - width_of_side_button(ui) - 2.0 * ui.spacing().item_spacing.x
}
