//! Keeps our focus and egui's in agreement.

use egui::{Context, Id};

use super::focus::Focus;
use super::panels::is_search_field;

/// Keeps our [`Focus`] and egui's in agreement. egui knows which widget has the keyboard, and moves
/// that on a click or a Tab. So egui is told ours before a frame, and its own is read after it.
#[derive(Default)]
pub struct FocusLink {
    /// The focus and the code's text field when the two last agreed.
    agreed: Focus,
    code_field: Option<Id>,
}

impl FocusLink {
    pub fn tell_egui(&self, context: &Context, focus: Focus, code_field: Id) {
        let has_moved = focus != self.agreed;
        let stays_in_menu = focus.menu().is_some() && focus.menu() == self.agreed.menu();
        context.memory_mut(|memory| {
            if focus == Focus::Code {
                // Typing must not start to steer when another file comes to the front.
                if has_moved || self.code_field != Some(code_field) {
                    memory.request_focus(code_field);
                }
            } else if has_moved && !stays_in_menu {
                memory.stop_text_input();
            }
        });
    }

    pub fn ask_egui(&mut self, context: &Context, focus: Focus, code_field: Id) -> Focus {
        // egui lets nothing take the keyboard until a frame after a menu has closed.
        let is_covered = context.memory(|memory| memory.top_modal_layer().is_some());
        if focus == Focus::Code && is_covered {
            context.request_repaint();
            return focus;
        }
        self.code_field = Some(code_field);
        let is_pressing = context.input(|input| input.pointer.any_down());
        self.agreed = match context.memory(|memory| memory.focused()) {
            Some(widget) if widget == code_field => Focus::Code,
            _ if focus.menu().is_some() || matches!(focus, Focus::Naming | Focus::NamingCard) => {
                focus
            }
            // The buttons must stay as they are until the press is over.
            None if focus.is_typing() && is_pressing => focus,
            Some(widget) if is_search_field(widget) => Focus::Searching,
            Some(_) => Focus::Buttons,
            None => Focus::Game,
        };
        self.agreed
    }
}
