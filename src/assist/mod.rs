//! What the editor knows about Lua that is still being written: what can come next, what a name
//! means, and which values can be dragged or picked.
//!
//! It goes by the tokens and by `api`, so it needs neither a file that compiles nor a window.
//! Places are in bytes.

mod choices;
mod completion;
mod declared;
mod dial;
mod drawings;
pub mod editing;
mod emoji_names;
mod hover;
mod literals;
pub mod recipes;
mod resolver;
mod search;
pub mod sheet;

pub use choices::{OtherFiles, WordChoice};
pub use completion::{Completion, Suggestion, complete};
pub use declared::{Declaration, DeclaredType, NameKind};
pub use dial::Dial;
pub use drawings::DrawingKind;
pub use emoji_names::NamedEmoji;
pub use hover::{Explanation, explain};
pub use literals::{Literal, LiteralKind, literals};
pub use search::SearchWords;
