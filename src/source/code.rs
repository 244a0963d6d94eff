//! The tokens of a Lua text, with its brackets and blocks matched up.
//!
//! The text need not compile. A closing token that matches nothing is passed over, and a bracket
//! that is left open ends with the block round it.

use std::cell::OnceCell;
use std::ops::Range;

use super::tokens::{Token, TokenKind, tokens};

/// The tokens of a Lua text without its comments, each known by its index.
pub struct Code<'a> {
    pub tokens: Vec<Token<'a>>,
    /// The brackets and blocks are matched in one pass, when they are first asked about.
    blocks: OnceCell<Blocks>,
}

/// How the brackets and blocks of a text pair up, by the indices of their tokens.
struct Blocks {
    /// The innermost opener that is open at each token, and at the end of the text.
    openers: Vec<Option<usize>>,
    /// The closer of each token that is an opener and has one.
    closers: Vec<Option<usize>>,
}

impl<'a> Code<'a> {
    pub fn of(text: &'a str) -> Self {
        let tokens = tokens(text).filter(|token| token.kind != TokenKind::Comment);
        Self {
            tokens: tokens.collect(),
            blocks: OnceCell::new(),
        }
    }

    /// Returns [`Token::NONE`] for an index past the end.
    pub fn at(&self, index: usize) -> Token<'a> {
        self.tokens.get(index).copied().unwrap_or(Token::NONE)
    }

    /// Returns the token `by` places before `index`, or [`Token::NONE`] before the start.
    pub fn before(&self, index: usize, by: usize) -> Token<'a> {
        self.at(index.wrapping_sub(by))
    }

    /// Returns the indices of the tokens that start on a line.
    pub fn on_line(&self, line: usize) -> Range<usize> {
        let start = self.tokens.partition_point(|token| token.line < line);
        let end = self.tokens.partition_point(|token| token.line <= line);
        start..end
    }

    pub fn line_has(&self, line: usize, is_wanted: impl Fn(Token<'a>) -> bool) -> bool {
        self.on_line(line).any(|index| is_wanted(self.at(index)))
    }

    pub fn starts_line(&self, index: usize) -> bool {
        self.before(index, 1).line < self.at(index).line
    }

    /// Returns the dotted name, such as `snake.score`, that ends at `index`.
    pub fn path_ending_at(&self, index: usize) -> String {
        let mut start = index;
        while self.before(start, 1).text == "." && self.before(start, 2).kind == TokenKind::Name {
            start -= 2;
        }
        (start..=index).map(|index| self.at(index).text).collect()
    }

    /// Returns the token that opens the innermost bracket or block round `index`.
    /// A closing token counts as inside what it closes.
    pub fn opener(&self, index: usize) -> Option<usize> {
        *self.blocks().openers.get(index)?
    }

    /// Returns the same as [`Self::opener`], but only if that token has this text.
    pub fn opener_if(&self, index: usize, text: &str) -> Option<usize> {
        self.opener(index)
            .filter(|&opener| self.at(opener).text == text)
    }

    /// Returns the openers of all the brackets and blocks round `index`, innermost first.
    pub fn openers(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.opener(index), |&opener| self.opener(opener))
    }

    /// Returns the openers that the text ends inside, innermost first.
    pub fn left_open(&self) -> impl Iterator<Item = usize> {
        self.openers(self.tokens.len())
    }

    /// Returns the token that closes the bracket or block which starts at `opener`.
    pub fn closer(&self, opener: usize) -> Option<usize> {
        *self.blocks().closers.get(opener)?
    }

    fn blocks(&self) -> &Blocks {
        self.blocks.get_or_init(|| Blocks::of(&self.tokens))
    }
}

impl Blocks {
    fn of(tokens: &[Token]) -> Self {
        let mut openers = Vec::with_capacity(tokens.len() + 1);
        let mut closers = vec![None; tokens.len()];
        let mut open: Vec<usize> = Vec::new();
        let is_bracket = |opener: &mut usize| tokens[*opener].kind == TokenKind::Symbol;
        for (index, token) in tokens.iter().enumerate() {
            if token.ends_block() {
                while open.pop_if(is_bracket).is_some() {}
            }
            openers.push(open.last().copied());
            let is_closed = |opener: &mut usize| tokens[*opener].closing_text() == Some(token.text);
            if let Some(opener) = open.pop_if(is_closed) {
                closers[opener] = Some(index);
            } else if token.closing_text().is_some() {
                open.push(index);
            }
        }
        openers.push(open.last().copied());
        Self { openers, closers }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shows each opener with the index of its closer, or with `?` if it has none.
    fn pairs(text: &str) -> String {
        let code = Code::of(text);
        let shown = |index: usize| match code.closer(index) {
            Some(closer) => format!("{}:{closer}", code.at(index).text),
            None => format!("{}:?", code.at(index).text),
        };
        let is_opener = |&index: &usize| code.at(index).closing_text().is_some();
        let openers = (0..code.tokens.len()).filter(is_opener);
        openers.map(shown).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn brackets_and_blocks_are_matched_even_in_broken_code() {
        assert_eq!(
            pairs("if a [ 1 ] then repeat until b end"),
            "if:9 [:4 repeat:7"
        );
        assert_eq!(pairs("do 'end' --[[ end ]] end"), "do:2");
        assert_eq!(pairs("do f ( { end"), "do:4 (:? {:?");
        assert_eq!(pairs("{ ) }"), "{:2");
        assert_eq!(pairs("end repeat end"), "repeat:?");
    }

    #[test]
    fn what_is_left_open_is_listed_innermost_first() {
        let code = Code::of("do do end f ( {");
        assert_eq!(Vec::from_iter(code.left_open()), [5, 4, 0]);
    }
}
