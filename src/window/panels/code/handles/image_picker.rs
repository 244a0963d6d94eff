//! Emoji to search through, and the game's own pictures. The game tries each that is pointed at.
//!
//! The arrows and Enter work on the emoji from the search field. Tab goes on to the buttons, and
//! then to the emoji, which are one stop.

use egui::{
    Button, FocusDirection, Id, Key, Modifiers, Response, RichText, Role, ScrollArea, Sense,
    StrokeKind, TextEdit, Ui, UiBuilder, Vec2, vec2,
};

use super::Pick;
use crate::assist::NamedEmoji;
use crate::game::Image;
use crate::language::{Language, tr};
use crate::text::one_line;
use crate::window::board::paint_image;
use crate::window::panels::State;
use crate::window::theme;
use crate::window::widgets::{caption, identify, search_field};
use crate::workspace::game_folder;

const COLUMNS: usize = 7;
const SIDE: f32 = 40.0;
pub const WIDTH: f32 = COLUMNS as f32 * SIDE + 12.0;
const MAX_PICTURES_SHOWN: usize = 12;

/// The pixel art that a new drawing starts from. It is not blank, so that its owner stays in sight.
const FIRST_DRAWING: &str = "[[
  ........
  ..####..
  .######.
  .######.
  .######.
  .######.
  ..####..
  ........
]]";

pub fn field() -> Id {
    Id::unique("emoji search")
}

fn emoji_id(index: usize) -> Id {
    Id::unique(("emoji", index))
}

/// The popup for choosing an image in the code.
pub struct ImagePicker {
    wanted: String,
    /// The emoji that fit the search.
    found: Vec<NamedEmoji>,
    pictures: Vec<String>,
    /// The emoji that the arrow keys or the search have moved to.
    highlighted: Option<usize>,
    wants_keyboard: bool,
}

