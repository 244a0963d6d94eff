//! Says why a file does not compile. Lua decides that it does not, and roughly where.

use super::habits::Line;
use crate::problem::Problem;
use crate::source::SourceFile;
use crate::source::tokens::{Code, Kind, Token};
use crate::text::one_line;

/// A line, and what to say about it.
type Advice = (usize, String);

/// The place at which Lua gave up, and its words for why.
struct Stop<'a> {
    file: &'a SourceFile,
    code: &'a Code<'a>,
    complaint: &'a str,
    line: usize,
    at: usize,
    token: Token<'a>,
    previous: Token<'a>,
    /// Those two tokens, cut to a length that fits in a sentence.
    here: String,
    before: String,
}

pub fn explain(file: &SourceFile, line: usize, message: &str) -> Problem {
    let (complaint, near) = message.split_once(" near ").unwrap_or((message, ""));
    let near = near
        .strip_prefix('\'')
        .and_then(|it| it.strip_suffix('\''))
        .unwrap_or(near);
    let code = &Code::of(&file.text);
    let on_line = code.on_line(line);
    // Lua often notices a slip only at the first word after it.
    let is_first_word = on_line.start > 0 && code.at(on_line.start).text == near;
    let at = match near {
        "<eof>" => code.0.len(),
        _ if is_first_word => on_line.start,
        _ => (on_line.clone().rfind(|&at| code.at(at).text == near))
            .or_else(|| {
                on_line
                    .clone()
                    .find(|&at| code.at(at).text.starts_with(near))
            })
            .unwrap_or(on_line.start),
    };
    let line_above = (is_first_word || near == "<eof>").then(|| code.before(on_line.start, 1).line);
    let mut suspects = line_above
        .into_iter()
        .chain([line])
        .filter(|&number| number > 0);
    let habit = suspects.find_map(|number| {
        Some((
            number,
            Line {
                code,
                text: &file.text,
                number,
            }
            .habit()?,
        ))
    });

    let (token, previous) = (code.at(at), code.before(at, 1));
    let (here, before) = (one_line(token.text, 30), one_line(previous.text, 30));
    let stop = Stop {
        file,
        code,
        complaint,
        line,
        at,
        token,
        previous,
        here,
        before,
    };
    let (line, sentence) = (habit.or_else(|| stop.block()).or_else(|| stop.missing()))
        .or_else(|| stop.named_fault())
        .unwrap_or_else(|| stop.unexpected());
    Problem::new(file, line, sentence)
}

