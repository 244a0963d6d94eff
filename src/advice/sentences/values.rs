//! Words for what is wrong with one value.

use crate::advice::{Advice, Edit, GivenValue, ValueError, WantedValue, guesses, replacement};
use crate::api::rules::SHAPES;
use crate::api::{Record, Type, Words};
use crate::assist::NamedEmoji;
use crate::game::emoji;
use crate::game::{BodyError, Image, ImageError, Jingle, KeyCap, KeyNameError, PALETTE, TuneError};
use crate::language::{Message, message};
use crate::limits;
use crate::text::{nearest, one_line};

impl ValueError {
    /// Says what is wrong. `subject` names what was given the value, as the start of a sentence.
    pub fn about(&self, subject: Message) -> Message {
        self.advice(subject).sentence
    }

    pub(super) fn advice(&self, subject: Message) -> Advice {
        let sentence = match self {
            Self::WrongType { wanted, given } => return wrong_type(subject, wanted, given),
            Self::NotWhole(number) => {
                message!("value-not-whole", subject, number = number.to_string())
            }
            Self::NotANumber => message!("value-not-a-number", subject),
            Self::TooLow { number, lowest } => message!(
                "value-too-low",
                subject,
                lowest = lowest.to_string(),
                number = shown(*number)
            ),
            Self::TooHigh { number, highest } => message!(
                "value-too-high",
                subject,
                number = shown(*number),
                highest = highest.to_string()
            ),
            Self::BadMove(letter) => message!("value-bad-move", subject, letter),
            Self::TooLong => message!("value-too-long", subject, limit = limits::TEXT),
            Self::UnknownWord { given, words } => return unknown_word(subject, given, words),
            Self::UnknownColor(given) => return unknown_color(subject, given),
            Self::NoKey { given, reason } => return no_key(subject, given, *reason),
            Self::BadPicture { given, fault } => {
                cannot_be(subject, &one_line(given, 60)).then(fault.message())
            }
            Self::BadImage { given, fault } => return bad_image(subject, given, fault),
            Self::BadTune(fault) => return bad_tune(subject, fault, true),
            Self::BadMusic(fault) => return bad_tune(subject, fault, false),
            Self::BadBody(fault) => bad_body(subject, *fault),
            Self::TooManyChoices => {
                message!("value-too-many-choices", subject, limit = limits::CHOICES)
            }
            Self::EmptyMap => message!("value-empty-map", subject),
            Self::HugeMap { width, height } => message!(
                "value-huge-map",
                subject,
                width,
                height,
                limit = limits::BOARD_SIDE
            ),
        };
        sentence.into()
    }
}

fn wrong_type(subject: Message, wanted: &WantedValue, given: &GivenValue) -> Advice {
    let sentence = message!(
        "value-wrong-type",
        subject,
        wanted = wanted.phrase(),
        given = given.phrase()
    );
    match (wanted, given) {
        (_, GivenValue::Text(text)) if is_quoted_value(text) => Advice::with_edit(
            sentence.then(message!("value-leave-out-quotes")),
            Edit::Unquote(text.clone()),
        ),
        (WantedValue::Type(takes), GivenValue::Table | GivenValue::Integer(_))
            if matches!(takes.choices()[0], Type::Color) =>
        {
            sentence.then(message!("value-write-rgb")).into()
        }
        _ => sentence.into(),
    }
}

fn cannot_be(subject: Message, given: &str) -> Message {
    message!("value-cannot-be", subject, given)
}

fn must_be(takes: &Type) -> Advice {
    message!("value-must-be", wanted = wanted(takes)).into()
}

fn is_quoted_value(text: &str) -> bool {
    text.trim().parse::<f64>().is_ok() || text == "true" || text == "false"
}

fn shown(number: f64) -> Message {
    if number.is_infinite() {
        message!("value-endless")
    } else if number.abs() >= 1e16 {
        format!("{number:.2e}").into()
    } else {
        ((number * 1e6).round() / 1e6).to_string().into()
    }
}

fn unknown_word(subject: Message, given: &str, words: &Words) -> Advice {
    let given = one_line(given, 40);
    let advice = match guesses::closest(&given, words.words.iter().copied()) {
        Some(guess) => Advice::did_you_mean(&given, guess),
        None if words.alias == SHAPES.alias && Image::parse(&given).is_ok() => Advice::with_edit(
            message!("value-image-for-shape"),
            Edit::Setting(replacement("shape", "image")),
        ),
        None => message!("value-can-be", choices = quoted(words.words)).into(),
    };
    advice.after(cannot_be(subject, &given))
}

fn unknown_color(subject: Message, given: &str) -> Advice {
    let names = csscolorparser::NAMED_COLORS
        .keys()
        .map(|name| name.as_str());
    let advice = match (guesses::how_to(given), nearest(given, names)) {
        (Some(how_to), _) => how_to.into(),
        (None, Some(guess)) => Advice::did_you_mean(given, guess),
        (None, None) => must_be(&Type::Color),
    };
    let given = one_line(given, 40);
    advice.after(message!("value-not-a-color", subject, given))
}

