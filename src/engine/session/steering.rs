//! Turns the players' keys, and a bot's, into the input of each live step.

use crate::engine::turns::TurnQueue;
use crate::engine::{Autopilot, Input, View};
use crate::game::bots::BotKind;
use crate::game::{Button, Cell, PlayerButton, SEATS, Turns, World};
use crate::limits;

/// The keys that wait for a live game's next step, and the bot that plays if there is one.
pub struct Steering {
    queues: [TurnQueue; SEATS],
    /// Every press since the last step, whether or not it turns a snake.
    presses: Vec<PlayerButton>,
    clicks: Vec<Cell>,
    autopilot: Option<Autopilot>,
}

impl Steering {
    pub fn new(bot: Option<BotKind>, seed: u64) -> Self {
        Self {
            queues: Default::default(),
            presses: Vec::new(),
            clicks: Vec::new(),
            autopilot: bot.map(|kind| Autopilot::new(kind, seed)),
        }
    }

    pub fn has_bot(&self) -> bool {
        self.autopilot.is_some()
    }

    /// Adds a key that was pressed during play. It waits behind the earlier ones.
    pub fn press(&mut self, key: PlayerButton, view: &View) {
        if let Button::Move(direction) = key.button {
            let (seat, snake) = view.snake_for_keys(key.seat);
            self.queues[seat].press(direction, snake);
        }
        if self.presses.len() < limits::PRESSES {
            self.presses.push(key);
        }
    }

    /// Adds a key that was pressed before play. It replaces that player's earlier ones.
    pub fn aim(&mut self, key: PlayerButton, view: &View) {
        self.queues[key.seat].clear();
        self.presses.retain(|press| press.seat != key.seat);
        self.press(key, view);
    }

    pub fn click(&mut self, cell: Cell) {
        if self.clicks.len() < limits::PRESSES {
            self.clicks.push(cell);
        }
    }

    pub fn forget_keys(&mut self) {
        self.clicks.clear();
        self.queues = Default::default();
        self.presses.clear();
    }

    /// Drops the waiting turns of each snake that a hook has moved, since they were meant for its
    /// old place.
    pub fn forget_keys_of_moved_snakes(&mut self, before: &View, after: &View) {
        for snake in &after.snakes {
            if let Some(seat) = snake.seat
                && let Some(snake_before) = before.snake(snake.id)
                && snake_before.moves_by_hooks != snake.moves_by_hooks
            {
                self.queues[seat].clear();
            }
        }
    }

    pub fn next_turns(&self) -> Turns {
        self.queues.each_ref().map(TurnQueue::next)
    }

    /// Makes the next step's input. A person's key overrides the bot's.
    pub fn take_input(&mut self, world: &World) -> Input {
        let mut bot_turns = match &mut self.autopilot {
            Some(autopilot) => autopilot.turns(world),
            None => Turns::default(),
        };
        let mut turns = Turns::default();
        for (seat, queue) in self.queues.iter_mut().enumerate() {
            turns[seat] = bot_turns[seat];
            if let Some(direction) = queue.take() {
                turns[seat] = Some(direction);
                bot_turns[seat] = None;
            }
        }
        let mut presses = Input::from(bot_turns).all_presses();
        presses.append(&mut self.presses);
        Input {
            clicks: std::mem::take(&mut self.clicks),
            ..Input::with_presses(turns, presses)
        }
    }
}
