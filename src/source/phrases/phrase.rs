//! One English phrase of a script, and how a text is matched against it.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use crate::language::Message;

/// An argument whose name starts so holds a user's own words. It can be any text, and is left as it is.
const USERS_OWN: &str = "own-";

/// An English message from `languages/en/scripts`, as a pattern that a text can match.
#[derive(Debug)]
pub struct Phrase {
    pub id: &'static str,
    /// The text up to the first argument.
    start: String,
    arguments: Vec<Argument>,
}

#[derive(Debug)]
struct Argument {
    name: &'static str,
    /// The text from this argument up to the next.
    text_after: String,
}

impl Phrase {
    pub(super) fn new(id: &'static str, pattern: &Pattern<&'static str>) -> Self {
        let mut phrase = Self {
            id,
            start: String::new(),
            arguments: Vec::new(),
        };
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => phrase.add_text(value),
                PatternElement::Placeable { expression } => phrase.add_expression(expression),
            }
        }
        phrase
    }

    fn add_expression(&mut self, expression: &Expression<&'static str>) {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => self.add_text(value),
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.arguments.push(Argument {
                    name: id.name,
                    text_after: String::new(),
                });
            }
            _ => panic!("{} may have only text and arguments in English", self.id),
        }
    }

    fn add_text(&mut self, text: &str) {
        match self.arguments.last_mut() {
            Some(argument) => argument.text_after += text,
            None => self.start += text,
        }
    }

    /// Returns the English before, between and after the arguments.
    pub fn fixed_parts(&self) -> impl Iterator<Item = &str> {
        let after_arguments = self.arguments.iter().map(|argument| &*argument.text_after);
        std::iter::once(&*self.start).chain(after_arguments)
    }

    /// Returns the message of a phrase that has no arguments.
    pub fn message(&self) -> Message {
        Message::named(self.id, Vec::new())
    }

    /// Returns the message, if the text is this phrase and has no arguments.
    pub(super) fn read_whole(&self, text: &str) -> Option<Message> {
        (self.arguments.is_empty() && self.start == text).then(|| self.message())
    }

    /// Returns the message, if the text is this phrase with something in each argument's place.
    ///
    /// That must be a number or something that `find_argument` knows. So "2 of 8" can be a phrase
    /// where "King of snakes" is not.
    pub(super) fn read(
        &self,
        text: &str,
        find_argument: impl Fn(&str) -> Option<Message>,
    ) -> Option<Message> {
        let mut rest = text.strip_prefix(&self.start)?;
        let mut values = Vec::new();
        for (index, argument) in self.arguments.iter().enumerate() {
            let value;
            // Each argument ends at the first place where it can, so the text is read only once.
            (value, rest) = if index + 1 == self.arguments.len() {
                (rest.strip_suffix(&argument.text_after)?, "")
            } else {
                rest.split_once(&argument.text_after)?
            };
            let value = if argument.name.starts_with(USERS_OWN) {
                value.into()
            } else {
                as_numbers(value).or_else(|| find_argument(value))?
            };
            values.push((argument.name.into(), value));
        }
        rest.is_empty().then(|| Message::named(self.id, values))
    }
}

/// Accepts a number, and numbers with signs between them, such as "3 × 4".
fn as_numbers(text: &str) -> Option<Message> {
    match text.parse::<i32>() {
        // A language may choose a plural by it.
        Ok(number) if number.to_string() == text => Some(number.into()),
        _ if text.parse::<f64>().is_ok() || !text.contains(char::is_alphabetic) => {
            Some(text.into())
        }
        _ => None,
    }
}
