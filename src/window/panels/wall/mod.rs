//! The wall: a class's work as small cards, under the buttons that a teacher needs.

mod card;
mod details;
mod goals;
mod grid;
mod scrolling;
mod summary;

pub use details::CardDetails;
use egui::{Button, Id, Label, Ui, Vec2};
use grid::CardGrid;
use summary::Summary;

use super::news_card::NewsCard;
use super::{Panel, State, tasks};
use crate::engine::jobs::LEAGUE_GAMES;
use crate::language::tr;
use crate::source::lesson;
use crate::text::one_line;
use crate::window::focus::Focus;
use crate::window::intent::{Intent, OpenIntent, WallIntent};
use crate::window::menu::Menu;
use crate::window::visit::VisitTarget;
use crate::window::wall::{Card, ClassWall};
use crate::window::widgets::{bare, caption, switch, toggle};
use crate::workspace::class::CsvStyle;

const GAP: f32 = 8.0;
const SUMMARY_WIDTH: f32 = 270.0;
/// On a narrower screen, the summary takes turns with the cards.
const WIDTH_FOR_BOTH: f32 = 900.0;

/// The panel that fills the window with a class's work as cards, under a teacher's buttons.
#[derive(Default)]
pub struct WallPanel {
    grid: CardGrid,
    summary: Summary,
    shows_summary_alone: bool,
}

impl Panel for WallPanel {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let wall = &state.wall;
        let has_room_for_both = ui.available_width() >= WIDTH_FOR_BOTH;
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        let mut intents = Vec::from_iter(state.menu_heading(ui, &title(wall)));
        let first_button = wall
            .goals()
            .map(|_| self.buttons(ui, state, has_room_for_both, &mut intents));
        if state.messages.has_sentence() {
            intents.extend(NewsCard.show(ui, state));
        }
        if let Some(mistake) = wall.mistake() {
            tasks::tell_mistake(ui, mistake);
        }
        let Some(first_button) = first_button else {
            intents.extend(goals::choose(ui, state));
            return intents;
        };
        if wall.cards().is_empty() {
            ui.label(tr!("wall-drop-work"));
            ui.label(caption(tr!("wall-what-works")));
            self.summary.show(ui, wall);
        } else if has_room_for_both {
            let side = egui::Panel::right("wall summary")
                .frame(bare(8, 0))
                .resizable(false);
            side.exact_size(SUMMARY_WIDTH)
                .show(ui, |ui| self.summary.show(ui, wall));
            intents.extend(self.grid.show(ui, state, first_button));
        } else if self.shows_summary_alone {
            self.summary.show(ui, wall);
        } else {
            intents.extend(self.grid.show(ui, state, first_button));
        }
        intents
    }
}

impl WallPanel {
    /// Shows the row of buttons, and returns the first of them.
    fn buttons(
        &mut self,
        ui: &mut Ui,
        state: &State,
        has_room_for_both: bool,
        intents: &mut Vec<Intent>,
    ) -> Id {
        let wall = &state.wall;
        let shows_cards =
            !wall.cards().is_empty() && (has_room_for_both || !self.shows_summary_alone);
        let row = ui.horizontal_wrapped(|ui| {
            let add = ui.button(tr!("wall-add-files"));
            if !shows_cards && needs_focus(ui, state) {
                add.request_focus();
            }
            if add.clicked() {
                intents.push(OpenIntent::PickFiles.into());
            }
            intents.extend(other_buttons(ui, wall));
            self.status(ui, wall, has_room_for_both);
            add.id
        });
        row.inner
    }

    fn status(&mut self, ui: &mut Ui, wall: &ClassWall, has_room_for_both: bool) {
        if wall.cards().is_empty() {
            return;
        }
        if !has_room_for_both {
            let is_on = self.shows_summary_alone;
            let button = toggle(tr!("wall-summary"), is_on);
            if ui.add(button).clicked() {
                self.shows_summary_alone = !is_on;
            }
        }
        ui.add(Label::new(progress(wall)).extend());
    }
}

/// Whether the keys are the wall's and no widget has them, as when a dialog has just closed.
fn needs_focus(ui: &Ui, state: &State) -> bool {
    if state.focus != Focus::Menu(Menu::Wall) {
        return false;
    }
    // egui lets nothing take the focus until a frame after a dialog has closed.
    if ui.memory(|memory| memory.top_modal_layer().is_some()) {
        ui.ctx().request_repaint();
        return false;
    }
    ui.memory(|memory| memory.focused().is_none())
}

fn title(wall: &ClassWall) -> String {
    let Some(goals) = wall.goals() else {
        return tr!("wall-title");
    };
    match lesson::named_by(goals) {
        Some(lesson) => lesson.title().to_string(),
        None => one_line(&goals.name, 40),
    }
}

fn other_buttons(ui: &mut Ui, wall: &ClassWall) -> Option<Intent> {
    let has_work = !wall.cards().is_empty();
    let is_marked =
        has_work && wall.rows().count() == wall.cards().len() && !wall.is_playing_league();
    let mut chosen = None;
    let mut offer = |ui: &mut Ui, button: Button, is_possible: bool, intent: Intent| {
        if ui.add_enabled(is_possible, button).clicked() {
            chosen = Some(intent);
        }
    };

    offer(
        ui,
        Button::new(tr!("wall-paste-links")),
        true,
        OpenIntent::PasteLink.into(),
    );
    offer(
        ui,
        Button::new(tr!("wall-download")),
        is_marked,
        WallIntent::DownloadMarks(CsvStyle::Commas).into(),
    );
    offer(
        ui,
        Button::new(tr!("wall-download-with-semicolons")),
        is_marked,
        WallIntent::DownloadMarks(CsvStyle::Semicolons).into(),
    );
    offer(
        ui,
        Button::new(tr!("wall-other-goals")),
        true,
        WallIntent::SetGoals(None).into(),
    );
    offer(
        ui,
        Button::new(tr!("wall-clear")),
        has_work || !wall.skipped().is_empty(),
        WallIntent::Clear.into(),
    );
    if wall.has_league() {
        let has_final = !wall.is_playing_league()
            && wall.cards().iter().filter_map(Card::mean_score).count() > 0;
        offer(
            ui,
            Button::new(tr!("wall-watch-best")),
            has_final,
            WallIntent::Visit(VisitTarget::BestBots).into(),
        );
    } else if wall
        .cards()
        .iter()
        .filter(|card| card.mentions_a_bot)
        .count()
        > 1
    {
        offer(
            ui,
            Button::new(tr!("wall-league")),
            true,
            WallIntent::HoldLeague.into(),
        );
    }
    if let Some(undo) = wall.last_change() {
        offer(ui, Button::new(&undo.label), true, WallIntent::Undo.into());
        if undo.can_keep_both() {
            offer(
                ui,
                switch(tr!("wall-keep-both"), true),
                true,
                WallIntent::KeepBoth.into(),
            );
        }
    }
    for (label, intent) in goals::offered(wall) {
        offer(ui, switch(label, true), true, intent);
    }
    chosen
}

fn progress(wall: &ClassWall) -> String {
    let count = wall.cards().len();
    if wall.is_marking() {
        return tr!("wall-marking", done = wall.rows().count(), count);
    }
    if wall.is_playing_league() {
        return tr!("wall-league-playing");
    }
    if wall.has_league() {
        return tr!("wall-league-scores", games = LEAGUE_GAMES);
    }
    let finished = wall
        .rows()
        .filter(|row| row.marks.count_met() == row.marks.0.len());
    tr!("wall-all-done", done = finished.count(), count)
}
