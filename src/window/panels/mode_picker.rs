//! The picker: each mode with a picture of it in play, and its best score.

use std::cell::OnceCell;
use std::sync::Arc;

use egui::{Align2, FontId, Rect, Response, RichText, Sense, StrokeKind, Ui, Vec2, vec2};

use super::{Panel, State};
use crate::engine::jobs::{Preview, Task};
use crate::source::builtin::{self, BuiltIn, Kind};
use crate::source::{Location, Version};
use crate::text::one_line;
use crate::window::board::{Layout, Scene};
use crate::window::intent::Intent;
use crate::window::theme;
use crate::window::widgets::focus_if_none;

const COLUMNS: usize = 5;
const CARD: Vec2 = vec2(166.0, 196.0);
const GAP: f32 = 8.0;

#[derive(Default)]
pub struct ModePicker {
    /// Empty until the picker is first opened.
    cards: Vec<Card>,
}

struct Card {
    script: &'static BuiltIn,
    preview: Option<Preview>,
    /// Looked up once each time that the picker is opened.
    best: OnceCell<Option<i64>>,
}

impl ModePicker {
    pub fn set_preview(&mut self, index: usize, preview: Option<Preview>) {
        if let Some(card) = self.cards.get_mut(index) {
            card.preview = preview;
        }
    }

    pub fn forget_best_scores(&mut self) {
        for card in &mut self.cards {
            card.best.take();
        }
    }

    fn make_cards(&mut self) -> Intent {
        let mut versions = Vec::new();
        for script in builtin::of_kind(Kind::Mode) {
            versions.push(Arc::new(Version::at(&Location::BuiltIn(script))));
            self.cards.push(Card {
                script,
                preview: None,
                best: OnceCell::new(),
            });
        }
        Intent::StartJob(Task::Preview { versions })
    }
}

impl Panel for ModePicker {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        ui.set_width(COLUMNS as f32 * (CARD.x + GAP) - GAP);
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        let mut intents = Vec::from_iter(state.menu_heading(ui, "Modes"));
        if self.cards.is_empty() {
            intents.push(self.make_cards());
        }

        let mut choices: Vec<(&'static BuiltIn, Response)> = Vec::new();
        for row in self.cards.chunks(COLUMNS) {
            ui.horizontal(|ui| {
                for card in row {
                    choices.push((card.script, card.show(ui, state)));
                }
            });
        }
        ui.horizontal(|ui| {
            if let Some(own) = state.workspace.own_files() {
                let label = format!("Your {}", one_line(&own.main.name, 24));
                if ui.button(label).clicked() {
                    intents.push(Intent::PlayOwnRules);
                }
            }
            for lesson in builtin::of_kind(Kind::Lesson) {
                choices.push((lesson, ui.button(lesson.name)));
            }
        });

        let first_choice = match state.frame.files.built_in() {
            Some(playing) if playing.kind == Kind::Mode => playing,
            _ => builtin::classic(),
        };
        for (script, response) in &choices {
            if script.name == first_choice.name {
                focus_if_none(response);
            }
            if response.clicked() {
                intents.push(Intent::Play(script));
            }
        }
        let hovered = choices.iter().find(|(_, response)| response.hovered());
        let focused = choices.iter().find(|(_, response)| response.has_focus());
        let summary = match hovered.or(focused) {
            Some((script, _)) => script.summary(),
            None => "The rules that you were editing.",
        };
        ui.label(RichText::new(summary).color(theme::FAINT));
        intents
    }
}

impl Card {
    fn show(&self, ui: &mut Ui, state: &State) -> Response {
        let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
        let ground = if response.hovered() {
            theme::RAISED
        } else {
            theme::NIGHT
        };
        let painter = ui.painter();
        painter.rect_filled(rect, 10, ground);
        if response.has_focus() {
            painter.rect_stroke(rect, 10, (2.5, theme::GOLD), StrokeKind::Inside);
        }
        let Some(Preview { view, version }) = &self.preview else {
            return response;
        };
        let picture = Rect::from_min_size(rect.min, Vec2::splat(CARD.x)).shrink(5.0);
        Scene::still(view).paint(painter, Layout::fit(view, picture, ui.pixels_per_point()));

        let inside = rect.shrink2(vec2(12.0, 9.0));
        painter.text(
            inside.left_bottom(),
            Align2::LEFT_BOTTOM,
            &view.settings.title,
            FontId::proportional(18.0),
            theme::TEXT,
        );
        let best = self
            .best
            .get_or_init(|| state.workspace.best_under(version));
        if let Some(best) = best
            && view.settings.show_score
        {
            painter.text(
                inside.right_bottom() - vec2(0.0, 2.0),
                Align2::RIGHT_BOTTOM,
                format!("Best {best}"),
                FontId::proportional(14.0),
                theme::GOLD,
            );
        }
        response
    }
}