fn no_key(subject: Message, given: &str, reason: KeyNameError) -> Advice {
    let given = one_line(given, 40);
    let advice = match (
        reason,
        guesses::closest(&given, KeyCap::WORDS.iter().copied()),
    ) {
        (KeyNameError::Escape, _) => message!("value-escape-key").into(),
        _ if ["mouse", "click", "tap"]
            .iter()
            .any(|word| given.to_lowercase().contains(word)) =>
        {
            message!("value-mouse-as-key").into()
        }
        (KeyNameError::Unknown, Some(guess)) => Advice::did_you_mean(&given, guess),
        (KeyNameError::Unknown, None) => message!("value-unknown-key").into(),
    };
    advice.after(cannot_be(subject, &given))
}

fn bad_image(subject: Message, given: &str, fault: &ImageError) -> Advice {
    match fault {
        ImageError::NotAnImage => {
            let given = one_line(given, 40);
            let translated = NamedEmoji::translated_as(&given).map(|named| named.emoji);
            let advice = match translated.or_else(|| nearest(&given, emoji::names())) {
                Some(guess) => Advice::did_you_mean(&given, guess),
                None => must_be(&Type::Image),
            };
            advice.after(cannot_be(subject, &given))
        }
        ImageError::UnknownPixel { row, letter } => {
            let colors = PALETTE
                .iter()
                .map(|(letter, color, _)| message!("value-pixel-color", letter, color));
            let colors = Message::one_of(colors);
            message!("value-unknown-pixel", subject, letter, row, colors).into()
        }
        ImageError::TooManyPixels => message!(
            "value-too-many-pixels",
            subject,
            limit = limits::PIXEL_ART_SIDE
        )
        .into(),
    }
}

/// `can_be_named` says whether a sound's name would have done, as well as notes.
fn bad_tune(subject: Message, fault: &TuneError, can_be_named: bool) -> Advice {
    let word = match fault {
        TuneError::TooManyNotes { limit } => {
            return message!("value-too-many-notes", subject, limit).into();
        }
        TuneError::Unknown(word) => word,
    };
    let word = one_line(word, 40);
    let advice = match guesses::closest(&word, Jingle::WORDS.iter().copied()) {
        _ if !can_be_named => must_be(&Type::Music),
        Some(guess) => Advice::did_you_mean(&word, guess),
        None => message!("value-notes-or-sound", sounds = quoted(Jingle::WORDS)).into(),
    };
    let endings = [".wav", ".mp3", ".ogg", ".mid", ".midi", ".m4a", ".flac"];
    let is_file = endings
        .iter()
        .any(|ending| word.to_lowercase().ends_with(ending));
    let advice = if is_file {
        advice.after(message!("value-sound-file"))
    } else {
        advice
    };
    advice.after(cannot_be(subject, &word))
}

fn bad_body(subject: Message, fault: BodyError) -> Message {
    match fault {
        BodyError::Empty => message!("value-body-empty", subject),
        BodyError::OffBoard(position) => message!("value-body-off-board", subject, position),
        BodyError::Gap(position) => message!("value-body-gap", subject, position),
        BodyError::Twice(position) => message!("value-body-twice", subject, position),
        BodyError::Blocked(position) => message!("value-body-blocked", subject, position),
    }
}

fn quoted(words: &[&str]) -> Message {
    Message::one_of(words.iter().map(|word| format!("\"{word}\"")))
}

impl WantedValue {
    fn phrase(&self) -> Message {
        match self {
            Self::Type(takes) => wanted(takes),
            Self::Number => message!("kind-number"),
            Self::Cell => message!("wanted-cell"),
            Self::Cells => message!("wanted-cells"),
            Self::Table => message!("kind-table"),
            Self::Choices => message!("wanted-choices"),
            Self::Function => message!("wanted-function"),
            Self::ThingOnBoard => message!("wanted-thing-on-board"),
        }
    }
}

/// Describes the values of a type, as in "a list of colours".
pub fn wanted(takes: &Type) -> Message {
    match takes {
        Type::Flag => message!("kind-flag"),
        Type::Text => message!("wanted-text"),
        Type::Symbol => message!("wanted-symbol"),
        Type::Map => message!("wanted-map"),
        Type::Color => message!("wanted-color"),
        Type::Stripes => message!("wanted-stripes"),
        Type::Image => message!("wanted-image"),
        Type::Music => message!("wanted-notes"),
        Type::Key => message!("wanted-key"),
        Type::Keys => message!("wanted-table", example = "{ fire = \"F\" }"),
        Type::Whole(..) | Type::Number(..) => message!("kind-number"),
        Type::Word(words) => message!("wanted-word", words = quoted(words.words)),
        Type::Record(record) => message!("wanted-table", example = example(record)),
        Type::Named(record, name) => {
            let example = format!("{{ {name} = {} }}", example(record));
            message!("wanted-table", example)
        }
        Type::ByScore => message!("wanted-by-score"),
        Type::Function(signature) => message!("wanted-hook", parameters = signature.names()),
        Type::Either(choices) => (choices.iter().map(wanted))
            .reduce(|first, second| message!("wanted-either", first, second))
            .unwrap_or_default(),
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

impl GivenValue {
    /// Describes the value, as in "the number 5".
    pub(super) fn phrase(&self) -> Message {
        match self {
            Self::Nil => message!("kind-nil"),
            Self::Flag(flag) => message!("given-flag", flag = flag.to_string()),
            Self::Integer(number) => message!("given-number", number),
            Self::Number(number) => message!("given-number", number = number.to_string()),
            Self::Text(text) => message!("given-text", text = one_line(text, 40)),
            Self::Function => message!("kind-function"),
            Self::Table => message!("kind-table"),
            Self::Primitive(class) => class.noun.into(),
        }
    }
}
