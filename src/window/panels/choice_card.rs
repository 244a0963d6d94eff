//! A card to choose a game, a mod or a replay by, and the arrow keys among such cards.

use egui::{FocusDirection, FontId, Key, Rect, Response, Ui, Vec2, vec2};

use crate::text::one_line;
use crate::window::theme;
use crate::window::widgets::{choice, keep_in_sight};

const MARGIN: f32 = 6.0;
const GAP: f32 = 10.0;
const MIN_HEIGHT: f32 = 44.0;

/// A button with room for a picture at its left. It is as tall as its words need, so none is cut off.
#[derive(Default)]
pub struct ChoiceCard<'a> {
    pub name: &'a str,
    pub sentence: &'a str,
    /// A few words that stand out, such as a best score.
    pub note: &'a str,
    pub picture_side: f32,
    /// Whether it is on, if it is a switch.
    pub is_on: Option<bool>,
}

impl ChoiceCard<'_> {
    /// Returns the card, and the room for its picture.
    pub fn show(&self, ui: &mut Ui, width: f32) -> (Response, Rect) {
        let colors = theme::colors();
        let left = MARGIN + self.picture_side + GAP;
        let texts = [
            (self.name, 17.0, colors.text),
            (self.sentence, 14.0, colors.faint),
            (self.note, 14.0, colors.gold),
        ];
        let layout = |(text, size, color): (&str, f32, _)| {
            let font = FontId::proportional(size);
            ui.painter()
                .layout(one_line(text, 200), font, color, width - left - MARGIN)
        };
        let galleys = Vec::from_iter(
            texts
                .into_iter()
                .filter(|text| !text.0.is_empty())
                .map(layout),
        );
        let words_height: f32 = galleys.iter().map(|galley| galley.size().y).sum();
        let height = (words_height.max(self.picture_side) + 2.0 * MARGIN).max(MIN_HEIGHT);

        let description = format!("{} {}", self.sentence, self.note);
        let response = choice(
            ui,
            vec2(width, height),
            self.name,
            description.trim(),
            self.is_on,
        );
        keep_in_sight(&response);
        let rect = response.rect;
        let mut corner = rect.left_center() + vec2(left, -words_height / 2.0);
        for galley in galleys {
            let height = galley.size().y;
            ui.painter().galley(corner, galley, colors.text);
            corner.y += height;
        }
        let middle = rect.left_center() + vec2(MARGIN + self.picture_side / 2.0, 0.0);
        (
            response,
            Rect::from_center_size(middle, Vec2::splat(self.picture_side)),
        )
    }
}

/// Moves the focus one card for each arrow. egui would go by distance, and so pass some cards by.
/// Above the first row and below the last, it is left to do so.
pub fn follow_arrows(ui: &Ui, rows: &[Vec<Response>]) {
    let place_in = |(row, cards): (usize, &Vec<Response>)| {
        Some((row, cards.iter().position(Response::has_focus)?))
    };
    let Some((row, column)) = rows.iter().enumerate().find_map(place_in) else {
        return;
    };
    let in_row = |row: usize, column: usize| rows.get(row)?.get(column).or(rows[row].last());
    let is_pressed = |key| ui.input(|input| input.key_pressed(key));
    let here = &rows[row][column];
    let above = row.wrapping_sub(1);
    let target = if is_pressed(Key::ArrowUp) {
        in_row(above, column)
    } else if is_pressed(Key::ArrowDown) {
        in_row(row + 1, column)
    } else if is_pressed(Key::ArrowLeft) {
        let before = rows[row].get(column.wrapping_sub(1));
        before.or(in_row(above, usize::MAX)).or(Some(here))
    } else if is_pressed(Key::ArrowRight) {
        rows[row]
            .get(column + 1)
            .or(in_row(row + 1, 0))
            .or(Some(here))
    } else {
        None
    };
    if let Some(target) = target {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        target.request_focus();
        ui.ctx().request_repaint();
    }
}
