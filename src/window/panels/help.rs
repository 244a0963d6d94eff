//! The recipes and the reference, to search and to take from.

use egui::{
    Align, Button, CursorIcon, Id, Label, Layout, Response, RichText, Role, ScrollArea, Sense,
    StrokeKind, TextEdit, Ui, UiBuilder, vec2,
};

use super::code::colored;
use super::{Panel, State};
use crate::api::reference::{ReferenceEntry, entries, first_sentence};
use crate::assist::SearchWords;
use crate::assist::recipes::{self, Recipe};
use crate::language::tr;
use crate::window::intent::{CodeIntent, Intent};
use crate::window::theme;
use crate::window::widgets::{
    bare, caption, describe, identify, is_first_click, keep_in_sight, prose, search_field,
};

pub fn field() -> Id {
    Id::unique("help search")
}

/// The panel under the code for searching the recipes and the reference.
pub struct Help {
    entries: Vec<ReferenceEntry>,
    wanted: String,
    /// The row of the recipe or the entry that shows its code.
    unfolded: Option<Id>,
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
                let name = tr!("help-search");
                let response = ui.add(search_field(edit, &name).desired_width(f32::INFINITY));
                (ui.ctx()).accesskit_node_builder(field(), |node| node.set_label(name));
                if std::mem::take(&mut self.wants_keyboard) {
                    response.request_focus();
                }
                let search = SearchWords::new(&self.wanted);
                let list = ScrollArea::vertical()
                    .id_salt(&self.wanted)
                    .min_scrolled_height(0.0);
                list.auto_shrink(false).show(ui, |ui| {
                    ui.spacing_mut().button_padding = vec2(10.0, 2.0);
                    intents.extend(self.recipes(ui, state, &search));
                    intents.extend(self.reference(ui, state, &search));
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

    fn recipes(&mut self, ui: &mut Ui, state: &State, search: &SearchWords) -> Option<Intent> {
        let is_found = |recipe: &Recipe| {
            let (name, summary) = recipe.name_and_summary();
            search.is_in(&format!("{name} {summary} {}", recipe.shown_text()))
        };
        let found: Vec<Recipe> = recipes::all().filter(is_found).collect();
        if !found.is_empty() {
            ui.label(caption(tr!("help-recipes")));
        }
        let mut intent = None;
        for recipe in found {
            let (name, summary) = recipe.name_and_summary();
            let row = Row {
                id: Id::unique(("recipe", recipe.text)),
                name: &name.to_string(),
                note: &summary.to_string(),
            };
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.add_space(8.0);
                    if recipe.is_in(state.workspace.editors().open().text()) {
                        ui.label(caption(tr!("help-recipe-added")));
                    } else if row.add_button(ui, state, tr!("help-add-recipe")) {
                        intent = Some(CodeIntent::Add(recipe).into());
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        row.show(ui, &mut self.unfolded, |ui| {
                            ui.label(
                                RichText::new(row.name)
                                    .size(16.0)
                                    .color(theme::colors().new),
                            );
                            ui.add(Label::new(caption(row.note)).truncate());
                        });
                    });
                });
            });
            if self.unfolded == Some(row.id) {
                example(ui, &recipe.shown_text());
            }
        }
        intent
    }

    fn reference(&mut self, ui: &mut Ui, state: &State, search: &SearchWords) -> Option<Intent> {
        let found = matching(&self.entries, search);
        ui.label(caption(if found.is_empty() {
            tr!("help-nothing-found")
        } else {
            tr!("help-reference")
        }));
        let mut intent = None;
        for entry in found {
            let id = Id::unique(("reference", &entry.name));
            let is_unfolded = self.unfolded == Some(id);
            let note = if is_unfolded {
                entry.doc.clone().then(&entry.facts).to_string()
            } else {
                first_sentence(&entry.doc.to_string()).to_owned()
            };
            let row = Row {
                id,
                name: &entry.name,
                note: &note,
            };
            row.show(ui, &mut self.unfolded, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.set_width(ui.available_width() - 8.0);
                let name = RichText::new(row.name).monospace().size(16.0);
                ui.label(name.color(theme::colors().new));
                ui.label(prose(row.note, 15.0));
            });
            if is_unfolded {
                example(ui, entry.example);
                if row.add_button(ui, state, tr!("help-add-example")) {
                    let text = entry.example;
                    intent = Some(CodeIntent::Add(Recipe { text }).into());
                }
            }
        }
        intent
    }
}

/// Returns the entries that have the words. Those with the words in their names come first, and
/// then those that have them just as they were typed.
fn matching<'a>(entries: &'a [ReferenceEntry], search: &SearchWords) -> Vec<&'a ReferenceEntry> {
    let text = |entry: &ReferenceEntry| format!("{} {}", entry.name, entry.doc);
    let is_found = |entry: &&ReferenceEntry| search.is_in(&text(entry));
    let mut found: Vec<&ReferenceEntry> = entries.iter().filter(is_found).collect();
    found.sort_by_cached_key(|entry| {
        (
            !search.is_in(&entry.name),
            !search.is_exactly_in(&text(entry)),
        )
    });
    found
}

/// A recipe or an entry in the list, as a button that unfolds its code.
struct Row<'a> {
    /// The id does not depend on the row's place, so the focus stays when a row above folds.
    id: Id,
    name: &'a str,
    note: &'a str,
}

impl Row<'_> {
    fn show(&self, ui: &mut Ui, unfolded: &mut Option<Id>, contents: impl FnOnce(&mut Ui)) {
        let builder = UiBuilder::new().scope_id(self.id).sense(Sense::click());
        let response = ui.scope_builder(builder, contents).response;
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        let is_unfolded = *unfolded == Some(self.id);
        identify(&response, Role::Button, self.name);
        describe(&response, &self.note.replace('`', ""));
        (ui.ctx()).accesskit_node_builder(response.id, |node| node.set_expanded(is_unfolded));
        keep_in_sight(&response);
        if response.has_focus() {
            outline(ui, &response);
        }
        if response.clicked() {
            *unfolded = (!is_unfolded).then_some(self.id);
        }
    }

    /// Shows the button that adds the row's code to the game, and says whether it was pressed.
    fn add_button(&self, ui: &mut Ui, state: &State, label: String) -> bool {
        let editors = state.workspace.editors();
        let can_add = editors.old_version().is_none() && !editors.open().is_in_conflict();
        let button = ui.add_enabled(can_add, Button::new(RichText::new(label).size(14.0)));
        describe(&button, self.name);
        keep_in_sight(&button);
        let is_by_key = button.clicked() && button.interact_pointer_pos().is_none();
        if is_by_key {
            // A recipe's button now goes away, and with no focus the keys would steer the snake.
            ui.memory_mut(|memory| memory.request_focus(self.id));
        }
        is_by_key || is_first_click(&button)
    }
}

/// The outline goes round the row, in the panel's margin, so that it covers no letter.
fn outline(ui: &Ui, row: &Response) {
    let mut painter = ui.painter().clone();
    painter.set_clip_rect(ui.clip_rect().expand2(vec2(6.0, 0.0)));
    let area = row.rect.expand2(vec2(5.0, 2.0));
    painter.rect_stroke(area, 6, (2.0, theme::colors().gold), StrokeKind::Inside);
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
