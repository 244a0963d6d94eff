//! Decides whether Tab indents the code, or goes on to the next control.

use egui::{Event, Key, Ui};

use crate::window::focus::Focus;

/// What Tab does in the code. Someone who has only come by on the way through the controls must
/// be able to go on, without changing the text.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum TabKey {
    #[default]
    Indents,
    MovesOn,
}

impl TabKey {
    pub fn follow(&mut self, ui: &Ui, focus: Focus) {
        if focus == Focus::Game {
            *self = Self::Indents;
        }
        ui.input(|input| {
            for event in &input.events {
                self.follow_event(event, focus);
            }
        });
    }

    fn follow_event(&mut self, event: &Event, focus: Focus) {
        match event {
            Event::Key { pressed: false, .. } => {}
            Event::Key { key: Key::Tab, .. } if focus == Focus::Code => {}
            Event::Key { key: Key::Tab, .. } => *self = Self::MovesOn,
            Event::Key { .. } | Event::Text(_) | Event::Paste(_) | Event::PointerButton { .. } => {
                *self = Self::Indents;
            }
            _ => {}
        }
    }
}
