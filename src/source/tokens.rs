//! Splits Lua into tokens. It accepts anything, because advice and colours matter most in
//! code that does not compile.

pub const KEYWORDS: &[&str] = &[
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in",
    "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
];
const LONG_SYMBOLS: &[&str] = &["...", "..", "==", "~=", "<=", ">=", "<<", ">>", "//", "::"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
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

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// In bytes, from the start of the file.
    pub start: usize,
    pub line: usize,
}

impl<'a> Token<'a> {
    /// Stands in for what lies before the first token and after the last.
    pub const NONE: Self = Token {
        kind: Kind::Symbol,
        text: "",
        start: 0,
        line: 0,
    };

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Text without its quotes; any other token as it is.
    pub fn unquoted(&self) -> &'a str {
        self.text.trim_matches(['"', '\''])
    }

    /// Whether an expression can stop here.
    pub fn ends_value(&self) -> bool {
        matches!(self.kind, Kind::Name | Kind::Number | Kind::Text)
            || matches!(
                self.text,
                ")" | "]" | "}" | "true" | "false" | "nil" | "end" | "..."
            )
    }
}

/// Tokens without the comments, which can be asked about places past either end.
pub struct Code<'a>(pub Vec<Token<'a>>);

impl<'a> Code<'a> {
    pub fn of(text: &'a str) -> Self {
        Self(
            tokens(text)
                .filter(|token| token.kind != Kind::Comment)
                .collect(),
        )
    }

    pub fn at(&self, index: usize) -> Token<'a> {
        self.0.get(index).copied().unwrap_or(Token::NONE)
    }

    pub fn before(&self, index: usize, by: usize) -> Token<'a> {
        self.at(index.wrapping_sub(by))
    }

    /// The positions of the tokens that start on a line.
    pub fn on_line(&self, line: usize) -> std::ops::Range<usize> {
        self.0.partition_point(|it| it.line < line)..self.0.partition_point(|it| it.line <= line)
    }

    /// The dotted name, such as `snake.score`, that ends at `index`.
    pub fn path_ending_at(&self, index: usize) -> String {
        let mut start = index;
        while self.before(start, 1).text == "." && self.before(start, 2).kind == Kind::Name {
            start -= 2;
        }
        (start..=index).map(|index| self.at(index).text).collect()
    }
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let (mut end, mut line) = (0, 1);
    let mut counted = 0;
    std::iter::from_fn(move || {
        let rest = text[end..].trim_start_matches([' ', '\t', '\n', '\r', '\x0b', '\x0c']);
        let start = text.len() - rest.len();
        let (kind, length) = match rest {
            _ if start == 0 && rest.starts_with("#!") => (Kind::Comment, line_length(rest)),
            _ => first_token(rest)?,
        };
        line += text[counted..start].matches('\n').count();
        (counted, end) = (start, start + length);
        Some(Token {
            kind,
            text: &rest[..length],
            start,
            line,
        })
    })
}

fn first_token(text: &str) -> Option<(Kind, usize)> {
    let first = text.chars().next()?;
    let is_word = |it: char| it.is_ascii_alphanumeric() || it == '_';
    Some(match first {
        '-' if text.starts_with("--") => (
            Kind::Comment,
            long_bracket(&text[2..]).map_or_else(|| line_length(text), |it| it.1 + 2),
        ),
        '"' | '\'' => quoted(text, first),
        '0'..='9' => (Kind::Number, number_length(text)),
        '.' if text[1..].starts_with(|it: char| it.is_ascii_digit()) => {
            (Kind::Number, number_length(text))
        }
        _ if is_word(first) => {
            let length = text.find(|it| !is_word(it)).unwrap_or(text.len());
            (
                if KEYWORDS.contains(&&text[..length]) {
                    Kind::Keyword
                } else {
                    Kind::Name
                },
                length,
            )
        }
        _ if "+-*/%^#&~|<>=(){}[];:,.".contains(first) => long_bracket(text).unwrap_or_else(|| {
            (
                Kind::Symbol,
                LONG_SYMBOLS
                    .iter()
                    .find(|it| text.starts_with(**it))
                    .map_or(1, |it| it.len()),
            )
        }),
        _ => (Kind::Stray, first.len_utf8()),
    })
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// `[[...]]` or `[==[...]==]`.
fn long_bracket(text: &str) -> Option<(Kind, usize)> {
    let inside = text.strip_prefix('[')?;
    let level = inside.len() - inside.trim_start_matches('=').len();
    inside[level..].strip_prefix('[')?;
    let close = format!("]{}]", "=".repeat(level));
    Some(
        text.find(&close)
            .map_or((Kind::OpenText, text.len()), |at| {
                (Kind::Text, at + close.len())
            }),
    )
}

fn quoted(text: &str, quote: char) -> (Kind, usize) {
    let mut characters = text.char_indices().skip(1).peekable();
    while let Some((at, character)) = characters.next() {
        match character {
            '\n' => return (Kind::OpenText, at),
            // `\z` skips the white space after it, line ends too.
            '\\' if characters.next().is_some_and(|(_, escaped)| escaped == 'z') => {
                while characters
                    .next_if(|(_, next)| next.is_ascii_whitespace())
                    .is_some()
                {}
            }
            _ if character == quote => return (Kind::Text, at + 1),
            _ => {}
        }
    }
    (Kind::OpenText, text.len())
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
