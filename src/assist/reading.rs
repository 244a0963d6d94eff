//! The tokens of a text, and which bracket or block each one is in.

use std::cell::Cell;

use crate::source::tokens::{Code, Kind, Token};

/// In tokens. No question looks further, so that a huge file is still quick to type in.
pub const FARTHEST_LOOK: usize = 300;
const DEEPEST_QUESTION: usize = 24;

pub struct Reading<'a> {
    pub text: &'a str,
    pub code: Code<'a>,
    /// For each token, and for the end: the innermost opener before it that is still open.
    openers: Vec<Option<usize>>,
    depth: Cell<usize>,
}

/// What ends the bracket or the block that this token starts.
pub fn closer_of(opener: &str) -> Option<&'static str> {
    match opener {
        "(" => Some(")"),
        "{" => Some("}"),
        "[" => Some("]"),
        "function" | "if" | "do" => Some("end"),
        "repeat" => Some("until"),
        _ => None,
    }
}

impl<'a> Reading<'a> {
    pub fn of(text: &'a str) -> Self {
        let code = Code::of(text);
        let mut openers = Vec::new();
        let mut open: Vec<usize> = Vec::new();
        for (index, token) in code.0.iter().enumerate() {
            if matches!(token.text, "end" | "until") {
                // A bracket that is left open ends with its block.
                while open
                    .pop_if(|last| code.at(*last).kind == Kind::Symbol)
                    .is_some()
                {}
            }
            openers.push(open.last().copied());
            open.pop_if(|last| closer_of(code.at(*last).text) == Some(token.text));
            if closer_of(token.text).is_some() {
                open.push(index);
            }
        }
        openers.push(open.last().copied());
        Self {
            text,
            code,
            openers,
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
        self.code.0.partition_point(|token| token.end() <= place)
    }

    /// For a closing bracket or an `end`, this is the one that it closes.
    pub fn opener(&self, index: usize) -> Option<usize> {
        *self.openers.get(index)?
    }

    /// Innermost first.
    pub fn openers(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.opener(index), |&opener| self.opener(opener))
    }

    pub fn opener_if(&self, index: usize, bracket: &str) -> Option<usize> {
        self.opener(index)
            .filter(|&opener| self.at(opener).text == bracket)
    }

    /// The `function` tokens that it is inside, innermost first.
    pub fn functions_around(&self, index: usize) -> impl Iterator<Item = usize> {
        let near = self.openers(index).take(DEEPEST_QUESTION);
        near.filter(|&opener| self.at(opener).text == "function")
    }

    /// The first token with this text, from `start` on.
    pub fn next_with(&self, text: &str, start: usize) -> Option<usize> {
        let end = self.code.0.len().min(start + FARTHEST_LOOK);
        (start..end).find(|&index| self.at(index).text == text)
    }

    /// The last token of the chain, such as `game:add_food("plum")`, that starts with this name.
    pub fn end_of_chain(&self, start: usize) -> usize {
        let mut last = start;
        while last < start + FARTHEST_LOOK {
            last = match self.at(last + 1).text {
                "." | ":" => last + 2,
                "(" | "[" => self.closer(last + 1).unwrap_or(last + FARTHEST_LOOK),
                _ => break,
            };
        }
        last
    }

    fn closer(&self, opener: usize) -> Option<usize> {
        let closer = closer_of(self.at(opener).text)?;
        let closes =
            |&index: &usize| self.at(index).text == closer && self.opener(index) == Some(opener);
        (opener..opener + FARTHEST_LOOK).find(closes)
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
