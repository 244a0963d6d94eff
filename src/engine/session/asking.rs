//! When a session explains the step on screen, and how it takes and answers a question.

use super::{Activity, Session};
use crate::clock::Moment;
use crate::engine::protocol::{Command, Frame, Notice};
use crate::engine::why::{Course, Question, Search};

impl Session {
    pub(super) fn ask(&mut self, question: Question, course: Course, now: Moment) {
        self.handle(Command::Pause, now);
        if let Activity::Live(live) = &mut self.activity {
            live.is_being_studied = true;
        }
        let frame = self.frame();
        let search = Search::new(question, frame.files.version.clone());
        let journal = self.activity.journal();
        let explainer = &mut self.state.timeline.explainer;
        match (course, &frame.what_if) {
            (Course::OldRules, Some(what_if)) => explainer.ask(search, what_if.old.last.step),
            (Course::NewRules, Some(what_if)) => {
                let rules = frame.good.version.clone();
                let journal = journal.what_if(what_if.now.step, rules, what_if.new.last.step);
                explainer.ask_of_what_if(search, journal);
            }
            _ => explainer.ask(search, frame.view.step),
        }
    }

    /// Returns the command to carry out in place of this one. A click on the board must not cost
    /// anybody a game, so the first key after an answer only undoes the move of the timeline.
    pub(super) fn follow_asking(&mut self, command: Command) -> Command {
        let position = self.state.timeline.position();
        let is_live = matches!(self.activity, Activity::Live(_));
        let explainer = &mut self.state.timeline.explainer;
        let moves_on =
            command.plays() || command.travels() || matches!(command, Command::Revise(_));
        // A late answer would take the timeline from under the user.
        if moves_on || matches!(command, Command::ShowGoal(_) | Command::Explain(false)) {
            explainer.drop_question();
        }
        match command {
            Command::LookAt(step) => {
                let asked_at = explainer.asked_at.unwrap_or(position);
                explainer.asked_at = (is_live && asked_at != step).then_some(asked_at);
                Command::Scrub(step)
            }
            _ if moves_on => match explainer.asked_at.take() {
                Some(step) if command.plays() => Command::Scrub(step),
                _ => command,
            },
            _ => command,
        }
    }

    /// Heavy steps are not explained at full speed, since that would slow the game down.
    fn should_explain(&self) -> bool {
        let state = &self.state;
        let is_at_full_speed = state.pace.is_moving() && !state.pace.is_slow;
        state.is_explaining && !(is_at_full_speed && state.timeline.explainer.has_heavy_steps())
    }

    pub(super) fn has_explaining_to_do(&self) -> bool {
        let timeline = &self.state.timeline;
        let is_explained = timeline
            .explainer
            .has_explained(timeline.shown(), self.state.versions.files());
        let is_wanted =
            timeline.explainer.has_question() || (self.should_explain() && !is_explained);
        is_wanted && !matches!(self.activity, Activity::Resuming { .. })
    }

    /// Does one slice of that work. A question comes first.
    pub(super) fn explain(&mut self, now: Moment) {
        let state = &mut self.state;
        state.has_changed = true;
        let journal = self.activity.journal();
        let shown = state.timeline.shown().clone();
        let explainer = &mut state.timeline.explainer;
        if !explainer.has_question() {
            return explainer.explain(journal, &shown, state.versions.files());
        }
        if let Some(answer) = explainer.work_on_question(journal) {
            if let Some(step) = answer.step.filter(|&step| step != shown.step) {
                self.handle(Command::LookAt(step), now);
            }
            self.state.reports.tell(Notice::Answered(answer));
        }
    }

    pub(super) fn add_explanation(&self, frame: Frame) -> Frame {
        let explainer = &self.state.timeline.explainer;
        let is_shown = self.should_explain();
        let is_awaited = is_shown && !self.state.pace.is_moving();
        let of_history = explainer.progress_of_history().filter(|_| is_awaited);
        Frame {
            asked_at: explainer.asked_at,
            is_explaining: self.state.is_explaining,
            explanation: explainer.explanation().filter(|_| is_shown).cloned(),
            busy: frame
                .busy
                .or(explainer.progress_of_question())
                .or(of_history),
            ..frame
        }
    }
}
