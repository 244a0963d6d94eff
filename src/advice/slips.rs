//! Slips that plain Lua lets pass, and that can be seen in the text for certain.

use std::collections::HashSet;

use super::{habits, names};
use crate::api::STANDARD_GLOBALS as STANDARD;
use crate::api::primitives::{CLASSES, Class};
use crate::api::rules::{ALL_WORDS, RULES};
use crate::game::Color;
use crate::problem::Problem;
use crate::source::outline::Use;
use crate::source::tokens::{Code, Kind};
use crate::source::{SourceFile, Version};
use crate::text::nearest;

/// What one file shows by itself. Positions are among its outline's `uses`.
#[derive(Debug, Default)]
pub struct Slips {
    certain: Vec<(usize, String)>,
    /// Reads of globals that another file would have to assign.
    unassigned: Vec<usize>,
    /// Globals that look like a rule, with the rule. Fine if any file reads them.
    lookalikes: Vec<(usize, String)>,
    /// It reaches globals by a computed name, so any of them may exist.
    is_dynamic: bool,
}

/// With a `failure`, only a slip on its line, which explains it better than Lua can.
pub fn first(version: &Version, failure: Option<&Problem>) -> Option<Problem> {
    version
        .files()
        .find_map(|file| problems(version, file, failure))
}

fn problems(version: &Version, file: &SourceFile, failure: Option<&Problem>) -> Option<Problem> {
    let has_compiled = file.bytecode.get().is_some();
    let (found, uses) = has_compiled.then(|| (Slips::of(file), &file.outline().uses))?;
    let counts = |line: usize| failure.is_none_or(|it| it.line == line && it.file == file.name);
    let is_any_dynamic = version.files().any(|file| Slips::of(file).is_dynamic);
    let is_dynamic = || is_any_dynamic;
    let is_read = |name: &str| {
        version.files().any(|file| {
            file.outline()
                .uses
                .iter()
                .any(|it| it.is_global && !it.is_write && it.name == name)
        })
    };
    let is_missing = |it: &&Use| {
        counts(it.line)
            && !version.assigns(&it.name)
            && (names::foreign(&it.name).is_some() && failure.is_some() || !is_dynamic())
    };
    let certain = found
        .certain
        .iter()
        .find(|(line, _)| counts(*line))
        .cloned();
    let unassigned = found
        .unassigned
        .iter()
        .map(|&at| &uses[at])
        .find(is_missing);
    let unassigned = unassigned.map(|it| (it.line, explain_unassigned(version, file, it)));
    let lookalike = (found.lookalikes.iter().map(|(at, rule)| (&uses[*at], rule)))
        .find(|(it, _)| counts(it.line) && !is_read(&it.name) && !is_dynamic())
        .map(|(it, rule)| {
            (
                it.line,
                format!("`{}` is never used. Did you mean `{rule}`?", it.name),
            )
        });
    let is_main = std::ptr::eq(file, &*version.main);
    let returned = file
        .outline()
        .return_line
        .filter(|&line| is_main && failure.is_none() && returns_value(file, line));
    let returned = returned.map(|line| {
        (
            line,
            "A rules file returns nothing. Set each rule instead, as in `rules.speed = 12`.".into(),
        )
    });
    let first = [certain, unassigned, lookalike, returned]
        .into_iter()
        .flatten()
        .min_by_key(|(line, _)| *line);
    first.map(|(line, sentence)| Problem::new(file, line, sentence))
}

/// A bare `return` is a fair way to switch off the rest of a file, and `return rules` does no harm.
fn returns_value(file: &SourceFile, line: usize) -> bool {
    let code = Code::of(&file.text);
    let mut returns = code
        .on_line(line)
        .filter(|&at| code.at(at).text == "return");
    returns.any(|at| {
        !matches!(
            code.at(at + 1).text,
            "" | "end" | ";" | "else" | "elseif" | "rules" | "require"
        )
    })
}

impl Slips {
    fn of(file: &SourceFile) -> Self {
        let (code, outline) = (Code::of(&file.text), file.outline());
        let is_dynamic = code
            .0
            .iter()
            .any(|token| matches!(token.text, "_G" | "_ENV"));
        let mut slips = Self {
            is_dynamic,
            certain: hidden_rules(&code).into_iter().collect(),
            ..Self::default()
        };
        let mut seen = HashSet::new();
        // As in `rules.speed = speed`.
        let handed_on: HashSet<&str> = (0..code.0.len())
            .filter(|&at| code.before(at, 4).text == "rules" && code.before(at, 1).text == "=")
            .filter_map(|at| Some(code.at(at).text).filter(|name| *name == code.before(at, 2).text))
            .collect();
        for (at, it) in outline
            .uses
            .iter()
            .enumerate()
            .filter(|(_, it)| it.is_global)
        {
            let name = &*it.name;
            let next = |by: usize| code.at(it.token + by);
            let certain = match (name, it.is_write) {
                ("rules", true) if next(2).text == "rules" => None,
                ("rules", true) => Some("`rules` is already there, and must not be replaced. Set each rule, as in `rules.speed = 12`.".into()),
                ("rules", false) if next(1).text == ":" => Some(format!("Write a dot here, not a colon: `rules.{}`.", next(2).text)),
                ("rules", false) if has_decimal_comma(&code, it.token) => Some("Write a decimal with a dot, as in `7.5`, and a big number with no comma.".into()),
                ("game", true) => Some("`game` is already there. Give your own variable another name.".into()),
                (_, true) if RULES.field(name).is_some() && !handed_on.contains(name) => {
                    Some(format!("`{name}` on its own is not the rule. Write `rules.{name}`, or for a variable of your own, `local {name}`."))
                }
                _ => None,
            };
            slips
                .certain
                .extend(certain.map(|sentence| (it.line, sentence)));
            // Portable Lua asks for the old name first.
            let is_fallback =
                name == "unpack" && (next(1).text == "or" || code.before(it.token, 1).text == "or");
            let is_known = STANDARD.contains(&name)
                || name == "_ENV"
                || outline.assigned.contains(name)
                || is_fallback;
            if !is_known && seen.insert((name, it.line)) {
                slips.unassigned.push(at);
            } else if it.is_write && it.is_top_level && seen.insert((name, 0)) {
                slips
                    .lookalikes
                    .extend(lookalike(name).map(|rule| (at, rule)));
            }
        }
        slips
    }
}

