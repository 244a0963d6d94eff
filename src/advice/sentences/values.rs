//! Words for what is wrong with one value.

use std::fmt;

use crate::advice::{Advice, Edit, GivenValue, ValueError, WantedValue, guesses, replacement};
use crate::api::rules::SHAPES;
use crate::api::{Record, Type, Words};
use crate::game::emoji;
use crate::game::{BodyError, Image, ImageError, Jingle, KeyCap, KeyNameError, PALETTE, TuneError};
use crate::limits;
use crate::text::{listed, nearest, one_line};

const A_COLOR: &str = "a colour in quotes, such as \"tomato\" or \"#8e44ad\"";

const A_TUNE: &str = "notes in quotes, such as \"C4 E4 G4 -\"";
const A_KEY: &str = "a key in quotes, such as \"F\" or \"Space\"";
const AN_IMAGE: &str = "one emoji or its name, such as \"pizza\", a picture such as \"me.png\", \
                        or pixel art between `[[` and `]]`";

impl fmt::Display for ValueError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.advice().sentence)
    }
}

impl std::error::Error for ValueError {}

impl ValueError {
    pub(super) fn advice(&self) -> Advice {
        let sentence = match self {
            Self::WrongType {
                wanted,
                given: given @ GivenValue::Text(text),
            } if is_quoted_value(text) => {
                let sentence =
                    format!("must be {wanted}, but it is {given}. Leave out the quotes.");
                return Advice::with_edit(sentence, Edit::Unquote(text.clone()));
            }
            Self::WrongType { wanted, given } => {
                let advice = match (wanted, given) {
                    (WantedValue::Type(takes), GivenValue::Table | GivenValue::Integer(_))
                        if matches!(takes.choices()[0], Type::Color) =>
                    {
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
            Self::BadMove(letter) => {
                format!("must be a text of `U`, `D`, `L`, `R` and `.`, but it has `{letter}`.")
            }
            Self::TooLong => format!("is too long: the limit is {} characters.", limits::TEXT),
            Self::UnknownWord { given, words } => return unknown_word(given, words),
            Self::UnknownColor(given) => return unknown_color(given),
            Self::NoKey { given, reason } => return no_key(given, *reason),
            Self::BadPicture { given, fault } => {
                format!("cannot be \"{}\". {fault}", one_line(given, 60))
            }
            Self::BadImage { given, fault } => return bad_image(given, fault),
            Self::BadTune(fault) => return bad_tune(fault, true),
            Self::BadMusic(fault) => return bad_tune(fault, false),
            Self::BadBody(fault) => bad_body(*fault),
            Self::TooManyChoices => {
                format!("is too long: the limit is {} choices.", limits::CHOICES)
            }
            Self::EmptyMap => "has no rows. Draw them with `.` and `#`.".into(),
            Self::HugeMap { width, height } => format!(
                "is {width} by {height} cells, but the limit is {} each way.",
                limits::BOARD_SIDE
            ),
        };
        sentence.into()
    }
}

fn is_quoted_value(text: &str) -> bool {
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

fn unknown_word(given: &str, words: &Words) -> Advice {
    let given = one_line(given, 40);
    let advice = match guesses::closest(&given, words.words.iter().copied()) {
        Some(guess) => Advice::did_you_mean(&given, guess),
        None if words.alias == SHAPES.alias && Image::parse(&given).is_ok() => Advice::with_edit(
            "For a picture, write `image` in place of `shape`.",
            Edit::Setting(replacement("shape", "image")),
        ),
        None => format!("It can be {}.", quoted(words)).into(),
    };
    advice.after(format!("cannot be \"{given}\"."))
}

fn unknown_color(given: &str) -> Advice {
    let names = csscolorparser::NAMED_COLORS
        .keys()
        .map(|name| name.as_str());
    let advice = match (guesses::how_to(given), nearest(given, names)) {
        (Some(how_to), _) => how_to.into(),
        (None, Some(guess)) => Advice::did_you_mean(given, guess),
        (None, None) => format!("It must be {A_COLOR}.").into(),
    };
    let given = one_line(given, 40);
    advice.after(format!("is \"{given}\", which is not a colour."))
}

fn no_key(given: &str, reason: KeyNameError) -> Advice {
    let given = one_line(given, 40);
    let advice = match (
        reason,
        guesses::closest(&given, KeyCap::WORDS.iter().copied()),
    ) {
        (KeyNameError::Escape, _) => "That key always leads out of a game, so pick another.".into(),
        _ if ["mouse", "click", "tap"]
            .iter()
            .any(|word| given.to_lowercase().contains(word)) =>
        {
            "The mouse is not a key. For a click or a tap, write `function rules.on_click(x, y)`."
                .into()
        }
        (KeyNameError::Unknown, Some(guess)) => Advice::did_you_mean(&given, guess),
        (KeyNameError::Unknown, None) => {
            format!("It must be {A_KEY}. The name goes before the `=`.").into()
        }
    };
    advice.after(format!("cannot be \"{given}\"."))
}

fn bad_image(given: &str, fault: &ImageError) -> Advice {
    let sentence = match fault {
        ImageError::NotAnImage => {
            let given = one_line(given, 40);
            match nearest(&given, emoji::names()) {
                Some(guess) => {
                    return Advice::did_you_mean(&given, guess)
                        .after(format!("cannot be \"{given}\"."));
                }
                None => format!("cannot be \"{given}\". It must be {AN_IMAGE}."),
            }
        }
        ImageError::UnknownPixel { row, letter } => {
            let colors = PALETTE
                .iter()
                .map(|(letter, name, _)| format!("{letter} {name}"));
            format!(
                "has a `{letter}` in row {row}, which is not a colour. Use `.` for nothing, or {}.",
                listed(colors, "or")
            )
        }
        ImageError::TooManyPixels => format!(
            "is too big: the limit for pixel art is {} pixels each way.",
            limits::PIXEL_ART_SIDE
        ),
    };
    sentence.into()
}

/// `can_be_named` says whether a sound's name would have done, as well as notes.
fn bad_tune(fault: &TuneError, can_be_named: bool) -> Advice {
    let word = match fault {
        TuneError::TooManyNotes { limit } => {
            return format!("has too many notes: the limit is {limit}.").into();
        }
        TuneError::Unknown(word) => word,
    };
    let word = one_line(word, 40);
    let advice = match guesses::closest(&word, Jingle::WORDS.iter().copied()) {
        _ if !can_be_named => format!("It must be {A_TUNE}.").into(),
        Some(guess) => Advice::did_you_mean(&word, guess),
        None => {
            let sounds = Jingle::WORDS.iter().map(|sound| format!("\"{sound}\""));
            format!(
                "It can be notes such as \"C4 E4 G4\", or {}.",
                listed(sounds, "or")
            )
            .into()
        }
    };
    let endings = [".wav", ".mp3", ".ogg", ".mid", ".midi", ".m4a", ".flac"];
    let is_file = endings
        .iter()
        .any(|ending| word.to_lowercase().ends_with(ending));
    let reason = if is_file {
        " Sound files do not play here."
    } else {
        ""
    };
    advice.after(format!("cannot be \"{word}\".{reason}"))
}

fn bad_body(fault: BodyError) -> String {
    let (position, what) = match fault {
        BodyError::Empty => return "needs at least one cell, for the head.".into(),
        BodyError::OffBoard(position) => (position, "is off the board"),
        BodyError::Gap(position) => (position, "is not next to the one before it"),
        BodyError::Twice(position) => (position, "is in the list twice"),
        BodyError::Blocked(position) => (position, "has a solid tile or another snake on it"),
    };
    format!("is no place for a snake: cell {position} {what}.")
}

fn quoted(words: &Words) -> String {
    listed(words.words.iter().map(|word| format!("\"{word}\"")), "or")
}

impl fmt::Display for WantedValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Type(takes) => out.write_str(&wanted(takes)),
            Self::Number => out.write_str("a number"),
            Self::Cell => out.write_str("two numbers, as in `return x, y`"),
            Self::Cells => {
                out.write_str("a list of cells, such as `{ { x = 2, y = 1 }, { x = 1, y = 1 } }`")
            }
            Self::Table => out.write_str("a table"),
            Self::Choices => out.write_str("a list of texts, such as `{ \"Yes\", \"No\" }`"),
            Self::Function => out.write_str("a function, written as `function() … end`"),
            Self::ThingOnBoard => out.write_str("a snake, a food or a creature"),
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
        Type::Stripes => "a list of colours".into(),
        Type::Image => AN_IMAGE.into(),
        Type::Music => A_TUNE.into(),
        Type::Key => A_KEY.into(),
        Type::Keys => "a table such as `{ fire = \"F\" }`".into(),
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

impl fmt::Display for GivenValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nil => write!(out, "`nil` (nothing)"),
            Self::Flag(flag) => write!(out, "`{flag}`"),
            Self::Integer(number) => write!(out, "the number {number}"),
            Self::Number(number) => write!(out, "the number {number}"),
            Self::Text(text) => write!(out, "the text \"{}\"", one_line(text, 40)),
            Self::Function => write!(out, "a function"),
            Self::Table => write!(out, "a table"),
            Self::Primitive(class) => class.noun.fmt(out),
        }
    }
}
