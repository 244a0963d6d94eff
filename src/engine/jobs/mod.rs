//! Work that the window wants done beside the game: plots, previews, marks, films and leagues.
//!
//! A job is an `async fn` with an ordinary loop, which yields when its slice of work is used up.
//! There is no runtime: [`JobRunner::tick`] polls one job once, so it works in a Worker too.
//!
//! To add a job, add a [`Task`] and an [`Answer`]. The compiler then asks for the rest.

mod comparison;
mod demo;
mod ending;
mod films;
mod league;
mod previews;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::mem::{Discriminant, discriminant};
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::comparison::PlotData;
pub use self::films::Film;
pub use self::league::{LEAGUE_GAMES, LeagueScores};
pub use self::previews::Preview;
use super::marking::{GoalJournal, MarkingRequest, MarkingResult};
use super::work::{self, WorkSlice};
use super::{Day, Journal};
use crate::source::Version;

/// The number that the window gives a job, to tell its answers from those of an older job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobId(pub u64);

/// A request for background work, with the id that its answers will carry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub id: JobId,
    pub task: Task,
}

/// The work that a job is to do. A task with a list answers each item as soon as it is ready,
/// except for `Compare`, which answers once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Checks the goals of the game that is being edited.
    CheckGoals(MarkingRequest),
    /// Records the game of the goal at this position, so that it can be shown.
    RecordGoal(MarkingRequest, usize),
    /// Marks many pieces of work, as for a class or a list of lessons.
    Mark(Vec<MarkingRequest>),
    /// Takes a picture of each version in play. `today` gives the seed of a daily game.
    Preview {
        versions: Vec<Arc<Version>>,
        today: Day,
    },
    /// Records a few seconds of each version in play.
    Film {
        versions: Vec<Arc<Version>>,
        today: Day,
    },
    /// Records the last steps of a replay.
    FilmEnding(Journal),
    /// Scores the guest bot that each version has been given.
    League(Vec<Arc<Version>>),
    /// Finds each version's speed curve as far as `top_score`, and the scores of bots under it.
    Compare {
        versions: Vec<Arc<Version>>,
        top_score: i64,
    },
}

/// What a job has found. An `index` is the position of the item in the task's list.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Goals(MarkingResult),
    /// `None` if the rules do not load.
    GoalJournal(Option<GoalJournal>),
    Marks {
        index: usize,
        marked: MarkingResult,
    },
    Preview {
        index: usize,
        /// `None` if the rules do not load.
        preview: Option<Preview>,
    },
    Film {
        index: usize,
        film: Film,
    },
    /// How many steps of a replay have been played so far.
    Replayed(u64),
    Ending(Film),
    League {
        index: usize,
        standing: LeagueScores,
    },
    /// The data to plot for each of the task's versions, in their order.
    Comparison(Vec<PlotData>),
}

/// An answer, with the id of the job that gave it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct JobResult {
    pub id: JobId,
    pub answer: Answer,
}

/// The variant of a [`Task`], without its data. A job replaces any older job of the same kind.
pub type TaskKind = Discriminant<Task>;

impl Task {
    pub fn kind(&self) -> TaskKind {
        discriminant(self)
    }

    /// Each kind has its own place, and the lowest runs first. Plots come last, since someone is
    /// waiting for each of the others.
    fn place_in_queue(&self) -> u8 {
        match self {
            Self::RecordGoal(..) => 0,
            Self::FilmEnding(_) => 1,
            Self::CheckGoals(_) => 2,
            Self::Mark(_) => 3,
            Self::Preview { .. } => 4,
            Self::Film { .. } => 5,
            Self::League(_) => 6,
            Self::Compare { .. } => 7,
        }
    }

    async fn run(self, context: Rc<JobContext>) {
        let slice = &context.slice;
        match self {
            Self::CheckGoals(marking_request) => {
                let marked = marking_request.mark_in_slices(slice).await;
                context.send(Answer::Goals(marked)).await;
            }
            Self::RecordGoal(marking_request, position) => {
                let game = marking_request.game_of_goal(position);
                context.send(Answer::GoalJournal(game)).await;
            }
            Self::Mark(pieces) => {
                for (index, marking_request) in pieces.into_iter().enumerate() {
                    let marked = marking_request.mark_in_slices(slice).await;
                    context.send(Answer::Marks { index, marked }).await;
                }
            }
            Self::Preview { versions, today } => {
                for (index, version) in versions.into_iter().enumerate() {
                    let preview = previews::make(&version, today, slice).await;
                    context.send(Answer::Preview { index, preview }).await;
                }
            }
            Self::Film { versions, today } => {
                for (index, version) in versions.into_iter().enumerate() {
                    let film = films::record(&version, today, slice).await;
                    context.send(Answer::Film { index, film }).await;
                }
            }
            Self::FilmEnding(journal) => {
                let film = ending::record(&journal, &context).await;
                context.send(Answer::Ending(film)).await;
            }
            Self::League(entries) => {
                for (index, entry) in entries.into_iter().enumerate() {
                    let standing = league::play(&entry, slice).await;
                    let standing = standing.unwrap_or_else(LeagueScores::Failed);
                    context.send(Answer::League { index, standing }).await;
                }
            }
            Self::Compare {
                versions,
                top_score,
            } => {
                let plot_data = comparison::compare(&versions, top_score, slice).await;
                context.send(Answer::Comparison(plot_data)).await;
            }
        }
    }
}

/// What a running job shares with the [`JobRunner`] that polls it.
struct JobContext {
    slice: WorkSlice,
    answer: Cell<Option<Answer>>,
}

impl JobContext {
    /// Ends the tick, so that the runner takes this answer before there is another.
    async fn send(&self, answer: Answer) {
        self.answer.set(Some(answer));
        self.slice.yield_now().await;
    }
}

struct RunningJob {
    id: JobId,
    context: Rc<JobContext>,
    future: Pin<Box<dyn Future<Output = ()>>>,
}

/// Holds the newest job of each kind, and runs the most urgent one for a moment at each tick.
#[derive(Default)]
pub struct JobRunner {
    /// The key is the task's place in the queue.
    jobs: BTreeMap<u8, RunningJob>,
}

impl JobRunner {
    /// Drops any older job of the same kind, even if it is half done.
    pub fn submit(&mut self, Job { id, task }: Job) {
        let place = task.place_in_queue();
        let context = Rc::new(JobContext {
            slice: WorkSlice::for_one_tick(),
            answer: Cell::new(None),
        });
        let future = Box::pin(task.run(context.clone()));
        let job = RunningJob {
            id,
            context,
            future,
        };
        self.jobs.insert(place, job);
    }

    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// Does one slice of work, and returns the answer that it led to, if any.
    pub fn tick(&mut self) -> Option<JobResult> {
        let mut first = self.jobs.first_entry()?;
        let job = first.get_mut();
        job.context.slice.refill();
        let is_finished = work::resume(job.future.as_mut()).is_ready();
        let answer = job.context.answer.take();
        let result = answer.map(|answer| JobResult { id: job.id, answer });
        if is_finished {
            first.remove();
        }
        result
    }
}
