//! Keeps a copy of the session's journal on the page, so that the game outlives its Worker.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::{Input, Journal};
use crate::source::Version;

/// An update that a Worker sends for the page's copy of the journal: all of it, or only what is
/// new.
#[derive(Serialize, Deserialize)]
pub enum Checkpoint {
    Whole(Journal),
    /// The game has only gone on, so a long game's update is no bigger than a short one's.
    More {
        /// How many of the copy's versions stay. A save replaces an earlier one after the same
        /// step.
        versions_kept: usize,
        versions: Vec<(u64, Arc<Version>)>,
        inputs: Vec<Input>,
        checks: Vec<u16>,
    },
}

impl Checkpoint {
    /// Returns the update that would make `copy` the same as `journal`, or `None` if it is already.
    pub fn between(copy: Option<&Journal>, journal: &Journal) -> Option<Self> {
        let Some(copy) = copy.filter(|copy| goes_on_from(journal, copy)) else {
            return Some(Self::Whole(journal.clone()));
        };
        let pairs = journal.versions.iter().zip(&copy.versions);
        let versions_kept = pairs
            .take_while(|(new, old)| new.0 == old.0 && Arc::ptr_eq(&new.1, &old.1))
            .count();
        let has_same_versions = versions_kept == journal.versions.len().max(copy.versions.len());
        if has_same_versions && journal.steps() == copy.steps() {
            return None;
        }
        Some(Self::More {
            versions_kept,
            versions: journal.versions[versions_kept..].to_vec(),
            inputs: journal.inputs[copy.inputs.len()..].to_vec(),
            checks: journal.checks[copy.checks.len()..].to_vec(),
        })
    }

    pub fn apply_to(self, copy: &mut Option<Journal>) {
        match self {
            Self::Whole(journal) => *copy = Some(journal),
            Self::More {
                versions_kept,
                versions,
                inputs,
                checks,
            } => {
                let journal = copy.as_mut().expect("a whole journal comes first");
                journal.versions.truncate(versions_kept);
                journal.versions.extend(versions);
                journal.inputs.extend(inputs);
                journal.checks.extend(checks);
            }
        }
    }
}

fn goes_on_from(journal: &Journal, copy: &Journal) -> bool {
    // Two games that have yet to start may differ in anything that they began with.
    copy.steps() > 0
        && journal.seed == copy.seed
        && has_last_of(&journal.inputs, &copy.inputs)
        && has_last_of(&journal.checks, &copy.checks)
}

fn has_last_of<T: PartialEq>(longer: &[T], shorter: &[T]) -> bool {
    let start = longer.get(..shorter.len());
    start.is_some_and(|start| start.last() == shorter.last())
}
