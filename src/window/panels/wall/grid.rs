//! Lays the cards out, as large as lets them all be seen.

use std::collections::BTreeSet;

use egui::{Rect, ScrollArea, Ui};

use super::{GAP, card};
use crate::window::intent::{Intent, WallIntent};
use crate::window::panels::State;
use crate::window::wall::{ClassWall, league};
use crate::window::widgets::columns_that_fit;
use crate::workspace::class::LeagueResult;

const WIDEST_CARD: f32 = 260.0;
const NARROWEST_CARD: f32 = 104.0;

pub fn show(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let order = in_order(&state.wall);
    let (columns, width) = grid_for(ui, order.len(), ui.available_rect_before_wrap());
    let rows: Vec<_> = order.chunks(columns).collect();
    let mut intents = Vec::new();
    let mut in_sight = Vec::new();
    let scroll = ScrollArea::vertical().auto_shrink(false);
    scroll.show_rows(ui, width + card::WORDS_HEIGHT, rows.len(), |ui, shown| {
        for row in rows.iter().take(shown.end).skip(shown.start) {
            ui.horizontal(|ui| {
                for &(position, result) in *row {
                    in_sight.push(position);
                    intents.extend(card::show(ui, state, position, width, result));
                }
            });
        }
    });
    if in_sight
        .iter()
        .any(|&position| state.wall_jobs.lacks_film(&state.wall, position))
    {
        // This goes first, since a later intent may change which card is where.
        intents.insert(0, WallIntent::Film(in_sight).into());
    }
    intents
}

/// The positions of the cards, with the league's best first.
fn in_order(wall: &ClassWall) -> Vec<(usize, Option<LeagueResult>)> {
    let ranking = league::ranking(wall.cards());
    let ranked: BTreeSet<usize> = ranking.iter().map(|(position, _)| *position).collect();
    let others = (0..wall.cards().len()).filter(|position| !ranked.contains(position));
    let ranking = ranking
        .into_iter()
        .map(|(position, result)| (position, Some(result)));
    ranking
        .chain(others.map(|position| (position, None)))
        .collect()
}

/// The columns and the width of the largest cards that are all in sight. If none are, it scrolls.
fn grid_for(ui: &Ui, count: usize, room: Rect) -> (usize, f32) {
    let widest_in = |columns: usize| {
        let across = (room.width() + GAP - 2.0) / columns as f32 - GAP;
        let down =
            (room.height() + GAP) / count.div_ceil(columns) as f32 - GAP - card::WORDS_HEIGHT;
        (columns, across.min(down).min(WIDEST_CARD).floor())
    };
    let grids = (1..=count).map(widest_in);
    match grids.max_by(|(_, one), (_, other)| one.total_cmp(other)) {
        Some((columns, width)) if width >= NARROWEST_CARD => (columns, width),
        _ => columns_that_fit(ui, 1.25 * NARROWEST_CARD),
    }
}
