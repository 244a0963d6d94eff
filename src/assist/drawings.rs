//! Tells which texts in long brackets are maps, and which are pixel art.

use super::declared::Declaration;
use super::resolver::Resolver;
use crate::api::Type;
use crate::game::Image;
use crate::source::tokens::TokenKind;
use crate::text::rows;

/// How many tokens after a variable's value are searched for a use of it.
const MAX_TOKENS_SEARCHED: usize = 3000;

/// What a text that can be painted stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawingKind {
    Map,
    PixelArt,
}

/// `index` is that of a text in long brackets. It goes by the rule that the text or its variable is
/// given to, then by the name in front of it, and last by its looks.
pub fn kind_at(resolver: &Resolver, index: usize) -> Option<DrawingKind> {
    let inside = resolver
        .at(index)
        .text
        .trim_matches(['[', ']'])
        .trim_matches('=')
        .trim_matches(['[', ']']);
    let rows = rows(inside);
    if rows.is_empty() {
        return None;
    }
    if let Some(takes) = resolver.wanted(index).and_then(Declaration::value) {
        return kind_for(takes).filter(|kind| *kind == DrawingKind::Map || inside.contains('\n'));
    }
    let is_grid = rows.len() > 1
        && rows
            .iter()
            .all(|row| row.chars().count() == rows[0].chars().count());
    let name = (resolver.before(index, 1) == "=").then(|| resolver.before(index, 2));
    match name {
        Some("map") => return Some(DrawingKind::Map),
        Some("image") if inside.contains('\n') => return Some(DrawingKind::PixelArt),
        Some(name) if let Some(kind) = kind_by_use(resolver, name, index) => return Some(kind),
        _ => {}
    }
    if !is_grid || !inside.contains(['.', '#']) {
        return None;
    }
    let has_colors = inside.contains(char::is_alphabetic) && !inside.contains('#');
    Some(match Image::parse(inside) {
        Ok(_) if has_colors => DrawingKind::PixelArt,
        _ => DrawingKind::Map,
    })
}

fn kind_for(takes: Type) -> Option<DrawingKind> {
    match takes {
        Type::Map => Some(DrawingKind::Map),
        Type::Image => Some(DrawingKind::PixelArt),
        _ => None,
    }
}

fn kind_by_use(resolver: &Resolver, name: &str, index: usize) -> Option<DrawingKind> {
    let later = (index..resolver.code.tokens.len()).take(MAX_TOKENS_SEARCHED);
    let mut uses = later.filter(|&other| {
        resolver.at(other).kind == TokenKind::Name && resolver.at(other).text == name
    });
    uses.find_map(|used| kind_for(resolver.wanted(used)?.value()?))
}
