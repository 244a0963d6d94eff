//! Warnings about what a rule's function takes, and what it returns.

use std::collections::HashSet;

use super::{CheckedFile, LineWarning, paths};
use crate::advice::{Advice, guesses};
use crate::api::Signature;
use crate::api::rules::{DIRECTIONS, OUTCOMES};
use crate::assist::Declaration;
use crate::language::{Message, message};
use crate::source::outline::{Local, UseKind, Value, VariableUse};

/// `function rules.on_eat(food)` gets the snake under the name `food`.
pub fn wrong_parameters(checked: &CheckedFile) -> Option<LineWarning> {
    let outline = checked.outline;
    outline.functions.iter().find_map(|function| {
        let (rule, signature) = paths::signature(function)?;
        let mut parameters = function.parameters.iter().enumerate();
        let (_, &wrong) = parameters.find(|&(position, &local)| {
            is_misplaced(&outline.locals[local], position, signature)
        })?;
        let sentence = message!(
            "warning-wrong-parameter",
            rule,
            name = &outline.locals[wrong].name,
            parameters = signature.names()
        );
        Some(LineWarning::at(function.line, sentence))
    })
}

fn is_misplaced(parameter: &Local, position: usize, signature: &Signature) -> bool {
    let name = &*parameter.name;
    if !parameter.is_read || parameter.is_reassigned {
        return false;
    }
    let mut declared = signature.parameters.iter();
    match declared.position(|(declared_name, _)| *declared_name == name) {
        Some(right_position) => position != right_position,
        None if position >= signature.parameters.len() => {
            matches!(name, "snake" | "food" | "score")
        }
        // As in `function rules.speed(snake)`.
        None => name == "snake" && signature.parameters[position].1 != "Snake",
    }
}

/// Warns of a value that is written out after `return`, and that can have no effect.
pub fn wrong_answer(checked: &CheckedFile) -> Option<LineWarning> {
    checked.outline.returns.iter().find_map(|returned| {
        let (rule, signature) = paths::signature(&checked.outline.functions[returned.function?])?;
        let advice = match Declaration::answer(rule, signature) {
            None => answer_to_event(rule, &returned.value).map(Advice::from),
            Some(answer) => misspelt_answer(rule, answer, &returned.value),
        };
        Some(LineWarning::at(returned.line, advice?))
    })
}

fn answer_to_event(rule: &str, value: &Value) -> Option<Message> {
    let is_one_of = |words: &[&str]| matches!(value, Value::Text(word) if words.contains(&&**word));
    let is_unused = message!("warning-unused-answer", rule);
    let advice = match (rule, value) {
        (_, Value::Nil | Value::Path(_) | Value::Other | Value::Function) => return None,
        _ if is_one_of(DIRECTIONS.words) => message!("warning-how-to-turn"),
        _ if rule == "on_die" || is_one_of(OUTCOMES.words) => {
            message!("warning-how-to-save")
        }
        // Some people leave any function with `return true`.
        (_, Value::Flag) => return None,
        ("on_eat", Value::Number(_)) => message!("warning-how-to-score"),
        (_, Value::Text(_)) => message!("warning-how-to-say"),
        _ => return Some(is_unused),
    };
    Some(is_unused.then(advice))
}

fn misspelt_answer(rule: &str, answer: Declaration, value: &Value) -> Option<Advice> {
    let Value::Text(given) = value else {
        return None;
    };
    let words = answer.words()?.words;
    if words.contains(&&**given) {
        return None;
    }
    let guess = guesses::closest(given, words.iter().copied())?;
    Some(Advice::did_you_mean(given, guess).after(message!(
        "warning-misspelt-answer",
        rule,
        value = value.to_string()
    )))
}

/// Warns of a question that returns nothing, and does nothing else either.
pub fn missing_answer(checked: &CheckedFile) -> Option<LineWarning> {
    let outline = checked.outline;
    let returning = outline.returns.iter().map(|returned| returned.function);
    let acting = (outline.uses.iter())
        .filter(|used| has_effect(checked, used))
        .map(|used| used.function);
    let useful: HashSet<usize> = returning.chain(acting).flatten().collect();
    let mut functions = outline.functions.iter().enumerate();
    functions.find_map(|(position, function)| {
        let (rule, signature) = paths::signature(function)?;
        if signature.answer.is_none() || useful.contains(&position) {
            return None;
        }
        let sentence = message!("warning-no-answer", rule);
        Some(LineWarning::at(function.line, sentence))
    })
}

/// Whether this use may change anything outside its own function.
fn has_effect(checked: &CheckedFile, used: &VariableUse) -> bool {
    match used.role {
        UseKind::Called => !used.path.starts_at_global("math"),
        UseKind::Written { .. } if used.sets_variable() => {
            match checked.outline.local(&used.path) {
                Some(local) => local.function != used.function,
                None => true,
            }
        }
        UseKind::Written { .. } => true,
        UseKind::Read | UseKind::Tested => false,
    }
}
