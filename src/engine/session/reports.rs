//! What a session has to tell: the problem and the warning that stand, and the notices.

use crate::engine::protocol::Notice;
use crate::game::Event;
use crate::problem::Problem;

#[derive(Default)]
pub struct Reports {
    problem: Option<Problem>,
    warning: Option<Problem>,
    notices: Vec<Notice>,
}

impl Reports {
    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    pub fn warning(&self) -> Option<&Problem> {
        self.warning.as_ref()
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    pub fn tell_events(&mut self, events: &[Event]) {
        let notices = events.iter().cloned().map(Notice::Happened);
        self.notices.extend(notices);
    }

    /// Each problem is told once, however often it is met.
    pub fn set_problem(&mut self, problem: Problem) {
        if self.problem.as_ref() != Some(&problem) {
            self.tell(Notice::Problem(problem.clone()));
        }
        self.problem = Some(problem);
    }

    pub fn clear_problem(&mut self) {
        self.problem = None;
    }

    pub fn set_warning(&mut self, warning: Option<Problem>) {
        if let Some(new) = &warning
            && warning != self.warning
        {
            self.tell(Notice::Warning(new.clone()));
        }
        self.warning = warning;
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// What `earlier` had yet to tell comes first.
    pub fn follow_on_from(&mut self, earlier: Self) {
        self.notices.splice(..0, earlier.notices);
    }
}
