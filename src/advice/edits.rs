//! A sentence together with the change that it asks for, and how that change is found in a file.

use std::ops::Range;

use crate::language::{Message, MessageId, message};
use crate::problem::{Problem, QuickFix};
use crate::source::tokens::{Token, TokenKind};
use crate::source::{Code, SourceFile};
use crate::text::{line_around, spliced};

/// The longest line, in bytes, that gets a quick fix. A card could not show the change to a longer
/// one.
const MAX_CURED_LINE: usize = 1000;

/// A sentence that says what is wrong, with the edit that would put it right if there is one.
pub struct Advice {
    pub sentence: Message,
    pub edit: Option<Edit>,
}

/// A change to the code that advice asks for. Each kind but `Bytes` is looked for on the problem's
/// line.
pub enum Edit {
    /// Replaces these bytes of the file, which are within one line.
    Bytes(Range<usize>, String),
    /// Replaces each use of a variable.
    Variable(Replacement),
    /// Replaces a name after a dot, or a key in a table. One with dots in it replaces the whole
    /// path.
    Setting(Replacement),
    /// Replaces a field or a method. What is meant starts with its dot or its colon.
    Member(Replacement),
    /// Replaces what is between quotes.
    Text(Replacement),
    /// Removes the quotes round this text.
    Unquote(String),
}

/// What was written, and what should be written in its place.
pub struct Replacement {
    written: String,
    meant: String,
}

pub fn replacement(written: &str, meant: &str) -> Replacement {
    Replacement {
        written: written.into(),
        meant: meant.into(),
    }
}

impl From<Message> for Advice {
    fn from(sentence: Message) -> Self {
        Self {
            sentence,
            edit: None,
        }
    }
}

impl From<MessageId> for Advice {
    fn from(sentence: MessageId) -> Self {
        Message::from(sentence).into()
    }
}

impl Advice {
    pub fn with_edit(sentence: impl Into<Message>, edit: impl Into<Option<Edit>>) -> Self {
        Self {
            sentence: sentence.into(),
            edit: edit.into(),
        }
    }

    /// Suggests another text between the quotes.
    pub fn did_you_mean(written: &str, meant: &str) -> Self {
        let edit = Edit::Text(replacement(written, meant));
        Self::with_edit(message!("advice-did-you-mean-text", meant), edit)
    }

    /// Suggests another name. A guess with brackets or a value in it gets no edit.
    pub fn did_you_mean_name(written: &str, meant: &str, edit: fn(Replacement) -> Edit) -> Self {
        let is_in_path = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '.');
        let edit = meant
            .chars()
            .all(is_in_path)
            .then(|| edit(replacement(written, meant)));
        Self::with_edit(message!("advice-did-you-mean", meant), edit)
    }

    /// Puts another whole sentence in front.
    pub fn after(self, first: Message) -> Self {
        Self {
            sentence: first.then(self.sentence),
            ..self
        }
    }

    pub fn at(self, file: &SourceFile, line: usize) -> Problem {
        let quick_fix = self.edit.and_then(|edit| edit.quick_fix(&file.text, line));
        Problem {
            quick_fix: quick_fix.map(Box::new),
            ..Problem::new(file, line, self.sentence)
        }
    }
}

impl Edit {
    pub fn replacing(token: Token, new: &str) -> Self {
        Self::Bytes(token.start..token.end(), new.into())
    }

    pub fn adding_after(token: Token, new: &str) -> Self {
        Self::Bytes(token.end()..token.end(), new.into())
    }

    fn quick_fix(self, text: &str, line: usize) -> Option<QuickFix> {
        let changes = self.changes(&Code::of(text), line);
        let start = changes.first()?.0.start;
        let place = line_around(text, start);
        let old = &text[place.clone()];
        if old.len() > MAX_CURED_LINE || changes.last()?.0.end > place.end {
            return None;
        }
        let mut new = old.to_owned();
        for (bytes, replacement) in changes.iter().rev() {
            new = spliced(
                &new,
                bytes.start - place.start..bytes.end - place.start,
                replacement,
            );
        }
        (new != old).then(|| QuickFix {
            line: text[..start].matches('\n').count() + 1,
            old: old.into(),
            new,
        })
    }

    /// Returns the changes in order, or none if the line does not make clear which token is meant.
    fn changes(self, code: &Code, line: usize) -> Vec<(Range<usize>, String)> {
        if let Self::Bytes(bytes, new) = self {
            return vec![(bytes, new)];
        }
        let changes = code
            .on_line(line)
            .filter_map(|index| self.change_at(code, index));
        let changes: Vec<_> = changes.collect();
        let may_be_several = matches!(self, Self::Variable(_) | Self::Member(_));
        if changes.len() == 1 || may_be_several {
            changes
        } else {
            Vec::new()
        }
    }

    fn change_at(&self, code: &Code, index: usize) -> Option<(Range<usize>, String)> {
        let token = code.at(index);
        let previous = code.before(index, 1);
        let bytes = token.start..token.end();
        let is_member = matches!(previous.text, "." | ":");
        let is_key = matches!(previous.text, "{" | ",") && code.at(index + 1).text == "=";
        let is_text = |written: &str| token.kind == TokenKind::Text && token.unquoted() == written;
        match self {
            Self::Variable(replacement)
                if token.text == replacement.written && !is_member && !is_key =>
            {
                Some((bytes, replacement.meant.clone()))
            }
            Self::Setting(replacement)
                if token.text == replacement.written && (is_member || is_key) =>
            {
                if !replacement.meant.contains('.') {
                    return Some((bytes, replacement.meant.clone()));
                }
                let path = code.path_ending_at(index);
                let start = code.before(index, 2 * path.matches('.').count()).start;
                let is_whole =
                    path.starts_with("rules.") && replacement.meant.starts_with("rules.");
                is_whole.then(|| (start..token.end(), replacement.meant.clone()))
            }
            Self::Member(replacement) if token.text == replacement.written && is_member => {
                Some((previous.start..token.end(), replacement.meant.clone()))
            }
            Self::Text(replacement) if is_text(&replacement.written) => {
                Some((bytes, format!("\"{}\"", replacement.meant)))
            }
            Self::Unquote(written) if is_text(written) => Some((bytes, written.trim().into())),
            _ => None,
        }
    }
}
