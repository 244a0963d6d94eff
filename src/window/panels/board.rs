//! The board, with the status line above it and the verdict on it.

use std::time::Duration;

use egui::{
    Align2, Area, Context, Id, Painter, PointerButton, Pos2, Rect, Response, Role, Sense, Ui,
    UiBuilder, pos2, vec2,
};

use super::cell_cursor::CellCursor;
use super::paint::Painting;
use super::prompt::PromptCard;
use super::status::Status;
use super::verdict::{self, GameOverCard};
use super::{Panel, State, asking};
use crate::clock::Moment;
use crate::engine::protocol::Phase;
use crate::game::Cell;
use crate::language::tr;
use crate::window::board::{self, Layout, Motion, Scene};
use crate::window::intent::Intent;
use crate::window::theme;
use crate::window::widgets::{describe, identify};

pub const STATUS_HEIGHT: f32 = 40.0;
/// Keeps a long status from touching the panels beside it.
const STATUS_MARGIN: f32 = 12.0;
/// The last step before a rest is not drawn out, however slow the game is.
const MAX_LAST_GLIDE: Duration = Duration::from_millis(500);

/// The panel that shows the board, with the status line above it and the game-over card on it.
#[derive(Default)]
pub struct Board {
    /// Where it lay in the last frame.
    layout: Option<Layout>,
    /// Where the mouse was on it.
    mouse: Option<Pos2>,
    cursor: Option<CellCursor>,
}

/// Where the status line and the verdict go.
#[derive(Clone, Copy, PartialEq)]
pub enum BoardWords {
    OnBoard,
    /// Other panels have them, so that the board can have all its room.
    Elsewhere,
}

impl Board {
    /// `map` is the painting of a map, if one is under way.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        mut map: Option<&mut Painting>,
        words: BoardWords,
    ) -> Vec<Intent> {
        let frame = state.frame;
        let room = ui.max_rect();
        let below_status = match words {
            BoardWords::OnBoard => room.with_min_y(room.top() + STATUS_HEIGHT),
            BoardWords::Elsewhere => room,
        };
        self.layout = None;
        self.mouse = None;
        let is_painted = map.is_some();
        self.cursor.take_if(|_| is_painted);
        let mut layout = match &mut map {
            Some(map) if !map.is_on_board() => return map.show_alone(ui, state, below_status),
            Some(_) => Layout::fit_whole(&frame.view, below_status, ui.pixels_per_point()),
            None => Layout::fit(&frame.view, below_status, ui.pixels_per_point()),
        };

        let status = UiBuilder::new().max_rect(status_room(state, room, layout));
        let mut intents = Vec::new();
        // The status would ask for a swipe or a tap, and those now paint.
        let is_misleading = is_painted && !state.screen(ui.ctx()).names_keys();
        if words == BoardWords::OnBoard && !is_misleading {
            intents = Status.show(&mut ui.new_child(status), state);
        }

        let is_lively = !state.preferences().less_motion;
        let effects = state.feedback.effects();
        if is_lively {
            layout = layout.shifted(effects.offset(state.now));
        }
        let scene = scene(ui.ctx(), state);
        layout = board::camera::follow(ui.ctx(), layout, &scene);
        if let Some(cursor) = self.cursor.as_ref().filter(|_| !layout.shows_all()) {
            layout = layout.looking_at(board::place(cursor.cell));
        }
        scene.paint(ui.painter(), layout);
        intents.extend(match map {
            Some(map) => map.show_over_board(ui, state, layout),
            None => self.take_input(ui, state, layout).into_iter().collect(),
        });
        board::camera::paint_map(ui.painter(), layout, &frame.view);
        if state.is_teaching
            && let Some(what_if) = &frame.what_if
        {
            board::paint_what_if(ui.painter(), layout, what_if);
        }
        if let Phase::Ready(until) = frame.phase {
            paint_countdown(ui.painter(), state, layout, until);
        }
        if is_lively {
            effects.paint(ui.painter(), layout, state.now);
        }
        if let Some(prompt) = frame.prompt.as_ref().filter(|_| !is_painted) {
            let room = layout.rect.width();
            let mut card = PromptCard { prompt, room };
            intents.extend(show_card(ui, state, layout, "prompt", &mut card));
        } else if words == BoardWords::OnBoard && verdict::is_due(state) {
            intents.extend(show_card(ui, state, layout, "verdict", &mut GameOverCard));
        }
        intents
    }

    fn take_input(&mut self, ui: &Ui, state: &State, layout: Layout) -> Option<Intent> {
        // Otherwise the arrows have nothing to do on the board but to steer.
        let has_cursor = state.is_teaching || state.frame.is_replay || state.frame.takes_clicks;
        let sense = if has_cursor {
            Sense::click()
        } else {
            Sense::CLICK
        };
        let response = ui.interact(layout.rect, ui.scope_id().with("board"), sense);
        identify(&response, Role::Canvas, &tr!("why-board"));
        if has_cursor {
            describe(&response, &tr!("why-board-keys"));
        }
        self.layout = Some(layout);
        self.mouse = response.hover_pos();
        // A click with the mouse gives the keys back to the game.
        if response.is_pointer_button_down_on() || response.clicked_by(PointerButton::Primary) {
            response.surrender_focus();
        }
        if response.has_focus() {
            return self.follow_keys(ui, state, layout, &response);
        }
        self.cursor = None;
        self.follow_mouse(ui, state, layout, &response)
    }

    fn follow_keys(
        &mut self,
        ui: &Ui,
        state: &State,
        layout: Layout,
        board: &Response,
    ) -> Option<Intent> {
        let view = &state.frame.view;
        let cursor = self.cursor.get_or_insert_with(|| CellCursor::new(view));
        cursor.follow_keys(ui, view, board);
        let intent = if takes_clicks(state) {
            Some(Intent::Click(cursor.cell))
        } else {
            asking::question_about(view, cursor.cell)
        };
        cursor.show(ui, view, layout, matches!(intent, Some(Intent::Why(_))));
        intent.filter(|_| board.clicked())
    }

    fn follow_mouse(
        &self,
        ui: &Ui,
        state: &State,
        layout: Layout,
        response: &Response,
    ) -> Option<Intent> {
        if !takes_clicks(state) {
            return asking::follow_pointer(ui, state, layout, response);
        }
        let is_pressed = response.is_pointer_button_down_on()
            && ui.input(|input| input.pointer.primary_pressed());
        self.intent_at(
            state,
            response.interact_pointer_pos().filter(|_| is_pressed)?,
        )
    }

    /// What a click or a tap on this point does, if it goes to the rules or asks why.
    pub fn intent_at(&self, state: &State, point: Pos2) -> Option<Intent> {
        let layout = self.layout?;
        if takes_clicks(state) {
            layout.cell_at(point).map(Intent::Click)
        } else {
            asking::question_at(state, layout, point)
        }
    }

    /// The cell that the keys are on, or else the one under this finger or the mouse.
    pub fn pointed_cell(&self, finger: Option<Pos2>) -> Option<Cell> {
        if let Some(cursor) = &self.cursor {
            return Some(cursor.cell);
        }
        self.layout?.cell_at(finger.or(self.mouse)?)
    }
}

