//! Work that the window wants done beside the game: plots and previews.

mod comparison;
mod previews;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::comparison::Comparison;
pub use self::comparison::Findings;
pub use self::previews::Preview;
use self::previews::Previews;
use super::work::Slice;
use crate::source::Version;

/// Chosen by whoever asks, to tell an answer to this job from one to an older job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobId(pub u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub id: JobId,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// The speed curve of each version as far as `top_score`, and how bots fare under it.
    Compare {
        versions: Vec<Arc<Version>>,
        top_score: i64,
    },
    /// A picture of each version in play. Each is answered as soon as it is made.
    Preview { versions: Vec<Arc<Version>> },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct JobResult {
    pub id: JobId,
    pub answer: Answer,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// One for each version.
    Comparison(Vec<Findings>),
    /// For the version at this place in the job. Rules that do not load have none.
    Preview {
        index: usize,
        preview: Option<Preview>,
    },
}

/// Holds the newest job of each kind.
#[derive(Default)]
pub struct JobRunner {
    previews: Option<(JobId, Previews)>,
    comparison: Option<(JobId, Comparison)>,
}

impl JobRunner {
    pub fn submit(&mut self, job: Job) {
        match job.task {
            Task::Compare {
                versions,
                top_score,
            } => self.comparison = Some((job.id, Comparison::new(versions, top_score))),
            Task::Preview { versions } => self.previews = Some((job.id, Previews::new(versions))),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.previews.is_some() || self.comparison.is_some()
    }

    /// Does a slice of work. Previews come first, since someone is waiting in a menu for them.
    pub fn tick(&mut self) -> Option<JobResult> {
        let mut slice = Slice::for_one_tick();
        self.previews.take_if(|(_, previews)| previews.is_done());
        if let Some((id, previews)) = &mut self.previews {
            let answer = previews.advance(&mut slice)?;
            return Some(JobResult { id: *id, answer });
        }
        let (id, comparison) = self.comparison.as_mut()?;
        let result = JobResult {
            id: *id,
            answer: Answer::Comparison(comparison.advance(&mut slice)?),
        };
        self.comparison = None;
        Some(result)
    }
}
