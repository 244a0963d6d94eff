//! What each key does in the game on screen. The rules choose first, and an action whose key they
//! have taken gets a spare one.

use egui::Modifiers;

use super::keys::{ARROWS, Action, BINDINGS, Key, LETTERS};
use crate::engine::protocol::Frame;
use crate::game::{Button, Direction, KeyCap, PlayerButton, Settings};
use crate::language::tr;
use crate::workspace::Preferences;

const SPARES_FOR_TOGGLE: &[&str] = &["Enter", "P"];
const SPARES_FOR_UNDO: &[&str] = &["Backspace", "U"];
/// Keys for actions that have lost theirs to the rules. Those that a hand on W, A, S and D is least
/// likely to hit come first.
const SPARES: &[&str] = &[
    "P", "Y", "U", "V", "G", "H", "J", "I", "C", "F", "Q", "Key9", "Key8", "Key7", "Key5", "Key3",
];

/// What each key does in the game on screen: a button of the rules, or an action of the window.
#[derive(Default)]
pub struct Keymap {
    of_rules: Vec<(KeyCap, PlayerButton)>,
    actions: Vec<(Action, Key)>,
    /// The player whom the letter keys steer. `None` if there is no second player, so that they
    /// steer the first.
    seat_of_letters: Option<usize>,
}

impl Keymap {
    /// Nobody plays a replay, so its rules take no keys.
    pub fn of(preferences: &Preferences, frame: &Frame) -> Self {
        if frame.is_replay {
            return Self::without_rules(preferences);
        }
        let settings = &frame.view.settings;
        let mut keymap = Self {
            of_rules: keys_of(settings),
            actions: Vec::new(),
            seat_of_letters: settings.seat_of_letter_keys(),
        };
        keymap.give_out_keys(preferences);
        keymap
    }

    pub fn without_rules(preferences: &Preferences) -> Self {
        let mut keymap = Self::default();
        keymap.give_out_keys(preferences);
        keymap
    }

    fn give_out_keys(&mut self, preferences: &Preferences) {
        let mut without_keys = Vec::new();
        for binding in BINDINGS {
            let key = binding.key(preferences);
            if self.is_free(&key) {
                self.actions.push((binding.action, key));
            } else {
                without_keys.push(binding.action);
            }
        }
        for action in without_keys {
            let favourites = match action {
                // A lone player still has the arrows.
                Action::Steer(..) if self.seat_of_letters.is_none() => continue,
                Action::Toggle => SPARES_FOR_TOGGLE,
                Action::Undo => SPARES_FOR_UNDO,
                _ => &[],
            };
            let mut spares = favourites
                .iter()
                .chain(SPARES)
                .map(|&name| Key::named(name));
            if let Some(key) = spares.find(|key| self.is_free(key)) {
                self.actions.push((action, key));
            }
        }
    }

    fn is_free(&self, key: &Key) -> bool {
        !self.is_taken(&key.cap()) && self.actions.iter().all(|(_, used)| used != key)
    }

    /// Whether the rules have the key with this on it.
    pub fn is_taken(&self, cap: &str) -> bool {
        self.of_rules.iter().any(|(taken, _)| taken.name() == cap)
    }

    /// What a key means to the rules. What it typed counts too, since `/` is Shift+7 in Germany.
    pub fn rules_buttons(&self, key: &Key, typed: Option<char>) -> Vec<PlayerButton> {
        let mut cap = key.cap();
        let is_own_keypad_key = cap.starts_with("Keypad") && self.is_taken(&cap);
        if let Some(typed) = typed.map(String::from)
            && self.is_taken(&typed)
            && !is_own_keypad_key
        {
            cap = typed;
        }
        let on_key = self.of_rules.iter().filter(|(key, _)| key.name() == cap);
        on_key.map(|(_, button)| button.clone()).collect()
    }

    /// A modifier that the rules have taken makes no shortcut, so steering goes on while it is held.
    pub fn without_taken(&self, mut modifiers: Modifiers) -> Modifiers {
        if self.is_taken("Ctrl") && modifiers.ctrl {
            modifiers.ctrl = false;
            modifiers.command = modifiers.mac_cmd;
        }
        modifiers.alt &= !self.is_taken("Alt");
        modifiers.shift &= !self.is_taken("Shift");
        modifiers
    }

    /// The action of a key that the rules have not taken.
    pub fn action(&self, key: &Key) -> Option<Action> {
        let bound = self.actions.iter().find(|(_, bound)| bound == key);
        key.navigation().or(bound.map(|(action, _)| *action))
    }

    /// What a key of one of the two sets means to the rules.
    pub fn steering(&self, set: usize, direction: Direction) -> PlayerButton {
        let seat = match set {
            LETTERS => self.seat_of_letters.unwrap_or(0),
            _ => 0,
        };
        let button = Button::Move(direction);
        PlayerButton { seat, button }
    }

    /// An action's key, as it is printed on the keyboard. It is empty if there is none.
    pub fn cap(&self, action: Action) -> String {
        let fixed = match action {
            Action::Escape => "Esc",
            Action::Save => "Ctrl+S",
            Action::FullScreen => "F11",
            _ => {
                let bound = self.actions.iter().find(|(bound, _)| *bound == action);
                return bound.map(|(_, key)| key.cap()).unwrap_or_default();
            }
        };
        if self.is_taken(fixed) { "" } else { fixed }.into()
    }

    /// The keys that steer a seat: up, left, down and right. One text for each whole set.
    pub fn steering_caps(&self, seat: usize) -> Vec<String> {
        use Direction::{Down, Left, Right, Up};
        let mut sets = Vec::new();
        let arrows = ["Up", "Left", "Down", "Right"];
        if seat == ARROWS && !arrows.iter().all(|arrow| self.is_taken(arrow)) {
            sets.push(tr!("keys-arrows"));
        }
        let own_cap = |direction| {
            let button = Button::Move(direction);
            let wanted = PlayerButton { seat, button };
            let found = self.of_rules.iter().find(|(_, button)| *button == wanted);
            found.map_or(String::new(), |(cap, _)| cap.name().into())
        };
        let letter = |direction| self.cap(Action::Steer(LETTERS, direction));
        let mut others = vec![[Up, Left, Down, Right].map(own_cap)];
        if seat == self.seat_of_letters.unwrap_or(0) {
            others.push([Up, Left, Down, Right].map(letter));
        }
        for caps in others {
            let is_short = caps.iter().all(|cap| cap.len() <= 1);
            let set = caps.join(if is_short { "" } else { " " });
            if !set.is_empty() {
                sets.push(set.trim().into());
            }
        }
        sets
    }
}

fn keys_of(settings: &Settings) -> Vec<(KeyCap, PlayerButton)> {
    let mut keys = Vec::new();
    for snake in &settings.snakes {
        let Some(seat) = snake.seat else {
            continue;
        };
        for binding in snake.keys.iter() {
            let button = binding.button.clone();
            keys.push((binding.key.clone(), PlayerButton { seat, button }));
        }
    }
    keys
}
