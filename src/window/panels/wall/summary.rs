//! The class as a whole: how many have met each task, and what was skipped.

use egui::{Label, RichText, ScrollArea, Sense, Ui, vec2};

use super::scrolling;
use crate::language::tr;
use crate::text::one_line;
use crate::window::theme;
use crate::window::wall::ClassWall;
use crate::window::widgets::{caption, keep_in_sight, prose};

/// How many skipped files are listed at once. Each is laid out in every frame.
const MAX_SKIPPED_AT_ONCE: usize = 100;

/// The part of the wall that shows how many pupils have met each task, and what was skipped.
#[derive(Default)]
pub struct Summary {
    /// How many of the skipped have been paged past.
    first_skipped: usize,
}

impl Summary {
    pub fn show(&mut self, ui: &mut Ui, wall: &ClassWall) {
        let scroll = ScrollArea::vertical().id_salt("summary").auto_shrink(false);
        scrolling::show(ui, scroll, &tr!("wall-summary-text"), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.spacing_mut().interact_size.y = 18.0;
            if !wall.cards().is_empty() {
                tallies(ui, wall);
            }
            if !wall.skipped().is_empty() {
                self.skipped(ui, wall);
            }
        });
    }

    fn skipped(&mut self, ui: &mut Ui, wall: &ClassWall) {
        let all = wall.skipped();
        if self.first_skipped >= all.len() {
            self.first_skipped = 0;
        }
        ui.label(
            RichText::new(tr!("wall-skipped-heading", count = all.len()))
                .color(theme::colors().gold),
        );
        if all.len() > MAX_SKIPPED_AT_ONCE {
            let next = ui.button(tr!("wall-skipped-next", count = MAX_SKIPPED_AT_ONCE));
            keep_in_sight(&next);
            if next.clicked() {
                self.first_skipped += MAX_SKIPPED_AT_ONCE;
            }
        }
        for skipped in all
            .iter()
            .skip(self.first_skipped)
            .take(MAX_SKIPPED_AT_ONCE)
        {
            ui.add_space(3.0);
            let from = one_line(&skipped.from.message().to_string(), 200);
            let reason = one_line(&skipped.reason.to_string(), 300);
            ui.add(Label::new(RichText::new(from).size(15.0)).wrap());
            ui.add(Label::new(caption(reason.replace('`', ""))).wrap());
        }
    }
}

fn tallies(ui: &mut Ui, wall: &ClassWall) {
    let class = wall.cards().len();
    for (title, count) in wall.tallies() {
        ui.add(Label::new(prose(one_line(&title.to_string(), 200), 15.0)).wrap());
        ui.horizontal(|ui| {
            const COUNT_WIDTH: f32 = 96.0;
            let (room, _) = ui.allocate_exact_size(
                vec2(ui.available_width() - COUNT_WIDTH, 10.0),
                Sense::hover(),
            );
            let (met, _) = room.split_left_right_at_fraction(count as f32 / class as f32);
            ui.painter().rect_filled(room, 5, theme::colors().backdrop);
            ui.painter().rect_filled(met, 5, theme::colors().green);
            ui.label(RichText::new(tr!("wall-pupils-who-met", count, class)).size(15.0));
        });
        ui.add_space(6.0);
    }
}
