//! Takes a picture of some rules in play, for a card in the menu of games.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::demo;
use crate::engine::runner::RunLimits;
use crate::engine::work::WorkSlice;
use crate::engine::{Day, View};
use crate::game::Snake;
use crate::source::Version;

/// A bot plays until it reaches these limits, or until a snake dies or grows too long.
const LIMITS: RunLimits = RunLimits {
    steps: 500,
    work: 10_000_000,
    ..RunLimits::NONE
};
const MAX_SNAKE: usize = 14;

/// A picture of a game that a bot has played for a while, for the game's card in a menu.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub view: Arc<View>,
    /// The rules with every file that they required. The card looks up the best score by them.
    pub version: Arc<Version>,
}

/// `None` if the rules do not load.
pub async fn make(version: &Arc<Version>, today: Day, slice: &WorkSlice) -> Option<Preview> {
    let mut runner = demo::start(version, today, LIMITS)?;
    let mut preview = Preview {
        view: runner.game().view(),
        version: runner.game().script().version(),
    };
    while runner.goes_on() {
        if runner.step().is_err() || !runner.world().snakes.iter().all(looks_good) {
            break;
        }
        preview.view = runner.game().view();
        runner.charge_to(slice);
        slice.yield_if_used_up().await;
    }
    Some(preview)
}

fn looks_good(snake: &Snake) -> bool {
    snake.is_alive() && snake.body.len() <= MAX_SNAKE
}
