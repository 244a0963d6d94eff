//! What `game:play` and `rules.music` play. The game only carries it from the rules to the window.

use serde::{Deserialize, Serialize};

use crate::limits;

words! {
    /// One of the built-in sounds that `game:play` can name.
    Jingle {
        Coin = "coin", Pop = "pop", Jump = "jump", Laser = "laser", Boom = "boom", Hurt = "hurt",
        Power = "power", Bell = "bell", Tick = "tick", Win = "win", Lose = "lose",
    }
}

/// A sound that a script plays: a built-in jingle, or a list of notes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tune {
    Jingle(Jingle),
    Notes(Vec<Note>),
}

/// One beat of a [`Tune`]: a pitch or a rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Note {
    Rest,
    /// A pitch in semitones, as MIDI counts them: 60 is middle C.
    Pitch(u8),
}

/// Why a text cannot be read as a [`Tune`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TuneError {
    /// The word that is neither a sound nor a note.
    Unknown(String),
    TooManyNotes {
        limit: usize,
    },
}

impl Tune {
    /// The name by which goals know the tune.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Jingle(jingle) => jingle.word(),
            Self::Notes(_) => "notes",
        }
    }

    /// A sound's name, or notes such as `C4 F#4 - Bb4`.
    pub fn parse(written: &str) -> Result<Self, TuneError> {
        if let Some(jingle) = Jingle::from_word(written) {
            return Ok(Self::Jingle(jingle));
        }
        match Note::parse_all(written, limits::NOTES)? {
            notes if notes.is_empty() => Err(TuneError::Unknown(written.into())),
            notes => Ok(Self::Notes(notes)),
        }
    }
}

impl Note {
    /// Reads notes such as `C4 F#4 - Bb4`, of which there may be `limit`.
    pub fn parse_all(written: &str, limit: usize) -> Result<Vec<Self>, TuneError> {
        let words = written
            .split([' ', ',', '\n', '\t'])
            .filter(|word| !word.is_empty());
        let note = |word: &str| Self::parse(word).ok_or_else(|| TuneError::Unknown(word.into()));
        let notes: Vec<Self> = words.map(note).collect::<Result<_, _>>()?;
        if notes.len() > limit {
            return Err(TuneError::TooManyNotes { limit });
        }
        Ok(notes)
    }

    fn parse(word: &str) -> Option<Self> {
        const USUAL_OCTAVE: u8 = 4;
        if word == "-" {
            return Some(Self::Rest);
        }
        let (letter, rest) = word.as_bytes().split_first()?;
        let above_c = match letter.to_ascii_uppercase() {
            b'C' => 0,
            b'D' => 2,
            b'E' => 4,
            b'F' => 5,
            b'G' => 7,
            b'A' => 9,
            b'B' => 11,
            _ => return None,
        };
        let (shift, rest) = match rest {
            [b'#', rest @ ..] => (1, rest),
            [b'b', rest @ ..] => (-1, rest),
            _ => (0, rest),
        };
        let octave = match rest {
            [] => USUAL_OCTAVE,
            [digit @ b'1'..=b'8'] => digit - b'0',
            _ => return None,
        };
        let natural = 12 * (octave + 1) + above_c;
        Some(Self::Pitch(natural.saturating_add_signed(shift)))
    }
}
