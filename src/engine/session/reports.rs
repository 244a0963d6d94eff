//! Collects what a session has to tell the window.

use crate::engine::protocol::Notice;
use crate::game::Event;
use crate::problem::Problem;

/// A session's current problem and warning, and the notices that it has yet to send.
#[derive(Default)]
pub struct Reports {
    problem: Option<Problem>,
    warning: Option<Problem>,
    notices: Vec<Notice>,
    /// What a game printed as it began. This is held back, since the game may begin again once it
    /// has its stored data.
    held_prints: Vec<Event>,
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

    /// Reports a new game. Any prints that are still held from an earlier start are dropped.
    pub fn tell_beginning(&mut self, events: &[Event]) {
        let is_print = |event: &Event| event.is_printed();
        let (prints, others): (Vec<_>, Vec<_>) = worth_telling(events).partition(is_print);
        self.held_prints = prints;
        self.tell(Notice::Began);
        self.notices
            .extend(others.into_iter().map(Notice::Happened));
    }

    pub fn release_prints(&mut self) {
        let notices = self.held_prints.drain(..).map(Notice::Happened);
        self.notices.extend(notices);
    }

    pub fn tell_events(&mut self, events: &[Event]) {
        self.release_prints();
        let notices = worth_telling(events).map(Notice::Happened);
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

    /// Puts the unsent notices of an earlier session in front of these.
    pub fn inherit_from(&mut self, earlier: Self) {
        self.notices.splice(..0, earlier.notices);
    }
}

/// Leaves out the minor events, which the window can find in the view.
fn worth_telling(events: &[Event]) -> impl Iterator<Item = Event> {
    events.iter().filter(|event| !event.is_detail()).cloned()
}
