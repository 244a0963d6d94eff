//! Slips in code that may not have run yet. They stop no game, but they are told at once,
//! not five minutes into the lesson.

use std::collections::{HashMap, HashSet};

use super::sentences::in_primitive;
use super::{Access, PrimitiveFault, names};
use crate::api::primitives::{CLASSES, Class};
use crate::api::{Type, rules::RULES};
use crate::game::{Direction, Settings, Side};
use crate::problem::Problem;
use crate::source::Version;
use crate::source::outline::{Outline, Use};
use crate::source::tokens::{Code, Kind};

pub fn doubt(version: &Version, settings: &Settings) -> Option<Problem> {
    version
        .files()
        .filter(|file| !file.is_built_in())
        .find_map(|file| {
            let code = Code::of(&file.text);
            let mut counts: HashMap<&str, usize> = HashMap::new();
            code.0
                .iter()
                .for_each(|token| *counts.entry(token.unquoted()).or_default() += 1);
            let is_word_elsewhere = |word: &str| counts.get(word) > Some(&1);
            // Inside `pcall` a failure may be the very thing that is wanted.
            let catches = code
                .0
                .iter()
                .any(|token| matches!(token.text, "pcall" | "xpcall"));
            let uses = &file.outline().uses;
            // A name that is given another value may stand for anything.
            let rebound: HashSet<&str> = uses
                .iter()
                .filter(|it| it.is_write)
                .map(|it| &*it.name)
                .collect();
            let by_use =
                uses.iter()
                    .filter(|it| !catches && !rebound.contains(&*it.name))
                    .filter_map(|it| {
                        let sentence = match &*it.name {
                            "rules" => rule_path(&code, it.token)
                                .or_else(|| parameter_order(&code, it.token)),
                            _ => member(&code, it)
                                .or_else(|| compared_word(&code, it, settings, &is_word_elsewhere)),
                        };
                        Some((it.line, sentence?))
                    });
            let by_token = (0..code.0.len()).filter_map(|at| {
                Some((
                    code.at(at).line,
                    always_the_same(&code, at)
                        .or_else(|| unused_event(&code, at, &is_word_elsewhere))?,
                ))
            });
            let (line, sentence) = by_use
                .chain(by_token)
                .chain(other_case(version, uses))
                .chain(repeated_key(file.outline()))
                .next()?;
            Some(Problem::new(file, line, sentence))
        })
}

fn rule_path(code: &Code, mut at: usize) -> Option<String> {
    let mut takes = Type::Record(&RULES);
    while code.at(at + 1).text == "." {
        at += 2;
        takes = match takes.table()? {
            Type::Record(record) => match record.field(code.at(at).text) {
                Some(field) => field.takes,
                None => return Some(names::unknown_setting(code.at(at).text, record)),
            },
            Type::Named(record, _) => Type::Record(record),
            _ => return None,
        };
    }
    let words = takes.choices().iter().find_map(|it| {
        if let Type::Word(it) = it {
            Some(it.words)
        } else {
            None
        }
    })?;
    let word = code.at(at + 2);
    let is_whole_value = matches!(code.at(at + 1).text, "=" | "==" | "~=")
        && word.kind == Kind::Text
        && code.at(at + 3).text != "..";
    let guess = names::closest(word.unquoted(), words.iter().copied())
        .filter(|_| is_whole_value && !words.contains(&word.unquoted()))?;
    Some(format!(
        "`{}` cannot be {}. Did you mean \"{guess}\"?",
        code.path_ending_at(at),
        word.text
    ))
}

/// Tests that read well in English, but that come out the same every time.
fn always_the_same(code: &Code, at: usize) -> Option<String> {
    let is_literal = |by: usize| matches!(code.at(at + by).kind, Kind::Text | Kind::Number);
    if code.at(at).text != "==" || code.before(at, 1).kind != Kind::Name || !is_literal(1) {
        return None;
    }
    let (subject, value, other) = (
        code.path_ending_at(at - 1),
        code.at(at + 1).text,
        code.at(at + 3).text,
    );
    let is_number = |(owner, field): (&str, &str)| {
        CLASSES.iter().any(|it| {
            it.variable == owner
                && it
                    .field(field.as_bytes())
                    .is_some_and(|it| it.kind == "integer")
        })
    };
    if code.at(at + 2).text == "or" && is_literal(3) && code.at(at + 4).text == "then" {
        Some(format!(
            "This test is always true. Write both halves in full: `{subject} == {value} or {subject} == {other}`."
        ))
    } else if code.before(at, 2 + 2 * subject.matches('.').count()).text == "not" {
        Some(format!(
            "This test is never true, because `not` is worked out first. Write `{subject} ~= {value}`."
        ))
    } else if code.at(at + 1).kind == Kind::Text && subject.split_once('.').is_some_and(is_number) {
        Some(format!(
            "`{subject}` is a number, so it is never the text {value}. Leave out the quotes."
        ))
    } else {
        None
    }
}

fn unused_event(
    code: &Code,
    at: usize,
    is_word_elsewhere: &dyn Fn(&str) -> bool,
) -> Option<String> {
    let name = code.at(at).text;
    let is_declared = code.before(at, 2).text == "local"
        && name.starts_with("on_")
        && RULES.field(name).is_some();
    (is_declared && !is_word_elsewhere(name))
        .then(|| format!("Nothing calls `{name}`. Write `function rules.{name}`, with no `local`."))
}

