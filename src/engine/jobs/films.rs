//! A few seconds of some rules in play, to be shown round and round on a card.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Answer;
use crate::engine::work::{self, Slice};
use crate::engine::{Autopilot, Game, Input, View};
use crate::game::bots::BotKind;
use crate::source::Version;

/// A film ends with the game, or when the steps, the work or the room run out.
const MOST_STEPS: u64 = 150;
const MOST_WORK: u64 = 5_000_000;
const MOST_BYTES: usize = 500_000;
const SEED: u64 = 1;

/// A view for each step. Rules that do not load have none.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Film(pub Vec<Arc<View>>);

pub struct Films {
    waiting: VecDeque<Arc<Version>>,
    in_hand: Option<Shooting>,
    answered: usize,
}

impl Films {
    pub fn new(versions: Vec<Arc<Version>>) -> Self {
        Self {
            waiting: versions.into(),
            in_hand: None,
            answered: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty() && self.in_hand.is_none()
    }

    pub fn advance(&mut self, slice: &mut Slice) -> Option<Answer> {
        let mut shooting = match self.in_hand.take() {
            Some(shooting) => shooting,
            None => Shooting::start(&self.waiting.pop_front()?),
        };
        while let Some(game) = shooting.game.take() {
            shooting.game = shooting.step(game, slice);
            if slice.is_used_up() {
                self.in_hand = Some(shooting);
                return None;
            }
        }
        let index = self.answered;
        self.answered += 1;
        Some(Answer::Film {
            index,
            film: Film(shooting.views),
        })
    }
}

struct Shooting {
    /// `None` once it has gone far enough.
    game: Option<Game>,
    /// `None` for rules that have a bot of their own.
    autopilot: Option<Autopilot>,
    views: Vec<Arc<View>>,
    bytes: usize,
}

impl Shooting {
    fn start(version: &Arc<Version>) -> Self {
        let game = Game::start(version, SEED).ok();
        let needs_pilot = |game: &Game| game.world().snakes[0].spec.pilot.is_none();
        Self {
            autopilot: game
                .as_ref()
                .is_some_and(needs_pilot)
                .then(|| Autopilot::new(BotKind::Careful, SEED)),
            views: game.iter().map(Game::view).collect(),
            bytes: 0,
            game,
        }
    }

    fn work_done(&self, game: &Game) -> u64 {
        let by_bot = self.autopilot.as_ref().map_or(0, Autopilot::work_done);
        game.work_done() + by_bot
    }

    fn step(&mut self, game: Game, slice: &mut Slice) -> Option<Game> {
        let work_before = self.work_done(&game);
        let is_long_enough =
            game.steps() == MOST_STEPS || work_before > MOST_WORK || self.bytes > MOST_BYTES;
        if game.world().is_over() || is_long_enough {
            return None;
        }
        let turns = self
            .autopilot
            .as_mut()
            .map(|pilot| pilot.turns(&game.world()));
        let game = game
            .step_or_give_up(Input::from(turns.unwrap_or_default()))
            .ok()?;
        slice.spend(work::STEP + self.work_done(&game) - work_before);
        let view = game.view();
        self.bytes += view.weight(self.views.last().map(Arc::as_ref));
        self.views.push(view);
        Some(game)
    }
}
