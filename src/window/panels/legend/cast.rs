//! Works out which kinds of food, tile and creature can appear in a game.

use std::collections::BTreeSet;

use crate::engine::{SharedVersion, VersionId, View, ViewId};
use crate::game::Text;
use crate::source::Version;
use crate::source::tokens::tokens;
use crate::window::board::IconKind;

/// The names of the kinds that a script adds, as far as its text and the game so far tell.
#[derive(Default)]
pub struct LegendEntries {
    version: Option<VersionId>,
    view: Option<ViewId>,
    foods: BTreeSet<Text>,
    tiles: BTreeSet<Text>,
    creatures: BTreeSet<Text>,
}

impl LegendEntries {
    /// Foods by their worth, then creatures, then tiles.
    pub fn kinds<'a>(&mut self, rules: &SharedVersion, view: &'a View) -> Vec<IconKind<'a>> {
        if self.version != Some(rules.id) {
            *self = Self::named_in(rules);
            self.version = Some(rules.id);
        }
        if self.view.replace(view.id) != Some(view.id) {
            self.add_those_in(view);
        }
        let settings = &view.settings;
        let mut foods: Vec<_> = settings.foods.values().collect();
        foods.retain(|kind| {
            let comes_by_itself = kind.weight > 0.0 && settings.food_count > 0;
            comes_by_itself || self.foods.contains(&kind.name)
        });
        foods.sort_by_key(|kind| kind.rank);
        // What is harmless and soon gone, such as a shot or a flash, needs no explaining.
        let creatures = (settings.creatures.values())
            .filter(|kind| kind.deadly || kind.lifetime.is_none())
            .filter(|kind| kind.count > 0 || self.creatures.contains(&kind.name));
        let tiles = (settings.tiles.values()).filter(|kind| self.tiles.contains(&kind.name));

        let foods = foods.into_iter().map(|kind| IconKind::Food(kind));
        foods
            .chain(creatures.map(|kind| IconKind::Creature(kind)))
            .chain(tiles.map(|kind| IconKind::Tile(kind)))
            .collect()
    }

    /// Takes the first text in quotes after a call that adds something, on the call's own line.
    fn named_in(rules: &Version) -> Self {
        let mut cast = Self::default();
        for line in rules.files().flat_map(|file| file.text.lines()) {
            for (call, names) in [
                (":add_food(", &mut cast.foods),
                (":add_creature(", &mut cast.creatures),
                ("grid:set(", &mut cast.tiles),
            ] {
                if let Some((start, arguments)) = line.split_once(call)
                    && !start.contains("--")
                {
                    names.extend(first_quoted(arguments));
                }
            }
        }
        cast
    }

    fn add_those_in(&mut self, view: &View) {
        let add = |names: &mut BTreeSet<Text>, name: &Text| {
            if !names.contains(name) {
                names.insert(name.clone());
            }
        };
        for food in &view.foods {
            add(&mut self.foods, &food.kind.name);
        }
        for creature in &view.creatures {
            add(&mut self.creatures, &creature.kind.name);
        }
        // Most tiles are like the one before.
        let mut last = None;
        for tile in view.tiles.values() {
            let kind = std::sync::Arc::as_ptr(&tile.kind);
            if last.replace(kind) != Some(kind) {
                add(&mut self.tiles, &tile.kind.name);
            }
        }
    }
}

fn first_quoted(code: &str) -> Option<Text> {
    let mut words = tokens(code);
    let quoted = words.find(|token| token.text.starts_with(['"', '\'']))?;
    Some(quoted.unquoted().into())
}
