//! The wall: a class's work as small cards, under the buttons that a teacher needs.

mod card;
mod goals;

use egui::{Button, Label, Rect, ScrollArea, Ui, Vec2};

use super::news_card::NewsCard;
use super::{Panel, State, tasks};
use crate::engine::jobs::LEAGUE_GAMES;
use crate::source::lesson;
use crate::text::one_line;
use crate::window::intent::{Intent, OpenIntent, WallIntent};
use crate::window::visit::Visited;
use crate::window::wall::Wall;
use crate::window::widgets::{caption, columns_that_fit};

const GAP: f32 = 8.0;
const WIDEST_CARD: f32 = 260.0;
const NARROWEST_CARD: f32 = 104.0;

pub struct WallPanel;

impl Panel for WallPanel {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let wall = state.wall;
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        let mut intents = Vec::from_iter(state.menu_heading(ui, &title(wall)));
        if wall.goals().is_some() {
            intents.extend(buttons(ui, wall));
        }
        if state.messages.has_sentence() {
            intents.extend(NewsCard.show(ui, state));
        }
        if let Some(mistake) = wall.mistake() {
            tasks::tell_mistake(ui, mistake);
        }
        if wall.goals().is_none() {
            intents.extend(goals::choose(ui, state));
        } else if wall.cards().is_empty() {
            ui.label("Drop the pupils' files or folders on this window, or paste their links.");
            ui.label(caption("Paste any number at once, each after its owner's name. Their files are never changed."));
        } else {
            intents.extend(cards(ui, state));
        }
        intents
    }
}

fn title(wall: &Wall) -> String {
    let Some(goals) = wall.goals() else {
        return "Mark a class".into();
    };
    match lesson::named_by(goals) {
        Some(lesson) => lesson.title().into(),
        None => one_line(&goals.name, 40),
    }
}

fn buttons(ui: &mut Ui, wall: &Wall) -> Option<Intent> {
    let has_work = !wall.cards().is_empty();
    let is_marked = has_work && wall.rows().count() == wall.cards().len();
    let mut offers: Vec<(&str, bool, Intent)> = vec![
        ("Add files", true, OpenIntent::PickFiles.into()),
        ("Paste links", true, OpenIntent::PasteLink.into()),
        ("Download CSV", is_marked, WallIntent::DownloadMarks.into()),
        ("Other goals", true, WallIntent::SetGoals(None).into()),
        ("Clear", has_work, WallIntent::Clear.into()),
    ];
    if wall.has_league() {
        let watch = WallIntent::Visit(Visited::BestBots);
        offers.push(("Watch the best", !wall.ranking().is_empty(), watch.into()));
    } else if wall.cards().iter().filter(|card| card.has_bot).count() > 1 {
        offers.push(("Bot league", true, WallIntent::HoldLeague.into()));
    }
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for (label, is_possible, intent) in offers {
            if ui.add_enabled(is_possible, Button::new(label)).clicked() {
                chosen = Some(intent);
            }
        }
        if has_work {
            ui.add(Label::new(summary(wall)).extend());
        }
    });
    chosen
}

fn summary(wall: &Wall) -> String {
    let count = wall.cards().len();
    if wall.is_marking() {
        return format!("Marking… {} of {count}", wall.rows().count());
    }
    if wall.has_league() {
        return format!("Each bot's mean score in {LEAGUE_GAMES} games of classic");
    }
    let finished = wall
        .rows()
        .filter(|row| row.marks.count_met() == row.marks.0.len());
    format!("Every task done: {} of {count}", finished.count())
}

fn cards(ui: &mut Ui, state: &State) -> Option<Intent> {
    let ranking = state.wall.ranking();
    let unranked = (0..state.wall.cards().len()).filter(|place| !ranking.contains(place));
    let order: Vec<usize> = ranking.iter().copied().chain(unranked).collect();
    let (columns, width) = grid_for(ui, order.len(), ui.available_rect_before_wrap());
    let rows: Vec<&[usize]> = order.chunks(columns).collect();
    let mut chosen = None;
    let scroll = ScrollArea::vertical().auto_shrink(false);
    scroll.show(ui, |ui| {
        for row in rows {
            ui.horizontal(|ui| {
                for &place in row {
                    let rank = ranking.iter().position(|&ranked| ranked == place);
                    if card::show(ui, state, &state.wall.cards()[place], width, rank) {
                        chosen = Some(place);
                    }
                }
            });
        }
    });
    Some(WallIntent::Visit(Visited::Pupil(chosen?)).into())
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
