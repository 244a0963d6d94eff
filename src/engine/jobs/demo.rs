//! Starts the game that a preview or a film shows, so that both show the same one.

use std::sync::Arc;

use crate::engine::runner::{PilotChoice, RunLimits, Runner};
use crate::engine::{Day, Game, StartOptions};
use crate::game::bots::BotKind;
use crate::source::Version;

/// The seed for rules that do not set `rules.seed`.
const USUAL_SEED: u64 = 1;

/// The game follows `rules.seed` and the rules' own bot, as it does when a person opens it.
/// `None` if the rules do not load.
pub fn start(version: &Arc<Version>, today: Day, limits: RunLimits) -> Option<Runner<Game>> {
    let start_options = StartOptions {
        seed: USUAL_SEED,
        is_seed_given: false,
        today: Some(today),
        kept: Arc::default(),
    };
    let game = start_options.start(version).ok()?;
    let pilot = PilotChoice::RulesOr(BotKind::Careful);
    Some(Runner::new(game, pilot, limits))
}
