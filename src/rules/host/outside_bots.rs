//! What a game needs of the bots that were brought to it from outside.

use super::Host;
use crate::game::{Direction, Settings, World};

/// Each bot has a host of its own, so a host knows them only through this.
pub trait OutsideBots {
    /// Gives each bot its snake.
    fn seat(&self, settings: &mut Settings);
    /// The key that the bot of this name presses for its snake.
    fn steer(&self, game: &Host, name: &str, snake: usize) -> mlua::Result<Option<Direction>>;
    /// Where there are several, each has its name and its score over its head.
    fn draw_names(&self, world: &mut World);
}
