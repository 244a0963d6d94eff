//! Tests that read well in English, but that come out the same every time.

use std::collections::HashMap;

use super::known::{self, Rule};
use super::{Subject, Warning};
use crate::advice::{Advice, Edit, guesses};
use crate::api::Words;
use crate::source::outline::{Comparison, Path, Step, Value};
use crate::source::tokens::tokens;

/// What a variable or a field can hold.
enum Holds {
    Number,
    /// A snake, a food or a creature, and not its name.
    Whole(&'static str),
    /// Any of those.
    Other,
    OneOf(&'static Words),
    /// One of these, unless a script makes up another as it runs.
    Name(Vec<String>),
}

/// How often each word is in the file, in quotes or not.
type WordCounts<'a> = HashMap<&'a str, usize>;

pub fn always_the_same(subject: &Subject) -> Option<Warning> {
    let mut counts = WordCounts::new();
    for token in tokens(&subject.file.text) {
        *counts.entry(token.unquoted()).or_default() += 1;
    }
    subject.outline.comparisons.iter().find_map(|comparison| {
        let advice = half_a_test(comparison)
            .or_else(|| not_in_front(comparison))
            .map(Advice::from)
            .or_else(|| impossible_text(subject, comparison, &counts))?;
        Some(Warning::at(comparison.line, advice))
    })
}

/// `food.name == "apple" or "plum"`.
fn half_a_test(comparison: &Comparison) -> Option<String> {
    let Comparison { left, right, .. } = comparison;
    let other = comparison.alternative.as_ref()?;
    let in_full = if comparison.asks_if_equal {
        format!("{left} == {right} or {left} == {other}")
    } else {
        format!("{left} ~= {right} and {left} ~= {other}")
    };
    Some(format!(
        "This test is always true. Write both halves in full: `{in_full}`."
    ))
}

/// `not snake.length == 3`.
fn not_in_front(comparison: &Comparison) -> Option<String> {
    let Comparison { left, right, .. } = comparison;
    if !comparison.has_not_before || *right == Value::Flag {
        return None;
    }
    let opposite = if comparison.asks_if_equal { "~=" } else { "==" };
    Some(format!(
        "This `not` only applies to `{left}`, and not to the whole test. \
         Write `{left} {opposite} {right}`."
    ))
}

/// `food.name == "aple"` is never true, and Lua would not say so.
fn impossible_text(
    subject: &Subject,
    comparison: &Comparison,
    counts: &WordCounts,
) -> Option<Advice> {
    let ((Value::Path(path), Value::Text(text)) | (Value::Text(text), Value::Path(path))) =
        (&comparison.left, &comparison.right)
    else {
        return None;
    };
    let holds = holds(subject, path)?;
    let words: Vec<&str> = match &holds {
        Holds::Number => {
            let sentence = format!(
                "`{path}` is a number, so it is never the text \"{text}\". Leave out the quotes."
            );
            let edit = text
                .parse::<f64>()
                .is_ok()
                .then(|| Edit::Unquote(text.to_string()));
            return Some(Advice::with_edit(sentence, edit));
        }
        Holds::Other if ["snake", "food", "creature"].contains(&&**text) => {
            let sentence =
                format!("`{path}` is never a text. Ask what it is: `{path}.is == \"{text}\"`.");
            return Some(sentence.into());
        }
        Holds::Other => return Some(compare_its_name(path, "thing", text)),
        Holds::Whole(noun) => return Some(compare_its_name(path, noun, text)),
        Holds::OneOf(words) => words.words.to_vec(),
        Holds::Name(_) if counts.get(&**text) > Some(&1) => return None,
        Holds::Name(names) => names.iter().map(String::as_str).collect(),
    };
    if words.contains(&&**text) {
        return None;
    }
    let guess = guesses::closest(text, words.into_iter())?;
    Some(Advice::did_you_mean(text, guess).after(format!("`{path}` is never \"{text}\".")))
}

fn compare_its_name(path: &Path, noun: &str, text: &str) -> Advice {
    format!("`{path}` is the whole {noun}. Compare its name: `{path}.name == \"{text}\"`.").into()
}

fn holds(subject: &Subject, path: &Path) -> Option<Holds> {
    if path.starts_at_global("rules") {
        return match known::rule(&path.steps) {
            Rule::Takes(takes) => takes.words().map(Holds::OneOf),
            Rule::Missing(..) | Rule::Unknown => None,
        };
    }
    let (owner, name, kind) = match &path.steps[..] {
        [] => {
            let (name, kind) = known::parameter(subject, path)?;
            (None, name, kind)
        }
        [Step::Field(name)] => {
            let class = known::class(subject, path)?;
            let field = class.field(name.as_bytes())?;
            (Some(class.variable), field.name, field.kind)
        }
        _ => return None,
    };
    let settings = subject.settings;
    match (owner, name, kind) {
        (_, _, "integer" | "number") => Some(Holds::Number),
        (_, _, "Food") => Some(Holds::Whole("food")),
        (_, _, "Snake") => Some(Holds::Whole("snake")),
        (_, _, "Creature") => Some(Holds::Whole("creature")),
        (_, _, "Snake|Food|Creature") => Some(Holds::Other),
        (Some("food") | None, "name", _) => {
            let foods = settings.foods.keys().map(|food| food.to_string());
            Some(Holds::Name(foods.collect()))
        }
        (_, "cause", _) => {
            let tiles = settings.tiles.keys().map(|tile| tile.to_string());
            let causes = ["wall", "self", "snake"].map(String::from);
            Some(Holds::Name(causes.into_iter().chain(tiles).collect()))
        }
        _ => known::words(kind).map(Holds::OneOf),
    }
}
