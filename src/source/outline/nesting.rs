//! The parser calls itself for each level of a file's tree, so the tree is measured first.

use crate::limits;
use crate::source::tokens::{Kind, Token, tokens};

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
    /// In the expression that is being read. Each may add a level to its tree.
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

/// Also false if a bracket or a block is left open.
pub fn is_shallow(text: &str) -> bool {
    let mut outer_levels: Vec<Level> = Vec::new();
    let mut level = Level::default();
    let mut previous = Token::NONE;
    for token in tokens(text).filter(|token| token.kind != Kind::Comment) {
        match token.text {
            "(" | "[" | "{" | "function" | "if" | "do" | "repeat" => {
                outer_levels.push(std::mem::take(&mut level));
            }
            ")" | "]" | "}" | "end" | "until" => {
                let Some(outer) = outer_levels.pop() else {
                    return false;
                };
                let cost = LEVEL_COST + level.cost();
                level = outer;
                level.inner_cost = level.inner_cost.max(cost);
            }
            "," | ";" | "=" | "then" | "elseif" | "else" | "return" | "while" => {
                level.start_expression();
            }
            text if OPERATORS.contains(&text) => level.operators += 1,
            _ if token.kind == Kind::Name && previous.ends_value() => level.start_expression(),
            _ => {}
        }
        previous = token;
    }
    outer_levels.is_empty() && level.cost() <= HIGHEST_COST
}
