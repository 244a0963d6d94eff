//! The card that shows a number while it changes.

use egui::{Align2, FontId, Id, LayerId, Order, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, vec2};

use crate::assist::Dial;
use crate::language::tr;
use crate::window::theme;
use crate::window::widgets::text_width;

/// These are in points.
pub const NOTCH: f32 = 10.0;
const MIN_WIDTH: f32 = 250.0;
const HEIGHT: f32 = 56.0;
const MARGIN: f32 = 10.0;
const SMALL_TEXT: f32 = 13.0;

/// A number on a scale, between what it was and a tip.
pub struct Ruler<'a> {
    pub dial: &'a Dial,
    pub notches: i32,
    pub original: &'a str,
    pub value: &'a str,
    pub key_tip: Option<String>,
}

impl Ruler<'_> {
    /// The ruler goes above this point, where no finger hides it.
    pub fn show(self, ui: &Ui, point: Pos2) {
        let colors = theme::colors();
        let layer = LayerId::new(Order::Tooltip, Id::unique("ruler"));
        let painter = ui.ctx().layer_painter(layer);
        let font = FontId::monospace(24.0);
        let value = painter.layout_no_wrap(self.value.trim().into(), font, colors.gold);
        let was = tr!("value-number-was", number = self.original);
        let tip = self.key_tip.as_deref().unwrap_or_default();

        let screen = ui.ctx().content_rect();
        let side = text_width(ui.painter(), &was, SMALL_TEXT).max(text_width(
            ui.painter(),
            tip,
            SMALL_TEXT,
        ));
        let width = value.size().x + 2.0 * (side + 2.0 * MARGIN);
        let size = vec2(width.max(MIN_WIDTH).min(screen.width()), HEIGHT);
        let middle = point - vec2(0.0, 6.0 + HEIGHT / 2.0);
        let card = Rect::from_center_size(screen.shrink2(size / 2.0).clamp(middle), size);
        let outline = (1.5, colors.gold);
        painter.rect(card, 10, colors.raised, outline, StrokeKind::Inside);
        self.paint_notches(&painter, card);

        let words = card.shrink2(vec2(MARGIN, 0.0)).translate(vec2(0.0, -9.0));
        painter.galley(words.center() - value.size() / 2.0, value, colors.gold);
        for (text, align, color) in [
            (was.as_str(), Align2::LEFT_CENTER, colors.old),
            (tip, Align2::RIGHT_CENTER, colors.faint),
        ] {
            let font = FontId::proportional(SMALL_TEXT);
            painter.text(align.pos_in_rect(&words), align, text, font, color);
        }
    }

    fn paint_notches(&self, painter: &Painter, card: Rect) {
        let reach = (card.width() / 2.0 / NOTCH) as i32 - 1;
        let lowest = self.dial.within_range(self.notches - reach);
        let highest = self.dial.within_range(self.notches + reach);
        for notch in lowest..=highest {
            let offset = notch - self.notches;
            let (height, width, color) = match notch {
                _ if offset == 0 => (14.0, 3.0, theme::colors().gold),
                0 => (14.0, 2.0, theme::colors().old),
                _ if notch % 5 == 0 => (10.0, 1.5, theme::colors().text),
                _ => (6.0, 1.0, theme::colors().faint),
            };
            let foot = card.center_bottom() + vec2(offset as f32 * NOTCH, -6.0);
            painter.line_segment([foot, foot - vec2(0.0, height)], Stroke::new(width, color));
        }
    }
}
