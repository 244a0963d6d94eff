//! Lays the cards out, as large as lets them all be seen, and moves the focus among them.

use std::collections::BTreeSet;
use std::ops::Range;

use egui::{EventFilter, Id, Key, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use super::{GAP, card, needs_focus};
use crate::window::intent::{Intent, WallIntent};
use crate::window::panels::State;
use crate::window::wall::{ClassWall, league};
use crate::window::widgets::columns_that_fit;
use crate::workspace::class::{LeagueResult, Provenance};

const WIDEST_CARD: f32 = 260.0;
const NARROWEST_CARD: f32 = 104.0;
/// This many cards before and after those in sight are widgets too. So a screen reader finds all of
/// any real class, and a wall of thousands is still quick.
const CARDS_OUT_OF_SIGHT: usize = 60;

/// The cards in their rows. A card's slot is its number in the order that they are shown in.
#[derive(Default)]
pub struct CardGrid {
    last_focused: Option<FocusedCard>,
}

/// The card that had the focus last. It gets it back after its details or its game have been open.
struct FocusedCard {
    slot: usize,
    /// This finds the card again when a new name or a league has moved it.
    from: Provenance,
    /// The card itself, or the button for its details.
    widget: Id,
}

/// The size of the cards, and how many there are in a row.
#[derive(Clone, Copy)]
struct GridLayout {
    columns: usize,
    card_size: Vec2,
}

impl CardGrid {
    /// Up from the first row takes the focus to `button_above`.
    pub fn show(&mut self, ui: &mut Ui, state: &State, button_above: Id) -> Vec<Intent> {
        let order = in_order(&state.wall);
        let layout = GridLayout::to_fit(ui, order.len());
        let cards = state.wall.cards();
        let from_at = |slot: usize| &cards[order[slot].0].submission.from;
        let last_slot = self
            .last_focused
            .as_ref()
            .map_or(0, |last| last.slot_now(order.len(), from_at));
        let to_focus = if needs_focus(ui, state) {
            Some(last_slot)
        } else if !self.has_focus(ui) {
            None
        } else if last_slot < layout.columns && ui.input(|input| input.key_pressed(Key::ArrowUp)) {
            ui.memory_mut(|memory| memory.request_focus(button_above));
            ui.ctx().request_repaint();
            None
        } else {
            slot_after_keys(ui, last_slot, layout.columns, order.len())
        };

        let mut intents = Vec::new();
        let mut in_sight = Vec::new();
        ScrollArea::vertical()
            .auto_shrink(false)
            .show_viewport(ui, |ui, viewport| {
                let corner = ui.max_rect().min.to_vec2();
                ui.set_height(layout.rect_of(order.len() - 1).bottom());
                let seen = layout.slots_in(viewport);
                let near = seen.start.saturating_sub(CARDS_OUT_OF_SIGHT)
                    ..order.len().min(seen.end + CARDS_OUT_OF_SIGHT);
                for slot in BTreeSet::from_iter(near.chain([last_slot]).chain(to_focus)) {
                    let (position, result) = order[slot];
                    // The focus stays with a card, wherever it moves to.
                    let place = UiBuilder::new()
                        .scope_id(Id::unique(("wall card", cards[position].name())))
                        .max_rect(layout.rect_of(slot).translate(corner));
                    let takes_focus = to_focus == Some(slot);
                    let shown = card::show(
                        &mut ui.new_child(place),
                        state,
                        position,
                        result,
                        takes_focus,
                    );
                    intents.extend(shown.intent);
                    if let Some(widget) = shown.focused {
                        keep_arrows(ui, widget);
                        let from = from_at(slot).clone();
                        self.last_focused = Some(FocusedCard { slot, from, widget });
                    }
                    if seen.contains(&slot) {
                        in_sight.push(position);
                    }
                }
            });
        let lacks_film = |&position: &usize| state.wall_jobs.lacks_film(&state.wall, position);
        if in_sight.iter().any(lacks_film) {
            // This goes first, since a later intent may change which card is where.
            intents.insert(0, WallIntent::Film(in_sight).into());
        }
        intents
    }

    fn has_focus(&self, ui: &Ui) -> bool {
        let last = self.last_focused.as_ref();
        last.is_some_and(|last| ui.memory(|memory| memory.has_focus(last.widget)))
    }
}

impl FocusedCard {
    /// If the card has been removed, this is the slot of the one that has taken its place.
    fn slot_now<'a>(&self, count: usize, from_at: impl Fn(usize) -> &'a Provenance) -> usize {
        let same_slot = self.slot.min(count - 1);
        let mut slots = std::iter::once(same_slot).chain(0..count);
        slots
            .find(|&slot| *from_at(slot) == self.from)
            .unwrap_or(same_slot)
    }
}

/// egui would move the focus to the nearest widget, which is often not the next card.
fn keep_arrows(ui: &Ui, widget: Id) {
    let arrows = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        ..EventFilter::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(widget, arrows));
}

/// Returns the slot that the keys of this frame lead to, if that is another.
fn slot_after_keys(ui: &Ui, slot: usize, columns: usize, count: usize) -> Option<usize> {
    let presses = |key| ui.input(|input| input.num_presses(key));
    let target = if presses(Key::Home) > 0 {
        0
    } else if presses(Key::End) > 0 {
        count - 1
    } else {
        let forward = presses(Key::ArrowRight) + columns * presses(Key::ArrowDown);
        let back = presses(Key::ArrowLeft) + columns * presses(Key::ArrowUp);
        (slot + forward).saturating_sub(back).min(count - 1)
    };
    (target != slot).then_some(target)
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

impl GridLayout {
    /// Chooses the largest cards that are all in sight. If none are, the wall scrolls.
    fn to_fit(ui: &Ui, count: usize) -> Self {
        let room = ui.available_rect_before_wrap();
        let widest_in = |columns: usize| {
            let across = (room.width() + GAP - 2.0) / columns as f32 - GAP;
            let down =
                (room.height() + GAP) / count.div_ceil(columns) as f32 - GAP - card::WORDS_HEIGHT;
            (columns, across.min(down).min(WIDEST_CARD).floor())
        };
        let grids = (1..=count).map(widest_in);
        let (columns, width) = match grids.max_by(|(_, one), (_, other)| one.total_cmp(other)) {
            Some((columns, width)) if width >= NARROWEST_CARD => (columns, width),
            _ => columns_that_fit(ui, 1.25 * NARROWEST_CARD),
        };
        Self {
            columns,
            card_size: vec2(width, width + card::WORDS_HEIGHT),
        }
    }

    /// Returns where a card is, from the corner of the first.
    fn rect_of(self, slot: usize) -> Rect {
        let cell = vec2((slot % self.columns) as f32, (slot / self.columns) as f32);
        let corner = cell * (self.card_size + Vec2::splat(GAP));
        Rect::from_min_size(corner.to_pos2(), self.card_size)
    }

    /// Returns the slots of the rows that are at least partly in this area.
    fn slots_in(self, area: Rect) -> Range<usize> {
        let row_at = |y: f32| (y / (self.card_size.y + GAP)) as usize;
        row_at(area.top()) * self.columns..(row_at(area.bottom()) + 1) * self.columns
    }
}
