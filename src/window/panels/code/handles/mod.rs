//! Changing a value without typing: a number is dragged, and a knob opens colours, words,
//! images or the paint tools.
//!
//! While that goes on, the editor's text stays as it was. The panel shows it with the new value,
//! and the game plays it as a tweak. Letting go saves it.

mod color_picker;
mod drag;
pub mod image_picker;
pub mod knobs;
mod word_list;

use egui::{CursorIcon, Event, Role, Sense, Ui};

use self::color_picker::ColorPicker;
use self::drag::{DragMotion, NumberDrag};
use self::image_picker::ImagePicker;
use super::field::TextField;
use super::page::LaidOutText;
use crate::assist::{Literal, LiteralKind, literals};
use crate::text::spliced;
use crate::window::intent::{CodeIntent, Intent};
use crate::window::keys::Action;
use crate::window::panels::State;
use crate::window::widgets::{identify, popup};

/// The controls that change a value in the code without typing: drags, colours and word lists.
#[derive(Default)]
pub struct ValueEditors {
    held: Option<Held>,
    /// The first byte of a drawing that the user has asked to paint.
    pub drawing_to_paint: Option<usize>,
}

/// The value that is being changed.
struct Held {
    literal: Literal,
    /// The editor's text, which the literal's place is in.
    text: String,
    /// What the game was last given in the literal's place.
    value: String,
    tool: ValueEditor,
}

enum ValueEditor {
    Drag(NumberDrag),
    Colors(ColorPicker),
    Words,
    Images(ImagePicker),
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
    /// Save this drawing, and open it to be painted.
    Paint(String),
}

impl ValueEditors {
    pub fn is_active(&self) -> bool {
        self.held.is_some()
    }

    /// Says whether there was anything to cancel.
    pub fn cancel(&mut self) -> bool {
        self.held.take().is_some()
    }

    /// The text to show in place of the editor's.
    pub fn tweaked_text(&self) -> Option<String> {
        let held = self.held.as_ref().filter(|held| held.is_changed())?;
        Some(held.text_with_value())
    }

