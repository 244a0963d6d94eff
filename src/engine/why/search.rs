//! Looks through a game's records, from its start to one step, for the answer to a question.

use std::rc::Rc;
use std::sync::Arc;

use super::last_change::LastChange;
use super::why_not::WhyNot;
use super::{CurrentLines, Question, WhyAnswer};
use crate::rules::record::StepRecord;
use crate::source::Version;

/// A question, with what the records so far have shown. It keeps only the records that it needs.
pub struct Search {
    lines: CurrentLines,
    findings: Findings,
}

enum Findings {
    LastChange(LastChange),
    WhyNot(WhyNot),
}

impl Search {
    /// `current` is the version whose lines the question and the answer speak of.
    pub fn new(question: Question, current: Arc<Version>) -> Self {
        Self {
            lines: CurrentLines::of(current),
            findings: match question {
                Question::About(subject) => Findings::LastChange(LastChange::new(subject)),
                Question::WhyNot(line) => Findings::WhyNot(WhyNot::new(line)),
            },
        }
    }

    /// Records must come in order.
    pub fn look_at(&mut self, record: &Rc<StepRecord>) {
        match &mut self.findings {
            Findings::LastChange(last_change) => last_change.look_at(record),
            Findings::WhyNot(why_not) => why_not.look_at(record, &mut self.lines),
        }
    }

    pub fn answer(mut self) -> WhyAnswer {
        match self.findings {
            Findings::LastChange(last_change) => last_change.answer(&mut self.lines),
            Findings::WhyNot(why_not) => why_not.answer(&mut self.lines),
        }
    }
}
