//! What the declarations in `api` say about a name in a file.

use super::Subject;
use crate::api::primitives::{CLASSES, Class};
use crate::api::rules::{ALL_WORDS, RULES};
use crate::api::{Record, Signature, Type, Words};
use crate::source::outline::{Function, LocalKind, Path, Step};

pub enum Rule<'a> {
    Takes(Type),
    /// The record has no setting of this name.
    Missing(&'a str, &'static Record),
    /// It depends on how the file runs.
    Unknown,
}

/// Follows these steps from `rules`.
pub fn rule(steps: &[Step]) -> Rule<'_> {
    let mut takes = Type::Record(&RULES);
    for step in steps {
        takes = match (takes.table(), step) {
            (Some(Type::Record(record)), Step::Field(name)) => match record.field(name) {
                Some(field) => field.takes,
                None => return Rule::Missing(name, record),
            },
            (Some(Type::Named(record, _)), Step::Field(_) | Step::Index) => Type::Record(record),
            _ => return Rule::Unknown,
        };
    }
    Rule::Takes(takes)
}

/// For a function that is given to a rule: the rule's last name, and what it is asked.
pub fn signature(function: &Function) -> Option<(&str, &'static Signature)> {
    let steps = function.rule.as_deref()?;
    match rule(steps) {
        Rule::Takes(takes) => Some((steps.last()?.field()?, takes.signature()?)),
        Rule::Missing(..) | Rule::Unknown => None,
    }
}

/// For a parameter of a rule's function: its declared name and type.
pub fn parameter(subject: &Subject, path: &Path) -> Option<(&'static str, &'static str)> {
    let local = subject.outline.local(path)?;
    let LocalKind::Parameter { position } = local.kind else {
        return None;
    };
    if local.is_reassigned {
        return None;
    }
    let (_, signature) = signature(&subject.outline.functions[local.function?])?;
    signature.parameters.get(position).copied()
}

/// The primitive that a path starts at.
pub fn class(subject: &Subject, path: &Path) -> Option<&'static Class> {
    let mut classes = CLASSES.iter().copied();
    if path.is_global() {
        let class = classes.find(|class| class.is_global && class.variable == path.name)?;
        let is_replaced =
            (subject.files.own()).any(|file| file.outline().assigned.contains(&path.name));
        return (!is_replaced).then_some(class);
    }
    let (_, kind) = parameter(subject, path)?;
    classes.find(|class| class.name == kind)
}

/// The words of a type such as `Direction?`.
pub fn words(kind: &str) -> Option<&'static Words> {
    let alias = kind.trim_end_matches('?');
    ALL_WORDS.iter().copied().find(|words| words.alias == alias)
}
