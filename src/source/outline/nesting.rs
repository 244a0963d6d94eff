//! The parser calls itself for each level of a file's tree, so the tree is measured first.

use std::collections::BTreeMap;

use crate::limits;
use crate::source::Code;
use crate::source::tokens::TokenKind;

/// A bracket or a block takes about as much of the stack as this many operators.
const LEVEL_COST: usize = 4;
const HIGHEST_COST: usize = LEVEL_COST * limits::WARNED_NESTING;

#[rustfmt::skip]
const OPERATORS: &[&str] = &[
    "+", "-", "*", "/", "//", "%", "^", "..", "#", "&", "|", "~", "<<", ">>",
    "==", "~=", "<", "<=", ">", ">=", "and", "or", "not",
];

/// What is inside one pair of brackets, or one block.
#[derive(Default)]
struct Level {
    /// The operators in the expression that is being read. Each may add a level to its tree.
    operators: usize,
    /// The cost of the deepest brackets in that expression.
    inner_cost: usize,
    /// The cost of the deepest expression before it.
    earlier_cost: usize,
}

impl Level {
    fn cost(&self) -> usize {
        self.earlier_cost.max(self.operators + self.inner_cost)
    }

    fn start_expression(&mut self) {
        *self = Self {
            earlier_cost: self.cost(),
            ..Self::default()
        };
    }
}

/// Whether the parser can read the text on a small stack. It is false if a bracket or a block is
/// left open.
pub fn is_shallow(text: &str) -> bool {
    let code = Code::of(text);
    // Each level is known by its opener. The top level of the file has none.
    let mut levels: BTreeMap<Option<usize>, Level> = BTreeMap::new();
    for (index, token) in code.tokens.iter().enumerate() {
        let opener = code.opener(index);
        if token.closing_text().is_some() && code.closer(index).is_none() {
            return false;
        }
        if let Some(closed) = opener.filter(|&opener| code.closer(opener) == Some(index)) {
            let cost = LEVEL_COST + levels.remove(&opener).unwrap_or_default().cost();
            let outer = levels.entry(code.opener(closed)).or_default();
            outer.inner_cost = outer.inner_cost.max(cost);
            continue;
        }
        let level = levels.entry(opener).or_default();
        let follows_value = code.before(index, 1).ends_value();
        match token.text {
            "," | ";" | "=" | "then" | "elseif" | "else" | "return" | "while" => {
                level.start_expression();
            }
            text if OPERATORS.contains(&text) => level.operators += 1,
            _ if token.kind == TokenKind::Name && follows_value => level.start_expression(),
            _ => {}
        }
    }
    levels.remove(&None).unwrap_or_default().cost() <= HIGHEST_COST
}
