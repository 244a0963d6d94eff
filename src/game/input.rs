//! What the players do, as one step is told it.

use serde::{Deserialize, Serialize};

use super::{Cell, Direction, StagedStep, Text};

/// How many people can play at one keyboard.
pub const SEATS: usize = 4;

/// The way that each player steers in a step.
pub type Turns = [Option<Direction>; SEATS];

/// What a key means to the rules: a direction, or an action that they have named.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Button {
    Move(Direction),
    /// A name from `rules.keys`.
    Named(Text),
}

impl Button {
    pub fn from_word(word: &str) -> Self {
        match Direction::from_word(word) {
            Some(direction) => Self::Move(direction),
            None => Self::Named(word.into()),
        }
    }

    pub fn word(&self) -> &str {
        match self {
            Self::Move(direction) => direction.word(),
            Self::Named(name) => name,
        }
    }
}

/// A button, with the seat of the player who pressed it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerButton {
    pub seat: usize,
    pub button: Button,
}

/// What the players have done for one step, which is all that comes into it from outside the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub turns: Turns,
    /// Every press since the last step. A quick second turn is pressed now and taken later, so
    /// these can differ from `turns`. `None` says that they do not, as for a bot.
    pub presses: Option<Vec<PlayerButton>>,
    /// The buttons that are down as the step begins.
    pub held: Vec<PlayerButton>,
    /// The position of the choice that was taken in each open menu, counted from 0. A menu that
    /// has no answer here, or no such choice, takes its first.
    pub answers: Vec<usize>,
    /// The cells that have been clicked or tapped since the last step.
    pub clicks: Vec<Cell>,
    /// The cell under the pointer as the step begins.
    pub pointer: Option<Cell>,
    /// Only a goal's game has this.
    pub staged: Option<Box<StagedStep>>,
}

impl Input {
    /// A bot's turns with some presses. A seat's first press of a direction takes its bot's place.
    pub fn pressing(mut bot_turns: Turns, presses: &[PlayerButton]) -> Self {
        let mut turns = bot_turns;
        for press in presses.iter().rev() {
            if let Button::Move(direction) = press.button {
                turns[press.seat] = Some(direction);
                bot_turns[press.seat] = None;
            }
        }
        let mut all = Self::from(bot_turns).all_presses();
        all.extend_from_slice(presses);
        Self::with_presses(turns, all)
    }

    /// An input with exactly these presses. They are stored only if the turns do not imply them.
    pub fn with_presses(turns: Turns, presses: Vec<PlayerButton>) -> Self {
        let mut input = Self::from(turns);
        if input.all_presses() != presses {
            input.presses = Some(presses);
        }
        input
    }

    pub fn all_presses(&self) -> Vec<PlayerButton> {
        if let Some(presses) = &self.presses {
            return presses.clone();
        }
        let mut presses = Vec::new();
        for (seat, turn) in self.turns.iter().enumerate() {
            if let Some(direction) = turn {
                let button = Button::Move(*direction);
                presses.push(PlayerButton { seat, button });
            }
        }
        presses
    }

    /// Whether nobody has pressed, clicked or chosen anything.
    pub fn is_idle(&self) -> bool {
        self.turns == Turns::default()
            && self.presses.as_ref().is_none_or(Vec::is_empty)
            && self.answers.is_empty()
            && self.clicks.is_empty()
    }

    /// Clicks a cell, which puts the pointer on it too.
    pub fn click(&mut self, cell: Cell) {
        self.clicks.push(cell);
        self.pointer = Some(cell);
    }

    /// Whether a button is down. A tap that was over before the step began counts too.
    pub fn is_down(&self, wanted: &PlayerButton) -> bool {
        self.held.contains(wanted) || self.all_presses().contains(wanted)
    }
}

/// The turns of the first players. The others press nothing.
impl<const PLAYERS: usize> From<[Option<Direction>; PLAYERS]> for Input {
    fn from(given: [Option<Direction>; PLAYERS]) -> Self {
        let mut input = Self::default();
        input.turns[..PLAYERS].copy_from_slice(&given);
        input
    }
}
