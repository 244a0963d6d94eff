//! What there is to paint with: the game's own kinds for a map, and colours for pixel art.

use crate::api::{spelled, symbol_path};
use crate::game::{Color, PALETTE, Text, ThingKind};
use crate::language::{Message, message};
use crate::source::Version;
use crate::source::tokens::tokens;
use crate::text::one_line;
use crate::window::panels::State;

/// For pixel art that nothing on the board has.
pub const USUAL_OWN_COLOR: Color = Color::hex(0xf472b6);

/// One thing to paint with.
pub struct Ink {
    /// No two inks have the same name.
    pub name: Message,
    pub symbol: char,
    pub look: InkLook,
    /// A line of Lua that gives the kind this symbol, if it has none yet.
    pub new_rule: Option<String>,
}

/// What an ink's button shows.
pub enum InkLook {
    Kind(ThingKind, Text),
    Color(Color),
}

pub fn of_pixels(own_color: Option<Color>) -> Vec<Ink> {
    let ink = |symbol, name, color| Ink {
        name,
        symbol,
        look: InkLook::Color(color),
        new_rule: None,
    };
    let own_color = own_color.unwrap_or(USUAL_OWN_COLOR);
    let own = ink('#', message!("paint-ink-own-color"), own_color);
    let fixed = (PALETTE.iter()).map(|&(symbol, name, color)| {
        ink(symbol, message!("paint-ink-color", color = name), color)
    });
    fixed.chain([own]).collect()
}

/// Walls come first, then the other tiles, the foods and the creatures.
pub fn of_map(state: &State) -> Vec<Ink> {
    let settings = &state.frame.view.settings;
    let symbols = &settings.map.symbols;
    let mut taken: Vec<char> = symbols.iter().map(|symbol| symbol.character).collect();
    let mut inks = Vec::new();
    let mut kinds = Vec::from_iter(settings.kinds());
    kinds.sort_by_key(|&(sort, name)| (sort, &**name) != (ThingKind::Tile, "wall"));
    for (sort, name) in kinds {
        let known = symbols
            .iter()
            .find(|symbol| symbol.sort == sort && symbol.name == *name);
        let (symbol, new_rule) = match known {
            Some(known) => (known.character, None),
            None if can_be_given_symbol(sort, name, state)
                && let Some(spare) = spare_symbol(name, &taken) =>
            {
                taken.push(spare);
                (
                    spare,
                    Some(format!(
                        "{} = \"{spare}\"",
                        spelled(&symbol_path(sort, name))
                    )),
                )
            }
            None => continue,
        };
        inks.push(Ink {
            name: name_of_kind(sort, one_line(name, 40)),
            symbol,
            look: InkLook::Kind(sort, name.clone()),
            new_rule,
        });
    }
    inks
}

fn name_of_kind(sort: ThingKind, name: String) -> Message {
    match sort {
        ThingKind::Tile => message!("paint-ink-tile", name),
        ThingKind::Food => message!("paint-ink-food", name),
        ThingKind::Creature => message!("paint-ink-creature", name),
    }
}

/// A letter of the name is the easiest to read in the map.
fn spare_symbol(name: &str, taken: &[char]) -> Option<char> {
    let of_name = name
        .chars()
        .flat_map(|letter| [letter, letter.to_ascii_uppercase()]);
    let mut candidates = of_name.chain('a'..='z').chain('A'..='Z').chain('0'..='9');
    candidates.find(|symbol| symbol.is_ascii_alphanumeric() && !taken.contains(symbol))
}

/// The line goes at the end of the open file, so the kind must be there by then. That is sure only
/// in the main file, and not for a kind that a hook or a switched mod brings.
fn can_be_given_symbol(sort: ThingKind, name: &Text, state: &State) -> bool {
    let editors = state.workspace.editors();
    let is_plain = one_line(name, 40) == **name && !name.contains(['"', '\\']);
    let from_play = &state.frame.view.settings.map.kinds_from_play;
    is_plain
        && !from_play.contains(&(sort, name.clone()))
        && editors.open().id() == editors.main().id()
        && !comes_from_switched_mod(name, &state.frame.good)
}

fn comes_from_switched_mod(name: &str, rules: &Version) -> bool {
    let declares = |text: &str| {
        let words: Vec<&str> = tokens(text).map(|token| token.unquoted()).collect();
        words.windows(2).any(|pair| pair == [name, "="])
    };
    let mut switched = rules
        .added
        .iter()
        .filter_map(|added| rules.required.get(added)?.as_ref());
    switched.any(|file| declares(&file.text)) && !declares(&rules.main.text)
}
