//! Changing a value without typing: a number is dragged, and a knob opens colours, words,
//! images or the paint tools. A key opens the same for the value at the cursor.
//!
//! While that goes on, the editor's text stays as it was. The panel shows it with the new value,
//! and the game plays it as a tweak. Letting go saves it.

mod color_picker;
mod drag;
mod held;
pub mod image_picker;
mod keyboard;
pub mod knobs;
mod ruler;
mod steps;
mod word_list;

use egui::{CursorIcon, Event, Order, Rect, Role, Sense, Ui};

use self::color_picker::ColorPicker;
use self::drag::{DragMotion, NumberDrag};
use self::held::{Held, KeyboardHold, Site};
use self::image_picker::ImagePicker;
use self::steps::NumberSteps;
use self::word_list::WordList;
use super::caret::line_at;
use super::field::TextField;
use super::has_click;
use super::page::LaidOutText;
use crate::assist::{Literal, LiteralKind, literals};
use crate::language::tr;
use crate::window::intent::Intent;
use crate::window::panels::State;
use crate::window::widgets::{identify, popup};

/// The controls that change a value in the code without typing: drags, colours and word lists.
#[derive(Default)]
pub struct ValueEditors {
    open: Option<(Held, ValueEditor)>,
    /// The first byte of a drawing that the user has asked to paint.
    pub drawing_to_paint: Option<usize>,
    /// Whether an editor that had the keyboard has closed, so that the code is to have it back.
    has_freed_keyboard: bool,
}

enum ValueEditor {
    Drag(NumberDrag),
    Steps(NumberSteps),
    Colors(ColorPicker),
    Words(WordList),
    Images(ImagePicker),
}

impl ValueEditor {
    /// Returns the editor that a knob or a key opens. A drawing has Paint instead.
    fn open(ui: &Ui, state: &State, takes: &LiteralKind) -> Option<Self> {
        Some(match takes {
            LiteralKind::Number(dial) => Self::Steps(NumberSteps::begin(dial.clone())),
            LiteralKind::Color(color) => Self::Colors(ColorPicker::starting_at(*color)),
            LiteralKind::Word(_) | LiteralKind::Flag => Self::Words(WordList::default()),
            LiteralKind::Image => Self::Images(ImagePicker::open(ui, state)),
            LiteralKind::Drawing(_) => return None,
        })
    }
}

/// What a list or a picker has been asked for in this frame.
enum Pick {
    Nothing,
    /// Go back to the value that is written, after others have been tried.
    Original,
    Try(String),
    /// Save this value, and stay open.
    Keep(String),
    Choose(String),
    /// Save the value that is being tried.
    Accept,
    /// Save this drawing, and open it to be painted.
    Paint(String),
}

impl ValueEditors {
    pub fn is_active(&self) -> bool {
        self.open.is_some()
    }

    fn held(&self) -> Option<&Held> {
        self.open.as_ref().map(|(held, _)| held)
    }

    /// Whether the open editor was opened by a key.
    pub fn has_keyboard(&self) -> bool {
        self.held()
            .is_some_and(|held| held.keyboard != KeyboardHold::Left)
    }

    pub fn take_has_freed_keyboard(&mut self) -> bool {
        std::mem::take(&mut self.has_freed_keyboard)
    }

    /// Says whether there was anything to cancel.
    pub fn cancel(&mut self) -> bool {
        self.has_freed_keyboard |= self.has_keyboard();
        self.open.take().is_some()
    }

    /// The text to show in place of the editor's.
    pub fn tweaked_text(&self) -> Option<String> {
        let held = self.held().filter(|held| held.is_changed())?;
        Some(held.text_with_value())
    }

