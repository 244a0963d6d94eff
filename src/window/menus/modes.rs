//! The picker: each mode with a picture of it in play, and its best score.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use egui::{Align2, FontId, Rect, RichText, Sense, StrokeKind, Ui, vec2};

use super::focus_if_none;
use crate::engine::session::Command;
use crate::engine::{Autopilot, Game, View, lua_thread};
use crate::game::bots::BotKind;
use crate::scores::ScoreBook;
use crate::source::builtin::{self, Kind};
use crate::source::{Location, Version};
use crate::text::one_line;
use crate::window::board::{Layout, Scene};
use crate::window::{App, theme};

const COLUMNS: usize = 5;
const CARD: egui::Vec2 = vec2(166.0, 196.0);
/// A bot plays until the snake is this long, or for this many steps.
const PREVIEW: (usize, usize) = (14, 500);

#[derive(Default)]
struct Choice {
    best: Option<i64>,
    /// With the version as loaded, which a best score goes by.
    preview: Arc<OnceLock<(Arc<View>, Arc<Version>)>>,
    has_looked_up_best: bool,
}

#[derive(Default)]
pub struct Picker(Vec<Choice>);

impl Picker {
    pub fn is_loading(&self) -> bool {
        self.0.iter().any(|choice| !choice.has_looked_up_best)
    }

    pub fn refresh(&mut self) {
        self.0
            .iter_mut()
            .for_each(|choice| choice.has_looked_up_best = false);
        if !self.0.is_empty() {
            return;
        }
        self.0 = builtin::of_kind(Kind::Mode)
            .map(|_| Choice::default())
            .collect();
        let slots: Vec<_> = self.0.iter().map(|choice| choice.preview.clone()).collect();
        _ = lua_thread().spawn(|| {
            for (script, slot) in builtin::of_kind(Kind::Mode).zip(slots) {
                _ = preview(&Arc::new(Version::at(&Location::BuiltIn(script))))
                    .map(|it| slot.set(it));
            }
        });
    }
}

fn preview(version: &Arc<Version>) -> Option<(Arc<View>, Arc<Version>)> {
    let (mut game, mut bot) = (
        Game::start(version, 1).ok()?,
        Autopilot::new(BotKind::Careful, 1),
    );
    let mut view = game.view();
    for _ in 0..PREVIEW.1 {
        let turns = bot.turns(&game.world());
        game.step(turns).ok()?;
        if game
            .world()
            .snakes
            .iter()
            .any(|snake| !snake.is_alive() || snake.body.len() > PREVIEW.0)
        {
            break;
        }
        view = game.view();
    }
    Some((view, game.script().version()))
}

impl Choice {
    fn show(&mut self, ui: &mut Ui, data_folder: &Path) -> egui::Response {
        let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
        let painter = ui.painter();
        painter.rect_filled(
            rect,
            10,
            if response.hovered() {
                theme::RAISED
            } else {
                theme::NIGHT
            },
        );
        if response.has_focus() {
            painter.rect_stroke(rect, 10, (2.5, theme::GOLD), StrokeKind::Inside);
        }
        if let Some((view, loaded)) = self.preview.get() {
            if !std::mem::replace(&mut self.has_looked_up_best, true) {
                self.best = ScoreBook::open(data_folder, loaded)
                    .best(loaded)
                    .filter(|_| view.settings.show_score);
            }
            let room = Rect::from_min_size(rect.min, egui::Vec2::splat(CARD.x)).shrink(5.0);
            Scene::still(view).paint(painter, Layout::fit(view, room, ui.pixels_per_point()));
            let line = rect.shrink2(vec2(12.0, 9.0));
            painter.text(
                line.left_bottom(),
                Align2::LEFT_BOTTOM,
                &view.settings.title,
                FontId::proportional(18.0),
                theme::TEXT,
            );
            let best = self
                .best
                .map_or(String::new(), |best| format!("Best {best}"));
            painter.text(
                line.right_bottom() - vec2(0.0, 2.0),
                Align2::RIGHT_BOTTOM,
                best,
                FontId::proportional(14.0),
                theme::GOLD,
            );
        }
        response
    }
}

impl App {
    pub(super) fn mode_picker(&mut self, ui: &mut Ui) {
        ui.set_width(COLUMNS as f32 * (CARD.x + 8.0) - 8.0);
        ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
        self.menu_heading(ui, "Modes");
        let (mut chosen, mut focused, mut hovered) = (None, None, None);
        let playing = self
            .frame
            .files
            .built_in()
            .filter(|it| it.kind == Kind::Mode)
            .unwrap_or(builtin::classic());
        let mut note = |response: egui::Response, script: &'static builtin::BuiltIn| {
            if script.name == playing.name {
                focus_if_none(&response);
            }
            focused = focused.or(response.has_focus().then_some(script));
            hovered = hovered.or(response.hovered().then_some(script));
            chosen = chosen.take().or(response
                .clicked()
                .then(|| Version::at(&Location::BuiltIn(script))));
        };
        let mut scripts = builtin::of_kind(Kind::Mode);
        for row in self.menus.picker.0.chunks_mut(COLUMNS) {
            ui.horizontal(|ui| {
                row.iter_mut()
                    .zip(&mut scripts)
                    .for_each(|(it, script)| note(it.show(ui, &self.data_folder), script))
            });
        }
        let own = ui.horizontal(|ui| {
            let own = self.menus.own.as_ref().filter(|own| {
                ui.button(format!("Your {}", one_line(&own.main.name, 24)))
                    .clicked()
            });
            builtin::of_kind(Kind::Lesson).for_each(|script| note(ui.button(script.name), script));
            own.map(|own| own.reread())
        });
        ui.label(
            RichText::new(
                hovered
                    .or(focused)
                    .map_or("The rules that you were editing.", |it| it.summary()),
            )
            .color(theme::FAINT),
        );
        if let Some(version) = chosen.or(own.inner) {
            self.send(Command::Open(version));
            (self.menu, self.news) = (None, None);
            self.printed.clear();
        }
    }
}
