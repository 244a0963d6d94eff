//! The reference for people: a table for each group of names, then each name with its example.

use crate::api::goals::{GAME_IN_GOALS, GOAL, GOAL_DOC, GOAL_FIELDS, event_doc};
use crate::api::play::PLAY;
use crate::api::primitives::{CLASSES, Class, Method, Property};
use crate::api::rules::{RIVAL, RULES, SNAKE};
use crate::api::{DefaultValue, Field, Record, Type};
use crate::game::EventKind;
use crate::text::listed;

const OPENING: &str = include_str!("opening.md");
const CORNER_CASES: &str = include_str!("corner_cases.md");

/// The three kinds of rule.
#[derive(Clone, Copy, PartialEq)]
enum Group {
    Settings,
    Questions,
    Events,
}

impl Group {
    fn of(rule: &Field) -> Self {
        match rule.takes.signature() {
            None => Self::Settings,
            Some(signature) if signature.answer.is_some() => Self::Questions,
            Some(_) => Self::Events,
        }
    }

    fn opening(self) -> &'static str {
        match self {
            Self::Settings => "## Settings\n\nGive a setting a value with `=`.\n",
            Self::Questions => {
                "## Questions\n\nThe game asks your function a question, and uses what you return. \
                 Return nothing, and the answer stays as it was.\n"
            }
            Self::Events => "## Events\n\nThe game runs your function when something happens.\n",
        }
    }
}

/// One rule, field or method as the reference page shows it.
pub struct ReferenceEntry {
    /// The name as a script writes it.
    pub name: String,
    pub doc: &'static str,
    /// What it takes or gives, in sentences.
    pub facts: String,
    pub example: &'static str,
}

pub fn entries() -> Vec<ReferenceEntry> {
    let rules = RULES.fields.iter().flat_map(rule_entries);
    let members = CLASSES.iter().flat_map(|class| class_entries(class));
    rules.chain(members).collect()
}

fn class_entries(class: &Class) -> Vec<ReferenceEntry> {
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

/// The text of `docs/reference.md`.
pub fn page() -> String {
    let mut parts = vec![OPENING.to_owned()];
    for group in [Group::Settings, Group::Questions, Group::Events] {
        let rules = RULES.fields.iter().filter(|rule| Group::of(rule) == group);
        let entries: Vec<ReferenceEntry> = rules.flat_map(rule_entries).collect();
        parts.push(section(group.opening(), &entries));
    }
    parts.extend(CLASSES.iter().map(|class| class_section(class)));
    parts.push(goals_section());
    parts.push(class_section(&PLAY));
    parts.push(events_section());
    parts.push(CORNER_CASES.to_owned());
    parts.join("\n")
}

fn class_section(class: &Class) -> String {
    let opening = format!("## {}\n\n{}\n", class.variable, class.doc);
    section(&opening, &class_entries(class))
}

fn events_section() -> String {
    let mut section = "## Events in a goal\n\n\
        `game.events` lists these, and `play:count` counts them. What the goal itself puts on the \
        board or adds to the score is no event.\n\n| `kind` | What happened |\n|---|---|\n"
        .to_owned();
    for &kind in EventKind::ALL {
        section += &format!("| `\"{}\"` | {} |\n", kind.word(), event_doc(kind));
    }
    section
}

fn goals_section() -> String {
    let entry = |name: String, property: &Property| ReferenceEntry {
        name,
        doc: property.doc,
        facts: String::new(),
        example: property.example,
    };
    let fields = (GOAL_FIELDS.iter()).map(|field| entry(field.name.to_owned(), field));
    let records = (GAME_IN_GOALS.iter()).map(|field| entry(format!("game.{}", field.name), field));
    let opening = format!(
        "## Goals\n\nThese are for a [`goals.lua`](marking.md#write-your-own-goals). \
         `{GOAL} {{ … }}`: {GOAL_DOC}\n"
    );
    section(&opening, &fields.chain(records).collect::<Vec<_>>())
}

fn section(opening: &str, entries: &[ReferenceEntry]) -> String {
    let mut section = format!("{opening}\n| Name | In short |\n|---|---|\n");
    for ReferenceEntry { name, doc, .. } in entries {
        section += &format!(
            "| [`{name}`](#{}) | {} |\n",
            anchor(name),
            first_sentence(doc)
        );
    }
    for entry in entries {
        section += &format!("\n### `{}`\n\n{}\n\n", entry.name, entry.doc);
        if !entry.facts.is_empty() {
            section += &format!("{}\n\n", entry.facts);
        }
        section += &format!("```lua\n{}\n```\n", entry.example.trim_end());
    }
    section
}

/// What Markdown viewers call the place of a heading.
fn anchor(heading: &str) -> String {
    let mut anchor = heading.to_lowercase().replace(' ', "-");
    anchor.retain(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'));
    anchor
}

pub fn first_sentence(doc: &str) -> &str {
    let ends = [". ", "? "].into_iter().filter_map(|end| doc.find(end));
    ends.min().map_or(doc, |end| &doc[..=end])
}

/// A rule, then the settings inside it.
fn rule_entries(rule: &Field) -> Vec<ReferenceEntry> {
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
    let mut facts = format!("Takes {}.", in_words(&field.takes));
    let default = match field.preset {
        DefaultValue::Entry(name) => Some(format!("{{ {name} = {{}} }}")),
        preset => preset.written(),
    };
    if let Some(default) = default {
        facts += &format!(" It starts as `{default}`.");
    }
    ReferenceEntry {
        name: format!("{parent}.{}", field.name),
        doc: field.doc,
        facts,
        example: field.example,
    }
}

fn property_entry(class: &Class, property: &Property) -> ReferenceEntry {
    let facts = if property.can_be_set {
        "You can change it with `=`."
    } else {
        ""
    };
    ReferenceEntry {
        name: class.spelled(property.name),
        doc: property.doc,
        facts: facts.to_owned(),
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
        String::new()
    } else {
        format!("You can leave out {}.", listed(optional, "and"))
    };
    ReferenceEntry {
        name: class.spelled(method.name),
        doc: method.doc,
        facts,
        example: method.example,
    }
}

fn in_words(takes: &Type) -> String {
    match takes {
        Type::Flag => "`true` or `false`".into(),
        Type::Text | Type::Map => "text".into(),
        Type::Symbol => "one character".into(),
        Type::Color => "a colour".into(),
        Type::Stripes => "a list of colours".into(),
        Type::Image => "an image".into(),
        Type::Music => "notes".into(),
        Type::Key => "a key".into(),
        Type::Keys => "a table of names and keys".into(),
        Type::Whole(lowest @ 0.., _) => format!("a whole number from {lowest}"),
        Type::Whole(..) => "a whole number".into(),
        Type::Number(lowest, _) => format!("a number from {lowest}"),
        Type::Word(words) => listed(words.words.iter().map(|word| format!("`\"{word}\"`")), "or"),
        Type::Record(_) | Type::ByScore => "a table".into(),
        Type::Named(..) => "a table of names".into(),
        Type::Function(signature) => format!("`function({})`", signature.names()),
        Type::Either(choices) => choices
            .iter()
            .map(in_words)
            .collect::<Vec<_>>()
            .join("; or "),
    }
}
