//! What each key does. One table names the actions, gives their usual keys and stores the changes.

use egui::Modifiers;

use super::menu::Menu;
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::language::{MessageId, message_id};
use crate::workspace::Preferences;

/// A key, by the name that the settings file knows it by: `W`, `Space`, `Comma`, `Key1`, `Up`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key(String);

impl Key {
    /// The name of a key of which nothing is known.
    pub const UNKNOWN: &str = "Unknown";

    pub fn named(name: impl Into<String>) -> Self {
        Self(name.into())
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    pub fn in_egui(&self) -> Option<egui::Key> {
        match self.name() {
            "KpEnter" => Some(egui::Key::Enter),
            name => egui::Key::from_name(name.strip_prefix("Key").unwrap_or(name)),
        }
    }

    /// Whether it is one of A to Z.
    pub fn is_letter(&self) -> bool {
        matches!(self.0.as_bytes(), [b'A'..=b'Z'])
    }

    /// What is printed on it, as rules write it in `rules.keys`.
    pub fn cap(&self) -> String {
        let name = self.name();
        if let Some(digit) = name.strip_prefix("Kp")
            && digit.len() == 1
        {
            return format!("Keypad{digit}");
        }
        let cap = match name {
            "KpEnter" => "Enter",
            "LeftShift" | "RightShift" => "Shift",
            "LeftControl" | "RightControl" => "Ctrl",
            "LeftAlt" | "RightAlt" => "Alt",
            "Comma" => ",",
            "Period" => ".",
            "Semicolon" => ";",
            "Slash" => "/",
            "Backslash" => "\\",
            "Apostrophe" => "'",
            "GraveAccent" => "`",
            "Minus" => "-",
            "Equal" => "=",
            "LeftBracket" => "[",
            "RightBracket" => "]",
            _ => name.strip_prefix("Key").unwrap_or(name),
        };
        cap.into()
    }

    /// Left to itself, egui takes Ctrl+W, K, U and H as orders to delete.
    pub(super) fn is_stray_shortcut(&self, modifiers: Modifiers) -> bool {
        let is_for_editing = matches!(self.name(), "A" | "C" | "V" | "X" | "Y" | "Z");
        modifiers.ctrl && self.is_letter() && !is_for_editing
    }

    /// What the key does wherever the focus is, also while typing.
    pub(super) fn fixed_action(&self, modifiers: Modifiers) -> Option<Action> {
        let is_shortcut = modifiers.ctrl || modifiers.command;
        match self.name() {
            "Escape" => Some(Action::Escape),
            "F3" => Some(Action::Describe),
            "F11" => Some(Action::FullScreen),
            "S" if is_shortcut => Some(Action::Save),
            "Equal" | "KpAdd" if is_shortcut => Some(Action::Zoom(1)),
            "Minus" | "KpSubtract" if is_shortcut => Some(Action::Zoom(-1)),
            "Key0" | "Kp0" if is_shortcut => Some(Action::UsualSize),
            _ => None,
        }
    }

    /// The action of an arrow, Home or End. These cannot be changed, and a panel with the focus
    /// keeps them for itself.
    pub(super) fn navigation(&self) -> Option<Action> {
        match self.name() {
            "Home" => Some(Action::Jump(0)),
            "End" => Some(Action::Jump(u64::MAX)),
            name => {
                let direction = Direction::from_word(&name.to_lowercase())?;
                Some(Action::Steer(ARROWS, direction))
            }
        }
    }

    fn is_reserved(&self) -> bool {
        let modifiers = ["Control", "Alt", "Super"];
        self.navigation().is_some()
            || matches!(
                self.name(),
                "Escape" | "Tab" | "F3" | "F8" | "F11" | Self::UNKNOWN
            )
            || modifiers.iter().any(|name| self.name().ends_with(name))
    }
}

/// The two sets of keys that steer.
pub const ARROWS: usize = 0;
pub const LETTERS: usize = 1;

/// A command of the window that a key can give, such as to pause or to open a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(usize, Direction),
    Toggle,
    /// Starts a game after a countdown, for a hand that has yet to get from a button to the keys.
    Begin,
    Restart,
    Menu(Menu),
    Classroom,
    Bot,
    /// A step back in a game in turns.
    Undo,
    StepBack,
    StepForward,
    /// Goes to this step of the timeline, or to its end.
    Jump(u64),
    SlowMotion,
    Edit,
    KeepReplay,
    /// Says where the head is, and what is round it.
    Describe,
    Mute,
    FullScreen,
    Escape,
    Save,
    /// Zooms the whole window by this many steps.
    Zoom(i8),
    UsualSize,
}

