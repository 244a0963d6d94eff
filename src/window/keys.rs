//! What each key does. One table names the actions, gives their usual keys and stores the changes.

use std::collections::BTreeMap;

use macroquad::miniquad::{KeyCode, KeyMods};
use serde::{Deserialize, Serialize};

use super::menus::Menu;
use crate::game::Direction::{self, Down, Left, Right, Up};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// With the seat: 0 is the arrows, and 1 the letters.
    Steer(usize, Direction),
    Toggle,
    Restart,
    Menu(Menu),
    Classroom,
    Bot,
    StepBack,
    StepForward,
    /// To this step of the timeline, or its end.
    Jump(u64),
    SlowMotion,
    Edit,
    KeepReplay,
    Mute,
    FullScreen,
    Escape,
    Save,
    Zoom(i8),
}

pub struct Binding {
    pub action: Action,
    /// Its name in the settings file.
    id: &'static str,
    pub label: &'static str,
    usual_key: &'static str,
}

const fn binding(
    action: Action,
    id: &'static str,
    label: &'static str,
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
    binding(Action::Steer(1, Up), "up", "Up", "W"),
    binding(Action::Steer(1, Left), "left", "Left", "A"),
    binding(Action::Steer(1, Down), "down", "Down", "S"),
    binding(Action::Steer(1, Right), "right", "Right", "D"),
    binding(Action::Toggle, "pause", "Start or pause", "Space"),
    binding(Action::Restart, "restart", "Restart", "R"),
    binding(Action::Menu(Menu::Modes), "modes", "Modes", "M"),
    binding(Action::Menu(Menu::Mods), "mods", "Mods", "X"),
    binding(Action::Menu(Menu::Options), "options", "Options", "O"),
    binding(Action::Classroom, "classroom", "Classroom", "T"),
    binding(Action::Bot, "bot", "Bot", "B"),
    binding(Action::StepBack, "back", "Step back", "Comma"),
    binding(Action::StepForward, "forward", "Step on", "Period"),
    binding(Action::SlowMotion, "slow", "Slow", "L"),
    binding(Action::Edit, "edit", "Edit", "E"),
    binding(Action::KeepReplay, "replay", "Keep replay", "K"),
    binding(Action::Mute, "mute", "Mute", "N"),
];

impl Action {
    /// Whether holding the key does it again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::StepBack | Self::StepForward)
    }
}

/// Keys that always work, also while typing.
pub fn fixed(key: KeyCode, mods: KeyMods) -> Option<Action> {
    match key {
        KeyCode::Escape => Some(Action::Escape),
        KeyCode::F11 => Some(Action::FullScreen),
        _ if !(mods.ctrl || mods.logo) => None,
        KeyCode::S => Some(Action::Save),
        KeyCode::Equal | KeyCode::KpAdd => Some(Action::Zoom(1)),
        KeyCode::Minus | KeyCode::KpSubtract => Some(Action::Zoom(-1)),
        _ => None,
    }
}

pub fn name(key: KeyCode, character: Option<char>) -> String {
    match (key, character) {
        (KeyCode::Unknown, Some(character)) => character.to_uppercase().collect(),
        _ => format!("{key:?}"),
    }
}

/// Keys that cannot be changed, and that a panel with the focus keeps for itself.
fn navigation(name: &str) -> Option<Action> {
    match name {
        "Home" => Some(Action::Jump(0)),
        "End" => Some(Action::Jump(u64::MAX)),
        _ => {
            Direction::from_word(&name.to_lowercase()).map(|direction| Action::Steer(0, direction))
        }
    }
}

/// The keys that differ from the usual ones, by the action's id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Keys(BTreeMap<String, String>);

impl Keys {
    fn key(&self, binding: &Binding) -> &str {
        self.0
            .get(binding.id)
            .map_or(binding.usual_key, String::as_str)
    }

    pub fn action(&self, name: &str) -> Option<Action> {
        navigation(name).or_else(|| Some(BINDINGS.iter().find(|it| self.key(it) == name)?.action))
    }

    /// As it is printed on the keyboard.
    pub fn cap(&self, action: Action) -> &str {
        match BINDINGS
            .iter()
            .find(|it| it.action == action)
            .map_or("", |it| self.key(it))
        {
            "Comma" => ",",
            "Period" => ".",
            "Semicolon" => ";",
            "Slash" => "/",
            "Apostrophe" => "'",
            name => name.strip_prefix("Key").unwrap_or(name),
        }
    }

    /// An action that had this key gets the other's old one, so none is left without.
    pub fn bind(&mut self, action: Action, name: &str) {
        let is_reserved = navigation(name).is_some()
            || matches!(name, "Escape" | "Tab" | "F11" | "Unknown")
            || ["Control", "Alt", "Super"]
                .iter()
                .any(|modifier| name.ends_with(modifier));
        let Some(binding) = BINDINGS
            .iter()
            .find(|it| it.action == action && !is_reserved)
        else {
            return;
        };
        if let Some(other) = BINDINGS.iter().find(|it| self.key(it) == name) {
            self.0.insert(other.id.into(), self.key(binding).into());
        }
        self.0.insert(binding.id.into(), name.into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rebinding_swaps_and_leaves_the_arrows_alone() {
        let mut keys = Keys::default();
        keys.bind(Action::Steer(1, Down), "O");
        assert_eq!(keys.action("O"), Some(Action::Steer(1, Down)));
        assert_eq!(keys.action("S"), Some(Action::Menu(Menu::Options)));
        keys.bind(Action::Restart, "Left");
        assert_eq!(
            (keys.action("Left"), keys.cap(Action::Restart)),
            (Some(Action::Steer(0, Left)), "R")
        );
    }
}
