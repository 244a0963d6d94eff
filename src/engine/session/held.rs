//! The keys that are down. They stay down from one game to the next.

use crate::engine::View;
use crate::engine::protocol::KeyMotion;
use crate::game::PlayerButton;
use crate::limits;

#[derive(Default)]
pub struct HeldKeys(Vec<PlayerButton>);

impl HeldKeys {
    pub fn follow(&mut self, key: &PlayerButton, motion: KeyMotion) {
        if motion == KeyMotion::Up {
            self.0.retain(|held| held != key);
        } else if !self.0.contains(key) && self.0.len() < limits::PRESSES {
            self.0.push(key.clone());
        }
    }

    pub fn let_go(&mut self) {
        self.0.clear();
    }

    /// For the seats that this game has.
    pub fn in_game(&self, view: &View) -> Vec<PlayerButton> {
        self.0.iter().map(|key| view.seated(key)).collect()
    }
}
