//! The reference for people: a table for each group of names, then each name with its example.
//! The page is in English, whatever the user's language.

use super::entries::{ReferenceEntry, class_entries, rule_entries};
use super::sentences::first_sentence;
use crate::api::Field;
use crate::api::goals::{GAME_IN_GOALS, GOAL, GOAL_DOC, GOAL_FIELDS, event_doc};
use crate::api::play::PLAY;
use crate::api::primitives::{CLASSES, Class, Property};
use crate::api::rules::RULES;
use crate::game::EventKind;
use crate::language::Message;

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
    let doc = Message::from(class.doc).in_english();
    let opening = format!("## {}\n\n{doc}\n", class.variable);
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
        doc: property.doc.into(),
        facts: Message::default(),
        example: property.example,
    };
    let fields = (GOAL_FIELDS.iter()).map(|field| entry(field.name.to_owned(), field));
    let records = (GAME_IN_GOALS.iter()).map(|field| entry(format!("game.{}", field.name), field));
    let doc = Message::from(GOAL_DOC).in_english();
    let opening = format!(
        "## Goals\n\nThese are for a [`goals.lua`](marking.md#write-your-own-goals). \
         `{GOAL} {{ … }}`: {doc}\n"
    );
    section(&opening, &fields.chain(records).collect::<Vec<_>>())
}

fn section(opening: &str, entries: &[ReferenceEntry]) -> String {
    let mut section = format!("{opening}\n| Name | In short |\n|---|---|\n");
    for ReferenceEntry { name, doc, .. } in entries {
        section += &format!(
            "| [`{name}`](#{}) | {} |\n",
            anchor(name),
            first_sentence(&doc.in_english())
        );
    }
    for entry in entries {
        section += &format!("\n### `{}`\n\n{}\n\n", entry.name, entry.doc.in_english());
        let facts = entry.facts.in_english();
        if !facts.is_empty() {
            section += &format!("{facts}\n\n");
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
