//! One line above the board, so that nothing ever covers play.

use std::fmt::Display;
use std::time::Duration;

use egui::{Color32, FontId, Rect, RichText, Role, Ui, vec2};

use super::{Panel, State, asking, words};
use crate::engine::protocol::{LongWork, Phase, Progress};
use crate::engine::why::Subject;
use crate::language::{Message, message, tr};
use crate::window::intent::Intent;
use crate::window::keys::Action;
use crate::window::messages::Banner;
use crate::window::{theme, widgets};

const BANNER_POP: Duration = Duration::from_millis(200);

/// The line above the board, which shows progress, a banner or what the game is waiting for.
pub struct Status;

struct Line {
    text: String,
    color: Color32,
    size: f32,
}

impl Line {
    fn calm(text: impl Display) -> Self {
        Self {
            text: text.to_string(),
            color: theme::colors().faint,
            size: 20.0,
        }
    }

    fn clear(text: impl Display, color: Color32) -> Self {
        Self {
            text: text.to_string(),
            color,
            size: 22.0,
        }
    }
}

impl Panel for Status {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let line = current_line(ui, state);
        let mut intents = Vec::new();
        if let Some(line) = line {
            const TRIAL_SIZE: f32 = 20.0;
            let room = ui.max_rect();
            let painter = ui.painter();
            let font = FontId::proportional(TRIAL_SIZE);
            let trial = painter.layout_no_wrap(line.text.clone(), font, line.color);
            let fitting_size = TRIAL_SIZE * room.width() / trial.size().x.max(1.0);
            let size = line.size.min(fitting_size);
            widgets::write(painter, room.center(), &line.text, size, line.color);
            widgets::identify_area(ui, room, Role::Status, &line.text);
            let words = vec2(trial.size().x * size / TRIAL_SIZE + 12.0, 1.4 * size);
            let is_verdict = state.frame.phase == Phase::Over && state.frame.busy.is_none();
            if is_verdict
                && asking::is_asked(
                    ui,
                    Rect::from_center_size(room.center(), words),
                    &tr!("status-why-end"),
                )
            {
                intents.push(asking::about(Subject::Ending));
            }
        }
        intents
    }
}

/// The same words in a narrow column, where they wrap.
pub struct StatusLabel;

impl Panel for StatusLabel {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        // The message for the score is shown just below.
        let view = &state.frame.view;
        let message = (view.message.as_ref()).map(|text| view.phrases.translate(text).to_string());
        let is_new = |line: &Line| message.as_ref() != Some(&line.text);
        if let Some(line) = current_line(ui, state).filter(is_new) {
            ui.label(RichText::new(line.text).size(17.0).color(line.color));
        }
        Vec::new()
    }
}

fn current_line(ui: &Ui, state: &State) -> Option<Line> {
    if let Some(progress) = &state.frame.busy {
        Some(progress_line(progress))
    } else if let Some(banner) = banner(state) {
        Some(banner_line(ui, state, banner))
    } else {
        phase_line(ui, state)
    }
}

fn progress_line(progress: &Progress) -> Line {
    let percent = (100.0 * progress.fraction()).round() as u32;
    let text = match progress.work {
        LongWork::OpeningReplay => tr!("status-opening-replay", percent),
        LongWork::Rewinding => tr!("status-rewinding", percent),
        LongWork::WhatIf => tr!("status-what-if", percent),
        LongWork::PlayingOn => tr!("status-playing-on", percent),
        LongWork::Explaining => tr!("status-explaining", percent),
    };
    Line::clear(text, theme::colors().gold)
}

/// A banner belongs to the moment, so it does not show while looking back.
fn banner<'a>(state: &'a State) -> Option<&'a Banner> {
    let frame = state.frame;
    let is_latest_step = frame.view.step == frame.last_step;
    let is_playing_back = frame.is_replay && frame.phase == Phase::Playing;
    if frame.phase != Phase::Over && (is_latest_step || is_playing_back) {
        state.messages.banner()
    } else {
        None
    }
}

fn banner_line(ui: &Ui, state: &State, banner: &Banner) -> Line {
    let mut pop = state.now.since(banner.since).div_duration_f32(BANNER_POP);
    if pop >= 1.0 || state.preferences().less_motion {
        pop = 1.0;
    } else {
        ui.ctx().request_repaint();
    }
    Line {
        text: banner.text.to_string(),
        color: theme::tone(banner.tone),
        // The banner swells a little past its size, and settles.
        size: 27.0 * (0.6 + pop * (1.1 - 0.7 * pop)),
    }
}

/// What the user presses to go on with the game.
fn toggle_control(state: &State, names_keys: bool) -> Message {
    let key = state.key_for(Action::Toggle);
    if !names_keys {
        message!("status-control-tap")
    } else if key.is_empty() {
        message!("status-control-button")
    } else {
        message!("status-control-key", key)
    }
}

fn phase_line(ui: &Ui, state: &State) -> Option<Line> {
    let frame = state.frame;
    let names_keys = state.screen(ui.ctx()).names_keys();
    let control = toggle_control(state, names_keys);
    let start = match (names_keys, frame.is_in_turns) {
        (true, false) => tr!("status-press-to-start"),
        (true, true) => tr!("status-key-takes-step"),
        (false, false) => tr!("status-swipe-to-start"),
        (false, true) => tr!("status-swipe-takes-step"),
    };
    let is_looking_back = frame.view.step < frame.last_step;
    Some(match frame.phase {
        Phase::Waiting | Phase::Paused
            if state.focus.is_typing() && state.screen(ui.ctx()).names_keys() =>
        {
            Line::calm(tr!("status-typing"))
        }
        _ if frame.prompt.is_some() => return None,
        Phase::Waiting | Phase::Paused if let Some(step) = frame.asked_at => {
            Line::calm(tr!("status-back-to-step", control, step))
        }
        Phase::Waiting if frame.is_in_turns && frame.view.step > 0 => return None,
        Phase::Waiting => Line::clear(start, theme::colors().text),
        Phase::Ready(_) => Line::clear(tr!("status-get-ready"), theme::colors().gold),
        Phase::Playing if frame.is_replay => Line::calm(tr!("status-replay")),
        Phase::Playing if frame.plays_itself => Line::calm(tr!("status-bot-playing")),
        Phase::Playing => return None,
        Phase::Paused if frame.is_replay => Line::calm(tr!("status-replay-paused", control)),
        Phase::Paused if is_looking_back => Line::calm(tr!("status-play-from-here", control)),
        Phase::Paused => Line::calm(tr!("status-paused", control)),
        Phase::Over => Line::clear(
            words::Verdict::of(&frame.view).in_short(&frame.view),
            theme::colors().text,
        ),
    })
}
