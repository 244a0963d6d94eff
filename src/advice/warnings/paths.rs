//! Follows a path in a parsed file, such as `rules.snake.color` or `food.name`, to its declaration.

use super::CheckedFile;
use crate::api::primitives::{CLASSES, Class};
use crate::api::{Record, Signature, Type};
use crate::assist::{Declaration, DeclaredType};
use crate::source::outline::{Function, LocalKind, PathStep, VariablePath};

fn follow(start: Declaration, steps: &[PathStep]) -> Option<Declaration> {
    steps.iter().try_fold(start, |owner, step| match step {
        PathStep::Field(name) => owner.member(name),
        PathStep::Index => owner.item(),
        PathStep::Call | PathStep::Method(_) => None,
    })
}

/// Returns the rule that these steps lead to from `rules`.
pub fn rule(steps: &[PathStep]) -> Option<Declaration> {
    follow(Declaration::RULES, steps)
}

/// Returns the first name in these steps from `rules` that its record lacks, with that record.
pub fn unknown_setting(steps: &[PathStep]) -> Option<(&str, &'static Record)> {
    let mut owner = Declaration::RULES;
    for step in steps {
        if let (Some(Type::Record(record)), Some(name)) = (owner.table(), step.field())
            && record.field(name).is_none()
        {
            return Some((name, record));
        }
        owner = follow(owner, std::slice::from_ref(step))?;
    }
    None
}

/// Returns the last name and the signature of the rule that a function is given to.
pub fn signature(function: &Function) -> Option<(&str, &'static Signature)> {
    let steps = function.rule.as_deref()?;
    Some((steps.last()?.field()?, rule(steps)?.signature()?))
}

/// Returns what the variable at the start of a path holds, if the file cannot have changed that.
pub fn variable(checked: &CheckedFile, path: &VariablePath) -> Option<Declaration> {
    if path.is_global() {
        return global(checked, &path.name);
    }
    let local = checked.outline.local(path)?;
    let LocalKind::Parameter { position } = local.kind else {
        return None;
    };
    if local.is_reassigned {
        return None;
    }
    let (rule, signature) = signature(&checked.outline.functions[local.function?])?;
    Declaration::parameter(rule, signature, position)
}

fn global(checked: &CheckedFile, name: &str) -> Option<Declaration> {
    let class = (CLASSES.iter()).find(|class| class.is_global && class.variable == name)?;
    let is_replaced = (checked.files.own()).any(|file| file.outline().assigned.contains(name));
    (!is_replaced).then(|| Declaration::object(class))
}

/// Returns the class of the primitive that a path starts at, if there is no doubt about it.
pub fn class(checked: &CheckedFile, path: &VariablePath) -> Option<&'static Class> {
    match variable(checked, path)?.holds {
        DeclaredType::Object(class) => Some(class),
        _ => None,
    }
}

/// Returns what a rule, a parameter or a field of a primitive holds.
pub fn declaration(checked: &CheckedFile, path: &VariablePath) -> Option<Declaration> {
    match &path.steps[..] {
        steps if path.starts_at_global("rules") => rule(steps),
        [] if !path.is_global() => variable(checked, path),
        [PathStep::Field(name)] => Declaration::object(class(checked, path)?).member(name),
        _ => None,
    }
}
