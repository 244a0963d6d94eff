//! Converts each step's input to and from the text in a replay file.

use serde::{Deserialize, Serialize};

use crate::game::{Button, Cell, Direction, Input, PlayerButton, SEATS};

/// The word for a step that makes a turn which was pressed earlier, and has no press of its own.
const NO_PRESSES: &str = "-";
/// The word for a step in which the pointer has left the board.
const NO_POINTER: &str = "-";

/// The input of every step of a game, in the compact form that a replay file has.
#[derive(Serialize, Deserialize)]
pub struct StoredKeys {
    /// Each player has one string, with one letter for each step.
    keys: Vec<String>,
    /// Each button that the game uses, as a seat and a word.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    buttons: Vec<String>,
    /// `presses` and `held` have a word for each step, with spaces between. A word lists positions
    /// in `buttons`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    presses: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    held: String,
    /// A word for each step too, which lists the choices that were taken, counted from 1.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    answers: String,
    /// These have a word for each step as well, in which a cell is `x:y`. The pointer's word is
    /// empty while it has not moved.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    clicks: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pointer: String,
}

impl StoredKeys {
    pub fn of(inputs: &[Input]) -> Self {
        let mut buttons = ButtonList::default();
        let presses = line_of(inputs, |input| match input.presses.as_deref() {
            None => String::new(),
            Some([]) => NO_PRESSES.into(),
            Some(presses) => buttons.word_for(presses),
        });
        let held = line_of(inputs, |input| buttons.word_for(&input.held));
        let has_turned = |seat: &usize| inputs.iter().any(|input| input.turns[*seat].is_some());
        let last_seat = (0..SEATS).rfind(has_turned).unwrap_or(0);
        let name = |key: &PlayerButton| format!("{} {}", key.seat, key.button.word());
        Self {
            keys: (0..=last_seat)
                .map(|seat| letters_of(inputs, seat))
                .collect(),
            buttons: buttons.0.iter().map(name).collect(),
            presses,
            held,
            answers: line_of(inputs, |input| {
                word_of(&input.answers, |choice| (choice + 1).to_string())
            }),
            clicks: line_of(inputs, |input| word_of(&input.clicks, cell_word)),
            pointer: pointer_line(inputs),
        }
    }

    /// `None` if the fields do not fit each other.
    pub fn to_inputs(&self) -> Option<Vec<Input>> {
        let mut inputs = turns_from(&self.keys)?;
        let buttons = self.buttons.iter().map(|name| button_from(name));
        let buttons = ButtonList(buttons.collect::<Option<_>>()?);
        for (step, word) in self.presses.split_terminator(' ').enumerate() {
            inputs.get_mut(step)?.presses = match word {
                "" => None,
                NO_PRESSES => Some(Vec::new()),
                _ => Some(buttons.in_word(word)?),
            };
        }
        for (step, word) in self.held.split_terminator(' ').enumerate() {
            inputs.get_mut(step)?.held = buttons.in_word(word)?;
        }
        for (step, word) in self.answers.split_terminator(' ').enumerate() {
            let choice = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
            inputs.get_mut(step)?.answers = items_in(word, choice)?;
        }
        for (step, word) in self.clicks.split_terminator(' ').enumerate() {
            inputs.get_mut(step)?.clicks = items_in(word, cell_from)?;
        }
        read_pointer(&self.pointer, &mut inputs)?;
        Some(inputs)
    }

    /// Whether there is input that version 2 of the format has no place for.
    pub fn needs_version_3(&self) -> bool {
        !(self.answers.is_empty() && self.clicks.is_empty() && self.pointer.is_empty())
    }
}

fn cell_word(cell: &Cell) -> String {
    format!("{}:{}", cell.x, cell.y)
}

fn cell_from(word: &str) -> Option<Cell> {
    let (x, y) = word.split_once(':')?;
    let coordinate = |number: &str| number.parse::<u16>().ok().map(i32::from);
    Some(Cell::new(coordinate(x)?, coordinate(y)?))
}

fn pointer_line(inputs: &[Input]) -> String {
    let mut last = None;
    line_of(inputs, |input| {
        if std::mem::replace(&mut last, input.pointer) == input.pointer {
            return String::new();
        }
        input.pointer.as_ref().map_or(NO_POINTER.into(), cell_word)
    })
}

/// `None` if the line does not fit the inputs.
fn read_pointer(line: &str, inputs: &mut [Input]) -> Option<()> {
    let mut words = line.split_terminator(' ');
    let mut pointer = None;
    for input in inputs {
        match words.next() {
            None | Some("") => {}
            Some(NO_POINTER) => pointer = None,
            Some(word) => pointer = Some(cell_from(word)?),
        }
        input.pointer = pointer;
    }
    words.next().is_none().then_some(())
}

fn word_of<T>(items: &[T], write: impl FnMut(&T) -> String) -> String {
    items.iter().map(write).collect::<Vec<_>>().join(",")
}

fn items_in<T>(word: &str, read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    word.split_terminator(',').map(read).collect()
}

fn line_of(inputs: &[Input], word: impl FnMut(&Input) -> String) -> String {
    let words: Vec<String> = inputs.iter().map(word).collect();
    words.join(" ").trim_end().into()
}

fn letters_of(inputs: &[Input], seat: usize) -> String {
    let letter = |input: &Input| input.turns[seat].map_or('.', Direction::letter);
    inputs.iter().map(letter).collect()
}

/// A seat that the file does not list has pressed nothing.
fn turns_from(keys: &[String]) -> Option<Vec<Input>> {
    let mut inputs = vec![Input::default(); keys.first()?.len()];
    for (seat, letters) in keys.iter().enumerate() {
        let turns = Direction::from_letters(letters).ok()?;
        if seat >= SEATS || turns.len() != inputs.len() {
            return None;
        }
        for (input, turn) in inputs.iter_mut().zip(turns) {
            input.turns[seat] = turn;
        }
    }
    Some(inputs)
}

fn button_from(name: &str) -> Option<PlayerButton> {
    let (seat, word) = name.split_once(' ')?;
    let seat = seat.parse().ok()?;
    let button = Button::from_word(word);
    (seat < SEATS).then_some(PlayerButton { seat, button })
}

/// Holds each button once, however often it is pressed.
#[derive(Default)]
struct ButtonList(Vec<PlayerButton>);

impl ButtonList {
    fn word_for(&mut self, keys: &[PlayerButton]) -> String {
        word_of(keys, |key| self.position_of(key).to_string())
    }

    fn position_of(&mut self, key: &PlayerButton) -> usize {
        let known = self.0.iter().position(|known| known == key);
        known.unwrap_or_else(|| {
            self.0.push(key.clone());
            self.0.len() - 1
        })
    }

    fn in_word(&self, word: &str) -> Option<Vec<PlayerButton>> {
        let button = |position: &str| self.0.get(position.parse::<usize>().ok()?).cloned();
        items_in(word, button)
    }
}
