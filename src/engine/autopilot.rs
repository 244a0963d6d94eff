//! A built-in bot at the keyboard. Its keys go into the journal like a person's.

use crate::game::bots::{Bot, BotKind};
use crate::game::{SEATS, Turns, World};

pub struct Autopilot([Bot; SEATS]);

impl Autopilot {
    pub fn new(kind: BotKind, seed: u64) -> Self {
        Self(std::array::from_fn(|seat| {
            Bot::new(kind, seed.wrapping_sub(seat as u64))
        }))
    }

    pub fn turns(&mut self, world: &World) -> Turns {
        let mut turns = Turns::default();
        for (index, snake) in world.snakes.iter().enumerate() {
            if let Some(seat) = snake.spec.seat.filter(|_| snake.is_alive()) {
                turns[seat] = Some(self.0[seat].choose(world, index));
            }
        }
        turns
    }
}
