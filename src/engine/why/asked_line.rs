//! A line that has been asked about, with the tests and loops on the way to it.

use std::rc::Rc;

use super::CurrentLines;
use super::tests_in_words::reasons;
use crate::api::rules::Hook;
use crate::language::{Message, message};
use crate::rules::ProbedFile;
use crate::rules::record::{Place, ProbeRun, StepRecord};
use crate::source::probes::{Block, Probe, ProbeIndex, ProbeKind};
use crate::source::tokens::{TokenKind, tokens};

/// A line in one text of its file.
pub struct AskedLine {
    file: Rc<ProbedFile>,
    number: usize,
    /// The line's own probe, and then those that let a script into each block round it. It is empty
    /// if the line has no statement.
    pub way_in: Vec<ProbeIndex>,
    /// The statement that makes the function which the line is in.
    pub definition: Option<ProbeIndex>,
}

impl AskedLine {
    pub fn new(file: &Rc<ProbedFile>, number: usize) -> Self {
        let own = own_probe(file, number);
        let outer = |&index: &ProbeIndex| file.probes[index].block.map(Block::probe);
        let function = own.and_then(|own| file.function_around(own));
        let statement_around = |function: ProbeIndex| {
            let start = file.probes[function].span.start;
            let is_around = |probe: &Probe| probe.kind.starts_work() && probe.span.contains(&start);
            file.probes.iter().rposition(is_around)
        };
        Self {
            file: file.clone(),
            number,
            way_in: std::iter::successors(own, outer).collect(),
            definition: function.and_then(statement_around),
        }
    }

    pub fn function(&self) -> Option<&Probe> {
        Some(&self.file.probes[self.file.function_around(*self.way_in.first()?)?])
    }

    pub fn function_name(&self) -> Option<&str> {
        match &self.function()?.kind {
            ProbeKind::Function { name, .. } => name.as_deref(),
            _ => None,
        }
    }

    /// A function can have a hook's name and not be one, as in `local function on_eat`.
    pub fn hook(&self) -> Option<Hook> {
        let name = self.function_name()?;
        let header = self
            .file
            .source
            .text
            .lines()
            .nth(self.function()?.line - 1)?;
        Hook::from_word(name).filter(|_| header.contains(&format!("rules.{name}")))
    }

    pub fn place_of_definition(&self) -> Option<Place> {
        Some(Place {
            file: self.file.source.clone(),
            line: self.file.probes[self.definition?].line,
        })
    }

    pub fn has_run(&self, record: &StepRecord) -> bool {
        self.runs_in(record).any(|run| run.index == self.way_in[0])
    }

    /// Why the last test on the line itself came out as it did.
    pub fn reasons_of_own_test(&self, record: &StepRecord) -> Option<Message> {
        let is_own_test = |run: &&ProbeRun| run.probe().line == self.number && is_test(run);
        let test = self
            .runs_in(record)
            .filter(is_own_test)
            .max_by_key(|run| run.order)?;
        Some(reasons(test, record))
    }

    /// Finds the innermost block that the script came to, and what stopped it there.
    pub fn what_kept_it_out(
        &self,
        record: &StepRecord,
        lines: &mut CurrentLines,
    ) -> (Message, Option<Place>) {
        let reached = |pair: &[ProbeIndex]| Some((pair[0], record.run_of(&self.file, pair[1])?));
        let Some((inner, gate)) = self.way_in.windows(2).find_map(reached) else {
            return (Message::default(), None);
        };
        let has_entered = match self.file.probes[inner].block {
            Some(Block::IfTrue(_)) => gate.times_true > 0,
            Some(Block::IfFalse(_)) => gate.times_true < gate.count,
            Some(Block::Body(_)) | None => true,
        };
        if !has_entered {
            let line = lines.name_of(&gate.place());
            let sentence = message!("why-kept-out", line, reasons = reasons(gate, record));
            return (sentence, Some(gate.place()));
        }
        let is_its_loop = |run: &&ProbeRun| run.probe().kind == ProbeKind::Loop { round: inner };
        if let Some(start) = self.runs_in(record).find(is_its_loop) {
            let sentence = message!("why-empty-loop", line = lines.name_of(&start.place()));
            return (sentence, Some(start.place()));
        }
        let exits = self
            .runs_in(record)
            .filter(|run| self.jumps_over(run, inner));
        match exits.max_by_key(|run| run.order) {
            Some(exit) => (self.exit_in_words(exit, record, lines), Some(exit.place())),
            None => (message!("why-error-before"), Some(gate.place())),
        }
    }

    fn runs_in<'a>(&self, record: &'a StepRecord) -> impl Iterator<Item = &'a ProbeRun> {
        record
            .runs
            .iter()
            .filter(|run| Rc::ptr_eq(&run.file, &self.file))
    }

    /// Whether this is a `return`, `break` or `goto` that leaves another probe unreached.
    fn jumps_over(&self, exit: &ProbeRun, other: ProbeIndex) -> bool {
        let (file, span) = (&self.file, &exit.probe().span);
        let other_start = file.probes[other].span.start;
        let is_before = exit.probe().kind == ProbeKind::Exit
            && span.end <= other_start
            && file.function_around(exit.index) == file.function_around(other);
        if !is_before {
            return false;
        }
        let mut words = tokens(file.code_of(exit.index)).map(|token| token.text);
        match (words.next(), words.next()) {
            (Some("break"), _) => {
                let outer = |&index: &ProbeIndex| file.probes[index].block.map(Block::probe);
                let mut blocks = std::iter::successors(Some(exit.index), outer);
                let round = blocks.find(|&index| file.probes[index].kind == ProbeKind::Round);
                round.is_some_and(|round| self.way_in.contains(&round))
            }
            (Some("goto"), Some(label)) => {
                !file.source.text[span.end..other_start].contains(&format!("::{label}::"))
            }
            _ => true,
        }
    }

    fn exit_in_words(
        &self,
        exit: &ProbeRun,
        record: &StepRecord,
        lines: &mut CurrentLines,
    ) -> Message {
        let keyword = tokens(self.file.code_of(exit.index))
            .next()
            .map_or("", |token| token.text);
        let line = lines.name_of(&exit.place());
        let gate = exit
            .probe()
            .block
            .and_then(|block| record.run_of(&self.file, block.probe()));
        // A test that has run again since has other values now.
        match gate.filter(|gate| is_test(gate) && gate.order < exit.order) {
            Some(test) => message!(
                "why-exit-first-because",
                keyword,
                line,
                reasons = reasons(test, record)
            ),
            None => message!("why-exit-first", keyword, line),
        }
    }
}

fn is_test(run: &ProbeRun) -> bool {
    matches!(run.probe().kind, ProbeKind::Test { .. })
}

/// On a line such as `if hungry then eat() end`, the question is about the last statement. On an
/// `else`, it is about the first statement in that.
fn own_probe(file: &ProbedFile, line: usize) -> Option<ProbeIndex> {
    let is_step = |probe: &Probe| {
        probe.kind.starts_work() || matches!(probe.kind, ProbeKind::Function { .. })
    };
    if let Some(own) = file
        .probes
        .iter()
        .rposition(|probe| probe.line == line && is_step(probe))
    {
        return Some(own);
    }
    let from_line = tokens(&file.source.text).skip_while(|token| token.line < line);
    let mut code = from_line.filter(|token| token.kind != TokenKind::Comment);
    code.next()
        .filter(|first| first.text == "else" && first.line == line)?;
    let next = code.next()?.start;
    file.probes
        .iter()
        .position(|probe| probe.span.start == next && is_step(probe))
}
