//! Keeps a copy of the session's journal on the page, so that the game outlives its Worker.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::{Input, Journal};
use crate::source::Version;

#[derive(Serialize, Deserialize)]
pub enum Checkpoint {
    Whole(Journal),
    /// The game has only gone on, so a long one costs no more than a short one.
    MoreSteps {
        inputs: Vec<Input>,
        checks: Vec<u16>,
    },
}

impl Checkpoint {
    pub fn apply_to(self, copy: &mut Option<Journal>) {
        match (self, copy) {
            (Self::Whole(journal), copy) => *copy = Some(journal),
            (Self::MoreSteps { inputs, checks }, Some(journal)) => {
                journal.inputs.extend(inputs);
                journal.checks.extend(checks);
            }
            (Self::MoreSteps { .. }, None) => unreachable!("a whole journal comes first"),
        }
    }
}

/// Knows what the page's copy holds, by keeping one too.
#[derive(Default)]
pub struct Checkpoints {
    copy: Option<Journal>,
}

impl Checkpoints {
    /// `None` if the page's copy is up to date.
    pub fn next(&mut self, journal: &Journal) -> Option<Checkpoint> {
        let Some(copy) = self
            .copy
            .as_mut()
            .filter(|copy| goes_on_from(journal, copy))
        else {
            self.copy = Some(journal.clone());
            return Some(Checkpoint::Whole(journal.clone()));
        };
        let inputs = journal.inputs[copy.inputs.len()..].to_vec();
        let checks = journal.checks[copy.checks.len()..].to_vec();
        copy.inputs.extend_from_slice(&inputs);
        copy.checks.extend_from_slice(&checks);
        (!inputs.is_empty()).then_some(Checkpoint::MoreSteps { inputs, checks })
    }
}

fn goes_on_from(journal: &Journal, copy: &Journal) -> bool {
    let identity = |(step, version): &(u64, Arc<Version>)| (*step, Arc::as_ptr(version));
    let versions = journal.versions.iter().map(identity);
    // Two games that have yet to start may differ in anything that they began with.
    copy.steps() > 0
        && journal.seed == copy.seed
        && versions.eq(copy.versions.iter().map(identity))
        && has_last_of(&journal.inputs, &copy.inputs)
        && has_last_of(&journal.checks, &copy.checks)
}

fn has_last_of<T: PartialEq>(longer: &[T], shorter: &[T]) -> bool {
    let start = longer.get(..shorter.len());
    start.is_some_and(|start| start.last() == shorter.last())
}
