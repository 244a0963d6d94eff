//! The keys that a player has pressed and the snake has yet to obey.

use std::collections::VecDeque;

use super::SnakeView;
use crate::game::Direction;

/// Enough for a U-turn. With more, the snake would lag behind the hands.
const KEPT: usize = 2;

#[derive(Default)]
pub struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    /// Ignores a key that would change nothing, or turn the snake back into its neck.
    pub fn press(&mut self, direction: Direction, snake: &SnakeView) {
        let facing = self.0.back().copied().unwrap_or(snake.direction);
        let neck = self
            .0
            .back()
            .copied()
            .unwrap_or(snake.body[0].heading)
            .opposite();
        if self.0.len() < KEPT
            && direction != facing
            && (direction != neck || snake.body.len() == 1)
        {
            self.0.push_back(direction);
        }
    }

    pub fn next(&self) -> Option<Direction> {
        self.0.front().copied()
    }

    pub fn take(&mut self) -> Option<Direction> {
        self.0.pop_front()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
