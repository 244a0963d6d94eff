//! Finds where an expression ends, and puts probes in a test.

use std::ops::Range;

use super::{Block, ComparisonProbes, ProbeIndex, ProbeKind, ProbeWriter, TestPart};
use crate::source::tokens::{Token, TokenKind};

const COMPARISONS: &[&str] = &["==", "~=", "<", "<=", ">", ">="];
#[rustfmt::skip]
const OTHER_OPERATORS: &[&str] = &[
    "and", "or", "+", "-", "*", "/", "//", "%", "^", "..", "&", "|", "~", "<<", ">>",
];

impl ProbeWriter<'_> {
    /// The token after this one, or after the whole bracket or block that it opens.
    pub(super) fn after(&self, token: usize) -> usize {
        self.code.closer(token).unwrap_or(token) + 1
    }

    /// The token after a variable or a call, such as `snake.cells[1].x` or `game:say "Hi"`.
    pub(super) fn end_of_path(&self, start: usize) -> usize {
        let mut next = self.after(start);
        loop {
            let token = self.code.at(next);
            next = match token.text {
                "." | ":" => next + 2,
                "(" | "[" | "{" => self.after(next),
                _ if token.kind == TokenKind::Text => next + 1,
                _ => return next,
            };
        }
    }

    /// The token after one value, with any `not` or `-` in front of it.
    fn end_of_operand(&self, mut start: usize) -> usize {
        while matches!(self.code.at(start).text, "not" | "-" | "#" | "~") {
            start += 1;
        }
        let first = self.code.at(start);
        if first.kind == TokenKind::Name || first.text == "(" {
            self.end_of_path(start)
        } else {
            self.after(start)
        }
    }

    /// The operators of an expression that are in no bracket, and the token after the expression.
    fn operators(&self, start: usize) -> (Vec<usize>, usize) {
        let is_operator = |text| COMPARISONS.contains(&text) || OTHER_OPERATORS.contains(&text);
        let mut operators = Vec::new();
        let mut end = self.end_of_operand(start);
        while is_operator(self.code.at(end).text) {
            operators.push(end);
            end = self.end_of_operand(end + 1);
        }
        (operators, end)
    }

    /// The token after one or more expressions with commas between them.
    pub(super) fn end_of_list(&self, start: usize) -> usize {
        let (_, mut end) = self.operators(start);
        while self.code.at(end).text == "," {
            (_, end) = self.operators(end + 1);
        }
        end
    }

    /// Puts probes in the test that follows a keyword. Returns its probe, and the token after it.
    pub(super) fn read_test(
        &mut self,
        keyword: usize,
        block: Option<Block>,
    ) -> (ProbeIndex, usize) {
        let (operators, end) = self.operators(keyword + 1);
        let test = self.wrap(ProbeKind::Operand, keyword + 1..end, block);
        let mut parts = Vec::new();
        let mut start = keyword + 1;
        let is_join = |&operator: &usize| matches!(self.code.at(operator).text, "and" | "or");
        let joins = Vec::from_iter(operators.iter().copied().filter(is_join));
        let within_parts = Vec::from_iter(operators.split(is_join));
        let is_in_one_part = joins.is_empty();
        for (inner, part_end) in within_parts.into_iter().zip(joins.into_iter().chain([end])) {
            let whole = if is_in_one_part {
                test
            } else {
                self.wrap(ProbeKind::Operand, start..part_end, block)
            };
            let comparison = self.read_comparison(start..part_end, inner, block);
            parts.push(TestPart { whole, comparison });
            start = part_end + 1;
        }
        let is_of_loop = matches!(self.code.at(keyword).text, "while" | "until");
        self.probes[test].kind = ProbeKind::Test { parts, is_of_loop };
        (test, end)
    }

    fn read_comparison(
        &mut self,
        tokens: Range<usize>,
        operators: &[usize],
        block: Option<Block>,
    ) -> Option<ComparisonProbes> {
        let as_comparison = |&operator: &usize| {
            let text = self.code.at(operator).text;
            Some((operator, *COMPARISONS.iter().find(|sign| **sign == text)?))
        };
        // Lua works comparisons out from the left, so the last one decides.
        let (operator, sign) = operators.iter().rev().find_map(as_comparison)?;
        let left = self.wrap(ProbeKind::Operand, tokens.start..operator, block);
        let right = operator + 1..tokens.end;
        let right = if self.code.tokens[right.clone()].iter().all(is_plain_value) {
            self.add(ProbeKind::Operand, right, block)
        } else {
            self.wrap(ProbeKind::Operand, right, block)
        };
        Some(ComparisonProbes { left, sign, right })
    }
}

fn is_plain_value(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Number | TokenKind::Text)
        || matches!(token.text, "-" | "nil" | "true" | "false")
}
