//! The board that `rules.grid.map` draws.

use std::collections::BTreeMap;

use super::fields::{RuleFields, name};
use crate::advice::{RuleErrorKind, ScriptError, ValueError};
use crate::api::{RuleKey, symbol_path};
use crate::game::{Cell, Map, MapSymbol, MapThing, ThingKind};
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

pub fn build(rules: RuleFields) -> Result<Map, ScriptError> {
    let grid = rules.table(name!(RULES, "grid"));
    let text = grid.text(name!(GRID, "map")).cloned().unwrap_or_default();
    let symbols = symbols(rules)?;
    let (mut tiles, mut things) = (Vec::new(), Vec::new());
    for (y, row) in (1..).zip(rows(&text)) {
        for (x, symbol) in (1..)
            .zip(row.chars())
            .filter(|(_, symbol)| !is_empty_cell(*symbol))
        {
            let Some(MapSymbol { sort, name, .. }) = symbols.get(&symbol).cloned() else {
                return Err(at_map(RuleErrorKind::UnknownMapSymbol { row: y, symbol }));
            };
            let cell = Cell::new(x, y);
            match sort {
                ThingKind::Tile => tiles.push((cell, name)),
                _ => things.push(MapThing { cell, sort, name }),
            }
        }
    }
    for (sort, limit) in [
        (ThingKind::Food, limits::FOODS),
        (ThingKind::Creature, limits::CREATURES),
    ] {
        if things.iter().filter(|thing| thing.sort == sort).count() > limit {
            return Err(at_map(RuleErrorKind::TooManyOnMap { sort, limit }));
        }
    }
    Ok(Map {
        text,
        symbols: symbols.into_values().collect(),
        kinds_from_play: Vec::new(),
        tiles: tiles.into(),
        things: things.into(),
    })
}

fn is_empty_cell(symbol: char) -> bool {
    matches!(symbol, '.' | ' ')
}

fn at_map(fault: RuleErrorKind) -> ScriptError {
    fault.at(&["grid".into(), "map".into()])
}

/// A tile may take another tile's symbol, but a food or a creature needs one of its own.
fn symbols(rules: RuleFields) -> Result<BTreeMap<char, MapSymbol>, ScriptError> {
    let tables = [
        (
            ThingKind::Tile,
            name!(RULES, "tiles"),
            name!(TILE, "symbol"),
        ),
        (
            ThingKind::Food,
            name!(RULES, "foods"),
            name!(FOOD, "symbol"),
        ),
        (
            ThingKind::Creature,
            name!(RULES, "creatures"),
            name!(CREATURE, "symbol"),
        ),
    ];
    let mut symbols: BTreeMap<char, MapSymbol> = BTreeMap::new();
    for (sort, table, field) in tables {
        for (name, kind) in rules.table(table).entries() {
            let Some(character) = kind.text(field).and_then(|text| text.chars().next()) else {
                continue;
            };
            let owner = symbols.get(&character).map(|other| other.name.clone());
            if sort != ThingKind::Tile && (owner.is_some() || is_empty_cell(character)) {
                let fault = RuleErrorKind::SymbolTaken {
                    symbol: character,
                    owner,
                };
                return Err(fault.at(&symbol_path(sort, name)));
            }
            let name = name.clone();
            symbols.insert(
                character,
                MapSymbol {
                    character,
                    sort,
                    name,
                },
            );
        }
    }
    if rules.table(name!(RULES, "tiles")).0.get("wall").is_some() {
        symbols.entry('#').or_insert(MapSymbol {
            character: '#',
            sort: ThingKind::Tile,
            name: "wall".into(),
        });
    }
    Ok(symbols)
}
