//! Keeps the records of a game's steps, so that the timeline can be dragged without playing again.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{
    CurrentLines, EntryWords, LineNotes, RecordedGame, StepExplanation, StoryEntry, WhyAnswer,
    notes_on_lines, story_of,
};
use crate::engine::Journal;
use crate::engine::work::WorkSlice;
use crate::rules::record::{RecordKind, StepRecord};

const MAX_BYTES: usize = 32 * 1024 * 1024;
/// How many records back the last step with a story is looked for.
const MAX_LOOK_BACK: usize = 1000;

/// A recorded game with its latest records. The oldest are dropped when they take up too much
/// memory, and are made again if they are wanted.
#[derive(Default)]
pub struct RecordHistory {
    game: RecordedGame,
    records: VecDeque<Rc<StepRecord>>,
    bytes: usize,
}

impl RecordHistory {
    pub fn game(&self) -> &RecordedGame {
        &self.game
    }

    /// Whether [`Self::advance`] has more to do for this step.
    pub fn lacks(&self, journal: &Journal, step: u64) -> bool {
        self.game.is_behind(journal, step) || self.has_dropped(step)
    }

    fn has_dropped(&self, step: u64) -> bool {
        let is_later = |first: &Rc<StepRecord>| first.step > step;
        self.records.front().is_some_and(is_later)
    }

    pub(crate) fn advance(&mut self, journal: &Journal, step: u64, slice: &WorkSlice) {
        if self.has_dropped(step) {
            *self = Self::default();
        }
        let Self {
            game,
            records,
            bytes,
        } = self;
        game.advance(journal, step, slice, |record| {
            let is_replaced =
                |last: &mut Rc<StepRecord>| (last.step, last.kind) == (record.step, record.kind);
            if let Some(replaced) = records.pop_back_if(is_replaced) {
                *bytes -= replaced.weight();
            }
            *bytes += record.weight();
            // A step and the save after it stay or go together.
            let is_spare = |first: &mut Rc<StepRecord>, bytes: usize| {
                first.step < record.step && (bytes > MAX_BYTES || first.kind == RecordKind::Save)
            };
            while let Some(oldest) = records.pop_front_if(|first| is_spare(first, *bytes)) {
                *bytes -= oldest.weight();
            }
            records.push_back(Rc::new(record));
        });
    }

    pub fn up_to(&self, step: u64) -> impl DoubleEndedIterator<Item = &Rc<StepRecord>> {
        let count = self.records.partition_point(|record| record.step <= step);
        self.records.range(..count)
    }

    pub fn has_dropped_any(&self) -> bool {
        self.has_dropped(0)
    }

    /// The record of a step, and that of any save after it.
    fn of_step(&self, step: u64) -> Vec<&StepRecord> {
        let newest_first = self
            .up_to(step)
            .rev()
            .take_while(|record| record.step == step);
        let mut records = Vec::from_iter(newest_first.map(Rc::as_ref));
        records.reverse();
        records
    }

    pub fn explain(&self, step: u64, lines: &mut CurrentLines) -> StepExplanation {
        if self.game.cannot_reach(step) {
            let excuse = WhyAnswer::unknown_after(self.game.steps()).sentences;
            return StepExplanation {
                step,
                lines: LineNotes::new(),
                story_step: step,
                story: vec![StoryEntry {
                    words: EntryWords::Sentence(excuse),
                    line: None,
                }],
            };
        }
        let records = self.of_step(step);
        let mut recent = self.up_to(step).rev().take(MAX_LOOK_BACK);
        let last_with_story = recent.find(|record| !record.happenings.is_empty());
        let story_step = last_with_story.map_or(step, |record| record.step);
        StepExplanation {
            step,
            lines: notes_on_lines(&records, lines),
            story_step,
            story: story_of(&self.of_step(story_step), lines),
        }
    }
}
