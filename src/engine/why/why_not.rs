//! "Why not?": what kept a line from running.

use std::rc::Rc;

use super::asked_line::AskedLine;
use super::current_lines::quoted;
use super::{CodeLine, CurrentLines, WhyAnswer};
use crate::api::rules::Hook;
use crate::game::EventKind;
use crate::language::{Message, message};
use crate::rules::ProbedFile;
use crate::rules::record::StepRecord;

/// What the records so far have shown about one line.
pub struct WhyNot {
    line: CodeLine,
    /// The line as it is in each text of its file that has been met, if it is there.
    in_texts: Vec<(Rc<ProbedFile>, Option<Rc<AskedLine>>)>,
    /// The line in the newest text that has it, and the step from which it has been in the rules.
    newest: Option<(Rc<AskedLine>, u64)>,
    /// Whether the statement that makes the line's function has run.
    is_function_made: bool,
    /// The last record in which the script got to the line, or to a block round it.
    nearest: Option<(Rc<AskedLine>, Rc<StepRecord>)>,
    /// The kinds of event that there have been since that record.
    later_events: Vec<EventKind>,
    last_run: Option<u64>,
    step: u64,
}

impl WhyNot {
    pub fn new(line: CodeLine) -> Self {
        Self {
            line,
            in_texts: Vec::new(),
            newest: None,
            is_function_made: false,
            nearest: None,
            later_events: Vec::new(),
            last_run: None,
            step: 0,
        }
    }

    pub fn look_at(&mut self, record: &Rc<StepRecord>, lines: &mut CurrentLines) {
        self.step = record.step;
        for kind in record.events().map(|recorded| recorded.event.kind()) {
            if !self.later_events.contains(&kind) {
                self.later_events.push(kind);
            }
        }
        for run in &record.runs {
            let Some(line) = self.line_in(&run.file, record.step, lines) else {
                continue;
            };
            self.is_function_made |= line.definition == Some(run.index);
            if line.way_in.first() == Some(&run.index) {
                self.last_run = Some(record.step);
            }
            if line.way_in.contains(&run.index) {
                self.nearest = Some((line, record.clone()));
                self.later_events.clear();
            }
        }
    }

    fn line_in(
        &mut self,
        file: &Rc<ProbedFile>,
        step: u64,
        lines: &mut CurrentLines,
    ) -> Option<Rc<AskedLine>> {
        if file.source.name != self.line.file {
            return None;
        }
        if let Some((_, line)) = self
            .in_texts
            .iter()
            .rfind(|(known, _)| Rc::ptr_eq(known, file))
        {
            return line.clone();
        }
        let number = lines.earlier(&self.line, &file.source);
        let line = number.map(|number| Rc::new(AskedLine::new(file, number)));
        self.in_texts.push((file.clone(), line.clone()));
        if let Some(line) = &line {
            if self.newest.is_none() {
                self.later_events.clear();
            }
            let since = self.newest.as_ref().map_or(step, |(_, since)| *since);
            self.newest = Some((line.clone(), since));
        }
        line
    }

    pub fn answer(&self, lines: &mut CurrentLines) -> WhyAnswer {
        let number = self.line.line;
        let Some((newest, since)) = &self.newest else {
            return WhyAnswer::only_words(message!("why-not-in-rules", number));
        };
        if newest.way_in.is_empty() {
            return WhyAnswer::only_words(message!("why-not-a-statement", number));
        }
        let Some((line, record)) = &self.nearest else {
            return self.never_reached(newest, *since, lines);
        };

        let is_loading = line.function().is_none();
        let when = match record.step {
            _ if is_loading => message!("why-at-loading"),
            step => message!("why-in-step", step),
        };
        let mut answer = if line.has_run(record) {
            self.at_own_line(match line.reasons_of_own_test(record) {
                Some(reasons) => message!("why-line-ran-because", number, when, reasons),
                None => message!("why-line-ran", number, when),
            })
        } else {
            let (reason, place) = line.what_kept_it_out(record, lines);
            WhyAnswer {
                line: place.and_then(|place| lines.nearest(&place)),
                ..WhyAnswer::only_words(message!("why-line-did-not-run", number, when).then(reason))
            }
        };
        if is_loading {
            return answer;
        }
        if record.step < self.step {
            let not_called = self.not_called(line, message!("why-since-step", step = record.step));
            answer.sentences = answer.sentences.then(not_called);
            answer.offered_step = Some(record.step);
        }
        if let Some(step) = self.last_run.filter(|&step| step < record.step) {
            answer.sentences = answer
                .sentences
                .then(message!("why-line-last-ran", number, step));
            answer.offered_step = Some(step);
        }
        answer
    }

    fn never_reached(&self, line: &AskedLine, since: u64, lines: &mut CurrentLines) -> WhyAnswer {
        if line.function().is_none() {
            return self.at_own_line(message!("why-not-at-loading"));
        }
        if let Some(place) = line
            .place_of_definition()
            .filter(|_| !self.is_function_made)
        {
            let sentences = message!(
                "why-no-function",
                function = function_of(line),
                line = lines.name_of(&place)
            );
            return WhyAnswer {
                line: lines.nearest(&place),
                ..WhyAnswer::only_words(sentences)
            };
        }
        self.at_own_line(match since {
            0 => self.not_called(line, message!("why-so-far")),
            _ => self.not_called(line, message!("why-since-saved")),
        })
    }

    /// Says that the line's function has not run. `since` is a phrase such as "so far".
    fn not_called(&self, line: &AskedLine, since: Message) -> Message {
        let function = function_of(line);
        let has_been = |kind| self.later_events.contains(&kind);
        let reason = match line.hook() {
            Some(Hook::OnEat | Hook::Eats) if !has_been(EventKind::Ate) => {
                message!("why-nothing-eaten")
            }
            Some(Hook::OnDie) if !has_been(EventKind::Died) => message!("why-no-death"),
            Some(Hook::Crash) if !has_been(EventKind::Died) => message!("why-no-crash"),
            Some(Hook::OnMeet) if !has_been(EventKind::Met) => message!("why-no-meeting"),
            Some(Hook::OnFood) if !has_been(EventKind::Added) => message!("why-no-food"),
            Some(Hook::OnKey) => message!("why-no-key"),
            Some(Hook::OnStart) => message!("why-only-at-start"),
            Some(Hook::OnLoad) => message!("why-only-at-load"),
            _ => return message!("why-not-called", function, since),
        };
        message!("why-hook-not-run", function, since, reason)
    }

    fn at_own_line(&self, sentences: Message) -> WhyAnswer {
        WhyAnswer {
            line: Some(self.line.clone()),
            ..WhyAnswer::only_words(sentences)
        }
    }
}

/// Names the line's function, as the subject of a sentence.
fn function_of(line: &AskedLine) -> Message {
    match line.function_name() {
        Some(name) => quoted(name).into(),
        None => message!("why-its-function"),
    }
}
