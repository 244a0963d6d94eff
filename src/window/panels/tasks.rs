//! A game's goals as a list of tasks, and the card with a task's hint.

use egui::{Button, CursorIcon, Label, RichText, Role, ScrollArea, Sense, Ui, Vec2, vec2};

use super::{Panel, State, ticks, words};
use crate::engine::marking::{GoalMark, GoalMarks, GoalVerdict};
use crate::language::{Message, message, tr};
use crate::problem::Problem;
use crate::text::one_line;
use crate::window::intent::{HandInIntent, Intent, WhyIntent};
use crate::window::theme;
use crate::window::widgets::{
    Ends, buttons_width, caption, card, colored_prose, describe, fitting_size, identify,
    identify_heading, prose, switch, text_width, toggle,
};
use crate::workspace::lessons;

const TEXT_SIZE: f32 = 16.0;
const TICK_SIZE: f32 = 19.0;
const NARROW: f32 = 170.0;
const MAX_TITLE: usize = 200;
/// A hint's share of the screen's height. A longer hint scrolls.
const HINT_SHARE: f32 = 0.25;

/// The panel that lists a game's goals as tasks, each with its tick.
pub struct TaskList;

impl Panel for TaskList {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        let Some(marked) = state.tasks.marked() else {
            return intents;
        };
        card().inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
            ui.spacing_mut().interact_size.y = 18.0;
            match marked {
                Ok(marks) => intents = list(ui, state, marks),
                Err(mistake) => tell_mistake(ui, mistake),
            }
        });
        intents
    }
}

fn list(ui: &mut Ui, state: &State, marks: &GoalMarks) -> Vec<Intent> {
    let mut intents = Vec::new();
    let next = marks.0.iter().position(|task| !task.is_met());
    intents.extend(heading(ui, state, marks, next));
    if next.is_none() && !marks.0.is_empty() {
        intents.extend(offer_next_lesson(ui, state));
    }
    let screen = state.screen(ui.ctx());
    let is_cramped = screen.is_upright() || screen.is_short();
    for (index, task) in marks.0.iter().enumerate() {
        if is_cramped && task.is_met() {
            continue;
        }
        if row(ui, task) {
            intents.push(Intent::ShowHint(Some(index)));
        }
        if next == Some(index)
            && let Some(reason) = reason(task)
        {
            ui.label(prose(&reason, 14.0));
        }
        if next == Some(index)
            && state.tasks.hinted().is_none()
            && !has_buttons_in_heading(ui, state)
        {
            intents.extend(offer_to_show(ui, index, task));
        }
    }
    if let Some(mistake) = marks.mistakes().next() {
        tell_mistake(ui, mistake);
    }
    if state.visited.is_none() && !has_buttons_in_heading(ui, state) {
        let size = vec2(ui.available_width(), screen.least_button_height().max(26.0));
        if ui
            .add_sized(size, switch(tr!("button-hand-in"), next.is_none()))
            .clicked()
        {
            intents.push(HandInIntent::Ask.into());
        }
    }
    intents
}

/// On a low screen the list shows little more than its heading, so that has all the buttons.
fn has_buttons_in_heading(ui: &Ui, state: &State) -> bool {
    const ROOM_FOR_TALLY: f32 = 60.0;
    let labels = [
        tr!("button-hand-in"),
        tr!("tasks-show-me"),
        tr!("tasks-hint"),
    ];
    let needed = (buttons_width(ui, &labels) + ROOM_FOR_TALLY).max(2.0 * NARROW);
    state.screen(ui.ctx()).is_short() && ui.available_width() > needed
}

/// `next` is the place of the first task that is not met.
fn heading(ui: &mut Ui, state: &State, marks: &GoalMarks, next: Option<usize>) -> Option<Intent> {
    let has_all_buttons = has_buttons_in_heading(ui, state);
    let is_open = state.tasks.hinted().is_some();
    let is_all_done = next.is_none() && !marks.0.is_empty();
    let can_hand_in = has_all_buttons && state.visited.is_none();
    let to_show = next.filter(|_| has_all_buttons && !is_open);

    let labels = [
        can_hand_in.then(|| tr!("button-hand-in")),
        to_show.map(|_| tr!("tasks-show-me")),
        next.map(|_| tr!("tasks-hint")),
    ];
    let mut right_width = buttons_width(ui, &Vec::from_iter(labels.into_iter().flatten()));
    if is_all_done {
        right_width += text_width(ui.painter(), &tr!("tasks-well-done"), 17.0);
    }
    let ends = Ends {
        min_left_width: text_width(ui.painter(), &words::tally(marks), 14.0),
        right_width,
    };
    let buttons = |ui: &mut Ui| {
        let mut intent = None;
        ui.spacing_mut().button_padding.y = 2.0;
        let size = Vec2::splat(state.screen(ui.ctx()).least_button_height());
        let hand_in = switch(tr!("button-hand-in"), next.is_none()).min_size(size);
        if can_hand_in && ui.add(hand_in).clicked() {
            intent = Some(HandInIntent::Ask.into());
        }
        if let Some(index) = to_show {
            intent = offer_to_show(ui, index, &marks.0[index]).or(intent);
        }
        if is_all_done {
            ui.label(RichText::new(tr!("tasks-well-done")).color(theme::colors().green));
        }
        let hint = toggle(tr!("tasks-hint"), is_open).min_size(size);
        if next.is_some() && ui.add(hint).clicked() {
            intent = Some(Intent::ShowHint(if is_open { None } else { next }));
        }
        intent
    };
    let ((), intent) = ends.show(ui, |ui| tally(ui, marks), buttons);
    intent
}

