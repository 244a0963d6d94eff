//! Says why a file does not compile. Lua decides that it does not, and roughly where.
//! There is no parse of such a file, so this goes by its tokens.

mod blocks;
mod characters;
mod context;
mod error;
mod foreign;
mod punctuation;
mod statements;

use error::{Near, SyntaxErrorKind, SyntaxMessage};

use crate::advice::{Advice, marks};
use crate::language::{Message, message};
use crate::problem::Problem;
use crate::source::tokens::Token;
use crate::source::{Code, SourceFile};
use crate::text::one_line;

/// A line, and what to say about it.
type LineAdvice = (usize, Advice);

/// The place at which Lua gave up.
struct ErrorSite<'a> {
    text: &'a str,
    code: &'a Code<'a>,
    line: usize,
    /// The position of `token` in the code.
    index: usize,
    token: Token<'a>,
    previous: Token<'a>,
    opened_at: Option<usize>,
}

/// Explains why a file does not compile, given Lua's line and its message.
pub fn explain(file: &SourceFile, line: usize, message: &str) -> Problem {
    let error = SyntaxMessage::read(message);
    let code = &Code::of(&file.text);
    let index = position_of(code, line, error.near);
    let site = ErrorSite {
        text: &file.text,
        code,
        line,
        index,
        token: code.at(index),
        previous: code.before(index, 1),
        opened_at: error.opened_at,
    };
    let (line, advice) = site
        .foreign_syntax()
        .unwrap_or_else(|| advise(&site, error.kind));
    advice.at(file, line)
}

fn position_of(code: &Code, line: usize, near: Near) -> usize {
    let Near::Text(near) = near else {
        return code.tokens.len();
    };
    let on_line = code.on_line(line);
    if on_line.start > 0 && code.at(on_line.start).text == near {
        return on_line.start;
    }
    let is_doubled =
        |&index: &usize| code.at(index).text == "=" && code.before(index, 1).text == "=";
    if near == "="
        && let Some(second) = on_line.clone().find(is_doubled)
    {
        return second;
    }
    let same = on_line.clone().rfind(|&index| code.at(index).text == near);
    let longer = (on_line.clone()).find(|&index| code.at(index).text.starts_with(near));
    same.or(longer).unwrap_or(on_line.start)
}

fn advise(site: &ErrorSite, kind: SyntaxErrorKind) -> LineAdvice {
    match kind {
        SyntaxErrorKind::OpenBlock(closer) => blocks::left_open(site, closer),
        SyntaxErrorKind::NoOpenBlock => blocks::none_open(site),
        SyntaxErrorKind::OpenBracket(bracket) => statements::open_bracket(site, bracket),
        SyntaxErrorKind::NoBlockOpener(opener) => blocks::no_opener(site, opener),
        SyntaxErrorKind::BadStatement => statements::unfinished(site),
        SyntaxErrorKind::UnexpectedSymbol => statements::unexpected(site),
        SyntaxErrorKind::NoParameters => site.on_previous_line(message!("syntax-no-parameters")),
        SyntaxErrorKind::BadLoopHeading => site.here(message!("syntax-loop-heading")),
        SyntaxErrorKind::NoName => {
            site.on_previous_line(message!("syntax-no-name", previous = named(site.previous)))
        }
        SyntaxErrorKind::BadNumber => site.here(statements::bad_number(site.token)),
        SyntaxErrorKind::BadEscape => site.here(message!("syntax-backslash")),
        SyntaxErrorKind::OpenComment => site.here(message!("syntax-open-comment")),
        SyntaxErrorKind::TooBig => site.here(message!("syntax-too-big")),
        SyntaxErrorKind::BreakOutsideLoop => (
            site.opened_at.unwrap_or(site.line),
            message!("syntax-break").into(),
        ),
        SyntaxErrorKind::NoLabel => (
            site.opened_at.unwrap_or(site.line),
            message!("syntax-no-label").into(),
        ),
        SyntaxErrorKind::ConstantSet => site.here(message!("syntax-constant-set")),
        SyntaxErrorKind::DotsOutsideFunction => site.here(message!("syntax-three-dots")),
        SyntaxErrorKind::Other(reason) => site.here(message!("syntax-other", reason)),
    }
}

/// Cuts a token to a length that fits in a sentence.
fn shown(token: Token) -> String {
    one_line(token.text, 30)
}

/// Shows a token in a sentence, with its name if it is a mark.
fn named(token: Token) -> Message {
    marks::named(&shown(token))
}

impl ErrorSite<'_> {
    fn foreign_syntax(&self) -> Option<LineAdvice> {
        let foreign_on = |line| Some((line, foreign::find(self.code, self.text, line)?));
        // Lua often notices a mistake only at the first word after it.
        if self.starts_line()
            && let Some(advice) = foreign_on(self.previous.line)
        {
            return Some(advice);
        }
        foreign_on(self.line)
    }

    fn starts_line(&self) -> bool {
        self.token.line != self.previous.line
    }

    fn here(&self, advice: impl Into<Advice>) -> LineAdvice {
        (self.line, advice.into())
    }

    /// Puts the advice on the line of the token before, which may be the same.
    fn on_previous_line(&self, advice: impl Into<Advice>) -> LineAdvice {
        (self.previous.line, advice.into())
    }
}
