//! The board that `rules.grid.map` draws.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::fields::{RuleFields, name};
use crate::advice::{RuleErrorKind, ScriptError, ValueError};
use crate::api::RuleKey;
use crate::game::{Cell, Text};
use crate::limits;
use crate::rules::value::RuleValue;
use crate::text::rows;

pub fn map_size(map: &str) -> Result<(usize, usize), ValueError> {
    let rows = rows(map);
    let width = rows
        .iter()
        .map(|row| row.chars().count())
        .max()
        .unwrap_or(0);
    let height = rows.len();
    match width.max(height) as i64 {
        0 => Err(ValueError::EmptyMap),
        1..=limits::BOARD_SIDE => Ok((width, height)),
        _ => Err(ValueError::HugeMap { width, height }),
    }
}

/// The `width` and `height` that a map brings with it.
pub fn sizes_from(map: &str) -> Vec<(RuleKey, RuleValue)> {
    let sizes = map_size(map)
        .into_iter()
        .flat_map(|(width, height)| [("width", width), ("height", height)]);
    sizes
        .map(|(name, size)| (name.into(), RuleValue::Number(size as f64)))
        .collect()
}

pub fn tiles_of(map: &str, tiles: RuleFields) -> Result<Arc<[(Cell, Text)]>, ScriptError> {
    let symbols = tiles
        .entries()
        .filter_map(|(name, tile)| Some((tile.text(name!(TILE, "symbol"))?.chars().next()?, name)));
    let wall = tiles
        .entries()
        .filter(|(name, _)| &***name == "wall")
        .map(|(name, _)| ('#', name));
    let legend: BTreeMap<char, &Text> = wall.chain(symbols).collect();
    let mut laid = Vec::new();
    for (y, row) in (1..).zip(rows(map)) {
        for (x, symbol) in (1..)
            .zip(row.chars())
            .filter(|(_, symbol)| !matches!(symbol, '.' | ' '))
        {
            let Some(&name) = legend.get(&symbol) else {
                let fault = RuleErrorKind::UnknownMapSymbol { row: y, symbol };
                return Err(fault.at(&["grid".into(), "map".into()]));
            };
            laid.push((Cell::new(x, y), name.clone()));
        }
    }
    Ok(laid.into())
}
