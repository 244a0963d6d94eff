//! A picture of some rules in play, for a menu.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Answer;
use crate::engine::work::Slice;
use crate::engine::{Autopilot, Game, Input, View};
use crate::game::Snake;
use crate::game::bots::BotKind;
use crate::source::Version;

/// A bot plays until a snake is this long, or the steps or the work run out.
const LONGEST_SNAKE: usize = 14;
const MOST_STEPS: u64 = 500;
const MOST_WORK: u64 = 10_000_000;
const SEED: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub view: Arc<View>,
    /// As it loaded, which a best score goes by.
    pub version: Arc<Version>,
}

pub struct Previews {
    versions: Vec<Arc<Version>>,
    answered: usize,
    in_hand: Option<PreviewGame>,
}

impl Previews {
    pub fn new(versions: Vec<Arc<Version>>) -> Self {
        Self {
            versions,
            answered: 0,
            in_hand: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.answered == self.versions.len()
    }

    pub fn advance(&mut self, slice: &mut Slice) -> Option<Answer> {
        let index = self.answered;
        let version = self.versions.get(index)?;
        let preview = match self.in_hand.take().or_else(|| PreviewGame::start(version)) {
            None => None,
            Some(mut game) => {
                game.advance(slice);
                if game.goes_on() {
                    self.in_hand = Some(game);
                    return None;
                }
                Some(game.preview)
            }
        };
        self.answered += 1;
        Some(Answer::Preview { index, preview })
    }
}

struct PreviewGame {
    /// `None` once it has gone far enough.
    game: Option<Game>,
    autopilot: Autopilot,
    preview: Preview,
}

impl PreviewGame {
    fn start(version: &Arc<Version>) -> Option<Self> {
        let game = Game::start(version, SEED).ok()?;
        Some(Self {
            autopilot: Autopilot::new(BotKind::Careful, SEED),
            preview: Preview {
                view: game.view(),
                version: game.script().version(),
            },
            game: Some(game),
        })
    }

    fn goes_on(&self) -> bool {
        self.game.is_some()
    }

    fn advance(&mut self, slice: &mut Slice) {
        while !slice.is_used_up()
            && let Some(game) = self.game.take()
        {
            self.game = self.step(game, slice);
        }
    }

    fn step(&mut self, game: Game, slice: &mut Slice) -> Option<Game> {
        let work_before = game.work_done() + self.autopilot.work_done();
        if game.world().is_over() || game.steps() == MOST_STEPS || work_before > MOST_WORK {
            return None;
        }
        let turns = self.autopilot.turns(&game.world());
        let game = game.step_or_give_up(Input::from(turns)).ok()?;
        slice.spend(game.work_done() + self.autopilot.work_done() - work_before);
        let looks_well = |snake: &Snake| snake.is_alive() && snake.body.len() <= LONGEST_SNAKE;
        if !game.world().snakes.iter().all(looks_well) {
            return None;
        }
        self.preview.view = game.view();
        Some(game)
    }
}
