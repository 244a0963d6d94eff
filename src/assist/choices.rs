//! The words that can go between quotes in a place, each with its meaning.

use super::declared::{Declaration, DeclaredType, NameKind};
use super::resolver::Resolver;
use crate::api::reference::sentences;
use crate::api::rules::{ALL_RECORDS, CREATURE, DIRECTIONS, FOOD, RULES, TILE};
use crate::api::{DefaultValue, Type, Words};
use crate::game::{Jingle, KeyCap, emoji};
use crate::language::{Message, tr};
use crate::source::builtin;
use crate::source::tokens::TokenKind;
use crate::text::{line_around, one_line};

/// A word that can be written between quotes in some place, with its meaning.
#[derive(Clone, Debug, PartialEq)]
pub struct WordChoice {
    pub word: String,
    /// The meaning has code between backticks. It is empty if the word says it all.
    pub meaning: String,
}

/// The texts of a game's other files, in which completion finds the names of foods and the like.
#[derive(Default)]
pub struct OtherFiles<'a> {
    pub texts: Vec<&'a str>,
}

impl WordChoice {
    fn new(word: &str, meaning: impl Into<String>) -> Self {
        Self {
            word: word.into(),
            meaning: meaning.into(),
        }
    }
}

pub fn for_place(
    wanted: Declaration,
    resolver: &Resolver,
    other_files: &OtherFiles,
) -> Vec<WordChoice> {
    let mut choices = match wanted.holds {
        DeclaredType::Value(takes) => (takes.choices().iter())
            .flat_map(|choice| of_type(choice, &wanted.meaning()))
            .collect(),
        DeclaredType::NameOf(named) => names_of(named, resolver, other_files),
        _ => Vec::new(),
    };
    let mut seen = std::collections::HashSet::new();
    choices.retain(|choice| seen.insert(choice.word.clone()));
    choices
}

fn of_type(takes: &Type, doc: &Message) -> Vec<WordChoice> {
    match takes {
        Type::Word(words) => of_words(words, doc),
        Type::Image => plain(&Vec::from_iter(emoji::names())),
        Type::Key => plain(KeyCap::WORDS),
        Type::Color => {
            let names = csscolorparser::NAMED_COLORS.keys();
            let mut names: Vec<&str> = names.map(|name| name.as_str()).collect();
            names.sort_unstable();
            plain(&names)
        }
        _ => Vec::new(),
    }
}

fn plain(words: &[&str]) -> Vec<WordChoice> {
    words.iter().map(|word| WordChoice::new(word, "")).collect()
}

/// A word's meaning is the sentence that starts with it, in the doc of any rule that takes it.
pub fn of_words(words: &Words, doc: &Message) -> Vec<WordChoice> {
    let fields = ALL_RECORDS.iter().flat_map(|record| record.fields);
    let takes_them = |takes: Type| takes.words().is_some_and(|own| own.alias == words.alias);
    let other_docs = fields
        .filter(|field| takes_them(field.takes))
        .map(|field| field.doc.to_string());
    let docs: Vec<String> = std::iter::once(doc.to_string()).chain(other_docs).collect();
    let choice = |word: &&str| {
        let quoted = format!("`\"{word}\"`");
        let mut sentences = docs.iter().flat_map(|doc| sentences(doc));
        let is_about_it =
            |sentence: &&str| sentence.contains(&quoted) && sentence.matches("`\"").count() == 1;
        WordChoice::new(word, sentences.find(is_about_it).unwrap_or_default())
    };
    words.words.iter().map(choice).collect()
}

fn names_of(named: NameKind, resolver: &Resolver, other_files: &OtherFiles) -> Vec<WordChoice> {
    let entries = |record| entries_of(Type::Named(record, ""), resolver, other_files);
    match named {
        NameKind::Food => entries(&FOOD),
        NameKind::Tile => entries(&TILE),
        NameKind::Creature => entries(&CREATURE),
        NameKind::Key => [
            entries_of(Type::Keys, resolver, other_files),
            plain(DIRECTIONS.words),
        ]
        .concat(),
        NameKind::Cause => [
            plain(&["wall", "self", "snake"]),
            entries(&TILE),
            entries(&CREATURE),
        ]
        .concat(),
        NameKind::Sound => plain(Jingle::WORDS),
        NameKind::Module => {
            let mut built_ins: Vec<_> = builtin::all().iter().collect();
            built_ins.sort_by_key(|script| script.kind != builtin::BuiltInKind::Mod);
            built_ins
                .iter()
                .map(|script| WordChoice::new(script.name, script.summary().to_string()))
                .collect()
        }
    }
}

/// Returns the names that the files have put in a table such as `rules.foods`, each with its line.
pub fn entries_of(table: Type, resolver: &Resolver, other_files: &OtherFiles) -> Vec<WordChoice> {
    let mut entries = written_entries(table, resolver);
    for text in &other_files.texts {
        entries.extend(written_entries(table, &Resolver::of(text)));
    }
    for rule in RULES.fields {
        if let DefaultValue::Entry(name) = rule.preset
            && is_same_table(rule.takes, table)
        {
            entries.push(WordChoice::new(name, tr!("doc-default-entry")));
        }
    }
    entries
}

fn written_entries(table: Type, resolver: &Resolver) -> Vec<WordChoice> {
    let is_entry = |&index: &usize| {
        resolver.at(index).kind == TokenKind::Name
            && resolver.at(index + 1).text == "="
            && (resolver.owner(index).and_then(Declaration::table))
                .is_some_and(|owner| is_same_table(owner, table))
    };
    let entry = |index| {
        let token = resolver.at(index);
        let rest_of_line = &resolver.text[token.start..line_around(resolver.text, token.start).end];
        let definition = one_line(rest_of_line.trim_end_matches(','), 120);
        WordChoice::new(token.text, format!("`{definition}`"))
    };
    let entries = (0..resolver.code.tokens.len()).filter(is_entry);
    entries.take(crate::limits::ENTRIES).map(entry).collect()
}

fn is_same_table(one: Type, other: Type) -> bool {
    match (one, other) {
        (Type::Named(one, _), Type::Named(other, _)) => one.class == other.class,
        (Type::Keys, Type::Keys) => true,
        _ => false,
    }
}
