//! The board and what happens on it in one step. Plain Rust: scripts come in through [`Hooks`].

/// Declares an enum whose variants scripts and commands name with a word.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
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

mod agenda;
pub mod body;
pub mod bots;
mod cell;
mod crash;
pub mod creature;
mod drawing;
mod effort;
pub mod emoji;
pub mod ending;
mod event;
mod follow;
pub mod food;
mod grid;
mod hooks;
mod image;
mod input;
mod kept;
mod keys;
mod look;
mod map;
mod pace;
mod picture;
mod random;
pub mod room;
mod settings;
mod snake;
mod staging;
mod step;
mod tune;
mod world;

pub use crate::live_lua::Edition;
pub use agenda::{Agenda, Prompt, Ticket};
pub use body::BodyError;
pub use cell::{Cell, Direction, Heading, Side};
pub use crash::{Cause, CrashOutcome, Hit, kill};
pub use creature::{Creature, CreatureKind, Creatures, Gait, MetThing, Mover, is_within_size};
pub use drawing::{Drawing, DrawingFullError};
pub use effort::{GameWork, WorkCounter};
pub use ending::{Ending, Fate, WinArea};
pub use event::{Event, EventKind, Events, Thing, ThingKind};
pub use follow::{follow_rules, tidy_up};
pub use food::Food;
pub use grid::{Grid, Tile};
pub use hooks::Hooks;
pub use image::{Image, ImageError, PALETTE, Pixel, PixelArt};
pub use input::{Button, Input, PlayerButton, SEATS, Turns};
pub use kept::{Kept, KeptKey, KeptValue};
pub use keys::{KeyBinding, KeyCap, KeyNameError};
pub use look::{
    Align, Anchor, Color, DrawnShape, Figure, NamedColor, OwnLook, Shape, SnakeLook, SnakeShape,
};
pub use map::{Map, MapSymbol, MapThing};
pub use pace::{Glide, REMEMBERED_MOVES};
pub use random::{Random, Stream};
pub use settings::{EdgeRule, FoodKind, Pilot, SeedRule, Settings, SnakeSpec, TileKind};
pub use snake::{Respawn, Segment, Snake};
pub use staging::{Arrangement, GoalStaging, StagedStep};
pub use step::step;
pub use tune::{Jingle, Note, Tune, TuneError};
pub use world::{Id, World};

/// A name or a message, cheap to copy into views.
pub type Text = std::sync::Arc<str>;