/// A click is not for the rules if it only takes the keyboard back from the code, or if it asks
/// about an earlier step.
fn takes_clicks(state: &State) -> bool {
    let is_studying = state.is_teaching && state.frame.view.step < state.frame.last_step;
    state.frame.takes_clicks && !state.focus.is_typing() && !is_studying
}

fn status_room(state: &State, room: Rect, layout: Layout) -> Rect {
    let gap = match state.frame.view.settings.frame_color {
        Some(_) => board::FRAME_WIDTH * layout.cell,
        None => 2.0,
    };
    let middle = pos2(
        room.center().x,
        layout.rect.top() - STATUS_HEIGHT / 2.0 - gap,
    );
    Rect::from_center_size(middle, vec2(room.width() - STATUS_MARGIN, STATUS_HEIGHT))
}

fn scene<'a>(context: &Context, state: &State<'a>) -> Scene<'a> {
    let frame = state.frame;
    let glide_time = match frame.phase {
        Phase::Playing => frame.step_time,
        _ => frame.step_time.min(MAX_LAST_GLIDE),
    };
    let since_step = state.now.since(frame.stepped_at);
    let progress = since_step.div_duration_f32(glide_time).min(1.0);
    let is_gliding = frame.glided_from.is_some() && progress < 1.0;
    let motion = if state.preferences().less_motion {
        Motion::Less
    } else {
        Motion::Full(since_step)
    };
    let may_be_recoiling = frame.view.is_over() && since_step < board::RECOIL;
    if is_gliding || may_be_recoiling || frame.phase == Phase::Playing {
        context.request_repaint();
    }
    Scene {
        view: &frame.view,
        before: frame.glided_from.as_deref(),
        progress,
        next_turns: frame.next_turns,
        motion,
    }
}

/// A ring closes on each player's head, to say where and when.
fn paint_countdown(painter: &Painter, state: &State, layout: Layout, until: Moment) {
    let seconds_left = until.since(state.now).as_secs_f32();
    if seconds_left == 0.0 {
        return;
    }
    let mut radius = 0.6 * layout.cell;
    if !state.preferences().less_motion {
        radius += 60.0 * seconds_left;
        painter.ctx().request_repaint();
    }
    let snakes = state.frame.view.snakes.iter();
    for player in snakes.filter(|snake| snake.seat.is_some()) {
        let head = layout.at(board::place(player.head()));
        painter.circle_stroke(
            head,
            radius,
            (
                3.0,
                theme::BoardColors::of(&state.frame.view.settings)
                    .palette()
                    .gold,
            ),
        );
    }
}

/// Shows a card in the half of the board away from the snake's head.
fn show_card(
    ui: &Ui,
    state: &State,
    layout: Layout,
    name: &str,
    card: &mut dyn Panel,
) -> Vec<Intent> {
    let view = &state.frame.view;
    let head = layout.at(board::place(view.snakes[0].head()));
    let is_head_low = head.y >= layout.rect.center().y;
    let pivot = if is_head_low {
        Align2::CENTER_TOP
    } else {
        Align2::CENTER_BOTTOM
    };
    let place = pivot.pos_in_rect(&layout.rect.shrink2(vec2(0.0, 24.0)));
    let area = Area::new(Id::unique(name)).pivot(pivot).fixed_pos(place);
    area.show(ui.ctx(), |ui| card.show(ui, state)).inner
}
