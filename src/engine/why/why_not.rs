//! "Why not?": what kept a line from running.

use std::rc::Rc;

use super::current_lines::quoted;
use super::tests_in_words::reasons;
use super::{CodeLine, CurrentLines, WhyAnswer};
use crate::api::rules::Hook;
use crate::rules::ProbedFile;
use crate::rules::record::{Place, ProbeRun, StepRecord};
use crate::source::probes::{Block, ProbeIndex, ProbeKind};

/// What the records so far have shown about one line.
pub struct WhyNot {
    line: CodeLine,
    /// The line as it is in each text of its file that has been met, if it is there.
    targets: Vec<(Rc<ProbedFile>, Option<Rc<Target>>)>,
    /// The line in the first text that had it, and the step from which it has been in the rules.
    first_seen: Option<(Rc<Target>, u64)>,
    /// The last record in which the script got to the line, or to a block round it.
    nearest: Option<(Rc<Target>, Rc<StepRecord>)>,
    last_run: Option<u64>,
    step: u64,
}

/// A line in one text of its file.
struct Target {
    file: Rc<ProbedFile>,
    /// The line's own probe, and then those that let a script into each block round it. It is empty
    /// if the line has no statement.
    way_in: Vec<ProbeIndex>,
}

impl WhyNot {
    pub fn new(line: CodeLine) -> Self {
        Self {
            line,
            targets: Vec::new(),
            first_seen: None,
            nearest: None,
            last_run: None,
            step: 0,
        }
    }

    pub fn look_at(&mut self, record: &Rc<StepRecord>, lines: &mut CurrentLines) {
        self.step = record.step;
        for run in &record.runs {
            let Some(target) = self.target_in(&run.file, lines) else {
                continue;
            };
            self.first_seen
                .get_or_insert_with(|| (target.clone(), record.step));
            if target.way_in.first() == Some(&run.index) {
                self.last_run = Some(record.step);
            }
            if target.way_in.contains(&run.index) {
                self.nearest = Some((target, record.clone()));
            }
        }
    }

    fn target_in(&mut self, file: &Rc<ProbedFile>, lines: &mut CurrentLines) -> Option<Rc<Target>> {
        if file.source.name != self.line.file {
            return None;
        }
        if let Some((_, target)) = self
            .targets
            .iter()
            .rfind(|(known, _)| Rc::ptr_eq(known, file))
        {
            return target.clone();
        }
        let line = lines.earlier(&self.line, &file.source);
        let target = line.map(|line| Rc::new(Target::new(file, line)));
        self.targets.push((file.clone(), target.clone()));
        target
    }

    pub fn answer(&self, lines: &mut CurrentLines) -> WhyAnswer {
        let number = self.line.line;
        let Some((first, since)) = &self.first_seen else {
            return WhyAnswer::only_words(format!(
                "Line {number} has not been in the rules so far."
            ));
        };
        if first.way_in.is_empty() {
            return WhyAnswer::only_words(format!("No statement starts on line {number}."));
        }
        let Some((target, record)) = &self.nearest else {
            let when = if *since == 0 {
                "so far"
            } else {
                "since this line was saved"
            };
            return self.at_own_line(first.not_called(when));
        };

        let is_loading = target.function().is_none();
        let when = match record.step {
            _ if is_loading => "when the file was loaded".into(),
            step => format!("in step {step}"),
        };
        let mut answer = match target.run(0, record) {
            Some(run) => self.at_own_line(match reasons(run, record) {
                reasons if reasons.is_empty() => format!("Line {number} ran {when}."),
                reasons => format!("Line {number} ran {when}: {reasons}."),
            }),
            None => {
                let (reason, place) = target.what_kept_it_out(record, lines);
                WhyAnswer {
                    line: place.and_then(|place| lines.nearest(&place)),
                    ..WhyAnswer::only_words(format!("Line {number} did not run {when}. {reason}"))
                }
            }
        };
        if is_loading {
            return answer;
        }
        if record.step < self.step {
            let not_called = target.not_called(&format!("since step {}", record.step));
            answer.sentences += &format!(" {not_called}");
            answer.offered_step = Some(record.step);
        }
        if let Some(step) = self.last_run.filter(|&step| step < record.step) {
            answer.sentences += &format!(" Line {number} last ran in step {step}.");
            answer.offered_step = Some(step);
        }
        answer
    }

    fn at_own_line(&self, sentences: String) -> WhyAnswer {
        WhyAnswer {
            line: Some(self.line.clone()),
            ..WhyAnswer::only_words(sentences)
        }
    }
}

impl Target {
    /// On a line such as `if hungry then eat() end`, the question is about the last statement.
    fn new(file: &Rc<ProbedFile>, line: usize) -> Self {
        let is_step =
            |kind: &ProbeKind| kind.starts_work() || matches!(kind, ProbeKind::Function { .. });
        let steps = || {
            file.probes
                .iter()
                .enumerate()
                .filter(|(_, probe)| is_step(&probe.kind))
        };
        let text = file.source.text.lines().nth(line - 1).unwrap_or_default();
        let own = match steps().rfind(|(_, probe)| probe.line == line) {
            None if text.trim_start().starts_with("else") => steps()
                .filter(|(_, probe)| probe.line > line)
                .min_by_key(|(_, probe)| probe.span.start),
            own => own,
        };
        let outer = |&index: &ProbeIndex| file.probes[index].block.map(Block::probe);
        Self {
            file: file.clone(),
            way_in: std::iter::successors(own.map(|(index, _)| index), outer).collect(),
        }
    }