    /// Follows the drag. This comes before the text is drawn, so that a number never lags behind
    /// the pointer.
    pub fn follow(&mut self, ui: &Ui, state: &State) -> Option<Intent> {
        let editor = state.workspace.editors().open();
        let has_typing = ui.input(|input| input.events.iter().any(is_typing));
        self.held.take_if(|held| {
            let closes_on_typing = matches!(held.tool, ValueEditor::Colors(_) | ValueEditor::Words);
            let is_outdated = held.text != editor.text() || editor.is_in_conflict();
            is_outdated || state.focus.menu().is_some() || closes_on_typing && has_typing
        });
        let held = self.held.as_mut()?;
        let ValueEditor::Drag(drag) = &mut held.tool else {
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
        let Some(mut held) = self.held.take() else {
            return Vec::new();
        };
        let start = held.literal.place.start;
        let rect = page.rect_of(start..start + held.value.len());
        let knob = knobs::rect_before(rect, &held.literal.takes, state);
        let original = held.original().to_owned();
        let (area, pick) = match &mut held.tool {
            ValueEditor::Drag(drag) => {
                if drag.motion == DragMotion::Sideways {
                    drag.show_ruler(ui, state, rect, &original, &held.value);
                }
                return self.finish_drag(ui, state, page, held);
            }
            ValueEditor::Colors(picker) => {
                popup(ui.ctx(), "colors", knob, color_picker::WIDTH, |ui| {
                    picker.show(ui)
                })
            }
            ValueEditor::Images(picker) => {
                popup(ui.ctx(), "images", knob, image_picker::WIDTH, |ui| {
                    picker.show(ui, state)
                })
            }
            ValueEditor::Words => popup(
                ui.ctx(),
                "words",
                knob,
                word_list::width(&held.literal),
                |ui| word_list::show(ui, state, &held.literal, &original),
            ),
        };
        let has_pressed = ui.input(|input| input.pointer.any_pressed());
        let pressed_at = ui.input(|input| input.pointer.press_origin());
        let own_knob = knobs::reach(knob, state);
        let is_elsewhere = |point| !area.contains(point) && !own_knob.contains(point);
        if has_pressed && pressed_at.is_some_and(is_elsewhere) {
            return Vec::new();
        }
        self.update(held, pick)
    }

    fn update(&mut self, mut held: Held, pick: Pick) -> Vec<Intent> {
        let stays_open = !matches!(pick, Pick::Choose(_) | Pick::Paint(_));
        if matches!(pick, Pick::Paint(_)) {
            self.drawing_to_paint = Some(held.literal.place.start);
        }
        let intents = match pick {
            Pick::Nothing => Vec::new(),
            Pick::Original => Vec::from_iter(held.try_value(held.original().to_owned())),
            Pick::Try(value) => Vec::from_iter(held.try_value(value)),
            Pick::Keep(value) | Pick::Choose(value) | Pick::Paint(value) => held
                .try_value(value)
                .into_iter()
                .chain(held.keep())
                .collect(),
        };
        self.held = stays_open.then_some(held);
        intents
    }

    /// A press that goes nowhere is a click, and one that goes up or down selects text.
    fn finish_drag(
        &mut self,
        ui: &Ui,
        state: &State,
        page: &LaidOutText,
        mut held: Held,
    ) -> Vec<Intent> {
        let ValueEditor::Drag(drag) = &held.tool else {
            return Vec::new();
        };
        let is_down = ui.input(|input| input.pointer.primary_down());
        match drag.motion {
            DragMotion::Sideways | DragMotion::None if is_down => self.held = Some(held),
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
        let is_held = (self.held.as_ref()).is_some_and(|held| {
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
                let number = &page.text()[literal.place.clone()];
                identify(&response, Role::SpinButton, &format!("Drag {number}"));
                let is_pointed_at = response.hovered() && self.held.is_none();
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
                .then(|| match takes {
                    LiteralKind::Color(color) => {
                        ValueEditor::Colors(ColorPicker::starting_at(*color))
                    }
                    LiteralKind::Image => ValueEditor::Images(ImagePicker::open(ui, state)),
                    _ => ValueEditor::Words,
                }),
        };
        // While another value is being tried, the places on screen are not those in the editor.
        if let Some(tool) = tool
            && page.text() == state.workspace.editors().open().text()
        {
            self.held = Some(Held::new(literal, page.text(), tool));
        }
    }

    /// Opens the emoji for the image that the cursor is in. Says whether it is in one.
    pub fn pick_image_at(&mut self, ui: &Ui, state: &State, cursor: usize) -> bool {
        let text = state.workspace.editors().open().text();
        let has_cursor = |literal: &Literal| {
            matches!(literal.takes, LiteralKind::Image)
                && (literal.place.start..=literal.place.end).contains(&cursor)
        };
        let literal = literals(text).into_iter().find(has_cursor);
        let picker = || ValueEditor::Images(ImagePicker::open(ui, state));
        self.held = literal.map(|literal| Held::new(&literal, text, picker()));
        self.held.is_some()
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
                let line = page.text()[..literal.place.start].matches('\n').count() + 1;
                format!("Paint line {line}")
            }
            _ => format!("Choose for {}", &page.text()[literal.place.clone()]),
        };
        identify(&response, Role::Button, &name);
        knobs::draw_knob(ui, knob, &literal.takes, is_held || response.hovered());
        if response.clicked() && is_held {
            self.held = None;
        }
        response.clicked() && !is_held
    }
}

impl Held {
    fn new(literal: &Literal, text: &str, tool: ValueEditor) -> Self {
        Self {
            literal: literal.clone(),
            text: text.to_owned(),
            value: text[literal.place.clone()].to_owned(),
            tool,
        }
    }

    fn original(&self) -> &str {
        &self.text[self.literal.place.clone()]
    }

    fn is_changed(&self) -> bool {
        self.value != self.original()
    }

    fn text_with_value(&self) -> String {
        spliced(&self.text, self.literal.place.clone(), &self.value)
    }

    fn try_value(&mut self, value: String) -> Option<Intent> {
        if value == self.value {
            return None;
        }
        self.value.clone_from(&value);
        let place = self.literal.place.clone();
        Some(
            CodeIntent::Tweak {
                place,
                value,
                new_rule: None,
            }
            .into(),
        )
    }

    /// Saves the value, which from now on counts as the one that is written.
    fn keep(&mut self) -> Option<Intent> {
        if !self.is_changed() {
            return Some(CodeIntent::DropTweak.into());
        }
        self.text = self.text_with_value();
        self.literal.place.end = self.literal.place.start + self.value.len();
        Some(Action::Save.into())
    }
}

fn is_typing(event: &Event) -> bool {
    matches!(event, Event::Text(_) | Event::Key { pressed: true, .. })
}
