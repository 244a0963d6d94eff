//! Makes Up, Down, Home and End move by the lines of the file.
//!
//! egui moves by the rows that a long line is wrapped into. A screen reader knows nothing of those,
//! so it would read the same line again, and End would stop in the middle of a line.

use egui::text::{CCursor, CCursorRange};
use egui::{Event, Key};

/// A press of a key that moves the caret to another line, or to one end of its own.
pub struct LineKey {
    key: Key,
    is_selecting: bool,
}

impl LineKey {
    /// Returns the key, if it is all that a frame's events do. `typing.js` gives it a frame of its own.
    pub fn alone_in(events: &[Event]) -> Option<Self> {
        let mut acts = events.iter().filter(|event| {
            !matches!(
                event,
                Event::Key { pressed: false, .. }
                    | Event::ModifiersChanged(_)
                    | Event::PointerMoved(_)
            )
        });
        let (Some(Event::Key { key, modifiers, .. }), None) = (acts.next(), acts.next()) else {
            return None;
        };
        let is_ours = matches!(key, Key::ArrowUp | Key::ArrowDown | Key::Home | Key::End);
        (is_ours && (modifiers.is_none() || modifiers.shift_only())).then_some(Self {
            key: *key,
            is_selecting: modifiers.shift,
        })
    }

    /// Returns the selection that the key should have made, if egui has made another.
    pub fn finish(
        &self,
        text: &str,
        before: CCursorRange,
        after: CCursorRange,
    ) -> Option<CCursorRange> {
        let (from, to) = (before.primary.index.0, after.primary.index.0);
        let lines = Line::all_in(text);
        let number = lines.partition_point(|line| line.end < from);
        let line = lines.get(number)?;
        // An arrow that has not moved the caret was for something else, such as a list of suggestions.
        let has_stopped_short = to != from && (line.start..=line.end).contains(&to);
        let same_column_in = |other: &Line| (other.start + from - line.start).min(other.end);
        let target = match self.key {
            Key::Home => line.start,
            Key::End => line.end,
            _ if !has_stopped_short => return None,
            Key::ArrowUp => same_column_in(lines.get(number.checked_sub(1)?)?),
            _ => same_column_in(lines.get(number + 1)?),
        };
        let caret = CCursor::new(target);
        let anchor = if self.is_selecting {
            after.secondary
        } else {
            caret
        };
        (target != to).then_some(CCursorRange::two(anchor, caret))
    }
}

/// Where a line is in its text, in characters.
struct Line {
    start: usize,
    end: usize,
}

impl Line {
    fn all_in(text: &str) -> Vec<Self> {
        let mut next_start = 0;
        let lines = text.split('\n').map(|line| {
            let start = next_start;
            let end = start + line.chars().count();
            next_start = end + 1;
            Self { start, end }
        });
        lines.collect()
    }
}
