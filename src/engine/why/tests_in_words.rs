//! Says why the test of an `if` or a loop came out as it did, as in "`meals % 3` was 1, not 0".

use super::current_lines::{plain, quoted};
use crate::rules::record::{ProbeRun, StepRecord};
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
    let other = if is_written_out(right) {
        plain(&right.value().to_string())
    } else {
        format!(
            "{} ({})",
            quoted(right.file.code_of(right.index)),
            plain(&right.value().to_string())
        )
    };
    let relation = match (sides.sign, holds) {
        ("==", true) | ("~=", false) if is_written_out(right) => return Some(was(left)),
        ("==", true) | ("~=", false) => "the same as",
        ("==" | "~=", _) => "not",
        ("<", true) | (">=", false) => "less than",
        (">", true) | ("<=", false) => "more than",
        ("<", false) => "not less than",
        (">", false) => "not more than",
        ("<=", true) => "at most",
        _ => "at least",
    };
    Some(format!("{}, {relation} {other}", was(left)))
}

/// Whether the code is a plain value, such as `3` or `"plum"`, and so needs no explaining.
fn is_written_out(run: &ProbeRun) -> bool {
    tokens(run.file.code_of(run.index)).all(|token| {
        matches!(token.kind, TokenKind::Number | TokenKind::Text)
            || matches!(token.text, "-" | "nil" | "true" | "false")
    })
}
