//! What a game needs of the bots that were brought to it from outside.

use super::Host;
use crate::game::{Direction, Settings, World};

/// The bots from outside the rules, as a game's host sees them. Each bot has a host of its own, so
/// the game knows them only through this trait.
pub trait OutsideBots {
    /// Gives each bot its snake.
    fn seat(&self, settings: &mut Settings);
    /// The key that the bot of this name presses for its snake.
    fn steer(&self, game: &Host, name: &str, snake: usize) -> mlua::Result<Option<Direction>>;
    /// Draws each bot's name and score over its head, if there are several bots.
    fn draw_names(&self, world: &mut World);
}