impl ImagePicker {
    /// An on-screen keyboard would cover the emoji, so on a touch screen the search waits for a tap.
    pub fn open(ui: &Ui, state: &State) -> Self {
        let mut pictures = game_folder::pictures(state.workspace.store(), state.workspace.files());
        pictures.retain(|name| !name.contains(['"', '\\']));
        Self {
            wanted: String::new(),
            found: NamedEmoji::search("", Language::current()),
            pictures,
            highlighted: None,
            wants_keyboard: !state.screen(ui.ctx()).is_for_fingers(),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, state: &State) -> Pick {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding = vec2(8.0, 2.0);
        let (has_moved, is_entered) = self.follow_keys(ui);
        let edit = TextEdit::singleline(&mut self.wanted).id(field());
        let name = tr!("image-picker-search");
        let response = ui.add(search_field(edit, &name).desired_width(f32::INFINITY));
        (ui.ctx()).accesskit_node_builder(field(), |node| node.set_label(name));
        if std::mem::take(&mut self.wants_keyboard) {
            response.request_focus();
        }
        if response.changed() {
            self.found = NamedEmoji::search(&self.wanted, Language::current());
            self.highlighted = (!self.found.is_empty() && !self.wanted.is_empty()).then_some(0);
        }
        let by_keys = self
            .highlighted
            .map(|index| quoted(self.found[index].emoji));
        let of_buttons = self.buttons(ui);
        let of_grid = self.grid(ui, state, has_moved || response.changed());
        match (of_buttons.or(of_grid), by_keys) {
            (_, Some(emoji)) if is_entered => Pick::Choose(emoji),
            (Some(pick), _) => pick,
            (None, Some(emoji)) => Pick::Try(emoji),
            (None, None) => Pick::Original,
        }
    }

    /// Says whether the highlight has moved, and whether Enter was pressed.
    fn follow_keys(&mut self, ui: &Ui) -> (bool, bool) {
        let has_focus = |id| ui.memory(|memory| memory.has_focus(id));
        let is_in_grid = has_focus(emoji_id(self.tab_stop()));
        if !(is_in_grid || has_focus(field())) || self.found.is_empty() {
            return (false, false);
        }
        if is_in_grid {
            self.highlighted = Some(self.tab_stop());
        }
        let take = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let before = self.highlighted;
        let row = COLUMNS as isize;
        for (key, by) in [
            (Key::ArrowDown, row),
            (Key::ArrowUp, -row),
            (Key::ArrowRight, 1),
            (Key::ArrowLeft, -1),
        ] {
            if take(key) {
                let moved = self
                    .highlighted
                    .map_or(0, |index| index.saturating_add_signed(by));
                self.highlighted = Some(moved.min(self.found.len() - 1));
                // egui would move the focus too, to whatever is nearest.
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
        let has_moved = self.highlighted != before;
        if is_in_grid && has_moved {
            ui.memory_mut(|memory| memory.request_focus(emoji_id(self.tab_stop())));
        }
        (has_moved, take(Key::Enter))
    }

    /// The one emoji that can have the focus.
    fn tab_stop(&self) -> usize {
        self.highlighted.unwrap_or(0)
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Pick> {
        let mut pick = None;
        let wanted = self.wanted.trim().to_lowercase();
        let pictures = self
            .pictures
            .iter()
            .filter(|name| name.to_lowercase().contains(&wanted));
        ui.horizontal_wrapped(|ui| {
            if button(ui, RichText::new(tr!("image-picker-draw")).size(15.0)).clicked() {
                pick = Some(Pick::Paint(FIRST_DRAWING.into()));
            }
            for name in pictures.take(MAX_PICTURES_SHOWN) {
                let response = button(ui, RichText::new(one_line(name, 24)).monospace().size(14.0));
                if response.clicked() {
                    pick = Some(Pick::Choose(quoted(name)));
                } else if response.hovered() || response.has_focus() {
                    pick = Some(Pick::Try(quoted(name)));
                }
            }
        });
        pick
    }

    fn grid(&self, ui: &mut Ui, state: &State, has_moved: bool) -> Option<Pick> {
        let height = (4.5 * SIDE).min(0.3 * state.screen(ui.ctx()).size.y);
        if self.found.is_empty() {
            ui.label(caption(tr!("image-picker-nothing-found")));
            return None;
        }
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let mut scroll = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false);
        if has_moved {
            let row = self.tab_stop() / COLUMNS;
            scroll = scroll.vertical_scroll_offset(row.saturating_sub(1) as f32 * SIDE);
        }
        let mut pick = None;
        scroll.show_rows(ui, SIDE, self.found.len().div_ceil(COLUMNS), |ui, rows| {
            let list = UiBuilder::new()
                .accessibility_role(Role::ListBox)
                .accessibility_label(tr!("image-picker-emoji"));
            ui.scope_builder(list, |ui| {
                for row in rows {
                    pick = self.emoji_row(ui, state, row).or(pick.take());
                }
            });
        });
        pick
    }

    fn emoji_row(&self, ui: &mut Ui, state: &State, row: usize) -> Option<Pick> {
        let mut pick = None;
        ui.horizontal(|ui| {
            for index in (row * COLUMNS..self.found.len()).take(COLUMNS) {
                pick = self.emoji_button(ui, state, index).or(pick.take());
            }
        });
        pick
    }

    fn emoji_button(&self, ui: &mut Ui, state: &State, index: usize) -> Option<Pick> {
        let emoji = self.found[index].emoji;
        let name = self.found[index].name();
        let sense = if index == self.tab_stop() {
            Sense::click()
        } else {
            Sense::CLICK
        };
        let (_, rect) = ui.allocate_space(Vec2::splat(SIDE));
        let response = ui.interact(rect, emoji_id(index), sense);
        let is_highlighted = self.highlighted == Some(index) || response.has_focus();
        identify_emoji(&response, &name, is_highlighted);
        if response.hovered() || is_highlighted {
            let outline = if response.has_focus() { 3.0 } else { 1.5 };
            ui.painter().rect(
                rect,
                6,
                theme::colors().chosen,
                (outline, theme::colors().gold),
                StrokeKind::Inside,
            );
        }
        paint_image(
            ui.painter(),
            rect.shrink(5.0),
            &Image::Emoji(emoji.into()),
            &state.frame.view,
        );
        let response = response.on_hover_text(name);
        if response.clicked() {
            return Some(Pick::Choose(quoted(emoji)));
        }
        let is_scrolling = ui.input(|input| input.pointer.is_decidedly_dragging());
        (response.hovered() && !is_scrolling).then(|| Pick::Try(quoted(emoji)))
    }
}

/// A screen reader follows the highlight even while the search field has the focus.
fn identify_emoji(response: &Response, name: &str, is_highlighted: bool) {
    identify(response, Role::ListBoxOption, name);
    let context = &response.ctx;
    context.accesskit_node_builder(response.id, |node| node.set_selected(is_highlighted));
    if is_highlighted {
        let emoji = response.id.accesskit_id();
        context.accesskit_node_builder(field(), |node| node.set_active_descendant(emoji));
    }
}

fn button(ui: &mut Ui, text: RichText) -> Response {
    ui.add(Button::new(text).fill(theme::colors().panel))
}

fn quoted(image: &str) -> String {
    format!("\"{image}\"")
}
