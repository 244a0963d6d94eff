//! Says why the test of an `if` or a loop came out as it did, as in "`meals % 3` was 1, not 0".

use super::current_lines::{plain, quoted};
use crate::language::{Message, message};
use crate::rules::record::{ProbeRun, RecordedValue, StepRecord};
use crate::source::probes::{ProbeKind, TestPart};

/// Names the parts of the test that decided it, the last time that it ran.
pub fn reasons(test: &ProbeRun, record: &StepRecord) -> Message {
    let ProbeKind::Test { parts, .. } = &test.probe().kind else {
        return Message::default();
    };
    let run_of = |part: &TestPart| record.run_of(&test.file, part.whole);
    // `and` and `or` can pass over a part, whose values are then from an earlier time.
    let start = run_of(&parts[0]).map_or(0, |first| first.order);
    let reason = |part: &TestPart| {
        let run = run_of(part).filter(|run| run.order >= start)?;
        let has_decided = run.value().is_true() == test.value().is_true();
        has_decided.then(|| comparison(part, run, record).unwrap_or_else(|| was(run)))
    };
    let mut reasons = Vec::from_iter(parts.iter().filter_map(reason));
    let last = reasons.pop().unwrap_or_default();
    if reasons.is_empty() {
        return last;
    }
    // These are clauses, which some languages do not join as they would a list of things.
    let others = Message::joined(reasons, message!("why-between-reasons"));
    message!("why-last-reason", others, last)
}

fn was(run: &ProbeRun) -> Message {
    let code = quoted(run.file.code_of(run.index));
    message!("why-was", code, value = plain(&run.value().to_string()))
}

fn comparison(part: &TestPart, whole: &ProbeRun, record: &StepRecord) -> Option<Message> {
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
    let code = quoted(left.file.code_of(left.index));
    let value = shown(left.value());
    let other = match right {
        Some(value) => message!(
            "why-code-with-value",
            code = quoted(right_code),
            value = shown(value)
        ),
        None => plain(right_code).into(),
    };
    Some(match (sides.sign, holds) {
        ("==", true) | ("~=", false) if right.is_none() => message!("why-was", code, value),
        ("==", true) | ("~=", false) => message!("why-was-same", code, value, other),
        ("==" | "~=", _) => message!("why-was-not", code, value, other),
        ("<", true) | (">=", false) => message!("why-was-less", code, value, other),
        (">", true) | ("<=", false) => message!("why-was-more", code, value, other),
        ("<", false) => message!("why-was-not-less", code, value, other),
        (">", false) => message!("why-was-not-more", code, value, other),
        ("<=", true) => message!("why-was-at-most", code, value, other),
        _ => message!("why-was-at-least", code, value, other),
    })
}