fn hidden_rules(code: &Code) -> Option<(usize, String)> {
    let found = code.0.windows(4).find(|it| {
        it.iter()
            .map(|token| token.text)
            .eq(["local", "rules", "=", "{"])
    })?;
    Some((
        found[0].line,
        "This hides the real `rules`, so nothing below would count. Delete this line.".into(),
    ))
}

/// `rules.speed = 7,5`, which Lua reads as 7 and a spare 5.
fn has_decimal_comma(code: &Code, mut at: usize) -> bool {
    let starts_statement = !matches!(code.before(at, 1).text, "," | "=" | "(" | "{");
    while code.at(at + 1).text == "." {
        at += 2;
    }
    let is_number = |by: usize| code.at(at + by).kind == Kind::Number;
    starts_statement
        && code.at(at + 1).text == "="
        && is_number(2)
        && code.at(at + 3).text == ","
        && is_number(4)
}

fn lookalike(name: &str) -> Option<String> {
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    let same = RULES.names().find(|rule| plain(rule) == plain(name));
    let event = || {
        names::closest(name, RULES.names())
            .filter(|it| it.starts_with("on_") && name.starts_with("on"))
    };
    let setting = || {
        names::rule_called(name)
            .filter(|_| matches!(name, "width" | "height" | "length") || name.contains('_'))
    };
    same.or_else(event)
        .map(|rule| format!("rules.{rule}"))
        .or_else(setting)
}

fn explain_unassigned(version: &Version, file: &SourceFile, it: &Use) -> String {
    let (code, name) = (Code::of(&file.text), &*it.name);
    let (previous, next) = (code.before(it.token, 1), code.at(it.token + 1));
    let outline = file.outline();
    let own = version
        .files()
        .flat_map(|file| &file.outline().assigned)
        .chain(outline.locals.keys());
    let own = own.chain(outline.parameters_at(it.line));
    let mut known: Vec<&str> = own
        .map(String::as_str)
        .chain(STANDARD.iter().copied())
        .filter(|it| *it != name)
        .collect();
    known.sort_unstable();
    let guess = nearest(name, known);
    let is_value = !matches!(next.text, "." | ":" | "(" | "[");
    let is_word = ALL_WORDS.iter().any(|words| words.words.contains(&name))
        || (name.len() > 2
            && Color::parse(name).is_some()
            && !name.chars().all(|it| it.is_ascii_hexdigit()))
        || outline.rule_entries.contains(name);

    let advice = if previous.text == "//"
        && (guess.is_none() || code.before(it.token, 2).line < it.line)
    {
        return habits::SLASH_COMMENT.into();
    } else if previous.text == "#" && Color::parse(&format!("#{name}")).is_some() {
        return habits::unquoted_color(name);
    } else if name == "os" && code.before(it.token, 2).text == "randomseed" {
        return "Delete this line: `math.random` is already different in every game, and rules have no `os`."
            .into();
    } else if next.text == "=="
        && matches!(previous.text, "{" | ",")
        && Class::anywhere(name).or(names::rule_called(name)).is_some()
    {
        return habits::ONE_EQUALS.into();
    } else if name == "f" && next.kind == Kind::Text {
        return "Lua joins text with `..`, as in `\"Score \" .. snake.score`.".into();
    } else if let Some(advice) = names::foreign(name) {
        return format!("There is no `{name}` here. {advice}");
    } else if is_value && is_word {
        format!("A word needs quotes: `\"{name}\"`.")
    } else if let Some(line) = outline.locals.get(name) {
        format!(
            "The `local {name}` on line {line} only exists below it, inside its own block. Move it to the top of the file."
        )
    } else if let Some(class) = CLASSES.iter().find(|class| class.variable == name) {
        let event = match class.variable {
            "food" => "on_eat(snake, food)",
            "hit" => "crash(snake, hit)",
            _ => "on_draw(draw)",
        };
        format!(
            "It only exists inside a function that is given it, such as `function rules.{event}`."
        )
    } else if let Some(meant) = guess
        .map(String::from)
        .filter(|_| !is_value)
        .or_else(|| Class::anywhere(name))
        .or_else(|| names::rule_called(name))
        .or(guess.map(String::from))
    {
        format!("Did you mean `{meant}`?")
    } else if next.text == "(" {
        format!("Write the function first: `function {name}() … end`.")
    } else {
        format!(
            "If it is text, it needs quotes: `\"{name}\"`. If it is a variable, start it at the top of the file: `{name} = 0`."
        )
    };
    format!("Nothing gives `{name}` a value. {advice}")
}
