//! Says why a file does not compile. Lua decides that it does not, and roughly where.
//! There is no parse of such a file, so this goes by its tokens.

mod blocks;
mod characters;
mod error;
mod habits;
mod punctuation;
mod spot;
mod statements;

use error::{Fault, Near, SyntaxError};

use crate::advice::Advice;
use crate::problem::Problem;
use crate::source::tokens::Token;
use crate::source::{Code, SourceFile};
use crate::text::one_line;

/// A line, and what to say about it.
type AtLine = (usize, Advice);

/// The place at which Lua gave up.
struct Stop<'a> {
    text: &'a str,
    code: &'a Code<'a>,
    line: usize,
    /// The position of `token` in the code.
    index: usize,
    token: Token<'a>,
    previous: Token<'a>,
    opened_at: Option<usize>,
}

/// For a file that does not compile, given Lua's line and its words.
pub fn explain(file: &SourceFile, line: usize, message: &str) -> Problem {
    let error = SyntaxError::read(message);
    let code = &Code::of(&file.text);
    let index = position_of(code, line, error.near);
    let stop = Stop {
        text: &file.text,
        code,
        line,
        index,
        token: code.at(index),
        previous: code.before(index, 1),
        opened_at: error.opened_at,
    };
    let (line, advice) = stop.habit().unwrap_or_else(|| advise(&stop, error.fault));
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

fn advise(stop: &Stop, fault: Fault) -> AtLine {
    match fault {
        Fault::OpenBlock(closer) => blocks::left_open(stop, closer),
        Fault::NoOpenBlock => blocks::none_open(stop),
        Fault::OpenBracket(bracket) => statements::open_bracket(stop, bracket),
        Fault::NoBlockOpener(opener) => blocks::no_opener(stop, opener),
        Fault::BadStatement => statements::unfinished(stop),
        Fault::UnexpectedSymbol => statements::unexpected(stop),
        Fault::NoParameters => stop.on_previous_line(
            "A function needs brackets after its name, as in `function rules.on_step()`.",
        ),
        Fault::BadLoopHeading => {
            stop.here("Write a loop as `for i = 1, 10 do` or `for i, item in ipairs(list) do`.")
        }
        Fault::NoName => stop.on_previous_line(format!(
            "A name is missing after `{}`.",
            shown(stop.previous)
        )),
        Fault::BadNumber => stop.here(statements::bad_number(stop.token)),
        Fault::BadEscape => stop.here("Inside quotes, write a backslash twice: `\\\\`."),
        Fault::OpenComment => stop.here("A `--[[` comment is never closed. Add `]]`."),
        Fault::TooBig => stop.here(
            "This has too many locals, or too many brackets or blocks inside each other, \
             for Lua. The limit is about 200.",
        ),
        Fault::BreakOutsideLoop => (
            stop.opened_at.unwrap_or(stop.line),
            "`break` only works inside a loop. `return` leaves a function.".into(),
        ),
        Fault::Other(complaint) => stop.here(format!("Lua cannot read this: {complaint}.")),
    }
}

/// Cut to a length that fits in a sentence.
fn shown(token: Token) -> String {
    one_line(token.text, 30)
}

impl Stop<'_> {
    fn habit(&self) -> Option<AtLine> {
        let habit_on = |line| Some((line, habits::find(self.code, self.text, line)?));
        // Lua often notices a slip only at the first word after it.
        if self.starts_line()
            && let Some(advice) = habit_on(self.previous.line)
        {
            return Some(advice);
        }
        habit_on(self.line)
    }

    fn starts_line(&self) -> bool {
        self.token.line != self.previous.line
    }

    fn here(&self, advice: impl Into<Advice>) -> AtLine {
        (self.line, advice.into())
    }

    /// On the line of the token before, which may be the same.
    fn on_previous_line(&self, advice: impl Into<Advice>) -> AtLine {
        (self.previous.line, advice.into())
    }
}
