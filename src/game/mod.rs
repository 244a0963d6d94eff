//! The board and what happens on it in one step. Plain Rust: scripts come in through [`Hooks`].

/// Declares an enum whose variants scripts and commands name with a word.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name { $($variant),+ }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            pub const WORDS: &[&str] = &[$($word),+];

            pub fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }

            pub fn from_word(word: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|variant| variant.word() == word)
            }
        }
    };
}
pub(crate) use words;

pub mod bots;
mod cell;
mod crash;
mod drawing;
mod edition;
mod effort;
mod ending;
mod follow;
pub mod food;
mod grid;
mod hooks;
mod look;
mod picture;
mod random;
mod room;
mod settings;
mod snake;
mod step;
mod world;

pub use cell::{Cell, Direction, Side};
pub use crash::{Cause, Hit, Outcome, kill};
pub use drawing::{Drawing, DrawingFull};
pub use edition::Edition;
pub use effort::{Chore, Effort};
pub use ending::{Ending, Fate};
pub use follow::{follow_rules, tidy_up};
pub use food::Food;
pub use grid::{Grid, Tile};
pub use hooks::Hooks;
pub use look::{Color, Figure, Mark, Shape, SnakeLook, SnakeShape};
pub use random::{Random, Stream};
pub use settings::{FoodKind, Pilot, Settings, SnakeSpec, TileKind, Wall};
pub use snake::{Respawn, Segment, Snake};
pub use step::{SEATS, Turns, step};
pub use world::{Event, Id, World};

/// A name or a message, cheap to copy into views.
pub type Text = std::sync::Arc<str>;
