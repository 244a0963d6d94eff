//! What the user can click, or reach with the keys, to ask why it is so.

use egui::{
    CursorIcon, PointerButton, Pos2, Rect, Response, RichText, Role, Sense, StrokeKind, Ui,
};

use super::State;
use crate::engine::View;
use crate::engine::protocol::Phase;
use crate::engine::why::{Course, Question, Subject};
use crate::game::{Cell, Text, Thing, ThingKind};
use crate::language::{Message, message, tr};
use crate::window::board::Layout;
use crate::window::intent::{Intent, WhyIntent};
use crate::window::theme;
use crate::window::widgets::{caption, identify, keep_in_sight, tip};

const TIP_WIDTH: f32 = 240.0;
const MAX_CONTENTS: usize = 5;

pub fn about(subject: Subject) -> Intent {
    WhyIntent::Ask(Question::About(subject), Course::OnScreen).into()
}

/// Makes a button of something that is already drawn. `name` is the question, for a screen reader.
pub fn is_asked(ui: &Ui, rect: Rect, name: &str) -> bool {
    question_button(ui, rect, name, Sense::click()).clicked()
}

/// The same for a line's number. It takes drags too, or the text under it would take the keyboard.
pub fn is_line_asked(ui: &Ui, rect: Rect, line: usize) -> bool {
    let name = tr!("why-ask-line", line);
    question_button(ui, rect, &name, Sense::CLICK | Sense::DRAG).clicked()
}

fn question_button(ui: &Ui, rect: Rect, name: &str, sense: Sense) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(("why", name)), sense);
    identify(&response, Role::Button, name);
    if response.hovered() {
        outline(ui, rect.expand(2.0));
    }
    follow_focus(&response);
    response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text(name)
}

/// Scrolls to a widget that the keys are on. A click with the mouse gives the keys back to the game.
pub fn follow_focus(response: &Response) {
    if response.clicked_by(PointerButton::Primary) {
        response.surrender_focus();
    }
    keep_in_sight(response);
}

fn outline(ui: &Ui, rect: Rect) {
    let stroke = (2.0, theme::colors().new);
    ui.painter()
        .rect_stroke(rect, 4, stroke, StrokeKind::Inside);
}

/// One thing on a cell, with the question that a click on it asks.
pub struct Content {
    pub name: Message,
    subject: Option<Subject>,
}

/// What is on a cell, with the topmost first.
pub fn contents(view: &View, cell: Cell) -> Vec<Content> {
    let of_thing = |sort, id, name: &Text| Content {
        name: view.phrases.name(name),
        subject: Some(Subject::Thing(Thing {
            sort,
            id: Some(id),
            name: name.clone(),
            cell,
        })),
    };
    let mut contents = Vec::new();
    for creature in view
        .creatures
        .iter()
        .filter(|creature| creature.cell == cell)
    {
        contents.push(of_thing(
            ThingKind::Creature,
            creature.id,
            &creature.kind.name,
        ));
    }
    for food in view.foods.iter().filter(|food| food.cell == cell) {
        contents.push(of_thing(ThingKind::Food, food.id, &food.kind.name));
    }
    if let Some(tile) = view.tiles.get(&cell) {
        contents.push(Content {
            name: view.phrases.name(&tile.kind.name),
            subject: Some(Subject::Tile {
                tile: tile.as_thing(cell),
                born: tile.born,
            }),
        });
    }
    for snake in view.snakes.iter().filter(|snake| snake.on_board) {
        if let Some(index) = snake.body.iter().position(|segment| segment.cell == cell) {
            let name = match index {
                0 => message!("why-cell-head"),
                _ => message!("why-cell-body", number = index + 1),
            };
            contents.push(Content {
                name,
                subject: None,
            });
        }
    }
    contents.truncate(MAX_CONTENTS);
    contents
}

fn is_at_rest(state: &State) -> bool {
    let has_timeline = state.is_teaching || state.frame.is_replay;
    has_timeline && !matches!(state.frame.phase, Phase::Playing | Phase::Ready(_))
}

/// What a click or a tap on this point of the board asks, if it asks anything. One that only takes
/// the keyboard back from the code does not.
pub fn question_at(state: &State, layout: Layout, point: Pos2) -> Option<Intent> {
    let cell = layout
        .cell_at(point)
        .filter(|_| is_at_rest(state) && !state.focus.is_typing())?;
    question_about(&state.frame.view, cell)
}

/// Asks about the topmost thing on a cell, if there is one that can be asked about.
pub fn question_about(view: &View, cell: Cell) -> Option<Intent> {
    let mut contents = contents(view, cell).into_iter();
    contents.find_map(|content| content.subject).map(about)
}

/// Says what is on the cell under the pointer, and asks about that at a click.
pub fn follow_pointer(ui: &Ui, state: &State, layout: Layout, board: &Response) -> Option<Intent> {
    let point = board.hover_pos().filter(|_| is_at_rest(state))?;
    let cell = layout.cell_at(point)?;
    let question = question_at(state, layout, point);
    if question.is_some() {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    let advice = question.is_some().then(|| message!("why-cell-click"));
    point_out(ui, &state.frame.view, layout, cell, advice);
    question.filter(|_| board.clicked())
}

/// Outlines a cell, and shows a card that says where it is and what is on it.
pub fn point_out(ui: &Ui, view: &View, layout: Layout, cell: Cell, advice: Option<Message>) {
    let rect = layout.rect_of(cell);
    outline(ui, rect.expand(2.0));
    tip(ui.ctx(), rect, TIP_WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let place = RichText::new(format!("x = {}, y = {}", cell.x, cell.y));
        ui.label(place.monospace().size(16.0).color(theme::colors().new));
        for content in contents(view, cell) {
            ui.label(RichText::new(content.name.to_string()).size(15.0));
        }
        if let Some(advice) = advice {
            ui.label(caption(advice));
        }
    });
}