impl Stop<'_> {
    fn expected(&self) -> &str {
        self.complaint
            .split_once(" expected")
            .map_or("", |(what, _)| what.trim_matches('\''))
    }

    fn opened_at(&self) -> Option<usize> {
        self.complaint
            .split_once(" at line ")?
            .1
            .trim_end_matches(')')
            .parse()
            .ok()
    }

    fn starts_line(&self) -> bool {
        self.token.line != self.previous.line
    }

    fn here(&self, sentence: impl Into<String>) -> Advice {
        (self.line, sentence.into())
    }

    /// On the line of the token before.
    fn before(&self, sentence: impl Into<String>) -> Advice {
        (self.previous.line, sentence.into())
    }

    /// An `end` too few or too many.
    fn block(&self) -> Option<Advice> {
        let Self {
            file,
            code,
            at,
            token,
            here,
            before,
            ..
        } = self;
        let expected =
            Some(self.expected()).filter(|it| matches!(*it, "end" | "until" | "<eof>"))?;
        let is_after_return = follows_return(code, *at) && !matches!(token.text, "" | "end");
        Some(match expected {
            "end" | "until" if matches!(token.text, "else" | "elseif") => self.here(format!(
                "This `{here}` has no open `if`. Is there an `end` too many, or one too few, above it?"
            )),
            _ if is_after_return && !self.starts_line() && token.kind != Kind::Keyword => self.here(format!(
                "Something is missing between `{before}` and `{here}`, such as `*`, `+` or `..`."
            )),
            _ if is_after_return && !is_outdented(file, code, *at) => self.here(
                "Nothing can come after `return` in its block. \
                 Move this line above it, or close the block with `end`.",
            ),
            "end" if let Some(line) = split_elseif(code) => {
                (line, "Write `elseif` as one word. In two, it needs an `end` of its own.".into())
            }
            "end" | "until" => (
                left_open(file, code).or(self.opened_at()).unwrap_or(self.previous.line),
                format!("The block that starts here is never closed. Add `{expected}` after its last line."),
            ),
            _ if let Some(line) = heading_without_function(code) => {
                (line, "Start this line with `function`.".into())
            }
            _ if token.text == "end" => self.here(
                "This `end` has nothing to close. Delete it, or look for a missing `if` or `function` above.",
            ),
            _ => self.here(format!(
                "This `{here}` has nothing to belong to. Is there an `end` too many above it?"
            )),
        })
    }

    /// Lua has said what it wanted.
    fn missing(&self) -> Option<Advice> {
        let (
            Self {
                code,
                at,
                token,
                previous,
                before,
                ..
            },
            expected,
        ) = (self, self.expected());
        let is_another_value =
            token.kind != Kind::Keyword && !matches!(token.text, "" | "rules" | ")" | "}" | "=");
        Some(match expected {
            "}" | ")" if previous.ends_value() && is_another_value => {
                let join = if expected == ")" {
                    ", or `..` to join text"
                } else {
                    ""
                };
                self.before(format!(
                    "Something is missing after `{before}`. Add a comma{join}."
                ))
            }
            "}" | ")" | "]" => (
                self.opened_at().unwrap_or(self.line),
                format!("A bracket that opens here is never closed. Add `{expected}`."),
            ),
            // Lua took the block in braces for a table.
            "then" | "do" if previous.text == "}" => (
                code.0[..*at]
                    .iter()
                    .rfind(|it| matches!(it.text, "if" | "elseif" | "while" | "for"))?
                    .line,
                format!(
                    "Lua starts this block with `{expected}`, not `{{`, and closes it with `end`."
                ),
            ),
            "then" | "do" => self.before(format!("`{expected}` is missing after `{before}`.")),
            "(" => self.before(
                "A function needs brackets after its name, as in `function rules.on_step()`.",
            ),
            "=' or 'in" | "," => {
                self.here("Write a loop as `for i = 1, 10 do` or `for i, item in ipairs(list) do`.")
            }
            "<name>" => self.before(format!("A name is missing after `{before}`.")),
            _ => return None,
        })
    }

    /// Lua has said what is wrong.
    fn named_fault(&self) -> Option<Advice> {
        let Self {
            complaint, here, ..
        } = self;
        let has = |words: &str| complaint.contains(words);
        Some(match *complaint {
            "syntax error" => self.bad_statement(),
            _ if has("malformed number") => self.here(format!(
                "`{here}` is not a number. \
                 A name cannot start with a digit, text needs quotes, and `..` needs spaces round it."
            )),
            _ if has("escape") => self.here("Inside quotes, write a backslash twice: `\\\\`."),
            _ if has("unfinished long comment") => self.here("A `--[[` comment is never closed. Add `]]`."),
            _ if has("overflow") || has("too many") || has("limit") => self.here(format!(
                "This is too big or too deeply nested for Lua ({complaint}). The limit is about 200."
            )),
            _ if has("break outside") => (
                self.opened_at().unwrap_or(self.line),
                "`break` only works inside a loop. `return` leaves a function.".into(),
            ),
            _ if has("unexpected symbol") || !self.expected().is_empty() => return None,
            _ => self.here(format!("Lua cannot read this: {complaint}.")),
        })
    }

    /// It starts with a name, and goes on with neither `=` nor a call.
    fn bad_statement(&self) -> Advice {
        let Self {
            code,
            at,
            token,
            here,
            before,
            ..
        } = self;
        let name = code.path_ending_at(at.saturating_sub(1));
        let has = |text: &str| code.on_line(token.line).any(|it| code.at(it).text == text);
        let is_split_name =
            has("=") && name.contains('.') && (token.kind == Kind::Name || token.text == "-");
        match token.text {
            _ if is_bare_text(code, self.previous.line) => {
                self.before("Text goes in quotes, `\"like this\"`, and a name has no spaces in it.")
            }
            _ if self.starts_line() => self.before(format!(
                "This line is not finished. Give `{before}` a value with `=`, or call it with `()`. \
                 A comment starts with `--`."
            )),
            _ if has("else") && has("then") => self.here("`else` takes no test. Write `elseif`."),
            _ if is_split_name => self.here("A name has no spaces or dashes in it. Join its words with `_`."),
            "+" | "-" | "*" | "/" => {
                self.here(format!("This sum is not kept anywhere. Write `{name} = {name} {here} …`."))
            }
            _ => self.here(format!(
                "Lua expected `=` or `(` after `{before}`, but found `{here}`. \
                 Text goes in quotes, and a comment starts with `--`."
            )),
        }
    }

    fn unexpected(&self) -> Advice {
        let Self {
            code,
            at,
            token,
            previous,
            here,
            before,
            ..
        } = self;
        match (previous.text, token.text) {
            (",", _) if !self.starts_line() => self.here(format!("There is a comma too many before `{here}`.")),
            ("," | "{", _) if self.starts_line() => {
                self.before("A table or a list stops short here. Close it with `}`, or delete the comma.")
            }
            (_, "=") if previous.line != line_of_value(code, *at) => (
                line_of_value(code, *at),
                "This line is not finished: a value is missing at its end, or there is a comma too many.".into(),
            ),
            _ if previous.kind == Kind::Symbol && !previous.ends_value() && !before.is_empty() => {
                self.before(format!("A value is missing after `{before}`."))
            }
            (_, "") => self.here("The file stops in the middle of something. Finish this line."),
            (_, "}" | ")" | "]") => {
                self.here(format!("This `{here}` has nothing to close. Delete it; a block is closed with `end`."))
            }
            _ => self.here(format!(
                "Lua did not expect `{here}` here. Is something missing before it, such as `=`, `..` or a comma?"
            )),
        }
    }
}

