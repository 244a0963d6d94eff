//! Says why the test of an `if` or a loop came out as it did, as in "`meals % 3` was 1, not 0".

use super::current_lines::{plain, quoted};
use crate::rules::record::{ProbeRun, RecordedValue, StepRecord};
use crate::source::probes::{ProbeKind, TestPart};
use crate::text::listed;

/// Names the parts of the test that decided it, the last time that it ran.
pub fn reasons(test: &ProbeRun, record: &StepRecord) -> String {
    let ProbeKind::Test { parts, .. } = &test.probe().kind else {
        return String::new();
    };
    let run_of = |part: &TestPart| record.run_of(&test.file, part.whole);
    // `and` and `or` can pass over a part, whose values are then from an earlier time.
    let start = run_of(&parts[0]).map_or(0, |first| first.order);
    let reason = |part: &TestPart| {
        let run = run_of(part).filter(|run| run.order >= start)?;
        let has_decided = run.value().is_true() == test.value().is_true();
        has_decided.then(|| comparison(part, run, record).unwrap_or_else(|| was(run)))
    };
    listed(parts.iter().filter_map(reason), "and")
}

fn was(run: &ProbeRun) -> String {
    format!(
        "{} was {}",
        quoted(run.file.code_of(run.index)),
        plain(&run.value().to_string())
    )
}

fn comparison(part: &TestPart, whole: &ProbeRun, record: &StepRecord) -> Option<String> {
    let sides = part.comparison.as_ref()?;
    let left = record.run_of(&whole.file, sides.left)?;
    let right = record.run_of(&whole.file, sides.right).map(ProbeRun::value);
    let right_code = whole.file.code_of(sides.right);
    let holds = whole.value().is_true();
    // Two fractions can differ only past the digits that are usually shown.
    let reads_alike =
        left.value().to_string() == right.map_or(right_code.into(), RecordedValue::to_string);
    let shown = |value: &RecordedValue| match value {
        RecordedValue::Number(number) if reads_alike => number.to_string(),
        other => plain(&other.to_string()),
    };
    let subject = format!(
        "{} was {}",
        quoted(left.file.code_of(left.index)),
        shown(left.value())
    );
    let other = match right {
        Some(value) => format!("{} ({})", quoted(right_code), shown(value)),
        None => plain(right_code),
    };
    let relation = match (sides.sign, holds) {
        ("==", true) | ("~=", false) if right.is_none() => return Some(subject),
        ("==", true) | ("~=", false) => "the same as",
        ("==" | "~=", _) => "not",
        ("<", true) | (">=", false) => "less than",
        (">", true) | ("<=", false) => "more than",
        ("<", false) => "not less than",
        (">", false) => "not more than",
        ("<=", true) => "at most",
        _ => "at least",
    };
    Some(format!("{subject}, {relation} {other}"))
}