    /// The run of the probe at this position in the way in.
    fn run<'a>(&self, position: usize, record: &'a StepRecord) -> Option<&'a ProbeRun> {
        record.run_of(&self.file, *self.way_in.get(position)?)
    }

    fn function(&self) -> Option<ProbeIndex> {
        self.file.function_around(*self.way_in.first()?)
    }

    /// Says that the line's function has not run. `when` follows "has not run".
    fn not_called(&self, when: &str) -> String {
        let name = match self
            .function()
            .map(|function| &self.file.probes[function].kind)
        {
            Some(ProbeKind::Function {
                name: Some(name), ..
            }) => name,
            Some(_) => return format!("Its function has not been called {when}."),
            None => return "That line did not run when the file was loaded.".into(),
        };
        let event = match Hook::from_word(name).filter(|_| self.is_one_of_the_rules(name)) {
            Some(Hook::OnEat | Hook::Eats) => "nothing has been eaten",
            Some(Hook::OnDie) => "no snake has died",
            Some(Hook::OnKey) => "no key has been pressed",
            Some(Hook::OnMeet) => "no creature has met anything",
            Some(Hook::OnFood | Hook::PlaceFood) => "no food has appeared",
            Some(Hook::OnStart) => "it runs only as a game starts",
            Some(Hook::OnLoad) => "it runs only at a start or a save",
            Some(Hook::Crash) => "no snake has crashed",
            Some(Hook::Walls) => "no snake has come to an edge",
            _ => return format!("{} has not been called {when}.", quoted(name)),
        };
        format!("{} has not run {when}: {event}.", quoted(name))
    }

    /// A function can have a hook's name and not be one, as in `local function on_eat`.
    fn is_one_of_the_rules(&self, name: &str) -> bool {
        let line = self
            .function()
            .map_or(1, |function| self.file.probes[function].line);
        let text = self.file.source.text.lines().nth(line - 1);
        text.is_some_and(|text| text.contains(&format!("rules.{name}")))
    }

    /// Finds the innermost block that the script came to, and what stopped it there.
    fn what_kept_it_out(
        &self,
        record: &StepRecord,
        lines: &mut CurrentLines,
    ) -> (String, Option<Place>) {
        let mut positions = 1..self.way_in.len();
        let reached = positions.find_map(|position| Some((position, self.run(position, record)?)));
        let Some((position, gate)) = reached else {
            return (String::new(), None);
        };
        let inner = &self.file.probes[self.way_in[position - 1]];
        let has_entered = match inner.block {
            Some(Block::IfTrue(_)) => gate.times_true > 0,
            Some(Block::IfFalse(_)) => gate.times_true < gate.count,
            Some(Block::Body(_)) | None => true,
        };
        if !has_entered {
            let place = gate.place();
            let sentence = format!(
                "The test on {} kept it out: {}.",
                lines.name_of(&place),
                reasons(gate, record)
            );
            return (sentence, Some(place));
        }
        if inner.kind == ProbeKind::Round
            && let Some(start) = self.loop_of(self.way_in[position - 1], record)
        {
            let place = start.place();
            let sentence = format!(
                "The loop on {} had nothing to go through.",
                lines.name_of(&place)
            );
            return (sentence, Some(place));
        }
        match self.last_exit_before(inner.span.start, record) {
            Some(exit) => (self.exit_in_words(exit, record, lines), Some(exit.place())),
            None => (
                "Something before it stopped with an error.".into(),
                Some(gate.place()),
            ),
        }
    }

    fn loop_of<'a>(&self, round: ProbeIndex, record: &'a StepRecord) -> Option<&'a ProbeRun> {
        let is_its_loop = |run: &&ProbeRun| run.probe().kind == ProbeKind::Loop { round };
        self.runs_in(record).find(is_its_loop)
    }

    fn runs_in<'a>(&self, record: &'a StepRecord) -> impl Iterator<Item = &'a ProbeRun> {
        record
            .runs
            .iter()
            .filter(|run| Rc::ptr_eq(&run.file, &self.file))
    }

    /// The last `return`, `break` or `goto` to run in the line's function, before this byte.
    fn last_exit_before<'a>(&self, byte: usize, record: &'a StepRecord) -> Option<&'a ProbeRun> {
        let exits = self.runs_in(record).filter(|run| {
            run.probe().kind == ProbeKind::Exit
                && run.probe().span.start < byte
                && self.file.function_around(run.index) == self.function()
        });
        exits.max_by_key(|run| run.order)
    }

    fn exit_in_words(
        &self,
        exit: &ProbeRun,
        record: &StepRecord,
        lines: &mut CurrentLines,
    ) -> String {
        let code = self.file.code_of(exit.index);
        let keyword = code
            .split(|letter: char| !letter.is_alphabetic())
            .next()
            .unwrap_or(code);
        let start = format!(
            "The `{keyword}` on {} came first",
            lines.name_of(&exit.place())
        );
        let test = exit
            .probe()
            .block
            .and_then(|block| record.run_of(&self.file, block.probe()));
        match test.map(|test| reasons(test, record)) {
            Some(reasons) if !reasons.is_empty() => format!("{start}: {reasons}."),
            _ => format!("{start}."),
        }
    }
}