/// For `a =` on one line and `b.c = 1` on the next, the first line.
fn line_of_value(code: &Code, at: usize) -> usize {
    let before = code.before(code.on_line(code.at(at).line).start, 1);
    if before.kind == Kind::Symbol && !before.ends_value() && !before.text.is_empty() {
        before.line
    } else {
        code.at(at).line
    }
}

/// As in `rules.on_eat(snake)` on a line of its own.
fn heading_without_function(code: &Code) -> Option<usize> {
    let is_heading = |&at: &usize| {
        let starts_line = code.before(at, 1).line < code.at(at).line;
        starts_line && code.at(at).text == "rules" && code.at(at + 3).text == "("
    };
    (0..code.0.len())
        .find(is_heading)
        .map(|at| code.at(at).line)
}

/// As in `title = My game`.
fn is_bare_text(code: &Code, line: usize) -> bool {
    code.on_line(line).any(|at| {
        code.at(at).text == "="
            && (1..=2)
                .all(|by| code.at(at + by).kind == Kind::Name && code.at(at + by).line == line)
    })
}

fn split_elseif(code: &Code) -> Option<usize> {
    let is_split = |pair: &&[Token]| {
        (pair[0].text, pair[1].text) == ("else", "if") && pair[0].line == pair[1].line
    };
    code.0.windows(2).find(is_split).map(|pair| pair[0].line)
}

fn follows_return(code: &Code, at: usize) -> bool {
    code.on_line(code.before(at, 1).line)
        .any(|it| it < at && code.at(it).text == "return")
}

fn indent(file: &SourceFile, token: Token) -> usize {
    let line = &file.text[file.text[..token.start].rfind('\n').map_or(0, |at| at + 1)..];
    line.bytes()
        .take_while(|it| matches!(it, b' ' | b'\t'))
        .map(|it| if it == b'\t' { 4 } else { 1 })
        .sum()
}

fn is_outdented(file: &SourceFile, code: &Code, at: usize) -> bool {
    indent(file, code.at(at)) < indent(file, code.before(at, 1))
}

/// Lua gives each `end` to the latest block, and so blames the outermost. The indents know better:
/// this is the first block whose `end` stands further left than it does, or which has none.
fn left_open(file: &SourceFile, code: &Code) -> Option<usize> {
    let mut open: Vec<(usize, usize)> = Vec::new();
    let (mut line, mut depth) = (0, 0);
    for &token in &code.0 {
        let starts_line = token.line != line;
        if starts_line {
            (line, depth) = (token.line, indent(file, token));
        }
        match token.text {
            "function" | "if" | "do" | "repeat" => open.push((line, depth)),
            "end" | "until" => match open.pop() {
                Some((opened, opened_depth)) if starts_line && depth < opened_depth => {
                    return Some(opened);
                }
                _ => {}
            },
            _ => {}
        }
    }
    open.pop().map(|(line, _)| line)
}
