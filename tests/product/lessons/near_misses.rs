//! Makes near misses from each model answer, by one small change each. Every one must lose a tick,
//! or be listed as harmless in `cases/lessons.toml`.

use std::collections::BTreeSet;

use moonsnake::api::rules::Hook;
use moonsnake::engine::parallel::map_in_parallel;
use moonsnake::source::tokens::{Token, TokenKind, tokens};
use moonsnake::text::spliced;
use serde::Deserialize;

use super::{edited, is_all_met, lessons_with_answers, marks};

/// Near misses that are right answers too.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Harmless {
    /// A piece of each line that is changed.
    lines: Vec<String>,
    /// The changes to those lines that are harmless. All are, if this is left out.
    changes: Option<Vec<String>>,
    why: String,
}

struct NearMiss {
    line: String,
    /// As in `8 to 9`, `deleted` or `out of its if`.
    change: String,
    text: String,
}

impl Harmless {
    /// Each line with each change.
    fn pairs(&self) -> Vec<(&str, Option<&str>)> {
        let changes: Vec<Option<&str>> = match &self.changes {
            Some(changes) => changes.iter().map(|change| Some(&**change)).collect(),
            None => vec![None],
        };
        let with_each = |line| changes.iter().map(move |&change| (line, change));
        self.lines
            .iter()
            .map(String::as_str)
            .flat_map(with_each)
            .collect()
    }
}

fn replacements(token: Token) -> Vec<String> {
    if token.kind == TokenKind::Number {
        let number: f64 = token.text.parse().unwrap();
        let others = [number + 1.0, number - 1.0, (number / 2.0).floor()];
        let others = others
            .into_iter()
            .filter(|&other| other != number && other >= 0.0);
        return Vec::from_iter(
            others
                .map(|other| other.to_string())
                .collect::<BTreeSet<_>>(),
        );
    }
    let is_event = |word: &str| word.starts_with("on_") && Hook::WORDS.contains(&word);
    let others: &[&str] = match token.text {
        "==" => &["~="],
        "~=" => &["=="],
        "<" => &[">", "<="],
        ">" => &["<", ">="],
        "<=" => &[">=", "<"],
        ">=" => &["<=", ">"],
        "+" => &["-"],
        "-" => &["+"],
        "true" => &["false"],
        "false" => &["true"],
        word if is_event(word) => Hook::WORDS,
        _ => &[],
    };
    let is_wanted =
        |other: &&&str| **other != token.text && is_event(other) == is_event(token.text);
    others
        .iter()
        .filter(is_wanted)
        .map(|&other| other.to_owned())
        .collect()
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Model answers are indented, so an `if` ends at the next `end` that lines up with it.
fn moved_out_of_its_if(lines: &[&str], position: usize) -> Option<String> {
    let line = lines[position];
    let mut moved = lines.to_vec();
    if let Some((_, rest)) = line.split_once(" then ") {
        let statement = format!("do {}", rest.split_once(" end")?.0);
        let statement = statement
            + if line.ends_with("end end") {
                " end end"
            } else {
                " end"
            };
        moved[position] = &statement;
        return Some(moved.join("\n"));
    }
    let is_outside = |other: &&str| !other.trim().is_empty() && indent(other) < indent(line);
    let opening = lines[..position].iter().copied().rfind(is_outside)?;
    if !opening.ends_with("then") && opening.trim() != "else" {
        return None;
    }
    let is_end = |other: &&str| other.trim() == "end" && indent(other) == indent(opening);
    let end = position + lines[position..].iter().position(is_end)?;
    moved[position..=end].rotate_left(1);
    Some(moved.join("\n"))
}

fn near_misses(model: &str) -> Vec<NearMiss> {
    let lines: Vec<&str> = model.lines().collect();
    let code: Vec<Token> = tokens(model)
        .filter(|token| token.kind != TokenKind::Comment)
        .collect();
    let mut found = Vec::new();
    let mut add = |position: usize, change: String, text: String| {
        let line = lines[position].trim().to_owned();
        found.push(NearMiss { line, change, text });
    };
    for &token in &code {
        for other in replacements(token) {
            let text = spliced(model, token.start..token.end(), &other);
            add(token.line - 1, format!("{} to {other}", token.text), text);
        }
    }
    for position in code
        .iter()
        .map(|token| token.line - 1)
        .collect::<BTreeSet<_>>()
    {
        let mut without = lines.clone();
        without.remove(position);
        add(position, "deleted".into(), without.join("\n"));
        if let Some(text) = moved_out_of_its_if(&lines, position) {
            add(position, "out of its if".into(), text);
        }
    }
    found
}

#[test]
fn every_near_miss_loses_a_tick_or_is_listed_as_harmless() {
    let mut faults = Vec::new();
    for (lesson, answers) in lessons_with_answers() {
        let all = near_misses(&edited(lesson, &answers.model));
        let passes = map_in_parallel(&all, |miss| is_all_met(&marks(lesson, &miss.text)));
        let passing: Vec<_> = all
            .iter()
            .zip(passes)
            .filter(|(_, passes)| *passes)
            .collect();
        println!(
            "{}: {} near misses, of which {} pass",
            lesson.name,
            all.len(),
            passing.len()
        );

        assert!(answers.harmless.iter().all(|entry| !entry.why.is_empty()));
        let listed: Vec<_> = answers.harmless.iter().flat_map(Harmless::pairs).collect();
        let covers = |&(line, change): &(&str, Option<&str>), miss: &NearMiss| {
            miss.line.contains(line) && change.is_none_or(|change| change == miss.change)
        };
        for (miss, _) in &passing {
            if !listed.iter().any(|entry| covers(entry, miss)) {
                faults.push(format!(
                    "{}: `{}` passes with {}",
                    lesson.name, miss.line, miss.change
                ));
            }
        }
        for entry in &listed {
            if !passing.iter().any(|(miss, _)| covers(entry, miss)) {
                faults.push(format!(
                    "{}: {entry:?} is listed, but does not pass",
                    lesson.name
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
