//! Answers a prompt from the keyboard.

use super::keymap::Keymap;
use super::keys::{Action, Key};
use crate::engine::protocol::Command;
use crate::game::{Direction, Prompt, Ticket};

/// What a key does while a prompt is open.
#[derive(Clone, Copy, PartialEq)]
pub enum PromptKey {
    Previous,
    Next,
    Choose,
    /// Takes the choice at this position.
    Number(usize),
}

impl PromptKey {
    /// These keys are the prompt's, even if the rules have taken them.
    pub fn of(key: &Key, keymap: &Keymap) -> Option<Self> {
        let cap = key.cap();
        if let Ok(number @ 1..=9) = cap.trim_start_matches("Keypad").parse::<usize>() {
            return Some(Self::Number(number - 1));
        }
        match keymap.action(key) {
            _ if matches!(&*cap, "Enter" | "Space") => Some(Self::Choose),
            Some(Action::Toggle) => Some(Self::Choose),
            Some(Action::Steer(_, Direction::Up | Direction::Left)) => Some(Self::Previous),
            Some(Action::Steer(..)) => Some(Self::Next),
            _ => None,
        }
    }
}

/// The choice that the arrow keys have moved to, and the prompt that it is in.
#[derive(Default)]
pub struct Highlight(Option<(Ticket, usize)>);

impl Highlight {
    pub fn position_in(&self, prompt: &Prompt) -> usize {
        match self.0 {
            Some((ticket, position))
                if ticket == prompt.ticket && position < prompt.choices.len() =>
            {
                position
            }
            _ => 0,
        }
    }

    /// Moves the highlight, or returns the command that answers the prompt.
    pub fn press(&mut self, key: PromptKey, prompt: &Prompt) -> Option<Command> {
        let count = prompt.choices.len();
        let position = self.position_in(prompt);
        let choice = match key {
            PromptKey::Choose => position,
            PromptKey::Number(number) if number < count => number,
            PromptKey::Previous | PromptKey::Next if count > 0 => {
                let by = if key == PromptKey::Next { 1 } else { count - 1 };
                self.0 = Some((prompt.ticket, (position + by) % count));
                return None;
            }
            _ => return None,
        };
        self.0 = None;
        Some(Command::Answer(prompt.ticket, choice))
    }
}