/// Where there is little room, it shows only the numbers.
fn tally(ui: &mut Ui, marks: &GoalMarks) {
    let tally = words::tally(marks);
    let in_full = tr!("tasks-heading", tally = &tally);
    let width = ui.available_width();
    let has_room = text_width(ui.painter(), &in_full, 15.0) <= width;
    let shown = if has_room { &in_full } else { &tally };
    let size = fitting_size(ui.painter(), shown, 17.0, width);
    let label = ui.label(RichText::new(shown).size(size));
    identify_heading(&label, &in_full, 2);
}

/// Shows one task, and says whether it was clicked.
fn row(ui: &mut Ui, task: &GoalMark) -> bool {
    let title = prose(one_line(&task.title.to_string(), MAX_TITLE), TEXT_SIZE);
    let standing = ticks::in_words(&task.verdict);
    let name = tr!("tasks-row", standing, title = &title.text);
    let row = ui.horizontal_top(|ui| {
        let (tick, _) = ui.allocate_exact_size(vec2(TICK_SIZE, 22.0), Sense::hover());
        ticks::paint(ui.painter(), tick.center(), TICK_SIZE, &task.verdict);
        ui.add(Label::new(title).wrap().sense(Sense::click()))
    });
    identify(&row.inner, Role::Button, &name);
    describe(&row.inner, &tr!("tasks-row-about"));
    row.inner
        .on_hover_cursor(CursorIcon::PointingHand)
        .clicked()
}

fn offer_to_show(ui: &mut Ui, index: usize, task: &GoalMark) -> Option<Intent> {
    if !matches!(task.verdict, GoalVerdict::NotMet(_)) {
        return None;
    }
    let button = ui.add(Button::new(caption(tr!("tasks-show-me"))));
    button.clicked().then(|| WhyIntent::ShowGoal(index).into())
}

fn reason(task: &GoalMark) -> Option<Message> {
    match &task.verdict {
        GoalVerdict::NotMet(reason) => reason.clone(),
        GoalVerdict::Problem(problem) => Some(message!(
            "tasks-mend-first",
            line = problem.line,
            file = &problem.file,
            problem = &problem.sentence
        )),
        GoalVerdict::Met | GoalVerdict::CheckFailed(_) => None,
    }
}

fn offer_next_lesson(ui: &mut Ui, state: &State) -> Option<Intent> {
    if state.visited.is_some() {
        return None;
    }
    let next = lessons::after(state.tasks.lesson()?)?;
    let button = switch(tr!("tasks-next-lesson", lesson = next.title()), true).wrap();
    let is_clicked = ui
        .add_sized(vec2(ui.available_width(), 44.0), button)
        .clicked();
    is_clicked.then_some(Intent::OpenLesson(next))
}

pub fn tell_mistake(ui: &mut Ui, mistake: &Problem) {
    let whose = tr!("tasks-goals-mistake");
    ui.label(RichText::new(whose).size(15.0).color(theme::colors().gold));
    ui.label(prose(mistake.on_one_line(), 15.0));
}

/// The card with a task's hint. It goes under the code, where its words are to be typed.
pub struct HintCard;

impl Panel for HintCard {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        let Some((index, task)) = state.tasks.hinted() else {
            return intents;
        };
        let screen = state.screen(ui.ctx());
        card().stroke((1.5, theme::colors().new)).show(ui, |ui| {
            let ends = Ends {
                min_left_width: 60.0,
                right_width: buttons_width(ui, &[tr!("tasks-close-hint"), tr!("tasks-show-me")]),
            };
            let title = |ui: &mut Ui| {
                let title = one_line(&task.title.to_string(), MAX_TITLE);
                ui.add(Label::new(colored_prose(title, TEXT_SIZE, theme::colors().new)).truncate());
            };
            ends.show(ui, title, |ui| {
                if ui
                    .add(Button::new(caption(tr!("tasks-close-hint"))))
                    .clicked()
                {
                    intents.push(Intent::ShowHint(None));
                }
                intents.extend(offer_to_show(ui, index, task));
            });
            let tallest = HINT_SHARE * screen.size.y;
            let scroll = ScrollArea::vertical().id_salt(("hint", index));
            scroll
                .max_height(tallest)
                .min_scrolled_height(tallest)
                .show(ui, |ui| {
                    if let GoalVerdict::NotMet(Some(reason)) = &task.verdict {
                        ui.label(prose(reason, 15.0));
                    }
                    let hint = task
                        .hint
                        .clone()
                        .unwrap_or_else(|| message!("tasks-no-hint"));
                    ui.label(prose(hint, if screen.is_upright() { 15.0 } else { 18.0 }));
                });
        });
        intents
    }
}
