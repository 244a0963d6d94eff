//! Warnings about tests that read well in English, but that come out the same every time.

use std::collections::HashMap;

use super::{CheckedFile, LineWarning, paths};
use crate::advice::{Advice, Edit, guesses};
use crate::api::Type;
use crate::assist::{DeclaredType, NameKind};
use crate::game::Settings;
use crate::language::{Message, message};
use crate::source::outline::{Comparison, Value, VariablePath};
use crate::source::tokens::tokens;

/// How often each word is in the file, in quotes or not.
type WordCounts<'a> = HashMap<&'a str, usize>;

pub fn always_the_same(checked: &CheckedFile) -> Option<LineWarning> {
    let mut counts = WordCounts::new();
    for token in tokens(&checked.file.text) {
        *counts.entry(token.unquoted()).or_default() += 1;
    }
    checked.outline.comparisons.iter().find_map(|comparison| {
        let advice = half_a_test(comparison)
            .or_else(|| not_in_front(comparison))
            .map(Advice::from)
            .or_else(|| impossible_text(checked, comparison, &counts))?;
        Some(LineWarning::at(comparison.line, advice))
    })
}

/// Warns of `food.name == "apple" or "plum"`.
fn half_a_test(comparison: &Comparison) -> Option<Message> {
    let Comparison { left, right, .. } = comparison;
    let other = comparison.alternative.as_ref()?;
    let in_full = if comparison.asks_if_equal {
        format!("{left} == {right} or {left} == {other}")
    } else {
        format!("{left} ~= {right} and {left} ~= {other}")
    };
    Some(message!("warning-half-a-test", in_full))
}

/// Warns of `not snake.length == 3`.
fn not_in_front(comparison: &Comparison) -> Option<Message> {
    let Comparison { left, right, .. } = comparison;
    if !comparison.has_not_before || *right == Value::Flag {
        return None;
    }
    let opposite = if comparison.asks_if_equal { "~=" } else { "==" };
    let test = format!("{left} {opposite} {right}");
    Some(message!(
        "warning-not-in-front",
        left = left.to_string(),
        test
    ))
}

/// `food.name == "aple"` is never true, and Lua would not say so.
fn impossible_text(
    checked: &CheckedFile,
    comparison: &Comparison,
    counts: &WordCounts,
) -> Option<Advice> {
    let ((Value::Path(path), Value::Text(text)) | (Value::Text(text), Value::Path(path))) =
        (&comparison.left, &comparison.right)
    else {
        return None;
    };
    let declared = paths::declaration(checked, path)?;
    let words: Vec<&str> = match declared.holds {
        DeclaredType::Value(Type::Whole(..) | Type::Number(..)) => {
            let sentence = message!(
                "warning-number-as-text",
                path = path.to_string(),
                text = text.to_string()
            );
            let edit = text
                .parse::<f64>()
                .is_ok()
                .then(|| Edit::Unquote(text.to_string()));
            return Some(Advice::with_edit(sentence, edit));
        }
        DeclaredType::AnyObject(_) if ["snake", "food", "creature"].contains(&&**text) => {
            let sentence = message!(
                "warning-thing-as-text",
                path = path.to_string(),
                text = text.to_string()
            );
            return Some(sentence.into());
        }
        DeclaredType::AnyObject(_) => return Some(compare_its_name(path, "thing", text)),
        DeclaredType::Object(class) if class.field(b"name").is_some() => {
            return Some(compare_its_name(path, class.variable, text));
        }
        // A script may make up another name as it runs, but then the word is in the file twice.
        DeclaredType::NameOf(_) if counts.get(&**text) > Some(&1) => return None,
        DeclaredType::NameOf(kind) => names_of(kind, checked.settings)?,
        _ => declared.words()?.words.to_vec(),
    };
    if words.contains(&&**text) {
        return None;
    }
    let guess = guesses::closest(text, words.into_iter())?;
    Some(Advice::did_you_mean(text, guess).after(message!(
        "warning-never-this-text",
        path = path.to_string(),
        text = text.to_string()
    )))
}

fn compare_its_name(path: &VariablePath, kind: &str, text: &str) -> Advice {
    message!("warning-whole-thing", kind, path = path.to_string(), text).into()
}

fn names_of(kind: NameKind, settings: &Settings) -> Option<Vec<&str>> {
    match kind {
        NameKind::Food => Some(settings.foods.keys().map(|food| &**food).collect()),
        NameKind::Cause => {
            let tiles = settings.tiles.keys().map(|tile| &**tile);
            Some(["wall", "self", "snake"].into_iter().chain(tiles).collect())
        }
        _ => None,
    }
}