    /// Follows the drag. This comes before the text is drawn, so that a number never lags behind
    /// the pointer.
    pub fn follow(&mut self, ui: &Ui, state: &State) -> Option<Intent> {
        let editor = state.workspace.editors().open();
        let (held, tool) = self.open.as_ref()?;
        let closes_on_typing = held.keyboard == KeyboardHold::Left
            && matches!(tool, ValueEditor::Colors(_) | ValueEditor::Words(_));
        let has_typing = ui.input(|input| input.events.iter().any(is_typing));
        if state.focus.menu().is_some() || closes_on_typing && has_typing {
            self.open = None;
        } else if held.text != editor.text() || editor.is_in_conflict() {
            self.cancel();
        }
        let (held, ValueEditor::Drag(drag)) = self.open.as_mut()? else {
            return None;
        };
        drag.follow(ui);
        let value = match drag.value() {
            Some(value) => held.literal.fitted(&held.text, value),
            None => held.original().to_owned(),
        };
        held.try_value(value)
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        state: &State,
        page: &LaidOutText,
        literals: &[Literal],
    ) -> Vec<Intent> {
        if state.workspace.editors().open().is_in_conflict() {
            return Vec::new();
        }
        let in_sight = page.in_sight(ui);
        for literal in literals
            .iter()
            .filter(|literal| in_sight.contains(&literal.place.start))
        {
            self.show_handle(ui, state, page, literal);
        }
        let Some((mut held, mut tool)) = self.open.take() else {
            return Vec::new();
        };
        let start = held.literal.place.start;
        let place = start..start + held.value.len();
        let rect = page.rect_of(place.clone());
        let knob = knobs::rect_before(rect, &held.literal.takes, state);
        if held.keyboard == KeyboardHold::Wanted {
            page.bring_into_sight(ui, place);
        } else if held.keyboard == KeyboardHold::Taken && has_focus_left(ui) {
            return Vec::new();
        }
        let (area, pick) = match &mut tool {
            ValueEditor::Drag(drag) => {
                if drag.motion == DragMotion::Sideways {
                    drag.show_ruler(ui, state, rect, held.original(), &held.value);
                }
                return self.finish_drag(ui, state, page, held, tool);
            }
            ValueEditor::Steps(steps) => (Rect::NOTHING, steps.show(ui, &held.site(), rect)),
            ValueEditor::Colors(picker) => {
                popup(ui.ctx(), "colors", knob, color_picker::WIDTH, |ui| {
                    picker.show(ui, &held.site())
                })
            }
            ValueEditor::Images(picker) => {
                let shown = popup(ui.ctx(), "images", knob, image_picker::WIDTH, |ui| {
                    picker.show(ui, state)
                });
                if held.site().takes_keyboard {
                    ui.memory_mut(|memory| memory.request_focus(image_picker::field()));
                }
                shown
            }
            ValueEditor::Words(list) => {
                let width = word_list::width(&held.literal);
                popup(ui.ctx(), "words", knob, width, |ui| {
                    list.show(ui, state, &held.site())
                })
            }
        };
        let has_pressed = ui.input(|input| input.pointer.any_pressed());
        let pressed_at = ui.input(|input| input.pointer.press_origin());
        let own_knob = knobs::reach(knob, state);
        let is_elsewhere = |point| !area.contains(point) && !own_knob.contains(point);
        if has_pressed && pressed_at.is_some_and(is_elsewhere) {
            return Vec::new();
        }
        self.update(held, tool, pick)
    }

    fn update(&mut self, mut held: Held, tool: ValueEditor, pick: Pick) -> Vec<Intent> {
        let is_chosen = matches!(pick, Pick::Choose(_) | Pick::Accept);
        let stays_open = !is_chosen && !matches!(pick, Pick::Paint(_));
        self.has_freed_keyboard |= is_chosen && held.keyboard != KeyboardHold::Left;
        if matches!(pick, Pick::Paint(_)) {
            self.drawing_to_paint = Some(held.literal.place.start);
        }
        let intents = match pick {
            Pick::Nothing => Vec::new(),
            Pick::Original => Vec::from_iter(held.try_value(held.original().to_owned())),
            Pick::Try(value) => Vec::from_iter(held.try_value(value)),
            Pick::Accept => Vec::from_iter(held.keep()),
            Pick::Keep(value) | Pick::Choose(value) | Pick::Paint(value) => held
                .try_value(value)
                .into_iter()
                .chain(held.keep())
                .collect(),
        };
        self.open = stays_open.then_some((held, tool));
        intents
    }

    /// A press that goes nowhere is a click, and one that goes up or down selects text.
    fn finish_drag(
        &mut self,
        ui: &Ui,
        state: &State,
        page: &LaidOutText,
        mut held: Held,
        tool: ValueEditor,
    ) -> Vec<Intent> {
        let ValueEditor::Drag(drag) = &tool else {
            return Vec::new();
        };
        let is_down = ui.input(|input| input.pointer.primary_down());
        match drag.motion {
            DragMotion::Sideways | DragMotion::None if is_down => self.open = Some((held, tool)),
            DragMotion::Sideways if drag.is_lost(ui) => {}
            DragMotion::Sideways => return Vec::from_iter(held.keep()),
            DragMotion::None | DragMotion::UpOrDown => {
                let field = TextField::of(ui, state.workspace.editors().open());
                let cursor = page.nearest_gap(drag.pressed_at);
                field.select(page.text(), cursor..cursor);
                field.take_keyboard();
                if is_down {
                    ui.ctx().set_dragged_id(field.id);
                }
            }
        }
        Vec::new()
    }

