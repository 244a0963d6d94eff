//! `game.kept` outside Lua: plain data that lasts from one game to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub type Kept = BTreeMap<KeptKey, KeptValue>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum KeptKey {
    Number(i64),
    Name(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum KeptValue {
    Flag(bool),
    Integer(i64),
    /// Never endless, so that JSON can hold it.
    Fraction(f64),
    Text(String),
    Table(Kept),
}
