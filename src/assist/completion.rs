//! What could be typed at the cursor.

use std::fmt::Display;
use std::ops::Range;

use super::choices::{self, OtherFiles, WordChoice};
use super::declared::Declaration;
use super::editing::{INDENT, indent_of_line};
use super::emoji_names::NamedEmoji;
use super::resolver::Resolver;
use crate::api::primitives::{CLASSES, Class};
use crate::api::{Field, Type};
use crate::game::Color;
use crate::language::Language;
use crate::source::tokens::{KEYWORDS, Token, TokenKind, tokens};
use crate::text::line_around;

/// A name on its own may be a new one, so it is not guessed at from fewer letters than this.
const MIN_VARIABLE_PREFIX: usize = 2;

/// The suggestions for the word at the cursor, and the text that they would replace.
#[derive(Debug)]
pub struct Completion {
    /// The bytes that a suggestion takes the place of.
    pub place: Range<usize>,
    /// There is at least one suggestion, and the best comes first.
    pub suggestions: Vec<Suggestion>,
    /// Whether a part of a word has been typed that only a suggestion can finish.
    pub is_sure: bool,
}

/// One word that completion offers, with what is inserted along with it.
#[derive(Debug)]
pub struct Suggestion {
    pub word: String,
    /// The text that is shown after the word, such as the brackets of a method.
    pub detail: String,
    /// The meaning has code between backticks.
    pub meaning: String,
    pub color: Option<Color>,
    /// What goes in after the word, and then what goes in after the cursor.
    pub ending: String,
    pub after_cursor: String,
}

impl Completion {
    fn of(suggestions: Vec<Suggestion>, typed: &str, place: Range<usize>) -> Option<Self> {
        (!suggestions.is_empty()).then_some(Self {
            place,
            suggestions,
            is_sure: !typed.is_empty(),
        })
    }
}

impl Suggestion {
    fn new(word: &str, meaning: impl Display) -> Self {
        Self {
            word: word.into(),
            detail: String::new(),
            meaning: meaning.to_string(),
            color: None,
            ending: String::new(),
            after_cursor: String::new(),
        }
    }
}

/// Returns what could be typed at the cursor, or `None` if there is nothing to add, as for a word
/// that is already whole.
pub fn complete(text: &str, cursor: usize, other_files: &OtherFiles) -> Option<Completion> {
    let resolver = Resolver::of(text);
    let token = tokens(text)
        .take_while(|token| token.start < cursor)
        .last()?;
    let is_inside = cursor < token.end() || cursor == token.end() && token.kind != TokenKind::Text;
    match token.kind {
        TokenKind::Comment | TokenKind::Number if is_inside => None,
        TokenKind::Text | TokenKind::OpenText if is_inside => {
            in_quotes(&resolver, token, cursor, other_files)
        }
        TokenKind::Name | TokenKind::Keyword if is_inside => {
            in_code(&resolver, token.start..token.end(), cursor, other_files)
        }
        _ if matches!(token.text, "." | ":") && cursor != token.end() => None,
        _ => in_code(&resolver, cursor..cursor, cursor, other_files),
    }
}

fn in_quotes(
    resolver: &Resolver,
    token: Token,
    cursor: usize,
    other_files: &OtherFiles,
) -> Option<Completion> {
    let quote = token.text.chars().next().filter(|first| *first != '[')?;
    let wanted = resolver.wanted(resolver.index_from(token.start))?;
    // While the closing quote is missing, the token runs on into the rest of the line.
    let rest = resolver.text[cursor..].trim_start_matches(char::is_alphanumeric);
    let end = resolver.text.len() - rest.len() + usize::from(rest.starts_with(quote));
    let is_color = |takes: Type| matches!(takes.choices()[0], Type::Color);
    let wants_color = wanted.value().is_some_and(is_color);
    let doc = wanted.meaning().to_string();
    let suggestion = |choice: WordChoice| {
        let meaning = if choice.meaning.is_empty() {
            &doc
        } else {
            &choice.meaning
        };
        let color = if wants_color {
            Color::parse(&choice.word)
        } else {
            None
        };
        Suggestion {
            color,
            ending: quote.into(),
            ..Suggestion::new(&choice.word, meaning)
        }
    };
    let typed = &resolver.text[token.start + 1..cursor];
    let place = token.start + 1..end;
    if matches!(wanted.value(), Some(Type::Image)) {
        return Completion::of(images(typed, &doc, quote)?, typed, place);
    }
    let choices = choices::for_place(wanted, resolver, other_files);
    narrowed(choices.into_iter().map(suggestion).collect(), typed, place)
}

