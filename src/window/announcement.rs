//! What the cards say, as one text for a screen reader.

use super::focus::Focus;
use super::menu::Menu;
use super::messages::News;
use super::panels::{State, words};
use crate::engine::protocol::Phase;
use crate::language::{Message, message, tr};
use crate::problem::Problem;
use crate::text::one_line;

/// Returns the text of all the cards, which is empty when there is none.
pub fn of(state: &State) -> String {
    if state.focus.is_on_wall() {
        return of_wall(state);
    }
    let mut sentences: Vec<String> = Vec::new();
    if let Some(problem) = state.problem_or_warning() {
        sentences.push(problem.on_one_line().to_string());
    }
    match state.messages.news() {
        Some(News::Saved(changes)) => sentences.push(tr!(
            "announce-saved",
            changes = Message::joined(changes, message!("between-changes"))
        )),
        Some(News::Switched(sentence) | News::Sentence(sentence, _)) => {
            sentences.push(sentence.to_string())
        }
        Some(News::Tip { sentence, line }) => sentences.push(format!("{sentence} {line}")),
        Some(News::Answer(answer)) => sentences.push(answer.sentences.to_string()),
        Some(News::KeptElsewhere) => sentences.push(words::KEPT_ELSEWHERE.to_string()),
        Some(News::Board(_)) | None => {}
    }
    if let Some(earlier) = &state.dialogs.earlier_work
        && state.focus == Focus::Menu(Menu::EarlierWork)
    {
        let title = earlier.title.clone().on_one_line(60);
        sentences.push(tr!("announce-earlier-work", title));
    }
    sentences.extend(state.messages.reports().into_iter().map(Message::to_string));
    if let Some(marks) = state.tasks.marks() {
        let (met, total) = (marks.count_met(), marks.0.len());
        sentences.push(tr!("announce-tasks", met, total));
        let next = marks.0.iter().find(|task| !task.is_met());
        sentences.extend(next.map(|task| tr!("announce-next-task", title = &task.title)));
    }
    if let Some((_, task)) = state.tasks.hinted() {
        sentences.extend(task.hint.as_ref().map(Message::to_string));
    }
    if state.is_storage_failing {
        sentences.push(words::STORAGE_WARNING.to_string());
    }
    if let Some(prompt) = &state.frame.prompt {
        let phrases = &state.frame.view.phrases;
        sentences.push(phrases.translate(&prompt.text).to_string());
        let numbered = (1..).zip(
            prompt
                .choices
                .iter()
                .map(|choice| phrases.translate(choice)),
        );
        sentences.extend(numbered.map(|(number, choice)| format!("{number}: {choice}")));
    }
    if state.frame.phase == Phase::Over {
        let view = &state.frame.view;
        let verdict = words::Verdict::of(view);
        sentences.push(verdict.heading.to_string());
        sentences.extend(
            [verdict.reason, verdict.winner, verdict.message]
                .into_iter()
                .flatten()
                .map(|words| words.to_string()),
        );
        if view.settings.show_score {
            sentences.push(tr!("announce-score", score = view.score()));
        }
    }
    sentences.dedup();
    sentences.join("\n")
}

/// The wall's marks are announced all at once, when the marking is over.
fn of_wall(state: &State) -> String {
    let wall = &state.wall;
    if wall.is_marking() {
        return String::new();
    }
    let mut sentences = vec![tr!("announce-wall")];
    if let Some(News::Sentence(sentence, _)) = state.messages.news() {
        sentences.push(sentence.to_string());
    }
    sentences.extend(wall.mistake().map(Problem::to_string));
    for row in wall.rows() {
        let name = one_line(&row.name, 60);
        sentences.push(tr!(
            "announce-marks",
            name,
            tally = words::tally(&row.marks)
        ));
        sentences.extend(row.problem.as_ref().map(ToString::to_string));
    }
    sentences.join("\n")
}
