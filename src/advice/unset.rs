//! Says what was meant by a global that nothing gives a value.

use super::{Advice, Edit, FileLine, ParsedFiles, guesses, other_languages, replacement};
use crate::api::primitives::{CLASSES, Class};
use crate::api::rules::{ALL_WORDS, RULES};
use crate::api::{LEFT_OUT_GLOBALS, LOADER_GLOBALS, STANDARD_GLOBALS};
use crate::game::Color;
use crate::language::{Message, message};
use crate::source::Code;
use crate::source::outline::{LocalKind, Outline, PathStep, UseKind, VariableUse};
use crate::source::tokens::{Token, TokenKind};
use crate::text::nearest;

/// Whether this use reads a global that is not standard, and that no file is seen to set. A library
/// that the sandbox leaves out can be read, but not called.
pub fn is_unset(files: ParsedFiles, used: &VariableUse) -> bool {
    let name = &*used.path.name;
    used.path.is_global()
        && !used.sets_variable()
        && !STANDARD_GLOBALS.contains(&name)
        && !LOADER_GLOBALS.contains(&name)
        && (!LEFT_OUT_GLOBALS.contains(&name) || is_a_refused_call(used))
        && name != "_ENV"
        && !files.set(name)
}

fn is_a_refused_call(used: &VariableUse) -> bool {
    let is_answered =
        used.path.name == "debug" && matches!(used.path.field(0), Some("getinfo" | "traceback"));
    used.path.steps.contains(&PathStep::Call) && !is_answered
}

/// Looks for an unset global on a line that has failed on a `nil`. That explains more than Lua can.
pub fn explain_any(files: ParsedFiles, place: FileLine) -> Option<Advice> {
    let mut uses = place.file.outline().uses_on(place.line);
    let unset = uses.find(|used| used.role != UseKind::Tested && is_unset(files, used))?;
    let name = &unset.path.name;
    let is_sure = files.list_all_globals() || other_languages::instead_of(name).is_some();
    is_sure.then(|| explain(files, place, name))
}

pub fn explain(files: ParsedFiles, place: FileLine, name: &str) -> Advice {
    let code = Code::of(&place.file.text);
    let is_the_name = |&index: &usize| {
        code.at(index).text == name && !matches!(code.before(index, 1).text, "." | ":")
    };
    let mut mentions = code.on_line(place.line).filter(is_the_name);
    let not_a_key = mentions
        .clone()
        .find(|&index| code.at(index + 1).text != "=");
    let index = not_a_key.or(mentions.next()).unwrap_or(code.tokens.len());
    if let Some(advice) = foreign_syntax(&code, index) {
        return advice;
    }
    if let Some(advice) = other_languages::instead_of(name) {
        let edit =
            other_languages::translation(name).map(|ours| Edit::Variable(replacement(name, ours)));
        return Advice::with_edit(message!("unset-not-here", name).then(advice), edit);
    }
    let next = code.at(index + 1);
    if is_used_as_value(next) && is_word(files, name) {
        let word = format!("\"{name}\"");
        let edit = Edit::Variable(replacement(name, &word));
        return Advice::with_edit(message!("unset-word-needs-quotes", word), edit);
    }
    advice(files, place, name, next).after(message!("unset-no-value", name))
}

/// Explains a name that is only there because Lua reads another language's spelling in its own way.
fn foreign_syntax(code: &Code, index: usize) -> Option<Advice> {
    let name = code.at(index).text;
    let previous = code.before(index, 1);
    let next = code.at(index + 1);
    let is_setting = || Class::anywhere(name).is_some() || guesses::rule_called(name).is_some();
    let sentence = match previous.text {
        "//" => Message::from(other_languages::SLASH_COMMENT).then(message!("unset-divisor", name)),
        "#" if Color::parse(&format!("#{name}")).is_some() => {
            return Some(other_languages::unquoted_color(previous, code.at(index)));
        }
        "{" | "," if next.text == "==" && is_setting() => {
            return Some(Advice::with_edit(
                other_languages::ONE_EQUALS,
                Edit::replacing(next, "="),
            ));
        }
        _ if name == "os" && code.before(index, 2).text == "randomseed" => {
            message!("unset-random-seed")
        }
        _ if name == "f" && next.kind == TokenKind::Text => {
            message!("unset-format-string")
        }
        _ => return None,
    };
    Some(sentence.into())
}

