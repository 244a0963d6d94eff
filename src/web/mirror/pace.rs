//! Decides in which frames egui builds its tree.
//!
//! That is every frame, unless the caret is in a long text. egui cannot be told to leave out that
//! text's rows, so then the tree waits for a pause in the typing.

use std::time::Duration;

use crate::clock::Moment;

const PAUSE: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct TreePace {
    has_long_text: bool,
    is_building: bool,
    due: Option<Moment>,
}

impl TreePace {
    /// Returns whether this frame should build the tree.
    pub fn begin_frame(&mut self, has_input: bool) -> bool {
        let now = Moment::now();
        if has_input && self.has_long_text {
            self.due = Some(now + PAUSE);
        }
        let is_due = self.due.take_if(|due| *due <= now).is_some();
        self.is_building = is_due || !self.has_long_text;
        self.is_building
    }

    /// `until_next_frame` is what the app has asked for.
    pub fn end_frame(&mut self, has_long_text: bool, until_next_frame: Duration) {
        self.has_long_text = has_long_text;
        if until_next_frame > PAUSE {
            self.note_change();
        }
    }

    /// Asks for a tree soon, if this frame has had none.
    pub fn note_change(&mut self) {
        if !self.is_building {
            self.due.get_or_insert(Moment::now() + PAUSE);
        }
    }

    /// Whether the focus has just left a long text, and the document has yet to follow it.
    pub fn is_urgent(&self) -> bool {
        !self.is_building && !self.has_long_text
    }

    pub fn until_due(&self) -> Duration {
        self.due
            .map_or(Duration::MAX, |due| due.since(Moment::now()))
    }
}
