//! Work that the window wants done beside the game: plots, previews, marks, films and leagues.

mod comparison;
mod films;
mod league;
mod marks;
mod previews;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::comparison::Comparison;
pub use self::comparison::Findings;
pub use self::films::Film;
use self::films::Films;
use self::league::League;
pub use self::league::{LEAGUE_GAMES, Standing};
use self::marks::Pile;
pub use self::previews::Preview;
use self::previews::Previews;
use super::marking::{Homework, Marked};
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
    /// The goals of the game that is being edited. It goes before every other job.
    CheckGoals(Homework),
    /// Many pieces, as for a class or a list of lessons. Each is answered as soon as it is marked.
    Mark(Vec<Homework>),
    /// A few seconds of each version in play. Each is answered as soon as it is made.
    Film(Vec<Arc<Version>>),
    /// How the bot that each version has been given fares. Each is answered on its own.
    League(Vec<Arc<Version>>),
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
    Goals(Marked),
    /// For the piece at this place in the job.
    Marks {
        index: usize,
        marked: Marked,
    },
    Film {
        index: usize,
        film: Film,
    },
    League {
        index: usize,
        standing: Standing,
    },
}

/// Holds the newest job of each kind.
#[derive(Default)]
pub struct JobRunner {
    goals: Option<(JobId, Pile)>,
    marks: Option<(JobId, Pile)>,
    previews: Option<(JobId, Previews)>,
    films: Option<(JobId, Films)>,
    league: Option<(JobId, League)>,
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
            Task::CheckGoals(homework) => self.goals = Some((job.id, Pile::new(vec![homework]))),
            Task::Film(versions) => self.films = Some((job.id, Films::new(versions))),
            Task::League(entries) => self.league = Some((job.id, League::new(entries))),
            Task::Mark(pieces) => self.marks = Some((job.id, Pile::new(pieces))),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.goals.is_some()
            || self.marks.is_some()
            || self.previews.is_some()
            || self.films.is_some()
            || self.league.is_some()
            || self.comparison.is_some()
    }

    /// Does a slice of work. The plots come last, since someone is waiting for each of the others.
    pub fn tick(&mut self) -> Option<JobResult> {
        let mut slice = Slice::for_one_tick();
        self.goals.take_if(|(_, pile)| pile.is_done());
        if let Some((id, pile)) = &mut self.goals {
            let answer = Answer::Goals(pile.advance(&mut slice)?.1);
            return Some(JobResult { id: *id, answer });
        }
        self.marks.take_if(|(_, pile)| pile.is_done());
        if let Some((id, pile)) = &mut self.marks {
            let (index, marked) = pile.advance(&mut slice)?;
            let answer = Answer::Marks { index, marked };
            return Some(JobResult { id: *id, answer });
        }
        self.previews.take_if(|(_, previews)| previews.is_done());
        if let Some((id, previews)) = &mut self.previews {
            let answer = previews.advance(&mut slice)?;
            return Some(JobResult { id: *id, answer });
        }
        self.films.take_if(|(_, films)| films.is_done());
        if let Some((id, films)) = &mut self.films {
            let answer = films.advance(&mut slice)?;
            return Some(JobResult { id: *id, answer });
        }
        self.league.take_if(|(_, league)| league.is_done());
        if let Some((id, league)) = &mut self.league {
            let answer = league.advance(&mut slice)?;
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
