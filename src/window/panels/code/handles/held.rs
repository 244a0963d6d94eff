//! A value in the code, from when its editor opens until it is saved or let go.

use egui::Response;

use crate::assist::Literal;
use crate::text::spliced;
use crate::window::intent::{CodeIntent, Intent};
use crate::window::keys::Action;

/// The value that is being changed.
pub struct Held {
    pub literal: Literal,
    /// The editor's text, which the literal's place is in.
    pub text: String,
    /// What the game was last given in the literal's place.
    pub value: String,
    pub keyboard: KeyboardHold,
}

/// Whether a value's editor has the keyboard.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyboardHold {
    /// The pointer has opened it, so the keys stay where they were, and may be steering.
    Left,
    Wanted,
    Taken,
}

/// A value as it is written, for its editor.
pub struct Site<'a> {
    pub literal: &'a Literal,
    pub text: &'a str,
    pub takes_keyboard: bool,
}

impl Site<'_> {
    pub fn original(&self) -> &str {
        &self.text[self.literal.place.clone()]
    }

    /// Gives this widget the focus, if a key has just opened the editor.
    pub fn offer_keyboard(&self, widget: &Response) {
        if self.takes_keyboard {
            widget.request_focus();
        }
    }
}

impl Held {
    pub fn new(literal: &Literal, text: &str, keyboard: KeyboardHold) -> Self {
        Self {
            literal: literal.clone(),
            text: text.to_owned(),
            value: text[literal.place.clone()].to_owned(),
            keyboard,
        }
    }

    /// Returns what the value's editor is shown with. The keyboard is offered to it only once.
    pub fn site(&mut self) -> Site<'_> {
        let takes_keyboard = self.keyboard == KeyboardHold::Wanted;
        if takes_keyboard {
            self.keyboard = KeyboardHold::Taken;
        }
        Site {
            literal: &self.literal,
            text: &self.text,
            takes_keyboard,
        }
    }

    pub fn original(&self) -> &str {
        &self.text[self.literal.place.clone()]
    }

    pub fn is_changed(&self) -> bool {
        self.value != self.original()
    }

    pub fn text_with_value(&self) -> String {
        spliced(&self.text, self.literal.place.clone(), &self.value)
    }

    pub fn try_value(&mut self, value: String) -> Option<Intent> {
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
    pub fn keep(&mut self) -> Option<Intent> {
        if !self.is_changed() {
            return Some(CodeIntent::DropTweak.into());
        }
        self.text = self.text_with_value();
        self.literal.place.end = self.literal.place.start + self.value.len();
        Some(Action::Save.into())
    }
}
