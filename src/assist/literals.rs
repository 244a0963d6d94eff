//! Finds the values that can be changed without typing: numbers, colours, words from a list,
//! images and maps.

use std::ops::Range;

use super::choices::{self, WordChoice};
use super::declared::{Declaration, DeclaredType, NameKind};
use super::dial::Dial;
use super::drawings::{self, DrawingKind};
use super::resolver::Resolver;
use crate::api::{Type, Words};
use crate::game::{Color, Jingle};
use crate::language::Message;
use crate::source::tokens::TokenKind;

static SOUNDS: Words = Words {
    alias: "Sound",
    words: Jingle::WORDS,
};

/// A value in the code that can be changed with the pointer, such as a number, a colour or a map.
#[derive(Clone, Debug)]
pub struct Literal {
    /// The bytes of the value, with its minus sign or its quotes.
    pub place: Range<usize>,
    pub takes: LiteralKind,
    /// The documentation of the rule that the value is given to, if that is known.
    pub doc: Message,
}

/// The kind of a [`Literal`], which decides the control that edits it.
#[derive(Clone, Debug)]
pub enum LiteralKind {
    Number(Dial),
    /// The colour is `None` while what is written is not a colour.
    Color(Option<Color>),
    Word(&'static Words),
    Flag,
    /// An emoji or a picture's name.
    Image,
    Drawing(DrawingKind),
}

impl Literal {
    /// Returns the values that a list offers for this literal, each as it would be written.
    pub fn choices(&self) -> Vec<WordChoice> {
        match self.takes {
            LiteralKind::Word(words) => {
                let quoted = |choice: WordChoice| WordChoice {
                    word: format!("\"{}\"", choice.word),
                    ..choice
                };
                choices::of_words(words, &self.doc)
                    .into_iter()
                    .map(quoted)
                    .collect()
            }
            LiteralKind::Flag => Vec::from(["true", "false"].map(|word| WordChoice {
                word: word.into(),
                meaning: String::new(),
            })),
            LiteralKind::Number(_)
            | LiteralKind::Color(_)
            | LiteralKind::Image
            | LiteralKind::Drawing(_) => Vec::new(),
        }
    }

    /// Returns a value as it must be written here. In `x-5`, a second minus would start a comment.
    pub fn fitted(&self, text: &str, value: String) -> String {
        if value.starts_with('-') && text[..self.place.start].ends_with('-') {
            format!(" {value}")
        } else {
            value
        }
    }
}

/// Returns the values that can be changed with the pointer, in the order of the text.
pub fn literals(text: &str) -> Vec<Literal> {
    let resolver = Resolver::of(text);
    let literal = |index| match resolver.at(index) {
        token if token.kind == TokenKind::Number => number(&resolver, index),
        token if token.kind == TokenKind::Text && !token.text.starts_with('[') => {
            word(&resolver, index)
        }
        token if token.kind == TokenKind::Text => Some(Literal {
            place: token.start..token.end(),
            takes: LiteralKind::Drawing(drawings::kind_at(&resolver, index)?),
            doc: Message::default(),
        }),
        token if matches!(token.text, "true" | "false") => flag(&resolver, index),
        _ => None,
    };
    (0..resolver.code.tokens.len())
        .filter_map(literal)
        .collect()
}

/// What these tokens are meant to be, unless they are only a part of the value.
fn wanted(resolver: &Resolver, first: usize, last: usize) -> Option<Declaration> {
    let next = resolver.at(last + 1);
    let ends_value =
        next.kind != TokenKind::Symbol || matches!(next.text, "" | "," | ";" | ")" | "}");
    if !ends_value {
        return None;
    }
    resolver.wanted(first)
}

fn number(resolver: &Resolver, index: usize) -> Option<Literal> {
    let token = resolver.at(index);
    let sign = resolver.code.before(index, 1);
    let is_negative = sign.text == "-"
        && sign.end() == token.start
        && !resolver.code.before(index, 2).ends_value();
    let first = index - usize::from(is_negative);
    let place = resolver.at(first).start..token.end();
    let wanted = wanted(resolver, first, index);
    let range = wanted.and_then(Declaration::value).and_then(|takes| {
        let mut choices = takes.choices().iter().copied();
        choices.find(|choice| matches!(choice, Type::Whole(..) | Type::Number(..)))
    });
    let mut dial = Dial::of(&resolver.text[place.clone()], range)?;
    if matches!(sign.text, "/" | "//" | "%") {
        dial.keep_from_zero();
    }
    Some(Literal {
        place,
        takes: LiteralKind::Number(dial),
        doc: wanted.map(Declaration::meaning).unwrap_or_default(),
    })
}

fn word(resolver: &Resolver, index: usize) -> Option<Literal> {
    let token = resolver.at(index);
    let written = token.unquoted();
    let wanted = wanted(resolver, index, index);
    let takes = match wanted.map(|wanted| wanted.holds) {
        Some(DeclaredType::Value(takes)) if matches!(takes.choices()[0], Type::Color) => {
            LiteralKind::Color(Color::parse(written))
        }
        Some(DeclaredType::Value(Type::Image)) if !written.contains("\\n") => LiteralKind::Image,
        Some(DeclaredType::Value(takes)) => {
            LiteralKind::Word(takes.words().filter(|own| own.words.len() > 1)?)
        }
        Some(DeclaredType::NameOf(NameKind::Sound)) if SOUNDS.words.contains(&written) => {
            LiteralKind::Word(&SOUNDS)
        }
        // "bad" and "100" are colours only to the parser.
        None if !written.chars().all(|letter| letter.is_ascii_hexdigit()) => {
            LiteralKind::Color(Some(Color::parse(written)?))
        }
        _ => return None,
    };
    Some(Literal {
        place: token.start..token.end(),
        takes,
        doc: wanted.map(Declaration::meaning).unwrap_or_default(),
    })
}

/// Finds a `true` or `false` that is given to something. `while true do` is no switch.
fn flag(resolver: &Resolver, index: usize) -> Option<Literal> {
    let token = resolver.at(index);
    let wanted = wanted(resolver, index, index);
    (wanted.is_some() || resolver.before(index, 1) == "=").then(|| Literal {
        place: token.start..token.end(),
        takes: LiteralKind::Flag,
        doc: wanted.map(Declaration::meaning).unwrap_or_default(),
    })
}
