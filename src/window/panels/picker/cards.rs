//! A game as a card with a picture of it in play. The engine makes the pictures in the background.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, FontId, Rect, Response, Role, Ui, vec2};

use crate::engine::jobs::{Preview, Task};
use crate::game::SeedRule;
use crate::language::tr;
use crate::source::{Location, Version, builtin};
use crate::window::board::{Layout, Scene};
use crate::window::intent::Intent;
use crate::window::panels::State;
use crate::window::panels::choice_card::ChoiceCard;
use crate::window::theme;
use crate::window::widgets::{fitting_size, identify_area};

pub const MIN_WIDTH: f32 = 320.0;

/// The game that a card in the picker shows: a built-in, or one of the user's own.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum PreviewSubject {
    BuiltIn(&'static str),
    /// The path of the user's rules.
    Own(PathBuf),
}

/// Draws the picker's cards, and caches each game's preview and best score.
#[derive(Default)]
pub struct PreviewCards {
    /// Each game's preview, or `None` for rules that do not load.
    previews: HashMap<PreviewSubject, Option<Preview>>,
    /// Looked up once each time that the picker is opened.
    best_scores: HashMap<PreviewSubject, Option<i64>>,
    /// The games in the engine's job, in its order.
    asked: Vec<PreviewSubject>,
    /// The games that this frame has shown without a picture.
    lacking: Vec<PreviewSubject>,
}

impl PreviewCards {
    pub fn set_preview(&mut self, index: usize, preview: Option<Preview>) {
        if let Some(subject) = self.asked.get(index) {
            self.previews.insert(subject.clone(), preview);
        }
    }

    pub fn forget_what_can_change(&mut self) {
        let is_daily = |preview: &Preview| preview.view.settings.seed == Some(SeedRule::Daily);
        self.previews.retain(|subject, preview| {
            matches!(subject, PreviewSubject::BuiltIn(_)) && !preview.as_ref().is_some_and(is_daily)
        });
        self.best_scores.clear();
        self.asked.clear();
    }

    pub fn ask_for_previews(&mut self, state: &State) -> Option<Intent> {
        let lacking = std::mem::take(&mut self.lacking);
        if lacking.iter().all(|subject| self.asked.contains(subject)) {
            return None;
        }
        let version_of = |subject: &PreviewSubject| match subject {
            PreviewSubject::Own(main) => state.workspace.store().open_game(main),
            PreviewSubject::BuiltIn(name) => {
                let script = builtin::named(name).unwrap_or(builtin::classic());
                Version::at(&Location::BuiltIn(script))
            }
        };
        let versions = lacking.iter().map(version_of).map(Arc::new).collect();
        self.asked = lacking;
        let today = state.workspace.store().local_day();
        Some(Intent::StartJob(Task::Preview { versions, today }))
    }

    /// The words for a game's best score, as in "Best 120", or else an empty text.
    pub fn best_score(&mut self, state: &State, subject: &PreviewSubject) -> String {
        let Some(Some(Preview { view, version })) = self.previews.get(subject) else {
            return String::new();
        };
        let best = self.best_scores.entry(subject.clone());
        match best.or_insert_with(|| state.workspace.best_under(version, view)) {
            Some(best) if view.settings.show_score => tr!("figure-best-score", score = *best),
            _ => String::new(),
        }
    }

    /// Shows a card with these words, and the game's picture on it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        width: f32,
        subject: &PreviewSubject,
        words: ChoiceCard,
    ) -> Response {
        let card = ChoiceCard {
            picture_side: (0.28 * width).clamp(72.0, 100.0),
            ..words
        };
        let (response, picture) = card.show(ui, width);
        if !ui.is_rect_visible(picture) {
            return response;
        }
        match self.previews.get(subject) {
            Some(Some(Preview { view, .. })) => {
                let layout = Layout::fit_close_up(view, picture, ui.pixels_per_point());
                Scene::still(view).paint(ui.painter(), layout);
            }
            Some(None) => tell_that_it_needs_mending(ui, picture),
            None => self.lacking.push(subject.clone()),
        }
        response
    }
}

fn tell_that_it_needs_mending(ui: &Ui, picture: Rect) {
    let words = tr!("picker-needs-mending");
    let size_of = |word| fitting_size(ui.painter(), word, 16.0, picture.width());
    let size = words.split(' ').map(size_of).fold(16.0, f32::min);
    let red = theme::colors().red;
    let mut job = LayoutJob::simple(
        words.clone(),
        FontId::proportional(size),
        red,
        picture.width(),
    );
    job.halign = Align::Center;
    let galley = ui.painter().layout_job(job);
    let top = picture.center() - vec2(0.0, galley.size().y / 2.0);
    ui.painter().galley(top, galley, red);
    identify_area(ui, picture, Role::Image, &words);
}