/// `Lives = lives - 1`, where nothing reads `Lives`.
fn other_case(version: &Version, uses: &[Use]) -> Option<(usize, String)> {
    let all = version.files().flat_map(|file| &file.outline().uses);
    let read: HashSet<&str> = all.filter(|it| !it.is_write).map(|it| &*it.name).collect();
    let folded: HashMap<String, &str> = read.iter().map(|it| (it.to_lowercase(), *it)).collect();
    uses.iter()
        .filter(|it| it.is_global && !it.is_top_level && !read.contains(&*it.name))
        .find_map(|it| {
            let meant = folded
                .get(&it.name.to_lowercase())
                .filter(|meant| version.assigns(meant))?;
            Some((
                it.line,
                format!(
                    "Nothing reads `{}`, and capitals matter in Lua. Did you mean `{meant}`?",
                    it.name
                ),
            ))
        })
}

fn repeated_key(outline: &Outline) -> Option<(usize, String)> {
    let mut seen = HashSet::new();
    let again = outline
        .keys
        .iter()
        .find(|key| key.is_plain && !seen.insert((key.table, key.path.last())))?;
    Some((
        again.line,
        format!(
            "This table has `{}` twice, and only the last one counts. Delete one.",
            again.path.last()?
        ),
    ))
}

/// `function rules.on_eat(food)` gets the snake under the name `food`.
fn parameter_order(code: &Code, at: usize) -> Option<String> {
    let rule = code.at(at + 2).text;
    let signature = RULES.field(rule)?.takes.signature()?;
    let bracket = match (code.before(at, 1).text, code.at(at + 4).text) {
        ("function", _) => at + 3,
        (_, "function") => at + 5,
        _ => return None,
    };
    let given = (bracket + 1..)
        .step_by(2)
        .take_while(|&at| matches!(code.before(at, 1).text, "(" | ","));
    let is_misplaced = |(position, at): (usize, usize)| {
        let name = code.at(at).text;
        let is_spare =
            position >= signature.parameters.len() && matches!(name, "snake" | "food" | "score");
        let is_used = || {
            (at + 1..code.0.len())
                .take_while(|&it| code.at(it).text != "function")
                .any(|it| code.at(it).text == name)
        };
        signature
            .parameters
            .iter()
            .position(|(it, _)| *it == name)
            .map_or_else(|| is_spare && is_used(), |it| it != position)
    };
    given.enumerate().any(is_misplaced).then(|| {
        format!(
            "This is not what `{rule}` is given. Write `function rules.{rule}({})`.",
            signature.names()
        )
    })
}

fn class_of(it: &Use) -> Option<&'static Class> {
    CLASSES
        .iter()
        .copied()
        .find(|class| class.variable == it.name && (class.is_global || !it.is_global))
}

fn member(code: &Code, it: &Use) -> Option<String> {
    let class = class_of(it)?;
    let (link, name, after) = (
        code.at(it.token + 1).text,
        code.at(it.token + 2).text,
        code.at(it.token + 3).text,
    );
    match (
        link,
        class.field(name.as_bytes()),
        class.method(name.as_bytes()),
    ) {
        ("." | ":", None, None) => Some(in_primitive(
            class,
            &PrimitiveFault::UnknownMember {
                name: name.into(),
                access: if after == "=" {
                    Access::Write
                } else {
                    Access::Read
                },
            },
        )),
        (".", _, Some(method)) if after == "(" && code.at(it.token + 4).text != it.name => {
            Some(in_primitive(class, &PrimitiveFault::NeedsColon(method)))
        }
        _ => None,
    }
}

/// `food.name == "plumb"` is never true, and Lua would not say so.
fn compared_word(
    code: &Code,
    it: &Use,
    settings: &Settings,
    is_word_elsewhere: &dyn Fn(&str) -> bool,
) -> Option<String> {
    let end = it.token
        + if code.at(it.token + 1).text == "." {
            2
        } else {
            0
        };
    let given = code.at(end + 2);
    if !matches!(code.at(end + 1).text, "==" | "~=")
        || given.kind != Kind::Text
        || code.at(end + 3).text == ".."
    {
        return None;
    }
    let (subject, word) = (code.path_ending_at(end), given.unquoted());
    let (words, is_closed): (Vec<&str>, bool) = match &*subject {
        "food" if !it.is_global => {
            return Some(format!(
                "`food` is the whole food. Compare its name: `food.name == \"{word}\"`."
            ));
        }
        "food.name" => (settings.foods.keys().map(|it| &**it).collect(), false),
        "snake.direction" => (Direction::WORDS.into(), true),
        "direction" if !it.is_global => (Direction::WORDS.into(), true),
        "side" if !it.is_global => (Side::WORDS.into(), true),
        "cause" | "hit.cause" if !it.is_global => (
            ["wall", "self", "snake"]
                .into_iter()
                .chain(settings.tiles.keys().map(|it| &**it))
                .collect(),
            false,
        ),
        _ => return None,
    };
    if words.contains(&word) || (!is_closed && is_word_elsewhere(word)) {
        return None;
    }
    let guess = names::closest(word, words.into_iter())?;
    Some(format!(
        "`{subject}` is never \"{word}\". Did you mean \"{guess}\"?"
    ))
}
