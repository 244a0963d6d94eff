//! The lines that ran in a step, and what each of them did.

use std::collections::{BTreeMap, BTreeSet};

use super::{CurrentLines, LineNotes};
use crate::language::{Message, message};
use crate::rules::record::{ProbeRun, RecordedValue, StepRecord};
use crate::source::probes::ProbeKind;

/// The numbers of the lines whose statements and tests ran, by file, as the files were then.
pub fn lines_run(record: &StepRecord) -> BTreeMap<&str, BTreeSet<usize>> {
    let mut lines: BTreeMap<&str, BTreeSet<usize>> = BTreeMap::new();
    for run in &record.runs {
        if run.probe().kind.starts_work() {
            let of_file = lines.entry(&run.file.source.name).or_default();
            of_file.insert(run.probe().line);
        }
    }
    lines
}

/// The top level of a file is left out. It runs at every save, and would light nearly all of it.
pub fn notes_on_lines(records: &[&StepRecord], lines: &mut CurrentLines) -> LineNotes {
    let mut notes = LineNotes::new();
    for record in records {
        let mut runs = Vec::from_iter(&record.runs);
        runs.retain(|run| run.file.function_around(run.index).is_some());
        runs.retain(|run| !matches!(run.probe().kind, ProbeKind::Operand));
        runs.sort_by_key(|run| run.probe().span.start);
        let mut own: BTreeMap<(String, usize), Vec<Message>> = BTreeMap::new();
        for run in runs {
            let Some(line) = lines.same(&run.place()) else {
                continue;
            };
            let of_line = own.entry((line.file, line.line)).or_default();
            of_line.extend(what_it_did(run, record));
        }
        // What ran in a save came after the step, and so has the last word.
        for ((file, line), parts) in own {
            let note = Message::joined(parts, " · ");
            notes.entry(file).or_default().insert(line, note);
        }
    }
    notes
}

fn what_it_did(run: &ProbeRun, record: &StepRecord) -> Option<Message> {
    let values = || Vec::from_iter(run.values.iter().map(RecordedValue::to_string)).join(", ");
    Some(match &run.probe().kind {
        ProbeKind::Assigned { .. } if run.values.is_empty() => with_count("= nil".into(), run),
        ProbeKind::Assigned { .. } => with_count(format!("= {}", values()), run),
        ProbeKind::Returned if run.values.is_empty() => return None,
        ProbeKind::Returned => with_count(format!("→ {}", values()), run),
        ProbeKind::Function { parameters, .. } if !parameters.is_empty() => {
            let named = parameters.iter().zip(&run.values);
            let named = named.map(|(name, value)| format!("{name} = {value}"));
            with_count(Vec::from_iter(named).join(", "), run)
        }
        ProbeKind::Function { .. } if run.count > 1 => message!("note-times", count = run.count),
        ProbeKind::Test {
            is_of_loop: false, ..
        } => match (run.times_true, run.count) {
            (0, 1) => "false".into(),
            (1, 1) => "true".into(),
            (0, count) => message!("note-always-false", count),
            (times, count) if times == count => message!("note-always-true", count),
            (times, count) => message!("note-sometimes-true", times, count),
        },
        ProbeKind::Loop { round } => {
            let rounds = record.run_of(&run.file, *round).map_or(0, |run| run.count);
            message!("note-rounds", rounds)
        }
        _ => return None,
    })
}

fn with_count(values: String, run: &ProbeRun) -> Message {
    match run.count {
        1 => values.into(),
        count => message!("note-last-of", values, count),
    }
}
