//! Says what is under a pointer that has come to rest, or under a finger that has tapped.

use std::ops::Range;
use std::time::Duration;

use egui::{Event, RichText, Ui};

use super::other_files;
use super::page::LaidOutText;
use crate::assist::editing::word_at;
use crate::assist::{Explanation, Literal, LiteralKind, explain};
use crate::text::one_line;
use crate::window::panels::State;
use crate::window::theme;
use crate::window::widgets::{prose, tip};

const REST: Duration = Duration::from_millis(400);
const WIDTH: f32 = 380.0;

/// The tooltip that explains the word of code under the pointer.
#[derive(Default)]
pub struct Tooltip {
    pointed_at: Option<Word>,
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
    pub fn show(&mut self, ui: &Ui, state: &State, page: &LaidOutText, literals: &[Literal]) {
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
        let explanation = word.explanation.get_or_insert_with(|| {
            of_number(start, literals).or_else(|| explain(page.text(), start, &other_files(state)))
        });
        if let Some(Explanation { code, meaning }) = explanation {
            tip(ui.ctx(), page.rect_of(word.place.clone()), WIDTH, |ui| {
                if !code.is_empty() {
                    ui.label(
                        RichText::new(one_line(code, 80))
                            .monospace()
                            .size(16.0)
                            .color(theme::colors().new),
                    );
                }
                ui.label(prose(meaning, 15.0));
            });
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

fn of_number(place: usize, literals: &[Literal]) -> Option<Explanation> {
    let literal = literals
        .iter()
        .find(|literal| literal.place.contains(&place))?;
    matches!(literal.takes, LiteralKind::Number(_)).then(|| Explanation {
        code: String::new(),
        meaning: format!("Drag it left or right.\n{}", literal.doc)
            .trim_end()
            .into(),
    })
}
