//! Queues a player's quick turns, so that each gets a step of its own.

use std::collections::VecDeque;

use super::SnakeView;
use crate::game::Direction;

/// Two turns are enough for a U-turn. With more, the snake would lag behind the hands.
const MAX_QUEUED_TURNS: usize = 2;

/// The turns that one player has pressed and the snake has yet to make.
#[derive(Default)]
pub struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    /// Ignores a key that would change nothing, or turn the snake back into its neck.
    pub fn press(&mut self, direction: Direction, snake: &SnakeView) {
        let last_key = self.0.back().copied();
        let facing = last_key.unwrap_or(snake.direction);
        let last_move = last_key.unwrap_or(snake.body[0].heading);
        let hits_neck = snake.body.len() > 1 && direction == last_move.opposite();
        if self.0.len() < MAX_QUEUED_TURNS && direction != facing && !hits_neck {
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
