//! Passes the user's questions to the engine, and shows the lines that its answers point to.

use crate::engine::jobs::Task;
use crate::engine::marking::GoalJournal;
use crate::engine::protocol::Command;
use crate::engine::why::{CodeLine, Course, Question, WhyAnswer};
use crate::language::message;
use crate::window::focus::Focus;
use crate::window::intent::WhyIntent;
use crate::window::messages::{News, Tone};
use crate::window::model::Model;

pub fn update(model: &mut Model, intent: WhyIntent) {
    match intent {
        WhyIntent::Ask(question, course) => ask(model, question, course),
        WhyIntent::ShowLine(line) => show_line(model, line),
        WhyIntent::LookAt(step) => model.engine.send(Command::LookAt(step)),
        WhyIntent::CloseAnswer => model.forget_answer(),
        WhyIntent::ShowGoal(position) => {
            if let Some(request) = model.tasks.marking_request() {
                let task = Task::RecordGoal(request.clone(), position);
                model.engine.start_job(task);
            }
        }
        WhyIntent::LeaveGoal => leave_goal(model),
    }
}

fn ask(model: &mut Model, question: Question, course: Course) {
    if matches!(question, Question::WhyNot(_)) && model.workspace.editors().open().is_edited() {
        return model.tell(message!("why-save-first"), Tone::Plain);
    }
    let frame = model.engine.frame();
    if let (Question::WhyNot(asked), Some(problem)) = (&question, &frame.problem)
        && (&asked.file, asked.line) == (&problem.file, problem.line)
    {
        return model.tell(message!("why-line-has-problem"), Tone::Plain);
    }
    model.is_teaching = true;
    model.engine.send(Command::Ask(question, course));
}

pub fn show_answer(model: &mut Model, answer: WhyAnswer) {
    model.lit_line = None;
    model.hidden.code = false;
    model.tasks.show_hint(None);
    if let Some(line) = answer.line.clone() {
        show_line(model, line);
    }
    let now = model.engine.now();
    model.messages.show_news(News::Answer(answer), now);
}

fn show_line(model: &mut Model, line: CodeLine) {
    if model.show_line(&line.file, line.line) {
        model.lit_line = Some(line);
    }
}

pub fn show_goal(model: &mut Model, game: Option<GoalJournal>) {
    if game.is_none() {
        return model.complain(message!("why-task-cannot-start"));
    }
    model.forget_answer();
    model.hidden.timeline = false;
    model.move_focus(Focus::Game);
    model.engine.send(Command::ShowGoal(game));
}

pub fn leave_goal(model: &mut Model) {
    model.forget_answer();
    model.messages.clear_banner();
    model.engine.send(Command::ShowGoal(None));
}