/// Suggests the English names that fit, and then the emoji whose names in the user's language do.
/// A script cannot use such a name, so the emoji itself is what goes in.
fn images(typed: &str, doc: &str, quote: char) -> Option<Vec<Suggestion>> {
    let language = Language::current();
    let suggestion = |word: &str, named: NamedEmoji| Suggestion {
        detail: (named.translated_name()).map_or(String::new(), |name| format!(" {name}")),
        ending: quote.into(),
        ..Suggestion::new(word, doc)
    };
    let in_english = NamedEmoji::all(language)
        .flat_map(|named| (named.english_names()).map(move |name| suggestion(name, named)));
    let mut suggestions = fitting(in_english.collect(), typed)?;
    if !typed.trim().is_empty() {
        let found = NamedEmoji::search(typed, language).into_iter();
        let translated = found.filter(|named| named.fits_in_translation(typed));
        suggestions.extend(translated.map(|named| suggestion(named.emoji, named)));
    }
    Some(suggestions)
}

fn in_code(
    resolver: &Resolver,
    word: Range<usize>,
    cursor: usize,
    other_files: &OtherFiles,
) -> Option<Completion> {
    let index = resolver.index_from(word.start);
    let typed = &resolver.text[word.start..cursor];
    let follows_owner = matches!(resolver.before(index, 1), "." | ":");
    if !follows_owner && KEYWORDS.contains(&typed) {
        return None;
    }
    let owner = resolver.owner(index);
    let members = owner.map_or(Vec::new(), |owner| {
        members(resolver, owner, &word, other_files)
    });
    if follows_owner {
        return narrowed(members, typed, word);
    }
    if !members.is_empty() {
        if typed.is_empty() {
            return None;
        }
        return narrowed(members, typed, word);
    }
    let completion = narrowed(variables(resolver, index, typed), typed, word)?;
    Some(Completion {
        is_sure: false,
        ..completion
    })
}

fn members(
    resolver: &Resolver,
    owner: Declaration,
    word: &Range<usize>,
    other_files: &OtherFiles,
) -> Vec<Suggestion> {
    let index = resolver.index_from(word.start);
    let rest_of_line = resolver.text[word.end..line_around(resolver.text, word.end).end].trim();
    match (
        owner.likely_class(),
        owner.table(),
        resolver.before(index, 1),
    ) {
        (Some(class), _, ":") => methods(class, rest_of_line),
        (Some(class), _, ".") => (class.fields.iter())
            .map(|field| Suggestion::new(field.name, field.doc))
            .collect(),
        (_, _, ":") => Vec::new(),
        (_, Some(Type::Record(record)), _) if is_in_heading(resolver, index) => {
            let may_lead_to_function =
                |field: &&Field| field.takes.signature().is_some() || field.takes.table().is_some();
            let indent = indent_of_line(resolver.text, word.start);
            let fields = record.fields.iter().filter(may_lead_to_function);
            fields
                .map(|field| heading(field, indent, rest_of_line))
                .collect()
        }
        (_, Some(Type::Record(record)), sign) => {
            let needs_equals = sign != "." && !rest_of_line.starts_with('=');
            let setting = |field: &Field| Suggestion {
                ending: if needs_equals { " = " } else { "" }.into(),
                ..Suggestion::new(field.name, field.doc)
            };
            record.fields.iter().map(setting).collect()
        }
        (_, Some(table), ".") => {
            let entries = choices::entries_of(table, resolver, other_files).into_iter();
            entries
                .map(|entry| Suggestion::new(&entry.word, &entry.meaning))
                .collect()
        }
        _ => Vec::new(),
    }
}

