//! Where a live game's keys come from: the players, and a bot if one has been given the snakes.

use crate::engine::turns::TurnQueue;
use crate::engine::{Autopilot, Input, View};
use crate::game::bots::BotKind;
use crate::game::{Direction, SEATS, Turns, World};

pub struct Steering {
    queues: [TurnQueue; SEATS],
    autopilot: Option<Autopilot>,
}

impl Steering {
    pub fn new(bot: Option<BotKind>, seed: u64) -> Self {
        Self {
            queues: Default::default(),
            autopilot: bot.map(|kind| Autopilot::new(kind, seed)),
        }
    }

    /// A key in play, which waits behind those before it.
    pub fn press(&mut self, seat: usize, direction: Direction, view: &View) {
        let (seat, snake) = view.snake_for_keys(seat);
        self.queues[seat].press(direction, snake);
    }

    /// A key before play, which takes the place of those before it.
    pub fn aim(&mut self, seat: usize, direction: Direction, view: &View) {
        let (seat, snake) = view.snake_for_keys(seat);
        self.queues[seat].clear();
        self.queues[seat].press(direction, snake);
    }

    pub fn forget_keys(&mut self) {
        self.queues = Default::default();
    }

    /// Keys that were meant for a snake where it was would be wrong where it has been put.
    pub fn forget_keys_of_moved_snakes(&mut self, before: &View, after: &View) {
        for snake in &after.snakes {
            if let Some(seat) = snake.seat
                && let Some(snake_before) = before.snake(snake.id)
                && snake_before.jolts != snake.jolts
            {
                self.queues[seat].clear();
            }
        }
    }

    pub fn next_turns(&self) -> Turns {
        self.queues.each_ref().map(TurnQueue::next)
    }

    /// A person's key counts for more than the bot's.
    pub fn take_input(&mut self, world: &World) -> Input {
        let mut turns = match &mut self.autopilot {
            Some(autopilot) => autopilot.turns(world),
            None => Turns::default(),
        };
        for (turn, queue) in turns.iter_mut().zip(&mut self.queues) {
            *turn = queue.take().or(*turn);
        }
        Input::from(turns)
    }
}