impl Action {
    /// Whether holding the key does it again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::StepBack | Self::StepForward)
    }

    /// Whether it needs the timeline on screen.
    pub fn is_time_travel(self) -> bool {
        matches!(
            self,
            Self::StepBack | Self::StepForward | Self::Jump(_) | Self::SlowMotion
        )
    }
}

/// An action whose key the user can change, with its label and its default key.
pub struct Binding {
    pub action: Action,
    /// Its name in the settings file.
    id: &'static str,
    pub label: MessageId,
    usual_key: &'static str,
}

const fn binding(
    action: Action,
    id: &'static str,
    label: MessageId,
    usual_key: &'static str,
) -> Binding {
    Binding {
        action,
        id,
        label,
        usual_key,
    }
}

pub const BINDINGS: &[Binding] = &[
    binding(
        Action::Steer(LETTERS, Up),
        "up",
        message_id!("action-up"),
        "W",
    ),
    binding(
        Action::Steer(LETTERS, Left),
        "left",
        message_id!("action-left"),
        "A",
    ),
    binding(
        Action::Steer(LETTERS, Down),
        "down",
        message_id!("action-down"),
        "S",
    ),
    binding(
        Action::Steer(LETTERS, Right),
        "right",
        message_id!("action-right"),
        "D",
    ),
    binding(
        Action::Toggle,
        "pause",
        message_id!("action-pause"),
        "Space",
    ),
    binding(
        Action::Restart,
        "restart",
        message_id!("action-restart"),
        "R",
    ),
    binding(
        Action::Menu(Menu::Modes),
        "modes",
        message_id!("action-modes"),
        "M",
    ),
    binding(
        Action::Menu(Menu::Mods),
        "mods",
        message_id!("action-mods"),
        "X",
    ),
    binding(
        Action::Menu(Menu::Options),
        "options",
        message_id!("action-options"),
        "O",
    ),
    binding(
        Action::Classroom,
        "classroom",
        message_id!("action-classroom"),
        "T",
    ),
    binding(Action::Bot, "bot", message_id!("action-bot"), "B"),
    binding(
        Action::StepBack,
        "back",
        message_id!("action-back"),
        "Comma",
    ),
    binding(
        Action::StepForward,
        "forward",
        message_id!("action-forward"),
        "Period",
    ),
    binding(Action::SlowMotion, "slow", message_id!("action-slow"), "L"),
    binding(Action::Edit, "edit", message_id!("action-edit"), "E"),
    binding(
        Action::KeepReplay,
        "replay",
        message_id!("action-replay"),
        "K",
    ),
    binding(Action::Mute, "mute", message_id!("action-mute"), "N"),
    binding(Action::Undo, "undo", message_id!("action-undo"), "Z"),
    binding(
        Action::Menu(Menu::Share),
        "share",
        message_id!("action-share"),
        "H",
    ),
    binding(
        Action::Describe,
        "describe",
        message_id!("action-describe"),
        "Q",
    ),
];

impl Binding {
    fn of(action: Action) -> Option<&'static Self> {
        BINDINGS.iter().find(|binding| binding.action == action)
    }

    fn with_key(preferences: &Preferences, key: &Key) -> Option<&'static Self> {
        let has_key = |binding: &&Self| binding.key(preferences) == *key;
        BINDINGS.iter().find(has_key)
    }

    /// The key that the user has chosen, whether or not the rules have taken it.
    pub fn key(&self, preferences: &Preferences) -> Key {
        match preferences.keys.get(self.id) {
            Some(changed) => Key::named(changed),
            None => Key::named(self.usual_key),
        }
    }
}

/// Gives an action a new key. An action that had this key gets the other's old one, so none is left
/// without.
pub fn bind(preferences: &mut Preferences, action: Action, key: &Key) {
    let Some(binding) = Binding::of(action) else {
        return;
    };
    if key.is_reserved() {
        return;
    }
    if let Some(other) = Binding::with_key(preferences, key) {
        let old_key = binding.key(preferences).0;
        preferences.keys.insert(other.id.into(), old_key);
    }
    let new_key = key.name().to_owned();
    preferences.keys.insert(binding.id.into(), new_key);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::keymap::Keymap;

    #[test]
    fn rebinding_swaps_and_leaves_the_arrows_alone() {
        let mut preferences = Preferences::default();
        let down = Action::Steer(LETTERS, Down);
        bind(&mut preferences, down, &Key::named("O"));
        bind(&mut preferences, Action::Restart, &Key::named("Left"));

        let keymap = Keymap::without_rules(&preferences);
        let action_of = |name| keymap.action(&Key::named(name));
        assert_eq!(action_of("O"), Some(down));
        assert_eq!(action_of("S"), Some(Action::Menu(Menu::Options)));
        assert_eq!(action_of("Left"), Some(Action::Steer(ARROWS, Left)));
        assert_eq!(keymap.cap(Action::Restart), "R");
    }
}
