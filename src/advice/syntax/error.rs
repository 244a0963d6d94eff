//! Reads the text of a syntax error. Nothing else looks at Lua's words.

/// One of Lua's syntax error messages, taken apart.
pub struct SyntaxMessage<'a> {
    pub kind: SyntaxErrorKind<'a>,
    pub near: Near<'a>,
    /// Where the block or bracket that Lua was in began, if it says.
    pub opened_at: Option<usize>,
}

/// The token that Lua had just read when it gave up.
#[derive(Clone, Copy, PartialEq)]
pub enum Near<'a> {
    EndOfFile,
    /// The start of a token. Empty if Lua does not say.
    Text(&'a str),
}

/// What Lua says is wrong in a file that does not compile.
#[derive(Clone, Copy, PartialEq)]
pub enum SyntaxErrorKind<'a> {
    /// A block lacks this `end` or `until`.
    OpenBlock(&'a str),
    /// The file should have ended here.
    NoOpenBlock,
    /// This closing bracket is missing.
    OpenBracket(&'a str),
    /// This `then` or `do` is missing.
    NoBlockOpener(&'a str),
    NoParameters,
    BadLoopHeading,
    NoName,
    /// A statement starts with a name, and goes on with neither `=` nor a call.
    BadStatement,
    UnexpectedSymbol,
    BadNumber,
    BadEscape,
    OpenComment,
    TooBig,
    BreakOutsideLoop,
    /// A `goto` names a label that it cannot reach.
    NoLabel,
    ConstantSet,
    /// `...` is in a function that does not take it.
    DotsOutsideFunction,
    Other(&'a str),
}

impl<'a> SyntaxMessage<'a> {
    /// Reads `'end' expected (to close 'if' at line 2) near <eof>`.
    pub fn read(message: &'a str) -> Self {
        let (value_error, near) = message.split_once(" near ").unwrap_or((message, ""));
        let near = match near {
            "<eof>" => Near::EndOfFile,
            quoted => Near::Text(unquoted(quoted)),
        };
        let line = value_error.split_once(" at line ").map(|(_, line)| line);
        Self {
            kind: SyntaxErrorKind::read(value_error),
            near,
            opened_at: line.and_then(|line| line.trim_end_matches(')').parse().ok()),
        }
    }
}

impl<'a> SyntaxErrorKind<'a> {
    fn read(value_error: &'a str) -> Self {
        let has = |words: &str| value_error.contains(words);
        if let Some((expected, _)) = value_error.split_once(" expected") {
            return match unquoted(expected) {
                closer @ ("end" | "until") => Self::OpenBlock(closer),
                "<eof>" => Self::NoOpenBlock,
                bracket @ ("}" | ")" | "]") => Self::OpenBracket(bracket),
                opener @ ("then" | "do") => Self::NoBlockOpener(opener),
                "(" => Self::NoParameters,
                "=' or 'in" | "," | "in" => Self::BadLoopHeading,
                "<name>" => Self::NoName,
                "hexadecimal digit" => Self::BadEscape,
                _ => Self::UnexpectedSymbol,
            };
        }
        match value_error {
            "syntax error" => Self::BadStatement,
            "unexpected symbol" => Self::UnexpectedSymbol,
            "malformed number" => Self::BadNumber,
            _ if has("escape") => Self::BadEscape,
            _ if has("unfinished long comment") => Self::OpenComment,
            _ if has("overflow") || has("too many") || has("limit") => Self::TooBig,
            _ if has("break outside") => Self::BreakOutsideLoop,
            _ if has("no visible label") => Self::NoLabel,
            _ if has("assign to const") => Self::ConstantSet,
            _ if has("outside a vararg") => Self::DotsOutsideFunction,
            _ => Self::Other(value_error),
        }
    }
}

fn unquoted(text: &str) -> &str {
    let inside = text.strip_prefix('\'');
    let inside = inside.and_then(|rest| rest.strip_suffix('\''));
    inside.unwrap_or(text)
}
