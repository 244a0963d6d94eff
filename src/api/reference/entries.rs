//! Each rule, field and method with its doc, its facts and its example, for the page and for Help.

use crate::api::primitives::{CLASSES, Class, Method, Property};
use crate::api::rules::{RIVAL, RULES, SNAKE};
use crate::api::{DefaultValue, Field, Record, Type};
use crate::language::{Message, message};

/// One rule, field or method as the reference shows it.
pub struct ReferenceEntry {
    /// The name as a script writes it.
    pub name: String,
    pub doc: Message,
    /// What it takes or gives, in sentences.
    pub facts: Message,
    pub example: &'static str,
}

pub fn entries() -> Vec<ReferenceEntry> {
    let rules = RULES.fields.iter().flat_map(rule_entries);
    let members = CLASSES.iter().flat_map(|class| class_entries(class));
    rules.chain(members).collect()
}

pub(super) fn class_entries(class: &Class) -> Vec<ReferenceEntry> {
    let fields = class
        .fields
        .iter()
        .map(|field| property_entry(class, field));
    let methods = class
        .methods
        .iter()
        .map(|method| method_entry(class, method));
    fields.chain(methods).collect()
}

/// A rule, then the settings inside it.
pub(super) fn rule_entries(rule: &Field) -> Vec<ReferenceEntry> {
    let mut entries = vec![field_entry("rules", rule)];
    let (parent, record) = match rule.takes.table() {
        Some(Type::Record(record)) => (format!("rules.{}", rule.name), record),
        Some(Type::Named(record, _)) => (format!("rules.{}.NAME", rule.name), record),
        _ => return entries,
    };
    let own_fields = record
        .fields
        .iter()
        .filter(|field| !is_borrowed(record, field));
    entries.extend(own_fields.map(|field| field_entry(&parent, field)));
    entries
}

/// A rival has all the settings of `rules.snake`, which the page has shown already.
fn is_borrowed(record: &Record, field: &Field) -> bool {
    let is_same = |original: &Field| original.example == field.example;
    record.class == RIVAL.class && SNAKE.fields.iter().any(is_same)
}

fn field_entry(parent: &str, field: &Field) -> ReferenceEntry {
    let mut facts = message!("help-takes", values = in_words(&field.takes));
    let default = match field.preset {
        DefaultValue::Entry(name) => Some(format!("{{ {name} = {{}} }}")),
        preset => preset.written(),
    };
    if let Some(value) = default {
        facts = facts.then(message!("help-default", value));
    }
    ReferenceEntry {
        name: format!("{parent}.{}", field.name),
        doc: field.doc.into(),
        facts,
        example: field.example,
    }
}

fn property_entry(class: &Class, property: &Property) -> ReferenceEntry {
    let facts = if property.can_be_set {
        message!("help-can-be-set")
    } else {
        Message::default()
    };
    ReferenceEntry {
        name: class.spelled(property.name),
        doc: property.doc.into(),
        facts,
        example: property.example,
    }
}

fn method_entry(class: &Class, method: &Method) -> ReferenceEntry {
    let optional: Vec<String> = method
        .parameters
        .iter()
        .filter(|(_, kind)| kind.ends_with('?'))
        .map(|(name, _)| format!("`{name}`"))
        .collect();
    let facts = if optional.is_empty() {
        Message::default()
    } else {
        message!("help-optional", parameters = Message::all_of(optional))
    };
    ReferenceEntry {
        name: class.spelled(method.name),
        doc: method.doc.into(),
        facts,
        example: method.example,
    }
}

fn in_words(takes: &Type) -> Message {
    match takes {
        Type::Flag => Message::one_of(["`true`", "`false`"]),
        Type::Text | Type::Map => message!("help-value-text"),
        Type::Symbol => message!("help-value-symbol"),
        Type::Color => message!("help-value-color"),
        Type::Stripes => message!("help-value-colors"),
        Type::Image => message!("help-value-image"),
        Type::Music => message!("help-value-music"),
        Type::Key => message!("help-value-key"),
        Type::Keys => message!("help-value-keys"),
        Type::Whole(lowest @ 0.., _) => message!("help-value-whole-from", lowest),
        Type::Whole(..) => message!("help-value-whole"),
        Type::Number(lowest, _) => message!("help-value-number-from", lowest = lowest.to_string()),
        Type::Word(words) => {
            Message::one_of(words.words.iter().map(|word| format!("`\"{word}\"`")))
        }
        Type::Record(_) | Type::ByScore => message!("help-value-table"),
        Type::Named(..) => message!("help-value-named"),
        Type::Function(signature) => format!("`function({})`", signature.names()).into(),
        Type::Either(choices) => (choices.iter().map(in_words))
            .reduce(|first, second| message!("help-value-either", first, second))
            .unwrap_or_default(),
    }
}
