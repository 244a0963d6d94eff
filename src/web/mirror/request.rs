//! What a screen reader or the browser does to an element, as egui's events.

use egui::accesskit::{Action, ActionData, ActionRequest, TextPosition, TextSelection, TreeId};
use egui::text::{CCursor, CCursorRange};
use egui::{Event, Id};
use serde::Deserialize;

use super::element::ElementId;
use super::{Mirror, give_to_egui};
use crate::window::{App, Focus, InputEvent};

/// Something that has been done to an element of the mirror.
#[derive(Deserialize)]
#[serde(tag = "action")]
pub enum ReaderRequest {
    Focus {
        id: ElementId,
    },
    Click {
        id: ElementId,
    },
    SetValue {
        id: ElementId,
        value: f64,
    },
    /// The offsets are in UTF-16 units.
    Select {
        id: ElementId,
        anchor: usize,
        caret: usize,
    },
}

impl Mirror {
    pub fn pass_on(&mut self, request: ReaderRequest, app: &mut App) {
        match request {
            ReaderRequest::Focus {
                id: ElementId::ROOT,
            } => self.context.memory_mut(|memory| memory.stop_text_input()),
            ReaderRequest::Focus { id } => {
                if app.focus() == Focus::Game {
                    // The keys are about to stop steering, so a person's game must pause.
                    app.push(InputEvent::LostFocus);
                }
                give_to_egui(app, action_event(id, Action::Focus, None));
                if self.is_out_of_sight(id) {
                    give_to_egui(app, action_event(id, Action::ScrollIntoView, None));
                }
            }
            ReaderRequest::Click { id } => give_to_egui(app, action_event(id, Action::Click, None)),
            ReaderRequest::SetValue { id, value } => {
                let value = ActionData::NumericValue(value);
                give_to_egui(app, action_event(id, Action::SetValue, Some(value)));
            }
            ReaderRequest::Select { id, anchor, caret } => {
                let widget = self
                    .focused_widget()
                    .filter(|widget| id == (*widget).into());
                let field = self.shown.get_mut(&id).and_then(|old| old.field.as_mut());
                if let Some((widget, field)) = widget.zip(field) {
                    let selection =
                        CCursorRange::two(field.cursor_at(anchor), field.cursor_at(caret));
                    field.forget_selection();
                    give_to_egui(app, selection_event(widget, selection));
                }
            }
        }
    }

    fn is_out_of_sight(&self, id: ElementId) -> bool {
        (self.shown.get(&id)).is_some_and(|shown| matches!(shown.place, [_, _, 1, 1]))
    }
}

pub fn selection_event(field: Id, selection: CCursorRange) -> Event {
    // egui wants a place in one of its rows, and lets a place in the first row run on through the text.
    let first_row = field.with(0_usize).with(0_usize).accesskit_id();
    let position = |cursor: CCursor| TextPosition {
        node: first_row,
        character_index: cursor.index.0,
    };
    let selection = ActionData::SetTextSelection(TextSelection {
        anchor: position(selection.secondary),
        focus: position(selection.primary),
    });
    action_event(field.into(), Action::SetTextSelection, Some(selection))
}

fn action_event(target: ElementId, action: Action, data: Option<ActionData>) -> Event {
    Event::AccessKitActionRequest(ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: target.0,
        data,
    })
}
