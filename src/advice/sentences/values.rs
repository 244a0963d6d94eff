//! Words for what is wrong with one value.

use std::fmt;

use crate::advice::{Complaint, Given, Wanted, guesses};
use crate::api::{Record, Type, Words};
use crate::limits;
use crate::text::{listed, nearest, one_line};

const A_COLOR: &str = "a colour in quotes, such as \"tomato\" or \"#8e44ad\"";

impl fmt::Display for Complaint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::WrongType { wanted, given } => {
                let advice = match (wanted, given) {
                    _ if is_quoted_value(given) => " Leave out the quotes.",
                    (Wanted::Type(Type::Color), Given::Table | Given::Integer(_)) => {
                        " For red, green and blue, write `\"rgb(255, 0, 0)\"`."
                    }
                    _ => "",
                };
                format!("must be {wanted}, but it is {given}.{advice}")
            }
            Self::NotWhole(number) => {
                format!("must be a whole number, but it is {number}. `math.floor` rounds down.")
            }
            Self::NotANumber => "is not a number. Dividing 0 by 0 does that.".into(),
            Self::TooLow { number, lowest } => {
                format!("must be at least {lowest}, but it is {}.", shown(*number))
            }
            Self::TooHigh { number, highest } => {
                format!("is {}, but the limit is {highest}.", shown(*number))
            }
            Self::TooLong => format!("is too long: the limit is {} characters.", limits::TEXT),
            Self::UnknownWord { given, words } => unknown_word(given, words),
            Self::UnknownColor(given) => unknown_color(given),
            Self::EmptyMap => "has no rows. Draw them with `.` and `#`.".into(),
            Self::HugeMap { width, height } => format!(
                "is {width} by {height} cells, but the limit is {} each way.",
                limits::BOARD_SIDE
            ),
        })
    }
}

fn is_quoted_value(given: &Given) -> bool {
    let Given::Text(text) = given else {
        return false;
    };
    text.trim().parse::<f64>().is_ok() || text == "true" || text == "false"
}

fn shown(number: f64) -> String {
    if number.is_infinite() {
        "endless".into()
    } else if number.abs() >= 1e16 {
        format!("{number:.2e}")
    } else {
        ((number * 1e6).round() / 1e6).to_string()
    }
}

fn unknown_word(given: &str, words: &Words) -> String {
    let given = one_line(given, 40);
    match guesses::closest(&given, words.words.iter().copied()) {
        Some(guess) => format!("cannot be \"{given}\". Did you mean \"{guess}\"?"),
        None => format!("cannot be \"{given}\". It can be {}.", quoted(words)),
    }
}

fn unknown_color(given: &str) -> String {
    let names = csscolorparser::NAMED_COLORS
        .keys()
        .map(|name| name.as_str());
    let advice = match nearest(given, names) {
        Some(guess) => format!("Did you mean \"{guess}\"?"),
        None => format!("It must be {A_COLOR}."),
    };
    format!(
        "is \"{}\", which is not a colour. {advice}",
        one_line(given, 40)
    )
}

fn quoted(words: &Words) -> String {
    listed(words.words.iter().map(|word| format!("\"{word}\"")), "or")
}

impl fmt::Display for Wanted {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Type(takes) => out.write_str(&wanted(takes)),
            Self::Number => out.write_str("a number"),
            Self::Cell => out.write_str("two numbers, as in `return x, y`"),
            Self::SnakeOrFood => out.write_str("a snake or a food"),
        }
    }
}

pub fn wanted(takes: &Type) -> String {
    match takes {
        Type::Flag => "`true` or `false`".into(),
        Type::Text => "text in quotes".into(),
        Type::Symbol => "one character in quotes".into(),
        Type::Map => "rows of text between `[[` and `]]`".into(),
        Type::Color => A_COLOR.into(),
        Type::Whole(..) | Type::Number(..) => "a number".into(),
        Type::Word(words) => quoted(words),
        Type::Record(record) => format!("a table such as `{}`", example(record)),
        Type::Named(record, name) => {
            format!("a table such as `{{ {name} = {} }}`", example(record))
        }
        Type::ByScore => "a table such as `{ [100] = \"Good\" }`".into(),
        Type::Function(signature) => format!("a `function({})`", signature.names()),
        Type::Either(choices) => choices.iter().map(wanted).collect::<Vec<_>>().join(", or "),
    }
}

pub fn example(record: &Record) -> String {
    let field = &record.fields[0];
    format!(
        "{{ {} = {} }}",
        field.name,
        field.preset.written().unwrap_or_default()
    )
}

impl fmt::Display for Given {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nil => write!(out, "`nil` (nothing)"),
            Self::Flag(flag) => write!(out, "`{flag}`"),
            Self::Integer(number) => write!(out, "the number {number}"),
            Self::Number(number) => write!(out, "the number {number}"),
            Self::Text(text) => write!(out, "the text \"{}\"", one_line(text, 40)),
            Self::Function => write!(out, "a function"),
            Self::Table => write!(out, "a table"),
            Self::Primitive(class) => out.write_str(class.noun),
        }
    }
}
