//! Marks one piece of work against its goals, a goal at a time.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Journal;
use super::work::{self, WorkSlice};
use crate::language::Message;
use crate::problem::Problem;
pub use crate::rules::GoalVerdict;
use crate::rules::{GameStart, Goals};
use crate::source::phrases::Phrasebook;
use crate::source::{SourceFile, Version};

/// A request to mark some rules against a file of goals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkingRequest {
    pub goals: Arc<SourceFile>,
    pub rules: Arc<Version>,
}

/// The result of marking one piece of work: its marks, or the problem in goals that do not load.
pub type MarkingResult = Result<GoalMarks, Problem>;

/// The marks of one piece of work, with one for each goal in the order of the goals file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GoalMarks(pub Vec<GoalMark>);

/// How one piece of work did on one goal, with that goal's title and hint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoalMark {
    pub title: Message,
    /// Any code in the hint is between backticks.
    pub hint: Option<Message>,
    pub verdict: GoalVerdict,
}

/// The game that one goal has played, to be watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoalJournal {
    pub title: Message,
    pub journal: Journal,
}

impl MarkingRequest {
    /// `None` for a game that has no goals of its own.
    pub fn of(rules: &Arc<Version>) -> Option<Self> {
        Some(Self {
            goals: rules.goals()?,
            rules: rules.clone(),
        })
    }

    pub fn mark(&self) -> MarkingResult {
        work::run_without_yielding(async |slice| self.mark_in_slices(slice).await)
    }

    /// The game of the goal at this position. `None` if the goals or the rules do not load.
    pub fn game_of_goal(&self, position: usize) -> Option<GoalJournal> {
        let goals = Goals::load(&self.goals).ok()?;
        let goal = goals.list().get(position)?;
        let recording = goals.record(goal, &self.rules).ok()?;
        let start = GameStart::afresh(recording.seed);
        Some(GoalJournal {
            title: Phrasebook::of_goals(&self.goals).translate(&goal.title),
            journal: Journal {
                inputs: recording.inputs,
                ..Journal::new(recording.version, start)
            },
        })
    }

    /// Yields between two goals whenever the slice is used up.
    pub(super) async fn mark_in_slices(&self, slice: &WorkSlice) -> MarkingResult {
        let goals = Goals::load(&self.goals)?;
        let mut marks = GoalMarks::default();
        for goal in goals.list() {
            slice.yield_if_used_up().await;
            let work_before = goals.work_done();
            match goals.judge(goal, &self.rules) {
                Ok(verdict) => marks.add(&goals, verdict),
                Err(problem) => {
                    marks.fill_up(&goals, &GoalVerdict::Problem(problem));
                    break;
                }
            }
            slice.spend(work::LOAD + goals.work_done() - work_before);
        }
        Ok(marks.translated(&self.goals))
    }
}

impl GoalMark {
    fn translated(self, phrasebook: &Phrasebook) -> Self {
        let translate = |message: Message| message.map_text(&|text| phrasebook.translate(text));
        Self {
            title: translate(self.title),
            hint: self.hint.map(translate),
            verdict: match self.verdict {
                GoalVerdict::NotMet(reason) => GoalVerdict::NotMet(reason.map(translate)),
                other => other,
            },
        }
    }

    pub fn is_met(&self) -> bool {
        self.verdict == GoalVerdict::Met
    }
}

impl GoalMarks {
    /// Lists the goals with none of them met, as for work that cannot be read.
    pub fn blank(file: &Arc<SourceFile>) -> MarkingResult {
        let goals = Goals::load(file)?;
        let mut marks = Self::default();
        marks.fill_up(&goals, &GoalVerdict::NotMet(None));
        Ok(marks.translated(file))
    }

    /// Lets the words of a lesson's goals follow the user's language. A teacher's own stay.
    fn translated(self, goals: &SourceFile) -> Self {
        let phrasebook = Phrasebook::of_goals(goals);
        let marks = self.0.into_iter().map(|mark| mark.translated(&phrasebook));
        Self(marks.collect())
    }

    pub fn count_met(&self) -> usize {
        self.0.iter().filter(|mark| mark.is_met()).count()
    }

    /// The first problem that a goal met in the pupil's rules.
    pub fn problem(&self) -> Option<&Problem> {
        self.0.iter().find_map(|mark| match &mark.verdict {
            GoalVerdict::Problem(problem) => Some(problem),
            _ => None,
        })
    }

    /// The problems in the teacher's own checks.
    pub fn mistakes(&self) -> impl Iterator<Item = &Problem> {
        self.0.iter().filter_map(|mark| match &mark.verdict {
            GoalVerdict::CheckFailed(mistake) => Some(mistake),
            _ => None,
        })
    }

    fn add(&mut self, goals: &Goals, verdict: GoalVerdict) {
        let goal = &goals.list()[self.0.len()];
        self.0.push(GoalMark {
            title: Message::from(&*goal.title),
            hint: goal.hint.as_deref().map(Message::from),
            verdict,
        });
    }

    fn fill_up(&mut self, goals: &Goals, verdict: &GoalVerdict) {
        while self.0.len() < goals.list().len() {
            self.add(goals, verdict.clone());
        }
    }
}
