//! Lets a built-in bot play at the keyboard. Its keys go into the journal like a person's.

use crate::game::bots::{Bot, BotKind};
use crate::game::{SEATS, Turns, World};

/// A built-in bot for each player's seat, which chooses the keys that a person would press.
pub struct Autopilot {
    bots: [Bot; SEATS],
    work_done: u64,
}

impl Autopilot {
    pub fn new(kind: BotKind, seed: u64) -> Self {
        Self {
            bots: std::array::from_fn(|seat| Bot::new(kind, seed.wrapping_sub(seat as u64))),
            work_done: 0,
        }
    }

    /// Chooses each player's turn. This takes a few passes over the board at the most, so it never
    /// holds a session up for long.
    pub fn turns(&mut self, world: &World) -> Turns {
        let mut turns = Turns::default();
        for (index, snake) in world.snakes.iter().enumerate() {
            if let Some(seat) = snake.spec.seat
                && snake.is_alive()
            {
                let bot = &mut self.bots[seat];
                turns[seat] = Some(bot.choose(world, index));
                self.work_done += work_of_choice(bot.kind, world);
            }
        }
        turns
    }

    pub(super) fn work_done(&self) -> u64 {
        self.work_done
    }
}

fn work_of_choice(kind: BotKind, world: &World) -> u64 {
    let things_looked_at = match kind {
        BotKind::Greedy => world.foods.len(),
        BotKind::Careful | BotKind::Perfect => world.grid.area(),
    };
    2 * things_looked_at as u64
}
