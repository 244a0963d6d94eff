//! `game.kept` outside Lua: plain data that lasts from one game to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The contents of `game.kept`, or of a table inside it, as plain data.
pub type Kept = BTreeMap<KeptKey, KeptValue>;

/// A key of a table in `game.kept`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum KeptKey {
    Number(i64),
    Name(String),
}

/// A value in `game.kept`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum KeptValue {
    Flag(bool),
    Integer(i64),
    /// Always finite, so that JSON can hold it.
    Fraction(f64),
    Text(String),
    Table(Kept),
}
