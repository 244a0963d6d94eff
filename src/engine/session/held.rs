//! Tracks which keys are held down.

use crate::engine::View;
use crate::engine::protocol::KeyMotion;
use crate::game::PlayerButton;
use crate::limits;

/// The keys that are down now, which stay down from one game to the next.
#[derive(Default)]
pub struct HeldKeys(Vec<PlayerButton>);

impl HeldKeys {
    pub fn update(&mut self, key: &PlayerButton, motion: KeyMotion) {
        if motion == KeyMotion::Up {
            self.0.retain(|held| held != key);
        } else if !self.0.contains(key) && self.0.len() < limits::PRESSES {
            self.0.push(key.clone());
        }
    }

    pub fn release_all(&mut self) {
        self.0.clear();
    }

    /// Returns the held keys, each moved to a seat that this game has.
    pub fn in_game(&self, view: &View) -> Vec<PlayerButton> {
        self.0.iter().map(|key| view.seated(key)).collect()
    }
}
