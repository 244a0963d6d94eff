//! Slips in code that may not have run yet. They stop no game, but they are told at once,
//! not five minutes into the lesson.

use super::names;
use crate::game::{Direction, Settings, Side};
use crate::problem::Problem;
use crate::rules::primitives::{CLASSES, Class};
use crate::rules::schema::{RULES, Type};
use crate::source::Version;
use crate::source::outline::Use;
use crate::source::tokens::{Code, Kind};

pub fn doubt(version: &Version, settings: &Settings) -> Option<Problem> {
    version.files().filter(|file| !file.is_built_in()).find_map(|file| {
        let code = Code::of(&file.text);
        let is_word_elsewhere =
            |word: &str| code.0.iter().filter(|token| token.unquoted() == word).nth(1).is_some();
        // Inside `pcall` a failure may be the very thing that is wanted.
        let catches = code.0.iter().any(|token| matches!(token.text, "pcall" | "xpcall"));
        file.outline().uses.iter().filter(|_| !catches).find_map(|it| {
            let sentence = match &*it.name {
                "rules" => rule_path(&code, it.token).or_else(|| parameter_order(&code, it.token)),
                _ => member(&code, it).or_else(|| compared_word(&code, it, settings, &is_word_elsewhere)),
            };
            Some(Problem::new(file, it.line, sentence?))
        })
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
    None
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
    let given = (bracket + 1..).step_by(2).take_while(|&at| matches!(code.before(at, 1).text, "(" | ","));
    let is_misplaced = |(position, at): (usize, usize)| {
        signature
            .parameters
            .iter()
            .position(|(name, _)| *name == code.at(at).text)
            .is_some_and(|it| it != position)
    };
    given.enumerate().any(is_misplaced).then(|| {
        format!(
            "The names in the brackets go by their order. Write `function rules.{rule}({})`.",
            signature.names()
        )
    })
}

fn class_of(it: &Use) -> Option<&'static Class> {
    CLASSES.iter().copied().find(|class| class.variable == it.name && (class.is_global || !it.is_global))
}

fn member(code: &Code, it: &Use) -> Option<String> {
    let class = class_of(it)?;
    let (link, name, after) =
        (code.at(it.token + 1).text, code.at(it.token + 2).text, code.at(it.token + 3).text);
    match (link, class.field(name.as_bytes()), class.method(name.as_bytes())) {
        ("." | ":", None, None) => Some(class.unknown_member(name, after == "=")),
        (".", _, Some(_)) if after == "(" && code.at(it.token + 4).text != it.name => {
            Some(class.needs_colon(name))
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
    let end = it.token + if code.at(it.token + 1).text == "." { 2 } else { 0 };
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
            return Some(format!("`food` is the whole food. Compare its name: `food.name == \"{word}\"`."));
        }
        "food.name" => (settings.foods.keys().map(|it| &**it).collect(), false),
        "snake.direction" => (Direction::WORDS.into(), true),
        "direction" if !it.is_global => (Direction::WORDS.into(), true),
        "side" if !it.is_global => (Side::WORDS.into(), true),
        "cause" | "hit.cause" if !it.is_global => (
            ["wall", "self", "snake"].into_iter().chain(settings.tiles.keys().map(|it| &**it)).collect(),
            false,
        ),
        _ => return None,
    };
    if words.contains(&word) || (!is_closed && is_word_elsewhere(word)) {
        return None;
    }
    let guess = names::closest(word, words.into_iter())?;
    Some(format!("`{subject}` is never \"{word}\". Did you mean \"{guess}\"?"))
}
