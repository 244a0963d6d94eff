//! All that is needed to play a game again: the seed, the keys and each version of the rules.

use std::hash::Hasher;
use std::sync::Arc;

use crate::game::{Turns, World};
use crate::source::Version;

#[derive(Clone, Debug, PartialEq)]
pub struct Journal {
    pub seed: u64,
    /// Each with the step after which it took over. The first is at 0, and no two share a step.
    pub versions: Vec<(u64, Arc<Version>)>,
    pub turns: Vec<Turns>,
    /// The board after each step, in brief, to notice a game that no longer plays out the same.
    pub digests: Vec<u16>,
}

impl Journal {
    pub fn steps(&self) -> u64 {
        self.turns.len() as u64
    }

    /// The version that took over after this very step, if one did.
    pub fn save_at(&self, step: u64) -> Option<&Arc<Version>> {
        let index = self
            .versions
            .binary_search_by_key(&step, |(at, _)| *at)
            .ok()?;
        (step > 0).then(|| &self.versions[index].1)
    }

    /// The version under which the latest step was taken.
    pub fn last_played(&self) -> &Arc<Version> {
        let played = self.versions.iter().rfind(|(at, _)| *at < self.steps());
        &played.unwrap_or(&self.versions[0]).1
    }

    /// Whether the steps were not all taken under the same rules. Comments and spacing do not count.
    pub fn has_mixed_rules(&self) -> bool {
        let first = self.versions[0].1.fingerprint();
        self.versions
            .iter()
            .any(|(at, version)| *at < self.steps() && version.fingerprint() != first)
    }
}

/// Stored in replays, so what goes into it must never change.
pub(super) fn digest(world: &World) -> u16 {
    let mut hasher = fnv::FnvHasher::default();
    let mut add = |number: i64| hasher.write(&number.to_le_bytes());
    add(world.is_over().into());
    for snake in &world.snakes {
        let head = snake.head();
        [
            head.x.into(),
            head.y.into(),
            snake.body.len() as i64,
            snake.score,
        ]
        .into_iter()
        .for_each(&mut add);
    }
    for food in &world.foods {
        add(i64::from(food.cell.x) << 32 | i64::from(food.cell.y));
    }
    (hasher.finish() >> 24) as u16
}