fn is_used_as_value(next: Token) -> bool {
    !matches!(next.text, "." | ":" | "(" | "[")
}

/// Whether the name would mean something to the game if it were in quotes.
fn is_word(files: ParsedFiles, name: &str) -> bool {
    let is_hexadecimal = name.chars().all(|letter| letter.is_ascii_hexdigit());
    let is_color = !is_hexadecimal && Color::parse(name).is_some();
    is_color
        || ALL_WORDS.iter().any(|words| words.words.contains(&name))
        || files.entry_names().contains(&name)
}

fn advice(files: ParsedFiles, place: FileLine, name: &str, next: Token) -> Advice {
    let outline = place.file.outline();
    if let Some(line) = declared_at(outline, name) {
        return message!("unset-local-elsewhere", name, line).into();
    }
    if let Some(function) = function_that_is_given(name) {
        return message!("unset-only-a-parameter", function).into();
    }
    let is_used = !is_used_as_value(next) || guesses::folded(name).starts_with("mouse");
    if is_used && let Some(how_to) = guesses::how_to_for_use(name) {
        return how_to.into();
    }
    if next.text == "("
        && let Some(how_to) = guesses::how_to(name)
    {
        return how_to.into();
    }
    if let Some(guess) = guess(files, outline, name, next) {
        return Advice::did_you_mean_name(name, &guess, Edit::Variable);
    }
    if next.text == "(" {
        return message!("unset-function", name).into();
    }
    if !is_used_as_value(next) {
        return message!("unset-table", name).into();
    }
    message!("unset-text-or-variable", name).into()
}

fn declared_at(outline: &Outline, name: &str) -> Option<usize> {
    let mut locals = outline.locals.iter();
    let local =
        locals.find(|local| local.name == name && matches!(local.kind, LocalKind::Declared(_)))?;
    Some(local.line)
}

/// Returns the heading of a hook that is given this name, such as `rules.on_eat` for `food`.
fn function_that_is_given(name: &str) -> Option<String> {
    let class = CLASSES.iter().find(|class| class.variable == name)?;
    RULES.fields.iter().find_map(|rule| {
        let signature = rule.takes.signature()?;
        let is_given = signature.parameters.contains(&(class.variable, class.name));
        is_given.then(|| format!("function rules.{}({})", rule.name, signature.names()))
    })
}

fn guess(files: ParsedFiles, outline: &Outline, name: &str, next: Token) -> Option<String> {
    let locals = outline.locals.iter().map(|local| &*local.name);
    let variables = (files.globals().into_iter().chain(locals))
        .chain(STANDARD_GLOBALS.iter().copied())
        .filter(|variable| *variable != name);
    let variable = nearest(name, variables).map(String::from);
    let is_same_word = |variable: &String| guesses::folded(variable) == guesses::folded(name);
    if variable.as_ref().is_some_and(is_same_word) {
        return variable;
    }
    // `food.meal` is no fix for `meal` in a file that has no `food`.
    let is_reachable = |field: &String| {
        let owner = field.split(['.', ':']).next().unwrap_or_default();
        STANDARD_GLOBALS.contains(&owner) || outline.locals.iter().any(|local| local.name == owner)
    };
    if variable.is_some() && Class::anywhere(name).is_some_and(|field| !is_reachable(&field)) {
        return variable;
    }
    if !is_used_as_value(next) {
        return guesses::rule_called(name)
            .or(variable)
            .or_else(|| Class::anywhere(name));
    }
    Class::anywhere(name)
        .or_else(|| guesses::rule_called(name))
        .or(variable)
}
