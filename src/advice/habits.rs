//! Ways of writing that belong to other languages. Only asked about code that Lua has refused.

use super::characters;
use crate::api::primitives::CLASSES;
use crate::source::tokens::{Code, KEYWORDS, Kind, Token};
use crate::text::nearest;

pub const SLASH_COMMENT: &str = "A comment in Lua starts with `--`, not `//`.";
pub const ONE_EQUALS: &str = "To set a value, write one `=`. Two compare.";
const HASH_COMMENT: &str = "A comment in Lua starts with `--`, not `#`.";

/// In tokens. Going back to the start of the line for each would take minutes on a huge one.
const LOOK_BACK: usize = 100;

pub struct Line<'a> {
    pub code: &'a Code<'a>,
    pub text: &'a str,
    pub number: usize,
}

impl Line<'_> {
    /// The first habit on the line, with the surest signs looked for first.
    pub fn habit(&self) -> Option<String> {
        let first = |find: fn(&Self, usize) -> Option<String>| {
            self.code.on_line(self.number).find_map(|at| find(self, at))
        };
        (first(Self::foreign_comment).or_else(|| first(Self::symbol)))
            .or_else(|| first(Self::word))
            .or_else(|| first(Self::punctuation))
    }

    fn has(&self, is_wanted: impl Fn(Token) -> bool) -> bool {
        self.code
            .on_line(self.number)
            .any(|at| is_wanted(self.code.at(at)))
    }

    fn starts_line(&self, at: usize) -> bool {
        self.code.before(at, 1).line < self.number
    }

    fn ends_line(&self, at: usize) -> bool {
        self.code.at(at + 1).line != self.number
    }

    fn rest(&self, at: usize) -> &str {
        &self.text[self.code.at(at).start..]
    }

    /// The code from a token to the end of the line.
    fn onwards(&self, at: usize) -> &str {
        let last = self.code.at(self.code.on_line(self.number).end - 1);
        let start = self.code.at(at).start;
        self.text
            .get(start..last.end())
            .unwrap_or("…")
            .trim_end_matches(" end")
            .trim_end_matches(';')
    }

    fn foreign_comment(&self, at: usize) -> Option<String> {
        let (token, next) = (self.code.at(at), self.code.at(at + 1));
        let follows_value = !self.starts_line(at) && self.code.before(at, 1).ends_value();
        let is_prose = next.kind == Kind::Stray
            || (next.kind == Kind::Name && self.code.at(at + 2).kind != Kind::Symbol);
        let sentence = match token.text {
            "//" if !follows_value || is_prose => SLASH_COMMENT,
            "/" if self.rest(at).starts_with("/*") => {
                "A long comment in Lua goes between `--[[` and `]]`."
            }
            "#" if self.starts_line(at) || follows_value => HASH_COMMENT,
            "#" if next.kind == Kind::Number => return Some(unquoted_color(next.text)),
            "-" if self.starts_line(at) && is_prose => "A comment starts with two dashes: `--`.",
            _ => return None,
        };
        Some(sentence.into())
    }

    fn symbol(&self, at: usize) -> Option<String> {
        let (token, rest) = (self.code.at(at), self.rest(at));
        let target = || self.code.path_ending_at(at.saturating_sub(1));
        let written = |spellings: &[&str]| spellings.iter().any(|it| rest.starts_with(it));
        let instead = |right: &str, length: usize| {
            Some(format!("Lua writes `{right}` for `{}`.", &rest[..length]))
        };
        match token.text {
            _ if written(&["!==", "==="]) => {
                instead(if token.text == "!" { "~=" } else { "==" }, 3)
            }
            _ if written(&["!=", "<>"]) => instead("~=", 2),
            _ if written(&["&&"]) => instead("and", 2),
            _ if written(&["||"]) => instead("or", 2),
            _ if written(&["**"]) => instead("^", 2),
            _ if written(&["=<"]) => instead("<=", 2),
            _ if written(&["=>"]) => Some(
                "Lua has no `=>`. Write `>=` to compare, or `function(…) … end` for a function."
                    .into(),
            ),
            _ if written(&["++"]) => {
                Some(format!("Lua has no `++`. Write `{0} = {0} + 1`.", target()))
            }
            sign @ ("+" | "-" | "*" | "/" | "%" | ".." | "//")
                if rest[sign.len()..].starts_with('=') =>
            {
                Some(format!(
                    "Lua has no `{sign}=`. Write `{0} = {0} {sign} {1}`.",
                    target(),
                    self.onwards(at + 2)
                ))
            }
            _ if token.kind == Kind::Name && rest[token.text.len()..].starts_with("--") => {
                Some(format!(
                    "In Lua `--` starts a comment. Write `{0} = {0} - 1`.",
                    self.code.path_ending_at(at)
                ))
            }
            _ if token.kind == Kind::Stray => token.text.chars().next().map(characters::explain),
            _ if token.kind == Kind::OpenText && token.text.starts_with('[') => {
                Some("This `[[` is never closed. Add `]]`.".into())
            }
            _ if token.kind == Kind::OpenText
                && self.has(|it| it.kind == Kind::Text && it.text.starts_with('\'')) =>
            {
                Some("Text with an apostrophe in it needs double quotes: `\"It's good\"`.".into())
            }
            _ if token.kind == Kind::OpenText => Some(format!(
                "This text has no closing quote. End it with a plain `{}`.",
                &token.text[..1]
            )),
            _ => None,
        }
    }

    fn word(&self, at: usize) -> Option<String> {
        let (previous, token, next) = (
            self.code.before(at, 1),
            self.code.at(at),
            self.code.at(at + 1),
        );
        if token.kind != Kind::Name
            || matches!(previous.text, "." | ":")
            || matches!(next.text, "=" | "." | ",")
        {
            return None;
        }
        let leads = self.starts_line(at);
        let sentence = match token.text {
            "elif" | "elsif" => "Lua writes it `elseif`.".into(),
            "def" | "func" | "fn" | "fun" if leads => {
                "A function in Lua is written `function name(…)`, and closed with `end`.".into()
            }
            "let" | "var" | "const" | "int" | "float" if leads => {
                format!(
                    "Lua has no `{}`. Write `local`, or just the name.",
                    token.text
                )
            }
            "global" if leads => "Lua needs no `global` line. Delete it.".into(),
            "import" | "from" | "include" if leads => {
                "Lua loads another file with `require \"name\"`. `math` is always there.".into()
            }
            "endif" | "fi" | "done" => "Lua closes every block with a plain `end`.".into(),
            "continue" => "Lua has no `continue`. Put the rest of the loop inside an `if`.".into(),
            "pass" if leads => "Lua needs no `pass`. Delete it.".into(),
            "is" if previous.ends_value()
                && self.has(|it| it.kind == Kind::Keyword && it.text.ends_with("if")) =>
            {
                "Lua compares with `==` and `~=`.".into()
            }
            "lambda" => "Lua writes it `function(x) return … end`.".into(),
            // Two values side by side, or a name alone, is where a misspelt keyword shows.
            word if (leads && (self.ends_line(at) || next.kind != Kind::Symbol))
                || (!leads && previous.ends_value()) =>
            {
                let lower = word.to_lowercase();
                let guess = KEYWORDS
                    .iter()
                    .find(|it| **it == lower)
                    .or_else(|| nearest(word, KEYWORDS))?;
                format!("`{word}` is not a Lua word. Did you mean `{guess}`?")
            }
            _ => return None,
        };
        Some(sentence)
    }

    fn punctuation(&self, at: usize) -> Option<String> {
        let code = self.code;
        let (previous, token, next) = (code.before(at, 1), code.at(at), code.at(at + 1));
        let earlier = || {
            (code.on_line(self.number).start..at)
                .rev()
                .take(LOOK_BACK)
                .map(|at| code.at(at).text)
        };
        let heading = earlier().find(|it| {
            matches!(
                *it,
                "if" | "elseif" | "while" | "until" | "for" | "function" | "else" | "then" | "do"
            )
        });
        let opener = match heading {
            Some("if" | "elseif") => "`then`",
            Some("for" | "while") => "`do`",
            _ => "a new line",
        };
        let starts_entry = matches!(code.before(at, 2).text, "{" | ",");
        let is_call = next.kind == Kind::Name && matches!(code.at(at + 2).text, "(" | "{");
        Some(match token.text {
            "=" if matches!(heading, Some("if" | "elseif" | "while" | "until")) => {
                "To compare, write `==`. One `=` sets a value.".into()
            }
            "==" if earlier().all(|it| it == "." || it == previous.text || it == "rules")
                || (starts_entry && heading.is_none()) =>
            {
                ONE_EQUALS.into()
            }
            "=" if code.before(at, 2).text == "(" && code.before(at, 3).text == "=" => {
                "A table goes between `{` and `}`, not round brackets.".into()
            }
            "if" | "for" | "while" | "function" if previous.text == "end" && self.ends_line(at) => {
                "Lua closes every block with a plain `end`.".into()
            }
            ":" if !is_call
                && CLASSES
                    .iter()
                    .any(|class| class.method(next.text.as_bytes()).is_some()) =>
            {
                format!(
                    "A call needs brackets: `{}:{}()`.",
                    previous.text, next.text
                )
            }
            "(" if previous.text == "for" => "Lua counts with `for i = 1, 10 do`.".into(),
            ":" | "{"
                if heading.is_some_and(|it| it != "then" && it != "do")
                    && !is_call
                    && (previous.text == ")" || self.ends_line(at))
                    && previous.text != "=" =>
            {
                format!(
                    "Lua starts this block with {opener}, not `{}`, and closes it with `end`.",
                    token.text
                )
            }
            ":" if starts_entry && !is_call => format!(
                "In a Lua table, write `=` for `:`, as in `{} = …`.",
                key(previous.kind, previous.text)
            ),
            ":" if !is_call && next.kind == Kind::Name && previous.ends_value() => {
                format!(
                    "A colon is only for calling. Write a dot: `{}.{}`.",
                    previous.text, next.text
                )
            }
            ":" if !is_call && next.kind != Kind::Name => {
                "Lua sets a value with `=`, not `:`.".into()
            }
            "=" if starts_entry && matches!(previous.kind, Kind::Number | Kind::Text) => {
                format!(
                    "In a table, write this as `{} = …`.",
                    key(previous.kind, previous.text)
                )
            }
            "[" if !previous.ends_value() && !matches!(previous.text, "{" | "," | ";") => {
                "A list in Lua goes between `{` and `}`.".into()
            }
            _ if token.kind == Kind::Keyword && previous.text == "." => {
                format!(
                    "`{}` is a word of Lua's own, so it cannot be used as a name.",
                    token.text
                )
            }
            "%" if previous.kind == Kind::Number
                && (self.ends_line(at) || matches!(next.text, "," | "}")) =>
            {
                "Write the number without `%`.".into()
            }
            _ => return None,
        })
    }
}

fn key(kind: Kind, text: &str) -> String {
    if kind == Kind::Name {
        text.into()
    } else {
        format!("[{text}]")
    }
}

pub fn unquoted_color(digits: &str) -> String {
    format!("A colour goes in quotes: `\"#{digits}\"`.")
}
