//! The recipes and the reference, to search and to take from.

use egui::{Align, Id, Label, Layout, RichText, ScrollArea, Sense, TextEdit, Ui, UiBuilder, vec2};

use super::code::colored;
use super::{Panel, State};
use crate::api::reference::{ReferenceEntry, entries, first_sentence};
use crate::assist::recipes::{self, Recipe};
use crate::language::tr;
use crate::window::intent::{CodeIntent, Intent};
use crate::window::theme;
use crate::window::widgets::{bare, caption, is_first_click, prose, search_field};

pub fn field() -> Id {
    Id::unique("help search")
}

/// The panel under the code for searching the recipes and the reference.
pub struct Help {
    entries: Vec<ReferenceEntry>,
    wanted: String,
    /// The name of the recipe or the entry that shows its code.
    unfolded: Option<String>,
    wants_keyboard: bool,
}

impl Panel for Help {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        bare(10, 8)
            .fill(theme::colors().panel)
            .corner_radius(10)
            .show(ui, |ui| {
                let edit = TextEdit::singleline(&mut self.wanted).id(field());
                let search =
                    ui.add(search_field(edit, &tr!("help-search")).desired_width(f32::INFINITY));
                if std::mem::take(&mut self.wants_keyboard) {
                    search.request_focus();
                }
                let list = ScrollArea::vertical()
                    .id_salt(&self.wanted)
                    .min_scrolled_height(0.0);
                list.auto_shrink(false).show(ui, |ui| {
                    ui.spacing_mut().button_padding = vec2(10.0, 2.0);
                    intents.extend(self.recipes(ui, state));
                    intents.extend(self.reference(ui, state));
                });
            });
        intents
    }
}

impl Help {
    /// An on-screen keyboard would cover the help, so on a touch screen the search waits for a tap.
    pub fn open(ui: &Ui, state: &State) -> Self {
        Self {
            entries: entries(),
            wanted: String::new(),
            unfolded: None,
            wants_keyboard: !state.screen(ui.ctx()).is_for_fingers(),
        }
    }

    /// Whether the text has each word of the search, whichever way "colour" is spelt.
    fn is_found_in(&self, text: &str) -> bool {
        let plain = |text: &str| text.to_lowercase().replace("colour", "color");
        let text = plain(text);
        plain(&self.wanted)
            .split_whitespace()
            .all(|word| text.contains(word))
    }

    fn recipes(&mut self, ui: &mut Ui, state: &State) -> Option<Intent> {
        let found: Vec<Recipe> = recipes::all()
            .filter(|recipe| self.is_found_in(recipe.text))
            .collect();
        if !found.is_empty() {
            ui.label(caption(tr!("help-recipes")));
        }
        let mut intent = None;
        for recipe in found {
            let (name, summary) = recipe.name_and_summary();
            let name = &name.to_string();
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.add_space(8.0);
                    if recipe.is_in(state.workspace.editors().open().text()) {
                        ui.label(caption(tr!("help-recipe-added")));
                    } else {
                        intent = add_button(ui, state, &tr!("help-add-recipe"), recipe)
                            .or(intent.take());
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        let is_clicked = clickable(ui, |ui| {
                            ui.label(RichText::new(name).size(16.0).color(theme::colors().new));
                            ui.add(Label::new(caption(summary.to_string())).truncate());
                        });
                        fold_if(is_clicked, &mut self.unfolded, name);
                    });
                });
            });
            if self.unfolded.as_ref() == Some(name) {
                example(ui, recipe.text);
            }
        }
        intent
    }

    /// Lists the entries that match. Those with the words in their names come first.
    fn reference(&mut self, ui: &mut Ui, state: &State) -> Option<Intent> {
        let is_found =
            |entry: &&ReferenceEntry| self.is_found_in(&format!("{} {}", entry.name, entry.doc));
        let mut found: Vec<&ReferenceEntry> = self.entries.iter().filter(is_found).collect();
        found.sort_by_key(|entry| !self.is_found_in(&entry.name));
        ui.label(caption(if found.is_empty() {
            tr!("help-nothing-found")
        } else {
            tr!("help-reference")
        }));
        let mut intent = None;
        for entry in found {
            let is_unfolded = self.unfolded.as_ref() == Some(&entry.name);
            let is_clicked = clickable(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.set_width(ui.available_width() - 8.0);
                ui.label(
                    RichText::new(&entry.name)
                        .monospace()
                        .size(16.0)
                        .color(theme::colors().new),
                );
                if is_unfolded {
                    ui.label(prose(&format!("{} {}", entry.doc, entry.facts), 15.0));
                } else {
                    ui.label(prose(first_sentence(&entry.doc.to_string()), 15.0));
                }
            });
            fold_if(is_clicked, &mut self.unfolded, &entry.name);
            if is_unfolded {
                example(ui, entry.example);
                intent = add_button(
                    ui,
                    state,
                    &tr!("help-add-example"),
                    Recipe {
                        text: entry.example,
                    },
                );
            }
        }
        intent
    }
}

/// Shows a row that can be clicked, and says whether it was.
fn clickable(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) -> bool {
    let row = ui.scope_builder(UiBuilder::new().sense(Sense::CLICK), contents);
    row.response
        .on_hover_cursor(egui::CursorIcon::PointingHand)
        .clicked()
}

fn fold_if(is_clicked: bool, unfolded: &mut Option<String>, name: &str) {
    if is_clicked && unfolded.take().as_deref() != Some(name) {
        *unfolded = Some(name.to_owned());
    }
}

fn example(ui: &mut Ui, code: &str) {
    bare(8, 6)
        .fill(theme::colors().backdrop)
        .corner_radius(6)
        .show(ui, |ui| {
            ui.set_width(ui.available_width() - 8.0);
            ui.label(colored(code.trim_end(), 15.0));
        });
}

fn add_button(ui: &mut Ui, state: &State, label: &str, recipe: Recipe) -> Option<Intent> {
    let editors = state.workspace.editors();
    let can_add = editors.old_version().is_none() && !editors.open().is_in_conflict();
    let button = egui::Button::new(RichText::new(label).size(14.0)).sense(Sense::CLICK);
    let is_clicked = is_first_click(&ui.add_enabled(can_add, button));
    is_clicked.then(|| CodeIntent::Add(recipe).into())
}