    fn show_handle(&mut self, ui: &Ui, state: &State, page: &LaidOutText, literal: &Literal) {
        let rect = page.rect_of(literal.place.clone());
        let id = ui.scope_id().with(("handle", literal.place.start));
        let is_held = self.held().is_some_and(|held| {
            (held.literal.place.start..held.literal.place.start + held.value.len())
                .contains(&literal.place.start)
        });
        let tool = match &literal.takes {
            // With Shift, a press carries a selection on.
            LiteralKind::Number(_) if !is_held && ui.input(|input| input.modifiers.shift) => {
                return knobs::draw_number(ui, rect, false);
            }
            LiteralKind::Number(dial) => {
                let response =
                    ui.interact(knobs::reach(rect, state), id, Sense::CLICK | Sense::DRAG);
                let is_pointed_at = response.hovered() && self.open.is_none();
                if is_held || is_pointed_at {
                    ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
                }
                knobs::draw_number(ui, rect, is_held || is_pointed_at);
                let is_pressed = response.is_pointer_button_down_on()
                    && ui.input(|input| input.pointer.primary_pressed());
                match response.interact_pointer_pos() {
                    Some(point) if is_pressed => {
                        Some(ValueEditor::Drag(NumberDrag::begin(dial.clone(), point)))
                    }
                    _ => None,
                }
            }
            LiteralKind::Drawing(_) => {
                if self.show_knob(ui, state, page, literal, false) {
                    self.drawing_to_paint = Some(literal.place.start);
                }
                None
            }
            takes => self
                .show_knob(ui, state, page, literal, is_held)
                .then(|| ValueEditor::open(ui, state, takes))
                .flatten(),
        };
        // While another value is being tried, the places on screen are not those in the editor.
        if let Some(tool) = tool
            && page.text() == state.workspace.editors().open().text()
        {
            // A screen reader can press a knob too.
            let keyboard = if has_click(ui) || matches!(tool, ValueEditor::Drag(_)) {
                KeyboardHold::Left
            } else {
                KeyboardHold::Wanted
            };
            self.open = Some((Held::new(literal, page.text(), keyboard), tool));
        }
    }

    /// Opens the editor of the value at the cursor, with the keyboard. Says whether there is one.
    pub fn open_at(&mut self, ui: &Ui, state: &State, cursor: usize) -> bool {
        let text = state.workspace.editors().open().text();
        let has_cursor =
            |literal: &Literal| (literal.place.start..=literal.place.end).contains(&cursor);
        self.open = literals(text)
            .into_iter()
            .find(has_cursor)
            .and_then(|literal| {
                let tool = ValueEditor::open(ui, state, &literal.takes)?;
                Some((Held::new(&literal, text, KeyboardHold::Wanted), tool))
            });
        self.open.is_some()
    }

    /// Shows a knob, and says whether its popup is to open. A second click closes it.
    fn show_knob(
        &mut self,
        ui: &Ui,
        state: &State,
        page: &LaidOutText,
        literal: &Literal,
        is_held: bool,
    ) -> bool {
        let knob = knobs::rect_before(page.rect_of(literal.place.clone()), &literal.takes, state);
        let id = ui.scope_id().with(("knob", literal.place.start));
        let response = ui.interact(knobs::reach(knob, state), id, Sense::CLICK | Sense::DRAG);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        let name = match literal.takes {
            LiteralKind::Drawing(_) => {
                tr!(
                    "value-paint-line",
                    line = line_at(page.text(), literal.place.start)
                )
            }
            _ => tr!("value-choose", value = &page.text()[literal.place.clone()]),
        };
        identify(&response, Role::Button, &name);
        knobs::draw_knob(ui, knob, &literal.takes, is_held || response.hovered());
        if response.clicked() && is_held {
            self.cancel();
        }
        response.clicked() && !is_held
    }
}

/// Whether the focus has gone to a widget that is no part of a value's editor.
fn has_focus_left(ui: &Ui) -> bool {
    let focused = ui.memory(|memory| memory.focused());
    let other = focused.filter(|id| *id != steps::id());
    let widget = other.and_then(|id| ui.ctx().read_response(id));
    widget.is_some_and(|widget| widget.layer_id.order != Order::Foreground)
}

fn is_typing(event: &Event) -> bool {
    matches!(event, Event::Text(_) | Event::Key { pressed: true, .. })
}
