//! The tokens of a text, and which bracket or block each one is in.

use std::cell::Cell;

use crate::source::Code;
use crate::source::tokens::Token;

/// In tokens. No question looks further, so that a huge file is still quick to type in.
pub const FARTHEST_LOOK: usize = 300;
const DEEPEST_QUESTION: usize = 24;

pub struct Reading<'a> {
    pub text: &'a str,
    pub code: Code<'a>,
    depth: Cell<usize>,
}

impl<'a> Reading<'a> {
    pub fn of(text: &'a str) -> Self {
        Self {
            text,
            code: Code::of(text),
            depth: Cell::new(0),
        }
    }

    pub fn at(&self, index: usize) -> Token<'a> {
        self.code.at(index)
    }

    /// The text of a token before this one.
    pub fn before(&self, index: usize, by: usize) -> &'a str {
        self.code.before(index, by).text
    }

    /// The first token that ends after this byte.
    pub fn index_from(&self, place: usize) -> usize {
        self.code
            .tokens
            .partition_point(|token| token.end() <= place)
    }

    /// The `function` tokens that it is inside, innermost first.
    pub fn functions_around(&self, index: usize) -> impl Iterator<Item = usize> {
        let near = self.code.openers(index).take(DEEPEST_QUESTION);
        near.filter(|&opener| self.at(opener).text == "function")
    }

    /// The first token with this text, from `start` on.
    pub fn next_with(&self, text: &str, start: usize) -> Option<usize> {
        let end = self.code.tokens.len().min(start + FARTHEST_LOOK);
        (start..end).find(|&index| self.at(index).text == text)
    }

    /// The last token of the chain, such as `game:add_food("plum")`, that starts with this name.
    pub fn end_of_chain(&self, start: usize) -> usize {
        let mut last = start;
        while last < start + FARTHEST_LOOK {
            last = match self.at(last + 1).text {
                "." | ":" => last + 2,
                "(" | "[" => self.code.closer(last + 1).unwrap_or(last + FARTHEST_LOOK),
                _ => break,
            };
        }
        last
    }

    /// For questions that lead to further questions. One that leads too far has no answer.
    pub fn deeper<T>(&self, question: impl FnOnce() -> Option<T>) -> Option<T> {
        let depth = self.depth.get();
        if depth == DEEPEST_QUESTION {
            return None;
        }
        self.depth.set(depth + 1);
        let answer = question();
        self.depth.set(depth);
        answer
    }
}
