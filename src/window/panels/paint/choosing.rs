//! Finds the drawing to paint, and starts a map for a game that has none.

use super::{DrawingInText, Painting};
use crate::assist::sheet::{BLANK, Sheet};
use crate::assist::{DrawingKind, Literal, LiteralKind, literals, recipes};
use crate::engine::View;
use crate::text::rows;
use crate::window::intent::{CodeIntent, Intent};
use crate::window::panels::State;

/// A text's drawings, in order.
fn drawings(text: &str) -> Vec<(Literal, DrawingKind)> {
    let with_kind = |literal: Literal| match literal.takes {
        LiteralKind::Drawing(kind) => Some((literal, kind)),
        _ => None,
    };
    literals(text).into_iter().filter_map(with_kind).collect()
}

/// How many drawings start before this byte, and so the position of one that starts there.
pub fn drawings_before(text: &str, byte: usize) -> usize {
    drawings(text).partition_point(|(literal, _)| literal.place.start < byte)
}

/// Reads the drawing at a position, after the text has changed. If drawings have come or gone, it is
/// the one that still looks as it did, since another may have taken its position.
pub(super) fn find_again(
    text: &str,
    position: usize,
    before: Option<&DrawingInText>,
) -> Option<(usize, DrawingInText)> {
    let all = drawings(text);
    let sheet_of = |literal: &Literal| Sheet::parse(&text[literal.place.clone()]);
    let position = match before.filter(|before| before.count != all.len()) {
        Some(before) => {
            let alike = (0..all.len())
                .filter(|&other| sheet_of(&all[other].0).as_ref() == Some(&before.sheet));
            alike.min_by_key(|other| other.abs_diff(position))?
        }
        None => position,
    };
    let (literal, kind) = all.get(position)?;
    let drawing = DrawingInText {
        kind: *kind,
        sheet: sheet_of(literal)?,
        text: text.to_owned(),
        place: literal.place.clone(),
        count: all.len(),
    };
    Some((position, drawing))
}

/// Opens the drawing that the cursor is in, or else the map that is on the board, or else the
/// file's first map. If there is none of those, the intent adds one.
pub fn open_at_cursor(
    state: &State,
    cursor: Option<usize>,
    wants_keyboard: bool,
) -> (Painting, Option<Intent>) {
    let editors = state.workspace.editors();
    let open = |position| Painting::open(position, wants_keyboard);
    let here = drawings(editors.open().text());
    let has_cursor = |(literal, _): &(Literal, _)| {
        cursor.is_some_and(|at| (literal.place.start..=literal.place.end).contains(&at))
    };
    if let Some(position) = here.iter().position(has_cursor) {
        return (open(position), None);
    }
    let on_board = &state.frame.view.settings.map.text;
    for editor in std::iter::once(editors.open()).chain(editors.all()) {
        if let Some(position) = position_of_map(editor.text(), on_board) {
            return (
                open(position),
                Some(CodeIntent::OpenTab(editor.id()).into()),
            );
        }
    }
    if let Some(position) = here.iter().position(|(_, kind)| *kind == DrawingKind::Map) {
        return (open(position), None);
    }
    let code = new_map(&state.frame.view);
    let main = editors.main().text();
    let (place, _) = recipes::insertion(&code, main);
    (
        open(drawings_before(main, place.start)),
        Some(CodeIntent::AddToRules(code).into()),
    )
}

fn position_of_map(text: &str, map: &str) -> Option<usize> {
    drawings(text).iter().position(|(literal, kind)| {
        let sheet = Sheet::parse(&text[literal.place.clone()]);
        *kind == DrawingKind::Map && sheet.is_some_and(|sheet| sheet.reads_like(map))
    })
}

/// Lua for a map that leaves the board as it is.
fn new_map(view: &View) -> String {
    let blank_row = BLANK.to_string().repeat(view.width as usize);
    let mut rows = rows(&view.settings.map.text);
    if rows.is_empty() {
        rows = vec![&blank_row; view.height as usize];
    }
    format!("rules.grid.map = [[\n  {}\n]]", rows.join("\n  "))
}
