//! Queues the keys of a game in turns, where each key takes one step.

use std::collections::VecDeque;
use std::time::Duration;

use crate::engine::Game;
use crate::game::{Button, Cell, Input, PlayerButton, Turns};
use crate::limits;

/// How long a step in turns glides. A key that is held takes steps no faster than this.
pub const GLIDE: Duration = Duration::from_millis(90);

/// What a person does to take one step of a game in turns.
pub enum TurnKey {
    Button(PlayerButton),
    Click(Cell),
    /// Takes the step that the clock would have, with no key pressed.
    GoOn,
}

/// The keys of a game in turns that have yet to take their steps.
#[derive(Default)]
pub struct TurnKeys(VecDeque<TurnKey>);

impl TurnKeys {
    pub fn push(&mut self, key: TurnKey) {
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

    /// Takes the oldest key, and returns its input if it would do anything in this game.
    pub fn take(&mut self, game: &Game) -> Option<Input> {
        let key = match self.0.pop_front()? {
            TurnKey::Button(key) => key,
            TurnKey::GoOn => return Some(Input::default()),
            TurnKey::Click(cell) => {
                let mut input = Input::default();
                input.click(cell);
                return Some(input);
            }
        };
        let world = game.world();
        let snake = &world.snakes[world.snake_in_seat(key.seat)?];
        let does_something = match key.button {
            Button::Move(direction) => snake.can_turn(direction) || game.script().listens_to_keys(),
            Button::Named(_) => true,
        };
        (snake.is_alive() && does_something).then(|| Input::pressing(Turns::default(), &[key]))
    }
}
