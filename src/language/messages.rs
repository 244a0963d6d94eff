//! Words for the user that are not yet in any one language.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};

use super::{Language, message};
use crate::text::{capitalized, one_line};

type Name = Cow<'static, str>;

/// Something to tell the user. It is displayed in the language that is current at that moment, so
/// a card that holds one follows a change of language.
///
/// One that is made from a string is that string in every language. That is for code and names.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Message(Box<Content>);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Content {
    Named(Name, Vec<(Name, Message)>),
    Verbatim(String),
    /// A number is kept as one, so that a language can choose a plural by it.
    Number(i32),
    Joined {
        parts: Vec<Message>,
        separator: Message,
    },
    /// The message on one line, and at most this many characters long.
    OneLine(Message, usize),
    Capitalized(Message),
}

/// The id of a message that has no arguments. Unlike a [`Message`], it can be part of a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MessageId(&'static str);

impl MessageId {
    /// Use `message_id!`, which is how the tests find the ids that are in use.
    pub const fn new(id: &'static str) -> Self {
        Self(id)
    }
}

impl Message {
    fn new(content: Content) -> Self {
        Self(Box::new(content))
    }

    /// Use `message!`, which is how the tests find the ids that are in use.
    pub fn named(id: impl Into<Name>, arguments: Vec<(Name, Self)>) -> Self {
        Self::new(Content::Named(id.into(), arguments))
    }

    /// Puts a separator between the parts.
    pub fn joined(
        parts: impl IntoIterator<Item = impl Into<Self>>,
        separator: impl Into<Self>,
    ) -> Self {
        Self::new(Content::Joined {
            parts: parts.into_iter().map(Into::into).collect(),
            separator: separator.into(),
        })
    }

    /// Puts whole sentences one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(sentences, message!("between-sentences"))
    }

    /// Adds another whole sentence.
    pub fn then(self, next: impl Into<Self>) -> Self {
        Self::sentences([self, next.into()])
    }

    /// Lists items as "a, b, c".
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(items, message!("between-items"))
    }

    /// Lists items as "a, b and c".
    pub fn all_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list_ending(items, |others, last| message!("list-and", others, last))
    }

    /// Lists items as "a, b or c".
    pub fn one_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list_ending(items, |others, last| message!("list-or", others, last))
    }

    fn list_ending(
        items: impl IntoIterator<Item = impl Into<Self>>,
        with_last: fn(Self, Self) -> Self,
    ) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        match items.pop() {
            Some(last) if items.is_empty() => last,
            Some(last) => with_last(Self::list(items), last),
            None => Self::default(),
        }
    }

    /// Replaces each part that is the same in every language. Arguments are left as they are.
    pub fn map_text(self, replace: &impl Fn(&str) -> Self) -> Self {
        match *self.0 {
            Content::Verbatim(text) => replace(&text),
            Content::Joined { parts, separator } => {
                let parts = parts.into_iter().map(|part| part.map_text(replace));
                Self::joined(parts, separator)
            }
            other => Self::new(other),
        }
    }

    /// Starts a name from the rules with a capital, in a language that has them.
    pub fn capitalized(self) -> Self {
        Self::new(Content::Capitalized(self))
    }

    /// Makes the message harmless, on one line, and at most `length` characters long.
    pub fn on_one_line(mut self, length: usize) -> Self {
        self.drop_text_after(length + 1);
        Self::new(Content::OneLine(self, length))
    }

    /// A script's text can be megabytes long, and a message is copied and shown in every frame.
    fn drop_text_after(&mut self, length: usize) {
        match &mut *self.0 {
            Content::Verbatim(text) => *text = text.chars().take(length).collect(),
            Content::Named(_, arguments) => {
                for (_, argument) in arguments {
                    argument.drop_text_after(length);
                }
            }
            Content::Joined { parts, .. } => {
                parts.truncate(length);
                for part in parts {
                    part.drop_text_after(length);
                }
            }
            Content::Capitalized(message) => message.drop_text_after(length),
            Content::Number(_) | Content::OneLine(..) => {}
        }
    }

    pub fn in_language(&self, language: Language) -> String {
        match &*self.0 {
            Content::Named(id, arguments) => {
                let arguments: FluentArgs = (arguments.iter())
                    .map(|(name, value)| (name.as_ref(), value.as_argument(language)))
                    .collect();
                language.format(id, &arguments)
            }
            Content::Verbatim(text) => text.clone(),
            Content::Number(number) => number.to_string(),
            Content::Joined { parts, separator } => {
                let texts: Vec<String> = (parts.iter())
                    .map(|part| part.in_language(language))
                    .filter(|text| !text.is_empty())
                    .collect();
                texts.join(&separator.in_language(language))
            }
            Content::Capitalized(message) => capitalized(&message.in_language(language)),
            Content::OneLine(message, length) => one_line(&message.in_language(language), *length),
        }
    }

    /// For whatever must not depend on who is reading, such as a text that Lua can see.
    pub fn in_english(&self) -> String {
        self.in_language(Language::english())
    }

    fn as_argument(&self, language: Language) -> FluentValue<'static> {
        match *self.0 {
            Content::Number(number) => number.into(),
            _ => self.in_language(language).into(),
        }
    }
}

/// The empty message.
impl Default for Message {
    fn default() -> Self {
        String::new().into()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.in_language(Language::current()))
    }
}

impl fmt::Display for MessageId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Message::from(*self).fmt(out)
    }
}

impl From<MessageId> for Message {
    fn from(id: MessageId) -> Self {
        Self::named(id.0, Vec::new())
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::new(Content::Verbatim(text))
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Arc<str>> for Message {
    fn from(text: Arc<str>) -> Self {
        text.as_ref().into()
    }
}

impl From<char> for Message {
    fn from(character: char) -> Self {
        character.to_string().into()
    }
}

impl<T: Clone + Into<Message>> From<&T> for Message {
    fn from(borrowed: &T) -> Self {
        borrowed.clone().into()
    }
}

/// Fluent holds a number as a float, so a very large one is given as text, which keeps every digit.
macro_rules! from_whole_numbers {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Message {
            fn from(number: $kind) -> Self {
                match i32::try_from(i128::try_from(number).unwrap_or(i128::MAX)) {
                    Ok(small) => Self::new(Content::Number(small)),
                    Err(_) => number.to_string().into(),
                }
            }
        }
    )*};
}

from_whole_numbers!(u8, u16, u32, u64, usize, i32, i64);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_message_can_be_shown_in_each_language() {
        let list = Message::one_of(["a", "b", "c"]);
        let chinese = Language::tagged("zh-CN").unwrap();
        assert_eq!(list.to_string(), "a, b or c");
        chinese.make_current();
        assert_eq!(list.to_string(), "a、b 或 c");
        assert_eq!(list.in_english(), "a, b or c");
    }

    #[test]
    fn an_argument_stays_text() {
        let list = Message::all_of([Message::from("{ $last }"), u64::MAX.into()]);
        assert_eq!(list.to_string(), "{ $last } and 18446744073709551615");
    }

    #[test]
    fn a_long_message_is_cut_after_it_is_put_together() {
        let long = Message::all_of(["a\n", &"b".repeat(1000)]).on_one_line(10);
        assert_eq!(long.to_string(), "a  and bb…");
    }
}
