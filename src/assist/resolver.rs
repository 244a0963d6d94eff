//! Finds the declaration for a name, or for the value that belongs in a place, from tokens alone.

use std::cell::Cell;

use super::declared::{Declaration, DeclaredType};
use crate::api::primitives::{CLASSES, Class, Method};
use crate::api::{Signature, Type};
use crate::source::Code;
use crate::source::tokens::{Token, TokenKind};

/// No search looks at more tokens than this, so that a huge file is still quick to type in.
const MAX_TOKENS_SEARCHED: usize = 300;
const MAX_DEPTH: usize = 24;

/// Finds the [`Declaration`] of a name or a value in Lua that may not compile.
pub struct Resolver<'a> {
    pub text: &'a str,
    pub code: Code<'a>,
    depth: Cell<usize>,
}

/// A function that is given to a rule.
struct RuleFunction<'a> {
    name: &'a str,
    signature: &'static Signature,
    rule: Declaration,
}

impl<'a> Resolver<'a> {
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

    /// Returns the text of a token before this one.
    pub fn before(&self, index: usize, by: usize) -> &'a str {
        self.code.before(index, by).text
    }

    /// Returns the first token that ends after this byte.
    pub fn index_from(&self, place: usize) -> usize {
        self.code
            .tokens
            .partition_point(|token| token.end() <= place)
    }

    /// Returns the `function` tokens that a token is inside, innermost first.
    pub fn functions_around(&self, index: usize) -> impl Iterator<Item = usize> {
        let near = self.code.openers(index).take(MAX_DEPTH);
        near.filter(|&opener| self.at(opener).text == "function")
    }

    /// Returns the first token with this text, from `start` on.
    fn next_with(&self, text: &str, start: usize) -> Option<usize> {
        let end = self.code.tokens.len().min(start + MAX_TOKENS_SEARCHED);
        (start..end).find(|&index| self.at(index).text == text)
    }

    /// Returns the last token of the chain, such as `game:add_food("plum")`, that starts with this
    /// name.
    fn end_of_chain(&self, start: usize) -> usize {
        let mut last = start;
        while last < start + MAX_TOKENS_SEARCHED {
            last = match self.at(last + 1).text {
                "." | ":" => last + 2,
                "(" | "[" => self
                    .code
                    .closer(last + 1)
                    .unwrap_or(last + MAX_TOKENS_SEARCHED),
                _ => break,
            };
        }
        last
    }

    /// Runs a look-up that may lead to further ones. One that leads too far has no answer.
    fn with_depth_limit<T>(&self, question: impl FnOnce() -> Option<T>) -> Option<T> {
        let depth = self.depth.get();
        if depth == MAX_DEPTH {
            return None;
        }
        self.depth.set(depth + 1);
        let answer = question();
        self.depth.set(depth);
        answer
    }

    /// Returns the declaration of the name, the call or the item that ends with this token.
    pub fn declaration(&self, last: usize) -> Option<Declaration> {
        self.with_depth_limit(|| {
            let token = self.at(last);
            match token.text {
                ")" => {
                    let (class, method) = self.method_before(self.code.opener_if(last, "(")?)?;
                    Some(Declaration::parse(
                        class.variable,
                        method.name,
                        method.returns,
                    ))
                }
                "]" => {
                    let bracket = self.code.opener_if(last, "[")?;
                    let list = self.table_of_key(bracket);
                    list.or_else(|| self.declaration(bracket.checked_sub(1)?))?
                        .item()
                }
                _ if token.kind != TokenKind::Name => None,
                name if self.is_member(last) => self.owner(last)?.member(name),
                name => self.variable(name, last),
            }
        })
    }

    /// Whether the token follows a dot or a colon, or is a key in a table.
    fn is_member(&self, index: usize) -> bool {
        let is_key = self.at(index + 1).text == "=" && self.starts_entry(index);
        is_key || matches!(self.before(index, 1), "." | ":")
    }

    /// Returns what a name in this place would be a member of.
    pub fn owner(&self, index: usize) -> Option<Declaration> {
        match self.before(index, 1) {
            "." | ":" => self.declaration(index.checked_sub(2)?),
            _ => self.table_of_key(index),
        }
    }

    fn starts_entry(&self, index: usize) -> bool {
        matches!(self.before(index, 1), "{" | "," | ";")
            && self.code.opener_if(index, "{").is_some()
    }

    fn table_of_key(&self, index: usize) -> Option<Declaration> {
        if !self.starts_entry(index) {
            return None;
        }
        self.wanted(self.code.opener(index)?)
    }

    /// Returns what the value that starts with this token is meant to be.
    pub fn wanted(&self, index: usize) -> Option<Declaration> {
        self.with_depth_limit(|| match self.before(index, 1) {
            "=" | "==" | "~=" => self.declaration(index.checked_sub(2)?),
            "return" => self.answer(index),
            "require" => Some(Declaration::MODULE),
            _ if self.starts_entry(index) => self.table_of_key(index)?.item(),
            "(" | "," => self.argument(index),
            _ => None,
        })
    }

    fn method_before(&self, bracket: usize) -> Option<(&'static Class, &'static Method)> {
        match self.declaration(bracket.checked_sub(1)?)?.holds {
            DeclaredType::Method(class, method) => Some((class, method)),
            _ => None,
        }
    }

    fn argument(&self, index: usize) -> Option<Declaration> {
        let bracket = self.code.opener_if(index, "(")?;
        if self.before(bracket, 1) == "require" {
            return Some(Declaration::MODULE);
        }
        let (_, method) = self.method_before(bracket)?;
        let is_own_comma =
            |&other: &usize| self.at(other).text == "," && self.code.opener(other) == Some(bracket);
        let position = (bracket..index)
            .take(MAX_TOKENS_SEARCHED)
            .filter(is_own_comma)
            .count();
        let (name, kind) = method.parameters.get(position)?;
        Some(Declaration::parse(method.name, name, kind).with_doc(method.doc))
    }

    fn answer(&self, index: usize) -> Option<Declaration> {
        let hook = self.hook(self.functions_around(index).next()?)?;
        let answer = Declaration::answer(hook.name, hook.signature)?;
        let mut choices = hook.rule.value()?.choices().to_vec().into_iter();
        // `rules.speed` returns what it could have been set to.
        let holds = match choices.find(|choice| matches!(choice, Type::Number(..))) {
            Some(number) => DeclaredType::Value(number),
            None => answer.holds,
        };
        Some(Declaration {
            holds,
            doc: hook.rule.doc,
        })
    }

    fn hook(&self, function: usize) -> Option<RuleFunction<'a>> {
        let bracket = self.next_with("(", function)?;
        let name = match self.before(function, 1) {
            "=" => function.checked_sub(2)?,
            _ => bracket - 1,
        };
        let rule = self.declaration(name)?;
        Some(RuleFunction {
            name: self.at(name).text,
            signature: rule.signature()?,
            rule,
        })
    }

    /// Returns the positions of a function's parameters.
    pub fn parameters(&self, function: usize) -> impl Iterator<Item = usize> {
        let first = self.next_with("(", function).map(|bracket| bracket + 1);
        let next = |&index: &usize| (self.at(index + 1).text == ",").then_some(index + 2);
        let names = std::iter::successors(first, next).take(MAX_TOKENS_SEARCHED);
        names.filter(|&index| self.at(index).kind == TokenKind::Name)
    }

    /// Returns the declaration of a name on its own, as it is seen from this token.
    pub fn variable(&self, name: &str, index: usize) -> Option<Declaration> {
        if name == "rules" {
            return Some(Declaration::RULES);
        }
        // In a function of the user's own, `food` is most likely a food.
        let by_name = CLASSES.iter().find(|class| class.variable == name);
        (self.parameter(name, index))
            .or_else(|| self.local(name, index))
            .or(by_name.map(|class| Declaration::object(class)))
    }

    fn parameter(&self, name: &str, index: usize) -> Option<Declaration> {
        let (function, position) = self.functions_around(index).find_map(|function| {
            let mut parameters = self.parameters(function);
            let position = parameters.position(|parameter| self.at(parameter).text == name)?;
            Some((function, position))
        })?;
        let hook = self.hook(function)?;
        Declaration::parameter(hook.name, hook.signature, position)
    }

    /// Resolves `plum` after `local plum = game:add_food()`, or in `for _, plum in
    /// ipairs(game.foods)`.
    fn local(&self, name: &str, index: usize) -> Option<Declaration> {
        let earlier = (0..index).rev().take(MAX_TOKENS_SEARCHED);
        let mut mentions = earlier.filter(|&other| self.at(other).text == name);
        let declared = mentions.find(|&other| {
            let around = (self.before(other, 1), self.at(other + 1).text);
            matches!(around, ("local", "=") | (",", "in"))
        })?;
        if self.at(declared + 1).text == "in" {
            self.declaration(self.end_of_chain(declared + 4))?.item()
        } else {
            self.declaration(self.end_of_chain(declared + 2))
        }
    }
}
