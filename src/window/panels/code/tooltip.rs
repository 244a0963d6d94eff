//! Says what is under a pointer that has come to rest, under a finger that has tapped, or at the
//! cursor when a key asks.

use std::ops::Range;
use std::time::Duration;

use egui::{Event, Rect, RichText, Ui};

use super::caret::line_at;
use super::page::LaidOutText;
use super::{access, marks, other_files};
use crate::assist::editing::word_at;
use crate::assist::{Explanation, Literal, LiteralKind, explain};
use crate::language::tr;
use crate::text::one_line;
use crate::window::panels::State;
use crate::window::theme;
use crate::window::widgets::{prose, tip};

const REST: Duration = Duration::from_millis(400);
const WIDTH: f32 = 380.0;

/// The tooltip that explains the word of code under the pointer, or at the cursor.
#[derive(Default)]
pub struct Tooltip {
    pointed_at: Option<Word>,
    /// The cursor, if a key has asked about it. The next key or click forgets this.
    asked_at: Option<usize>,
}

struct Word {
    text: String,
    place: Range<usize>,
    /// When the pointer came to the word, on egui's clock.
    since: f64,
    /// Worked out once the pointer has rested.
    explanation: Option<Option<Explanation>>,
}

impl Tooltip {
    pub fn ask_at(&mut self, cursor: usize) {
        self.asked_at = Some(cursor);
    }

    /// Closes the tooltip that a key has asked for, and says whether there was one.
    pub fn close(&mut self) -> bool {
        self.asked_at.take().is_some()
    }

    pub fn show(&mut self, ui: &Ui, state: &State, page: &LaidOutText, literals: &[Literal]) {
        self.asked_at
            .take_if(|cursor| !page.text().is_char_boundary(*cursor));
        if let Some(cursor) = self.asked_at {
            self.pointed_at = None;
            return show_at_cursor(ui, state, page, literals, cursor);
        }
        self.pointed_at
            .take_if(|word| page.text().get(word.place.clone()) != Some(&word.text));
        self.follow_pointer(ui, state, page);
        let Some(word) = &mut self.pointed_at else {
            return;
        };
        let waited = Duration::from_secs_f64(ui.input(|input| input.time) - word.since);
        if waited < REST {
            return ui.ctx().request_repaint_after(REST - waited);
        }
        let start = word.place.start;
        let explanation = (word.explanation)
            .get_or_insert_with(|| explanation_at(ui, state, page.text(), literals, start));
        if let Some(explanation) = explanation {
            show_card(ui, page.rect_of(word.place.clone()), explanation);
        }
    }

    /// A pointer that was left lying on the code says nothing while somebody types or scrolls.
    fn follow_pointer(&mut self, ui: &Ui, state: &State, page: &LaidOutText) {
        let has =
            |is_wanted: fn(&Event) -> bool| ui.input(|input| input.events.iter().any(is_wanted));
        let is_busy = ui.input(|input| input.pointer.any_down())
            || has(|event| {
                matches!(
                    event,
                    Event::Key { .. } | Event::Text(_) | Event::MouseWheel { .. }
                )
            });
        let is_tapped =
            state.capabilities.is_touch_screen && ui.input(|input| input.pointer.any_click());
        if is_busy {
            self.pointed_at = None;
        } else if is_tapped || has(|event| matches!(event, Event::PointerMoved(_))) {
            let place = word_under_pointer(ui, page);
            self.pointed_at
                .take_if(|word| Some(&word.place) != place.as_ref());
            if let Some(place) = place {
                self.pointed_at.get_or_insert_with(|| Word {
                    text: page.text()[place.clone()].into(),
                    place,
                    since: ui.input(|input| input.time),
                    explanation: None,
                });
            }
        }
    }
}

fn word_under_pointer(ui: &Ui, page: &LaidOutText) -> Option<Range<usize>> {
    let point = page.pointer(ui)?;
    let word = word_at(page.text(), page.nearest_character(point));
    page.rect_of(word.clone()).contains(point).then_some(word)
}

/// It also has what the line did, which the margin may have had to cut short.
fn show_at_cursor(ui: &Ui, state: &State, page: &LaidOutText, literals: &[Literal], cursor: usize) {
    let text = page.text();
    let word = word_at_cursor(text, cursor);
    let mut explanation = explanation_at(ui, state, text, literals, word.start);
    if let Some(note) = marks::note_on(state, line_at(text, cursor)) {
        let Explanation { meaning, .. } = explanation.get_or_insert_with(|| plain(String::new()));
        *meaning = format!("{meaning}\n{note}").trim_start().into();
    }
    let explanation = explanation.unwrap_or_else(|| plain(tr!("code-nothing-to-explain")));
    show_card(ui, page.rect_of(word), &explanation);
    let Explanation { code, meaning } = explanation;
    access::speak(ui, "explanation", &format!("{code}\n{meaning}"));
}

/// A cursor at the end of a word is at that word, and not at the bracket that follows.
fn word_at_cursor(text: &str, cursor: usize) -> Range<usize> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    match text[..cursor].char_indices().next_back() {
        Some((before, letter)) if is_in_word(letter) => word_at(text, before),
        _ => word_at(text, cursor),
    }
}

fn show_card(ui: &Ui, word: Rect, Explanation { code, meaning }: &Explanation) {
    tip(ui.ctx(), word, WIDTH, |ui| {
        if !code.is_empty() {
            let code = RichText::new(one_line(code, 80)).monospace().size(16.0);
            ui.label(code.color(theme::colors().new));
        }
        ui.label(prose(meaning, 15.0));
    });
}

fn explanation_at(
    ui: &Ui,
    state: &State,
    text: &str,
    literals: &[Literal],
    place: usize,
) -> Option<Explanation> {
    let is_this_number = |literal: &&Literal| {
        literal.place.contains(&place) && matches!(literal.takes, LiteralKind::Number(_))
    };
    let Some(number) = literals.iter().find(is_this_number) else {
        return explain(text, place, &other_files(state));
    };
    let how = if state.screen(ui.ctx()).names_keys() {
        tr!("value-number-tip-with-keys")
    } else {
        tr!("value-number-tip")
    };
    Some(plain(format!("{how}\n{}", number.doc).trim_end().into()))
}

fn plain(meaning: String) -> Explanation {
    Explanation {
        code: String::new(),
        meaning,
    }
}
