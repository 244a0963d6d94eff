//! Explains the step on screen, and works out the answer to a question, a slice at a time.

use std::rc::Rc;
use std::sync::Arc;

use crate::engine::protocol::{LongWork, Progress};
use crate::engine::why::{
    CurrentLines, RecordHistory, RecordedGame, Search, StepExplanation, WhyAnswer,
};
use crate::engine::work::WorkSlice;
use crate::engine::{Journal, SharedVersion, VersionId, View, ViewId};

/// The part of a session that says why. It does nothing until somebody asks.
#[derive(Default)]
pub struct Explainer {
    history: RecordHistory,
    lines: Option<CurrentLines>,
    explanation: Option<Arc<StepExplanation>>,
    /// The view and the files that the explanation is for.
    explained: Option<(ViewId, VersionId)>,
    /// The step that the history is on its way to, if that has taken more than one slice.
    slow_target: Option<u64>,
    inquiry: Option<Inquiry>,
    /// The step that was on screen before an answer moved the timeline.
    pub asked_at: Option<u64>,
}

/// A question that has yet to be answered.
struct Inquiry {
    search: Search,
    /// The step at which it is asked.
    step: u64,
    /// A game of its own, if the history does not hold all the records that it needs.
    own_game: Option<RecordedGame>,
    /// The journal of a what-if, which the search then follows in place of the game's.
    what_if: Option<Journal>,
}

impl Explainer {
    pub fn ask(&mut self, search: Search, step: u64) {
        self.inquiry = Some(Inquiry {
            search,
            step,
            own_game: None,
            what_if: None,
        });
    }

    /// Asks about the end of a game that was never played.
    pub fn ask_of_what_if(&mut self, search: Search, what_if: Journal) {
        self.inquiry = Some(Inquiry {
            search,
            step: what_if.steps(),
            own_game: Some(RecordedGame::default()),
            what_if: Some(what_if),
        });
    }

    pub fn has_question(&self) -> bool {
        self.inquiry.is_some()
    }

    pub fn drop_question(&mut self) {
        self.inquiry = None;
    }

    pub fn explanation(&self) -> Option<&Arc<StepExplanation>> {
        self.explanation.as_ref()
    }

    pub fn has_explained(&self, view: &View, files: &SharedVersion) -> bool {
        self.explained == Some((view.id, files.id))
    }

    /// Whether following the game would hold its steps up.
    pub fn has_heavy_steps(&self) -> bool {
        self.history.game().work_of_last_step() > WorkSlice::WORK_PER_TICK
    }

    /// Does one slice of the work of explaining this view.
    pub fn explain(&mut self, journal: &Journal, view: &View, files: &SharedVersion) {
        if !self.catch_up(journal, view.step) {
            self.explanation = None;
            return;
        }
        self.lines.take_if(|lines| !lines.is_of(&files.version));
        let lines = self
            .lines
            .get_or_insert_with(|| CurrentLines::of(files.version.clone()));
        self.explanation = Some(Arc::new(self.history.explain(view.step, lines)));
        self.explained = Some((view.id, files.id));
    }

    /// Does one slice of work on the history, and says whether that has got it to this step.
    fn catch_up(&mut self, journal: &Journal, step: u64) -> bool {
        self.history
            .advance(journal, step, &WorkSlice::for_one_tick());
        self.slow_target = self.history.lacks(journal, step).then_some(step);
        self.slow_target.is_none()
    }

    /// Does one slice of the work on the question, and returns the answer once there is one.
    pub fn work_on_question(&mut self, journal: &Journal) -> Option<WhyAnswer> {
        let mut inquiry = self.inquiry.take()?;
        let is_done = match &mut inquiry.own_game {
            Some(game) => {
                let journal = inquiry.what_if.as_ref().unwrap_or(journal);
                let look = |record| inquiry.search.look_at(&Rc::new(record));
                game.advance(journal, inquiry.step, &WorkSlice::for_one_tick(), look);
                !game.is_behind(journal, inquiry.step)
            }
            None => self.search_history(&mut inquiry, journal),
        };
        if !is_done {
            self.inquiry = Some(inquiry);
            return None;
        }
        let game = inquiry.own_game.as_ref().unwrap_or(self.history.game());
        if game.cannot_reach(inquiry.step) {
            return Some(WhyAnswer::unknown_after(game.steps()));
        }
        let answer = inquiry.search.answer();
        Some(match &inquiry.what_if {
            Some(what_if) => answer.in_what_if_from(what_if.step_of_last_save()),
            None => answer,
        })
    }

    /// Says whether the search is over.
    fn search_history(&mut self, inquiry: &mut Inquiry, journal: &Journal) -> bool {
        if !self.history.has_dropped_any() && !self.catch_up(journal, inquiry.step) {
            return false;
        }
        if self.history.has_dropped_any() {
            inquiry.own_game = Some(RecordedGame::default());
            return false;
        }
        for record in self.history.up_to(inquiry.step) {
            inquiry.search.look_at(record);
        }
        true
    }

    pub fn progress_of_question(&self) -> Option<Progress> {
        match self.inquiry.as_ref()? {
            Inquiry {
                own_game: Some(game),
                step,
                ..
            } => Some(progress(game, *step)),
            Inquiry { own_game: None, .. } => self.progress_of_history(),
        }
    }

    pub fn progress_of_history(&self) -> Option<Progress> {
        Some(progress(self.history.game(), self.slow_target?))
    }
}

fn progress(game: &RecordedGame, step: u64) -> Progress {
    Progress {
        work: LongWork::Explaining,
        done: game.steps(),
        total: step,
    }
}
