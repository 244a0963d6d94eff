//! Queues the keys of a game in turns, where each key takes one step.

use std::collections::VecDeque;
use std::time::Duration;

use crate::engine::Game;
use crate::game::{Button, PlayerButton};
use crate::limits;

/// How long a step in turns glides. A key that is held takes steps no faster than this.
pub const GLIDE: Duration = Duration::from_millis(90);

/// The keys of a game in turns that have yet to take their steps.
#[derive(Default)]
pub struct TurnKeys(VecDeque<PlayerButton>);

impl TurnKeys {
    pub fn push(&mut self, key: PlayerButton) {
        if self.0.len() < limits::PRESSES {
            self.0.push_back(key);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Drops the newest key, for an undo that comes before that key's step has been taken.
    pub fn drop_newest(&mut self) {
        self.0.pop_back();
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Takes the oldest key, and returns it if it would do anything in this game.
    pub fn take(&mut self, game: &Game) -> Option<PlayerButton> {
        let key = self.0.pop_front()?;
        let world = game.world();
        let snake = &world.snakes[world.snake_in_seat(key.seat)?];
        let does_something = match key.button {
            Button::Move(direction) => snake.can_turn(direction) || game.script().listens_to_keys(),
            Button::Named(_) => true,
        };
        (snake.is_alive() && does_something).then_some(key)
    }
}
