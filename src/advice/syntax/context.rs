//! A place in a line that Lua has refused, and the edits that can be made there.

use crate::advice::{Advice, Edit};
use crate::language::Message;
use crate::source::Code;
use crate::source::tokens::Token;

/// One token of a line that Lua has refused, with the tokens before and after it.
pub struct TokenContext<'a> {
    pub code: &'a Code<'a>,
    pub text: &'a str,
    pub index: usize,
    pub previous: Token<'a>,
    pub token: Token<'a>,
    pub next: Token<'a>,
}

impl<'a> TokenContext<'a> {
    pub fn at(code: &'a Code<'a>, text: &'a str, index: usize) -> Self {
        Self {
            code,
            text,
            index,
            previous: code.before(index, 1),
            token: code.at(index),
            next: code.at(index + 1),
        }
    }

    pub fn starts_line(&self) -> bool {
        self.code.starts_line(self.index)
    }

    pub fn ends_line(&self) -> bool {
        self.next.line != self.token.line
    }

    pub fn follows_value(&self) -> bool {
        !self.starts_line() && self.previous.ends_value()
    }

    /// Returns advice whose quick fix writes `new` in place of the token.
    pub fn replace(&self, new: &str, sentence: impl Into<Message>) -> Option<Advice> {
        Some(Advice::with_edit(
            sentence,
            Edit::replacing(self.token, new),
        ))
    }

    /// Returns advice whose quick fix writes `new` in place of `length` bytes, from the token's
    /// start.
    pub fn replace_bytes(&self, length: usize, new: &str, sentence: Message) -> Option<Advice> {
        let start = self.token.start;
        Some(Advice::with_edit(
            sentence,
            Edit::Bytes(start..start + length, new.into()),
        ))
    }

    /// Returns `new` with a space on each side where the code has none.
    pub fn spaced(&self, length: usize, new: &str) -> String {
        let before = if self.previous.end() == self.token.start {
            " "
        } else {
            ""
        };
        let after = if self.rest()[length..].starts_with([' ', '\n']) {
            ""
        } else {
            " "
        };
        format!("{before}{new}{after}")
    }

    /// Returns the file from this token on.
    pub fn rest(&self) -> &str {
        &self.text[self.token.start..]
    }

    /// Returns the code of `b`, when the token is the `+` of `a += b`.
    pub fn operand(&self) -> &str {
        let first = self.code.at(self.index + 2);
        let last = self.code.at(self.code.on_line(self.token.line).end - 1);
        if first.line != self.token.line {
            return "…";
        }
        let operand = &self.text[first.start..last.end()];
        operand.trim_end_matches(" end").trim_end_matches(';')
    }
}
