//! Splits Lua into tokens. It accepts anything, because advice and colours matter most in
//! code that does not compile.

pub const KEYWORDS: &[&str] = &[
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in",
    "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
];

/// The kind of a Lua token, such as a name, a number or a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Name,
    Keyword,
    Number,
    Text,
    /// Text whose closing quote is missing.
    OpenText,
    Symbol,
    Comment,
    /// A character that Lua has no use for.
    Stray,
}

/// One word, number, text, symbol or comment in Lua code, with its position.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// The offset in bytes from the start of the file.
    pub start: usize,
    pub line: usize,
}

impl<'a> Token<'a> {
    /// Stands in for what lies before the first token and after the last.
    pub const NONE: Self = Token {
        kind: TokenKind::Symbol,
        text: "",
        start: 0,
        line: 0,
    };

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Returns a text without its quotes, and any other token as it is.
    pub fn unquoted(&self) -> &'a str {
        self.text.trim_matches(['"', '\''])
    }

    /// Returns the text that closes this token, if it opens a bracket or a block.
    pub fn closing_text(&self) -> Option<&'static str> {
        match self.text {
            "(" => Some(")"),
            "{" => Some("}"),
            "[" => Some("]"),
            "function" | "if" | "do" => Some("end"),
            "repeat" => Some("until"),
            _ => None,
        }
    }

    pub fn ends_block(&self) -> bool {
        matches!(self.text, "end" | "until")
    }

    /// Whether an expression can stop here.
    pub fn ends_value(&self) -> bool {
        matches!(
            self.kind,
            TokenKind::Name | TokenKind::Number | TokenKind::Text
        ) || matches!(
            self.text,
            ")" | "]" | "}" | "true" | "false" | "nil" | "end" | "..."
        )
    }
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut start = 0;
    let mut line = 1;
    std::iter::from_fn(move || {
        while let Some(&space @ (b' ' | b'\t'..=b'\r')) = text.as_bytes().get(start) {
            line += usize::from(space == b'\n');
            start += 1;
        }
        let rest = &text[start..];
        let (kind, length) = if start == 0 && rest.starts_with("#!") {
            (TokenKind::Comment, line_length(rest))
        } else {
            first_token(rest)?
        };
        let token = Token {
            kind,
            text: &rest[..length],
            start,
            line,
        };
        start += length;
        if matches!(
            kind,
            TokenKind::Text | TokenKind::OpenText | TokenKind::Comment
        ) {
            line += token.text.bytes().filter(|&byte| byte == b'\n').count();
        }
        Some(token)
    })
}

/// Returns the kind of the text's first token, and its length in bytes.
fn first_token(text: &str) -> Option<(TokenKind, usize)> {
    let first = text.chars().next()?;
    Some(match first {
        '-' if text.starts_with("--") => (TokenKind::Comment, comment_length(text)),
        '"' | '\'' => quoted(text, first),
        '0'..='9' => (TokenKind::Number, number_length(text)),
        '.' if text[1..].starts_with(|next: char| next.is_ascii_digit()) => {
            (TokenKind::Number, number_length(text))
        }
        'a'..='z' | 'A'..='Z' | '_' => word(text),
        '[' => long_bracket(text).unwrap_or((TokenKind::Symbol, 1)),
        '+' | '-' | '*' | '/' | '%' | '^' | '#' | '&' | '~' | '|' | '<' | '>' | '=' | '(' | ')'
        | '{' | '}' | ']' | ';' | ':' | ',' | '.' => (TokenKind::Symbol, symbol_length(text)),
        _ => (TokenKind::Stray, first.len_utf8()),
    })
}

fn word(text: &str) -> (TokenKind, usize) {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let length = text.bytes().take_while(is_in_word).count();
    if KEYWORDS.contains(&&text[..length]) {
        (TokenKind::Keyword, length)
    } else {
        (TokenKind::Name, length)
    }
}

fn symbol_length(text: &str) -> usize {
    match text.as_bytes() {
        [b'.', b'.', b'.', ..] => 3,
        [b'=' | b'~' | b'<' | b'>', b'=', ..] => 2,
        [first @ (b'.' | b'<' | b'>' | b'/' | b':'), second, ..] if first == second => 2,
        _ => 1,
    }
}

fn comment_length(text: &str) -> usize {
    match long_bracket(&text[2..]) {
        Some((_, length)) => 2 + length,
        None => line_length(text),
    }
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// Reads `[[...]]` or `[==[...]==]`, if the text starts with one.
fn long_bracket(text: &str) -> Option<(TokenKind, usize)> {
    let inside = text.strip_prefix('[')?;
    let level = inside.len() - inside.trim_start_matches('=').len();
    inside[level..].strip_prefix('[')?;
    let close = format!("]{}]", "=".repeat(level));
    match text.find(&close) {
        Some(position) => Some((TokenKind::Text, position + close.len())),
        None => Some((TokenKind::OpenText, text.len())),
    }
}

fn quoted(text: &str, quote: char) -> (TokenKind, usize) {
    let mut characters = text.char_indices().skip(1).peekable();
    while let Some((at, character)) = characters.next() {
        match character {
            '\n' => return (TokenKind::OpenText, at),
            // `\z` skips the white space after it, line ends too.
            '\\' if characters.next().is_some_and(|(_, escaped)| escaped == 'z') => {
                while characters
                    .next_if(|(_, next)| next.is_ascii_whitespace())
                    .is_some()
                {}
            }
            _ if character == quote => return (TokenKind::Text, at + 1),
            _ => {}
        }
    }
    (TokenKind::OpenText, text.len())
}

fn number_length(text: &str) -> usize {
    let exponents: &[u8] = if text.starts_with("0x") || text.starts_with("0X") {
        b"pP"
    } else {
        b"eE"
    };
    let continues = |pair: &[u8]| {
        pair[1].is_ascii_alphanumeric()
            || pair[1] == b'.'
            || (b"+-".contains(&pair[1]) && exponents.contains(&pair[0]))
    };
    1 + text
        .as_bytes()
        .windows(2)
        .take_while(|pair| continues(pair))
        .count()
}
