//! Records a game, so that it can be rewound, replayed or written to a file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::{Edition, Input, Kept};
use crate::rules::GameStart;
use crate::source::Version;

/// All that is needed to play a game again: its seed, each step's keys and each version of the
/// rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    pub seed: u64,
    pub edition: Edition,
    /// What `game.kept` began with.
    pub kept: Arc<Kept>,
    /// Each version, with the step after which it took over. The first is at 0, and no two share a
    /// step.
    pub versions: Vec<(u64, Arc<Version>)>,
    /// The input of each step.
    pub inputs: Vec<Input>,
    /// A checksum of the board after each step, to notice a game that no longer plays out the same.
    /// It is empty if the keys have never been played under these rules.
    pub checks: Vec<u16>,
}

impl Journal {
    pub fn new(version: Arc<Version>, start: GameStart) -> Self {
        Self {
            seed: start.seed,
            edition: start.edition,
            kept: start.kept,
            versions: vec![(0, version)],
            inputs: Vec::new(),
            checks: Vec::new(),
        }
    }

    /// Makes a journal with the same seed and keys, for a new game under other rules.
    pub fn under_other_rules(&self, version: Arc<Version>) -> Self {
        Self {
            inputs: self.inputs.clone(),
            edition: Edition::Current,
            ..Self::new(version, self.start())
        }
    }

    /// Makes the journal of this game as it would have gone with a save after `step`, and no later
    /// one. Past the last key, nothing is pressed.
    pub(super) fn what_if(&self, step: u64, version: Arc<Version>, last_step: u64) -> Self {
        let mut what_if = self.clone();
        what_if.versions.retain(|(start, _)| *start < step);
        what_if.versions.push((step, version));
        what_if.inputs.resize(last_step as usize, Input::default());
        what_if.checks.clear();
        what_if
    }

    pub(super) fn step_of_last_save(&self) -> u64 {
        self.versions.last().map_or(0, |(step, _)| *step)
    }

    pub(super) fn start(&self) -> GameStart {
        GameStart {
            seed: self.seed,
            edition: self.edition,
            kept: self.kept.clone(),
        }
    }

    pub fn steps(&self) -> u64 {
        self.inputs.len() as u64
    }

    /// The input of the step that follows this one.
    pub fn input_after(&self, step: u64) -> Option<&Input> {
        self.inputs.get(step as usize)
    }

    pub fn first_version(&self) -> &Arc<Version> {
        &self.versions[0].1
    }

    /// The version that is playing after this step and its save.
    pub fn version_at(&self, step: u64) -> &Arc<Version> {
        let versions_so_far = self.versions.partition_point(|(start, _)| *start <= step);
        &self.versions[versions_so_far - 1].1
    }

    /// The version that took over after this very step, if one did.
    pub fn save_at(&self, step: u64) -> Option<&Arc<Version>> {
        let saves = &self.versions[1..];
        let index = saves
            .binary_search_by_key(&step, |(start, _)| *start)
            .ok()?;
        Some(&saves[index].1)
    }

    /// The version under which the latest step was taken.
    pub fn last_played(&self) -> &Arc<Version> {
        self.version_at(self.steps().saturating_sub(1))
    }

    /// Whether the steps were not all taken under the same rules. Comments and looks do not count.
    pub fn has_mixed_rules(&self) -> bool {
        let first = self.first_version().fingerprint_of_play();
        self.versions
            .iter()
            .any(|(start, version)| *start < self.steps() && version.fingerprint_of_play() != first)
    }

    /// The first step at which a game with these checks is not the one that was recorded.
    pub fn first_difference(&self, checks: &[u16]) -> Option<u64> {
        let index =
            (0..self.checks.len()).find(|&index| checks.get(index) != self.checks.get(index));
        Some(index? as u64 + 1)
    }

    /// Records a save after the latest step. It replaces an earlier save after the same step.
    pub(super) fn note_save(&mut self, version: Arc<Version>) {
        let step = self.steps();
        self.versions.pop_if(|(start, _)| *start == step);
        self.versions.push((step, version));
    }
}