fn methods(class: &Class, rest_of_line: &str) -> Vec<Suggestion> {
    let mut suggestions = Vec::new();
    for method in class.methods {
        let names: Vec<&str> = method.parameters.iter().map(|(name, _)| *name).collect();
        let (ending, after_cursor) = match names[..] {
            _ if rest_of_line.starts_with('(') => ("", ""),
            [] => ("()", ""),
            _ => ("(", ")"),
        };
        suggestions.push(Suggestion {
            detail: format!("({})", names.join(", ")),
            ending: ending.into(),
            after_cursor: after_cursor.into(),
            ..Suggestion::new(method.name, method.doc)
        });
    }
    suggestions
}

/// Whether the token is in the name that follows `function`.
fn is_in_heading(resolver: &Resolver, index: usize) -> bool {
    let mut start = index;
    while resolver.before(start, 1) == "." && start >= 2 {
        start -= 2;
    }
    resolver.before(start, 1) == "function"
}

/// Suggests a rule after `function`. A new function gets its brackets and its `end`.
fn heading(field: &Field, indent: &str, rest_of_line: &str) -> Suggestion {
    let mut suggestion = Suggestion::new(field.name, field.doc);
    if let Some(signature) = field.takes.signature() {
        suggestion.detail = format!("({})", signature.names());
        if rest_of_line.is_empty() {
            suggestion.ending = format!("{}\n{indent}{INDENT}", suggestion.detail);
            suggestion.after_cursor = format!("\n{indent}end");
        }
    }
    suggestion
}

/// Returns the game's own variables, and what the functions round the cursor are given.
fn variables(resolver: &Resolver, index: usize, typed: &str) -> Vec<Suggestion> {
    let is_new_name = matches!(resolver.before(index, 1), "local" | "for");
    let mentions = resolver
        .code
        .tokens
        .iter()
        .filter(|token| token.text == typed);
    if typed.len() < MIN_VARIABLE_PREFIX || is_new_name || mentions.count() > 1 {
        return Vec::new();
    }
    let parameters = (resolver.functions_around(index))
        .flat_map(|function| resolver.parameters(function))
        .filter(|&parameter| parameter != index)
        .map(|parameter| resolver.at(parameter).text);
    let globals = CLASSES.iter().filter(|class| class.is_global);
    let names = parameters
        .chain(["rules"])
        .chain(globals.map(|class| class.variable));
    let suggestion = |name| {
        let declared = resolver.variable(name, index);
        Suggestion::new(name, declared.map(Declaration::meaning).unwrap_or_default())
    };
    names.map(suggestion).collect()
}

fn narrowed(all: Vec<Suggestion>, typed: &str, place: Range<usize>) -> Option<Completion> {
    Completion::of(fitting(all, typed)?, typed, place)
}

/// Keeps the suggestions that start with what is typed, and then those with a later part that does.
/// Returns `None` if what is typed is already one of them.
fn fitting(mut suggestions: Vec<Suggestion>, typed: &str) -> Option<Vec<Suggestion>> {
    if suggestions
        .iter()
        .any(|suggestion| suggestion.word == typed)
    {
        return None;
    }
    let start = typed.to_lowercase();
    let later_part = format!("_{start}");
    let starts_right = |suggestion: &Suggestion| suggestion.word.to_lowercase().starts_with(&start);
    let mut seen = std::collections::HashSet::new();
    suggestions.retain(|suggestion| {
        let fits = starts_right(suggestion) || suggestion.word.contains(&later_part);
        fits && seen.insert(suggestion.word.clone())
    });
    suggestions.sort_by_key(|suggestion| !starts_right(suggestion));
    Some(suggestions)
}
