//! What the name or the word under the pointer means.

use super::choices::{self, Surroundings};
use super::known::Holds;
use super::reading::Reading;
use crate::source::tokens::Kind;

#[derive(Debug)]
pub struct Explanation {
    pub code: String,
    /// With code between backticks.
    pub meaning: String,
}

/// For the token that has this byte in it.
pub fn explain(text: &str, place: usize, surroundings: &Surroundings) -> Option<Explanation> {
    let reading = Reading::of(text);
    let index = reading.index_from(place);
    let token = reading.at(index);
    if place < token.start {
        return None;
    }
    let explanation = match token.kind {
        Kind::Name => of_name(&reading, index)?,
        Kind::Text => of_word(&reading, index, surroundings)?,
        _ => return None,
    };
    (!explanation.meaning.is_empty()).then_some(explanation)
}

fn of_name(reading: &Reading, index: usize) -> Option<Explanation> {
    let known = reading.known(index)?;
    let path = reading.code.path_ending_at(index);
    let signature = known.value().and_then(|takes| takes.signature());
    let code = match (known.holds, signature) {
        (Holds::Method(class, method), _) => class.spelled(method.name),
        (_, Some(signature)) if reading.at(index + 1).text == "(" => {
            format!("{path}({})", signature.names())
        }
        _ => path,
    };
    Some(Explanation {
        code,
        meaning: known.doc.into(),
    })
}

fn of_word(reading: &Reading, index: usize, surroundings: &Surroundings) -> Option<Explanation> {
    let token = reading.at(index);
    let wanted = reading.wanted(index)?;
    let mut choices = choices::for_place(wanted, reading, surroundings).into_iter();
    let choice = choices.find(|choice| choice.word == token.unquoted())?;
    Some(Explanation {
        code: token.text.into(),
        meaning: if choice.meaning.is_empty() {
            wanted.doc.into()
        } else {
            choice.meaning
        },
    })
}
