//! The code panel's tools, and their keys.

use egui::Modifiers;

use super::focus::Focus;
use super::keys::Key;

/// A command of the code panel, from one of its buttons or a shortcut.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Undo(UndoDirection),
    Find,
    Comment,
    Help,
    /// Opens Paint. By its key, it first looks for a value at the cursor to change.
    Paint,
    /// Explains the name at the cursor.
    Explain,
    /// Asks why the cursor's line did not run.
    AskWhy,
    GoToProblem,
    /// Types a character from the row of Lua's characters.
    Character(char),
}

/// Whether to undo or to redo.
#[derive(Clone, Copy, PartialEq)]
pub enum UndoDirection {
    Back,
    Forward,
}

impl Tool {
    pub fn of_key(key: &Key, modifiers: Modifiers, focus: Focus) -> Option<Self> {
        let tool = match key.name() {
            "F1" if modifiers.shift => Self::Explain,
            "F1" => Self::Help,
            "F2" => Self::Paint,
            // Alt+F4 and Ctrl+F4 close windows.
            "F4" if !modifiers.any() => Self::AskWhy,
            "F8" => Self::GoToProblem,
            _ if !modifiers.ctrl && !modifiers.command => return None,
            "Z" if modifiers.shift => Self::Undo(UndoDirection::Forward),
            "Z" => Self::Undo(UndoDirection::Back),
            "Y" => Self::Undo(UndoDirection::Forward),
            "F" => Self::Find,
            // On many keyboards `/` needs Shift, so a letter does it too.
            "Slash" | "KpDivide" | "K" => Self::Comment,
            _ => return None,
        };
        let is_allowed = match focus {
            Focus::Code => true,
            // A drag leaves the keys with the game, and must be undone from there.
            Focus::Game | Focus::Buttons => {
                !matches!(tool, Self::Comment | Self::Explain | Self::AskWhy)
            }
            Focus::Searching => matches!(tool, Self::Find | Self::Help | Self::GoToProblem),
            Focus::Menu(_) | Focus::Rebinding(_) | Focus::Naming | Focus::NamingCard => false,
        };
        is_allowed.then_some(tool)
    }
}
