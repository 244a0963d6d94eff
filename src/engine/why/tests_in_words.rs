//! Says why the test of an `if` or a loop came out as it did, as in "`meals % 3` was 1, not 0".

use super::current_lines::{plain, quoted};
use crate::rules::record::{ProbeRun, RecordedValue, StepRecord};
use crate::source::probes::{ProbeKind, TestPart};
use crate::source::tokens::{TokenKind, tokens};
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
    let right = record.run_of(&whole.file, sides.right)?;
    let holds = whole.value().is_true();
    let (mut own, mut other) = (left.value().to_string(), right.value().to_string());
    // Two fractions can differ only past the digits that are usually shown.
    if own == other && left.value() != right.value() {
        (own, other) = (in_full(left.value()), in_full(right.value()));
    }
    let subject = format!(
        "{} was {}",
        quoted(left.file.code_of(left.index)),
        plain(&own)
    );
    let code = right.file.code_of(right.index);
    let other = if is_written_out(right) {
        plain(code)
    } else {
        format!("{} ({})", quoted(code), plain(&other))
    };
    let relation = match (sides.sign, holds) {
        ("==", true) | ("~=", false) if is_written_out(right) => return Some(subject),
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

fn in_full(value: &RecordedValue) -> String {
    match value {
        RecordedValue::Number(number) => number.to_string(),
        other => other.to_string(),
    }
}

/// Whether the code is a plain value, such as `3` or `"plum"`, and so needs no explaining.
fn is_written_out(run: &ProbeRun) -> bool {
    tokens(run.file.code_of(run.index)).all(|token| {
        matches!(token.kind, TokenKind::Number | TokenKind::Text)
            || matches!(token.text, "-" | "nil" | "true" | "false")
    })
}
