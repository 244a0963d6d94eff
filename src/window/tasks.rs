//! The goals of the game that is open, and how far the user has got in each lesson.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::engine::marking::{GoalMark, GoalMarks, MarkingRequest, MarkingResult};
use crate::source::SourceFile;
use crate::source::builtin::BuiltIn;
use crate::source::lesson;

/// The open game's goals as a pupil's tasks: their latest marks, and the hint that is on show.
#[derive(Default)]
pub struct Tasks {
    /// What the engine was last asked to check.
    marking_request: Option<MarkingRequest>,
    /// The last answer stands until the next has come, so that nothing flickers.
    marked: Option<MarkingResult>,
    /// The place of the task whose hint has been asked for.
    hint: Option<usize>,
}

/// Whether new marks have ticked off a task, and whether it was the last.
#[derive(PartialEq)]
pub enum TaskProgress {
    None,
    Tick,
    LastTick,
}

impl Tasks {
    pub fn goals(&self) -> Option<&Arc<SourceFile>> {
        Some(&self.marking_request.as_ref()?.goals)
    }

    pub fn marking_request(&self) -> Option<&MarkingRequest> {
        self.marking_request.as_ref()
    }

    pub fn lesson(&self) -> Option<&'static BuiltIn> {
        lesson::named_by(self.goals()?)
    }

    pub fn marked(&self) -> Option<&MarkingResult> {
        self.marked.as_ref()
    }

    pub fn marks(&self) -> Option<&GoalMarks> {
        self.marked.as_ref()?.as_ref().ok()
    }

    /// The task whose hint is on show, and its place.
    pub fn hinted(&self) -> Option<(usize, &GoalMark)> {
        let index = self.hint?;
        Some((index, self.marks()?.0.get(index)?))
    }

    pub fn show_hint(&mut self, index: Option<usize>) {
        self.hint = index;
    }

    /// Returns the marking request if it has yet to be checked.
    pub fn follow(&mut self, marking_request: Option<MarkingRequest>) -> Option<MarkingRequest> {
        if marking_request == self.marking_request {
            return None;
        }
        if !self.is_same_work(marking_request.as_ref()) {
            *self = Self::default();
        }
        self.marking_request.clone_from(&marking_request);
        marking_request
    }

    /// A built-in lesson stays the same work when its first save moves it to a copy.
    fn is_same_work(&self, new: Option<&MarkingRequest>) -> bool {
        let (Some(old), Some(new)) = (&self.marking_request, new) else {
            return false;
        };
        match old.rules.main.path() {
            Some(path) => new.rules.main.path() == Some(path),
            None => old.goals == new.goals,
        }
    }

    pub fn take_answer(&mut self, marked: MarkingResult) -> TaskProgress {
        let met_before = self.marks().map(GoalMarks::count_met);
        self.marked = self.marking_request.is_some().then_some(marked);
        if self.hinted().is_none_or(|(_, mark)| mark.is_met()) {
            self.hint = None;
        }
        match (met_before, self.marks()) {
            (Some(before), Some(marks)) if marks.count_met() > before => {
                if marks.count_met() == marks.0.len() {
                    TaskProgress::LastTick
                } else {
                    TaskProgress::Tick
                }
            }
            _ => TaskProgress::None,
        }
    }
}

/// The marks of the user's own copies of the lessons.
#[derive(Default)]
pub struct LessonProgress {
    /// The lessons in the engine's job, in its order.
    asked: Vec<&'static str>,
    marks: BTreeMap<&'static str, GoalMarks>,
}

impl LessonProgress {
    pub fn of(&self, lesson: &BuiltIn) -> Option<&GoalMarks> {
        self.marks.get(lesson.name)
    }

    pub fn stop_waiting(&mut self) {
        self.asked.clear();
    }

    pub fn await_answers(&mut self, lessons: Vec<&'static str>) {
        self.marks.retain(|name, _| lessons.contains(name));
        self.asked = lessons;
    }

    pub fn take_answer(&mut self, index: usize, marked: MarkingResult) {
        if let (Some(&name), Ok(marks)) = (self.asked.get(index), marked) {
            self.marks.insert(name, marks);
        }
    }
}
