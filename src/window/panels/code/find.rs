//! A field above the code that finds words in it.

use std::ops::Range;

use egui::{Id, Key, Label, Modifiers, Shape, StrokeKind, TextEdit, Ui};

use super::field::TextField;
use super::page::LaidOutText;
use super::{access, tools};
use crate::assist::editing::find_all;
use crate::language::tr;
use crate::window::panels::State;
use crate::window::theme;
use crate::window::widgets::{caption, search_field, text_width};
use crate::workspace::Editor;

const MIN_FIELD_WIDTH: f32 = 70.0;

pub fn field() -> Id {
    Id::unique("find")
}

/// Whether the find bar is still open after this frame.
#[derive(PartialEq)]
pub enum FindOutcome {
    Open,
    Closed,
}

/// The bar above the code that finds words in it, with its matches.
pub struct Find {
    wanted: String,
    places: Vec<Range<usize>>,
    /// The current match is the first from this byte on, or else the first of all.
    from: usize,
    has_moved: bool,
    has_keyboard: bool,
    is_new: bool,
}

impl Find {
    /// Opens the bar, with the selected text as what to find.
    pub fn open(ui: &Ui, editor: &Editor) -> Self {
        let selection = TextField::of(ui, editor).selection(editor.text());
        let selected = editor.text()[selection.clone()].lines().next();
        ui.data_mut(|data| data.remove::<egui::text_edit::TextEditState>(field()));
        Self {
            wanted: selected.unwrap_or_default().into(),
            places: Vec::new(),
            from: selection.start,
            has_moved: false,
            has_keyboard: true,
            is_new: true,
        }
    }

    pub fn has_keyboard(&self) -> bool {
        self.has_keyboard
    }

    fn current(&self) -> usize {
        let earlier = self.places.partition_point(|place| place.start < self.from);
        earlier % self.places.len().max(1)
    }

    fn move_by(&mut self, places: isize) {
        let count = self.places.len() as isize;
        if count > 0 {
            let index = (self.current() as isize + places).rem_euclid(count);
            self.from = self.places[index as usize].start;
            self.has_moved = true;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, state: &State) -> FindOutcome {
        let editors = state.workspace.editors();
        let text = editors
            .old_version()
            .map_or(editors.open().text(), |old| &old.text);
        let mut outcome = FindOutcome::Open;
        ui.horizontal_wrapped(|ui| {
            tools::set_spacing(ui);
            ui.add_space(6.0);
            let labels = [
                tr!("code-find-back"),
                tr!("code-find-next"),
                tr!("code-find-close"),
            ];
            let edit = TextEdit::singleline(&mut self.wanted).id(field());
            let edit = search_field(edit, &tr!("code-find"));
            let response = ui.add(edit.desired_width(field_width(ui, &labels)));
            let response = response.accessible_name(tr!("code-find-name"));
            if std::mem::take(&mut self.is_new) {
                response.request_focus();
            }
            self.has_keyboard = response.has_focus();
            self.has_moved |= response.changed();
            self.places = find_all(text, &self.wanted);
            let is_entered =
                |modifiers| ui.input_mut(|input| input.consume_key(modifiers, Key::Enter));
            let goes_back = self.has_keyboard && is_entered(Modifiers::SHIFT);
            let goes_on = self.has_keyboard && is_entered(Modifiers::NONE);
            let mut is_clicked = |label: &str, name: String, keys| {
                let button = tools::button(ui, state, label, keys, None);
                button.accessible_name(name).clicked()
            };
            let [back, next, close] = &labels;
            if is_clicked(back, tr!("code-find-back-name"), "Shift+Enter") || goes_back {
                self.move_by(-1);
            }
            if is_clicked(next, tr!("code-find-next-name"), "Enter") || goes_on {
                self.move_by(1);
            }
            if is_clicked(close, tr!("code-find-close-name"), "Esc") {
                outcome = FindOutcome::Closed;
            }
            let count = self.count_in_words();
            access::make_live(&ui.add(Label::new(caption(&count)).extend()), &count);
        });
        if self.has_moved
            && editors.old_version().is_none()
            && let Some(place) = self.places.get(self.current())
        {
            TextField::of(ui, editors.open()).select(text, place.clone());
        }
        outcome
    }

    fn count_in_words(&self) -> String {
        match self.places.len() {
            0 if self.wanted.is_empty() => String::new(),
            0 => tr!("code-find-none"),
            count => tr!("code-find-count", position = self.current() + 1, count),
        }
    }

    /// Scrolls to the current match, and returns the shapes that go behind each match.
    pub fn mark(&mut self, ui: &Ui, page: &LaidOutText) -> Vec<Shape> {
        let current = self.places.get(self.current());
        if std::mem::take(&mut self.has_moved)
            && let Some(place) = current
        {
            page.bring_into_sight(ui, place.clone());
        }
        let in_sight = page.in_sight(ui);
        let mut shapes = Vec::new();
        for place in self
            .places
            .iter()
            .filter(|place| in_sight.contains(&place.start))
        {
            let rect = page.rect_of(place.clone());
            shapes.push(Shape::rect_filled(
                rect,
                3,
                theme::colors().gold.gamma_multiply(0.25),
            ));
            if Some(place) == current {
                shapes.push(Shape::rect_stroke(
                    rect,
                    3,
                    (1.5, theme::colors().gold),
                    StrokeKind::Outside,
                ));
            }
        }
        shapes
    }
}

/// The field has what the buttons and a long count leave.
fn field_width(ui: &Ui, buttons: &[String]) -> f32 {
    const MARGINS: f32 = 32.0;
    let long_count = tr!("code-find-count", position = 99, count = 99);
    let taken =
        tools::row_width(ui, buttons) + text_width(ui.painter(), &long_count, tools::TEXT_SIZE);
    (ui.max_rect().width() - taken - MARGINS).max(MIN_FIELD_WIDTH)
}
