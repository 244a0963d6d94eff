//! The words that users read, in each language. `languages/README.md` says how to write them.
//!
//! Code names a message and gives its arguments. [`message!`] makes a [`Message`], which can be
//! stored or sent, and becomes text only when it is shown. [`tr!`] makes the text at once, for code
//! that is drawing or printing.

mod catalog;
mod messages;

pub use catalog::Language;
pub use messages::{Message, MessageId};

/// Makes a [`Message`] from its id and its arguments, as in `message!("too-long", name, limit = 5)`.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Message::named($id, vec![$(
            (stringify!($name).into(), $crate::language::message!(@argument $name $($value)?))
        ),*])
    };
    (@argument $name:ident) => { $crate::language::Message::from($name) };
    (@argument $name:ident $value:expr) => { $crate::language::Message::from($value) };
}

/// Like [`message!`], but returns the text in the user's language.
macro_rules! tr {
    ($($id_and_arguments:tt)*) => {
        $crate::language::message!($($id_and_arguments)*).to_string()
    };
}

/// Makes a [`MessageId`], for a constant.
macro_rules! message_id {
    ($id:literal) => {
        $crate::language::MessageId::new($id)
    };
}

pub(crate) use {message, message_id, tr};
